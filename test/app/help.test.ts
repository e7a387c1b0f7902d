import { expect, it } from 'vitest'
import { HELP, nearMiss, SUBCOMMAND_HELP, suggestions } from '../../scripts/app/help.ts'
import { engine, heldEngine } from '../kit/engine.ts'

it('the help fits 80 by 24 with its margin and the prompt, and tells the four ways to leave apart', () => {
  const rows = HELP.split('\n')
  expect(rows.length).toBeLessThanOrEqual(15)
  expect(rows.filter((row) => row.length > 78)).toEqual([])
  for (const way of ['pace autopilot', 'posture headless', 'intent autonomous', 'reins away'])
    expect(HELP).toMatch(new RegExp(`/${way} {2,}\\w`))
})

it.each(Object.keys(SUBCOMMAND_HELP))('/reins %s is offered as one types, and is a command', async (name) => {
  expect(suggestions(name.slice(0, 3)).map(([each]) => each)).toContain(name)
  const { said, refused } = await engine().type(`/reins ${name}`)
  expect(`${said} ${refused}`).not.toMatch(/does not know/)
})

it.each([
  ['revrt', '/reins revert'],
  ['inbx', '/reins inbox'],
  ['guided', '/pace guided'],
  ['bananas', undefined],
])('the near miss of %s is %s', (word, meant) => expect(nearMiss(word)).toBe(meant))

const forPerson = ({ answers }) => answers.find(({ kind }) => kind === 'refuse')?.forPerson

it("a refusal reaches the person without the agent's instructions", async () => {
  const coached = engine()
  await coached.type('/coach 1')
  for (const line of [await (await heldEngine()).edit(), await coached.edit()].map(forPerson)) {
    expect(line).toMatch(/^Not yet: [^\n]{10,110}\.$/)
    expect(line).not.toMatch(/mcp__|the person|end your turn/i)
  }
})

it('a refusal shows a stop point as it was written', async () => {
  const reins = engine()
  await reins.type('archive the logs, but stop before you delete them')
  expect(forPerson(await reins.edit())).toMatch(/^Not yet: .*delete them.*\.$/)
})

it('a refusal shows the title of a phase as it was written', async () => {
  const reins = engine()
  await reins.type('/pace guided')
  await reins.type('build it')
  await reins.plan('Add the person table', 'Ship')
  expect(forPerson(await reins.edit())).toMatch(/^Not yet: .*Add the person table.*\.$/)
})

it('/reins leads with what is in force, which at the defaults is one line', async () => {
  const reins = engine()
  expect((await reins.type('/reins')).said.split('\n')).toEqual([
    'All at defaults: pace narrated, posture watch, intent fast, coach off.',
    expect.stringMatching(/^Modes: +\/pace/),
    'Now:     /reins rules · careful · away · help',
  ])
  for (const line of ['/coach 1', 'no code yet', 'archive the logs, but stop before you delete them'])
    await reins.type(line)
  expect((await reins.type('/reins')).said).toMatch(
    /^Coach: +1 \(this session\).*\nBans: .*\nStop: .*delete them.*\nDefault: pace narrated, posture watch, intent fast\n/,
  )
})

it('/reins shows a stop that is in force', async () => {
  const reins = engine()
  await reins.send({ kind: 'turn-start' })
  await reins.type('stop', true)
  expect((await reins.type('/reins')).said).toMatch(/^Stopped: changes are refused/)
})
