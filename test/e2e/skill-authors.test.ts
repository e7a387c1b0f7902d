import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { bash, done, plan, tool } from '../kit/moves.ts'
import { REPO } from '../kit/sandbox.ts'
import { world } from '../kit/world.ts'

const SKILL = readFileSync(`${REPO}/docs/examples/tidy-deps/SKILL.md`, 'utf8')
const [getIntent, getMayAsk] = [...SKILL.matchAll(/```sh\n(.*)\n```/g)].map((match) => bash(match[1]))

async function withSkill(options = {}) {
  const { box, start, heard } = await world()
  box.put('.claude/skills/tidy-deps/SKILL.md', SKILL)
  return { client: start(options), heard }
}

it('the example skill sees the intent, and is held between its steps', async () => {
  const { client, heard } = await withSkill()
  for (const command of ['/intent budget', '/pace guided']) await client.send(command)
  const first = await client.send(
    'tidy up',
    tool('Skill', { skill: 'tidy-deps' }),
    getIntent,
    plan('Scan', 'Remove', 'Verify'),
  )
  const turn = await client.send('go', getMayAsk, done())
  expect([first.tools[1].text, turn.tools[0].text]).toEqual(['budget', 'true'])
  expect(turn.result).toContain('Reply to proceed')
  expect(heard()).toContain('tidy-deps: Finds and removes unused dependencies.')
})

it('the example skill works without Reins', async () => {
  const turn = await (await withSkill({ plugin: null })).client.send('tidy up', getIntent, getMayAsk)
  expect(turn.tools.map(({ text }) => text)).toEqual(['fast', 'true'])
})
