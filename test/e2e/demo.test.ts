import { expect, it } from 'vitest'
import { REPO } from '../kit/sandbox.ts'
import { exec } from '../kit/world.ts'

it('the demo plays itself without a terminal', async () => {
  const { code, out } = await exec(process.execPath, ['--import', 'tsx', 'test/demo/main.ts'], {
    cwd: REPO,
    env: { PATH: process.env.PATH },
  })
  expect(code).toBe(0)
  expect(out).toMatch(
    /scripted model[\s\S]*> slow down[\s\S]*Plan:[\s\S]*▶ Phase 1\/3[\s\S]*report\.js.*held[\s\S]*> continue\n▶ Phase 2\/3/,
  )
  for (const part of [
    'has forbidden',
    'put back: README.md',
    'Parked question',
    'subagents are refused',
    'it needs a sign-off',
    'adds a loop, a branch',
  ])
    expect(out).toContain(part)
  expect(out).not.toContain('Internal error')
})
