import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { COMMAND_HELP } from '../../scripts/view/command-help.ts'
import { REPO } from '../kit/sandbox.ts'
import { reins, sandbox } from '../kit/world.ts'

describe('the command line', () => {
  it('sets and gets the pace from anywhere under the project', () => {
    const box = sandbox()
    box.put('.git/HEAD', '')
    box.put('web/a', '')
    const cwd = box.path('web')
    expect(reins(box, ['pace', '-'], { input: 'Guided\n', cwd })).toEqual({
      code: 0,
      out: "Pace set to guided. I'll pause after each phase and wait for /continue.\n",
      err: '',
    })
    expect(JSON.parse(reins(box, ['status', '--json'], { cwd }).out)).toMatchObject({
      pace: { value: 'guided', source: 'file' },
      run: null,
    })
    expect(readdirSync(cwd)).toEqual(['a'])
  })

  it.each([
    [['pace', 'fast']],
    [['nope']],
    [['get']],
    [['status', '--nope']],
    [['phase', '{']],
    [['--dir', 'missing', 'status']],
    [[]],
  ])('exits 2 for %j, and writes nothing', (args) => {
    const box = sandbox()
    expect(reins(box, args)).toMatchObject({ code: 2, out: '', err: expect.stringMatching(/\w/) })
    expect(readdirSync(box.project)).toEqual([])
  })

  it('has help for every command', () => {
    const box = sandbox()
    const names = [...reins(box, ['--help']).out.matchAll(/^ {2}([a-z-]{3,}) /gm)]
      .map((match) => match[1])
      .filter((name) => !name.startsWith('-'))
    expect(names).toContain('pace')
    for (const name of names)
      expect(reins(box, [name, '--help'])).toMatchObject({
        code: 0,
        out: expect.stringContaining(`Usage: reins ${name}`),
      })
  })

  it('drives a run for a host without the tool', () => {
    const box = sandbox()
    reins(box, ['pace', 'guided'])
    expect(reins(box, ['phase', 'plan', 'A', 'B']).out).toContain('Plan:')
    expect(reins(box, ['phase', 'done', 'x']).code).toBe(1)
    expect(reins(box, ['continue']).out).toBe('▶ Phase 1/2: A\n')
    expect(reins(box, ['phase', '{"done": "x"}']).out).toContain('✓ A complete — x\n')
  })

  it('keeps a session id from becoming a path', () => {
    const box = sandbox()
    reins(box, ['pace', 'guided', '--session', '../../../escape'])
    expect(readdirSync(box.path('working/reins/sessions'))).toEqual([expect.stringMatching(/^escape-\w+\.json$/)])
  })
})

it('has a Markdown command for each slash command, with the same description', () => {
  expect(readdirSync(`${REPO}/.claude/commands`).sort()).toEqual(
    Object.keys(COMMAND_HELP)
      .map((name) => `${name}.md`)
      .sort(),
  )
  for (const [name, { description }] of Object.entries(COMMAND_HELP)) {
    expect(readFileSync(`${REPO}/.claude/commands/${name}.md`, 'utf8')).toContain(`description: ${description}\n`)
  }
})
