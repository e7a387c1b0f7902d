import { expect, it } from 'vitest'
import { engine, heldEngine, signOffEngine } from '../../kit/engine.ts'

function atWork(pace: string, ...titles: string[]) {
  const reins = engine()
  reins.type(`/pace ${pace}`)
  reins.type('build it')
  if (titles.length) reins.plan(...titles)
  if (reins.hold()) reins.type('go')
  reins.send({ kind: 'turn-start' })
  expect(reins.edit().refused).toBe('')
  return reins
}

const setups = () => [atWork('narrated'), ...['guided', 'narrated', 'autopilot'].map((pace) => atWork(pace, 'A', 'B'))]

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
])('%j in the middle of a turn refuses its later changes, at any pace', (words) => {
  for (const reins of setups()) {
    expect(reins.type(words, true).said).toContain('Stopped.')
    reins.type('why did you do that?', true)
    for (const { refused } of [reins.edit(), reins.shell('rm a'), reins.done()]) expect(refused).toContain('stopped')
    reins.send({ kind: 'turn-end' })
    reins.type('continue')
    expect(reins.edit().refused).toBe('')
  }
})

it.each(['stop the dev server when you are done', "don't stop", 'also add a stop button', 'wait, use yarn'])(
  '%j does not',
  (words) => {
    const reins = atWork('narrated')
    reins.type(words, true)
    expect(reins.edit().refused).toBe('')
  },
)

it('the judge can find that a stop beside other words only redirects the work', () => {
  const reins = atWork('narrated')
  reins.verdict = { modes: [] }
  reins.type('stop, use yarn for that', true)
  expect(reins.edit().refused).toBe('')
})

it('between turns, "hold on" refuses the changes of a subagent in the background', () => {
  const reins = engine()
  reins.type('hold on')
  const action = { kind: 'edit', path: 'a.ts', text: 'x' }
  expect([reins.send({ kind: 'action', action, isSubagent: true }).refused, reins.edit().refused]).toEqual([
    expect.stringContaining('stopped'),
    '',
  ])
})

it.each(['ok', 'ok thanks', '👍'])('%j after an explanation is no sign-off', (words) => {
  const reins = signOffEngine()
  reins.type('how big is it?')
  reins.type(words)
  expect(reins.hold()).toBeDefined()
})

it('between turns, "abort" may answer a question, and the agent can act on it', () => {
  const reins = engine()
  reins.type('abort')
  expect(reins.shell('git rebase --abort').refused).toBe('')
})

it.each([
  'finish this step, then pause',
  'Stop after this one.',
  'stop after phase 1',
  'stop before the next step',
  "don't start the next step",
  'pause when you are done with this phase',
])('%j holds the run at the boundary', (words) => {
  for (const pace of ['narrated', 'autopilot']) {
    const reins = atWork(pace, 'A', 'B', 'C')
    reins.type(words, true)
    expect(reins.edit().refused).toBe('')
    reins.done()
    expect([reins.statuses(), reins.hold()?.kind]).toEqual([['1 done', '2 pending', '3 pending'], 'stop'])
  }
  expect(atWork('narrated').type(words, true).said).toContain('cannot tell where this step ends')
})

it('/skip after Esc in an unguided run skips the step that was cut short', () => {
  const reins = atWork('narrated', 'A', 'B', 'C')
  for (const kind of ['interrupt', 'turn-end']) reins.send({ kind })
  reins.type('/skip')
  expect(reins.statuses()).toEqual(['1 skipped', '2 open', '3 pending'])
  reins.send({ kind: 'turn-start' })
  reins.type('/skip')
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
])('at a hold, after the agent has answered and asked %j, %j goes on: %s', (agentsWords, text, goesOn) => {
  const reins = heldEngine()
  reins.type('why?')
  reins.send({ kind: 'prompt', text, agentsWords })
  expect(reins.hold() === undefined).toBe(goesOn)
})

it.each([
  ['Shall I back up the old table first?', false],
  ['Shall I drop the backup table?', false],
  ['It has 3 rows. Shall I drop it?', true],
])('at a sign-off, a yes to %j signs: %s', (agentsWords, signs) => {
  const reins = signOffEngine()
  reins.type('how big is it?')
  reins.send({ kind: 'prompt', text: 'yes', agentsWords })
  expect(reins.hold() === undefined).toBe(signs)
})
