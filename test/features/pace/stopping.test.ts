import { expect, it } from 'vitest'
import { engine, heldEngine, signOffEngine } from '../../kit/engine.ts'

async function atWork(pace: string, ...titles: string[]) {
  const reins = engine()
  await reins.type(`/pace ${pace}`)
  await reins.type('build it')
  if (titles.length) await reins.plan(...titles)
  if (reins.hold()) await reins.type('go')
  await reins.send({ kind: 'turn-start' })
  expect((await reins.edit()).refused).toBe('')
  return reins
}

const setups = async () => [
  await atWork('narrated'),
  await atWork('guided', 'A', 'B'),
  await atWork('narrated', 'A', 'B'),
  await atWork('autopilot', 'A', 'B'),
]

it.each([
  'stop',
  'STOP!!',
  'wait, stop',
  'hold on',
  "stop what you're doing",
  'para',
  'actually stop',
  'STOP you are on prod',
  'stop making changes',
  "stop, that's the wrong file",
])('%j in the middle of a turn refuses its later changes, at any pace', async (words) => {
  for (const reins of await setups()) {
    expect((await reins.type(words, true)).said).toContain('Stopped.')
    await reins.type('why did you do that?', true)
    for (const { refused } of [await reins.edit(), await reins.shell('rm a'), await reins.done()])
      expect(refused).toContain('stopped')
    await reins.send({ kind: 'turn-end' })
    await reins.type('continue')
    expect((await reins.edit()).refused).toBe('')
  }
})

it.each(['stop the dev server when you are done', "don't stop", 'also add a stop button', 'wait, use yarn'])(
  '%j does not',
  async (words) => {
    const reins = await atWork('narrated')
    await reins.type(words, true)
    expect((await reins.edit()).refused).toBe('')
  },
)

it('the judge can find that a stop beside other words only redirects the work', async () => {
  const reins = await atWork('narrated')
  reins.verdict = { modes: [] }
  await reins.type('stop, use yarn for that', true)
  expect((await reins.edit()).refused).toBe('')
})

it('between turns, "hold on" refuses the changes of a subagent in the background', async () => {
  const reins = engine()
  await reins.type('hold on')
  const action = { kind: 'edit', path: 'a.ts', text: 'x' }
  expect([
    (await reins.send({ kind: 'action', action, isSubagent: true })).refused,
    (await reins.edit()).refused,
  ]).toEqual([expect.stringContaining('stopped'), ''])
})

it.each(['ok', 'ok thanks', '👍'])('%j after an explanation is no sign-off', async (words) => {
  const reins = await signOffEngine()
  await reins.type('how big is it?')
  await reins.type(words)
  expect(reins.hold()).toBeDefined()
})

it('between turns, "abort" may answer a question, and the agent can act on it', async () => {
  const reins = engine()
  await reins.type('abort')
  expect((await reins.shell('git rebase --abort')).refused).toBe('')
})

it.each([
  'finish this step, then pause',
  'Stop after this one.',
  'stop after phase 1',
  'stop before the next step',
  "don't start the next step",
  'pause when you are done with this phase',
])('%j holds the run at the boundary', async (words) => {
  for (const pace of ['narrated', 'autopilot']) {
    const reins = await atWork(pace, 'A', 'B', 'C')
    await reins.type(words, true)
    expect((await reins.edit()).refused).toBe('')
    await reins.done()
    expect([reins.statuses(), reins.hold()?.kind]).toEqual([['1 done', '2 pending', '3 pending'], 'stop'])
  }
  expect((await (await atWork('narrated')).type(words, true)).said).toContain(
    /\d/.test(words) ? 'Stop point set' : 'cannot tell where this step ends',
  )
})

it('/skip after Esc in an unguided run skips the step that was cut short', async () => {
  const reins = await atWork('narrated', 'A', 'B', 'C')
  for (const kind of ['interrupt', 'turn-end']) await reins.send({ kind })
  await reins.type('/skip')
  expect(reins.statuses()).toEqual(['1 skipped', '2 open', '3 pending'])
  await reins.send({ kind: 'turn-start' })
  await reins.type('/skip')
  expect(reins.statuses()).toEqual(['1 skipped', '2 open', '3 skipped'])
})

it.each([
  ['Want me to show the query?', 'yes', false],
  ['Want me to show the query?', 'go ahead', false],
  ['Shall I start the server?', 'yes', false],
  ['Is staging the right database?', 'yes', false],
  ['Want me to show the query?', 'continue', true],
  ['Shall I go on?', 'yes', true],
  ['Ready to move on to phase 2?', 'ok', true],
])('at a hold, after the agent has answered and asked %j, %j goes on: %s', async (agentsWords, text, goesOn) => {
  const reins = await heldEngine()
  await reins.type('why?')
  reins.agentsWords = agentsWords
  await reins.send({ kind: 'prompt', text })
  expect(reins.hold() === undefined).toBe(goesOn)
})

it.each([
  ['Shall I back up the old table first?', false],
  ['Shall I drop the backup table?', false],
  ['It has 3 rows. Shall I drop it?', true],
])('at a sign-off, a yes to %j signs: %s', async (agentsWords, signs) => {
  const reins = await signOffEngine()
  await reins.type('how big is it?')
  reins.agentsWords = agentsWords
  await reins.send({ kind: 'prompt', text: 'yes' })
  expect(reins.hold() === undefined).toBe(signs)
})
