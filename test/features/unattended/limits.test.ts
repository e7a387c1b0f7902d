import { expect, it } from 'vitest'
import { engine, signOffEngine } from '../../kit/engine.ts'
import { runtimeIn } from '../../kit/runtime.ts'
import { sandbox } from '../../kit/world.ts'

const spend = (reins, usd: number) => reins.send({ kind: 'spent', usd })
const request = (reins) => reins.send({ kind: 'before-request' }).texts('end-turn')

/** A session that has just passed a limit of $1. */
function overLimit(reins = engine(), prepare = () => {}) {
  spend(reins, 0.5)
  reins.type('/reins stop-after $1')
  prepare()
  spend(reins, 1.49)
  expect(request(reins)).not.toContain('limit')
  spend(reins, 1.5)
  expect(request(reins)).toContain('Stopped at your limit of $1.00')
  reins.send({ kind: 'turn-end' })
  return reins
}

function inRun() {
  const reins = engine()
  return overLimit(reins, () => reins.plan('Load', 'Ship'))
}

const NO_GO = [
  'thanks',
  'ok thanks',
  "I'm back",
  'that is too expensive',
  'nice',
  'how much was that?',
  'just run it silently',
]

it.each(NO_GO)('%j gets an answer, and the work stays held', (words) => {
  for (const reins of [overLimit(), inRun()]) {
    expect(reins.type(words).said).toContain('Stopped unfinished at your limit')
    expect(request(reins)).toBe('')
    for (const move of [{ aside: 'x' }, { redo: 1 }, { plan: [{ title: 'x' }] }, { continue: true }])
      expect(reins.phase(move).refused).toContain('limit')
    expect(reins.edit().refused).toContain('limit')
    expect(Array.from({ length: 10 }, () => request(reins)).at(-1)).toContain('Stopped at your limit')
  }
})

it.each(['go', 'ok', 'keep going', '/continue', '/reins continue all'])('%j allows as much again', (words) => {
  for (const reins of [overLimit(), inRun()]) {
    expect(reins.type(words).said).toContain('Another $1.00 is allowed')
    expect([request(reins), reins.edit().refused]).toEqual(['', ''])
    spend(reins, 2.5)
    expect(request(reins)).toContain('limit')
  }
})

it("a yes to the agent's own question does not, and the judge can find a go-ahead in other words", () => {
  const reins = overLimit()
  reins.type('why so much?')
  reins.type('ok')
  reins.send({ kind: 'prompt', text: 'yes', agentsWords: 'Want me to break the cost down?' })
  expect(reins.edit().refused).toContain('limit')
  reins.verdict = { reply: 'go' }
  reins.type('worth it, spend another')
  expect(reins.edit().refused).toBe('')
})

it.each(['go', '/continue'])('%j at a limit is no sign-off as well', (words) => {
  const reins = overLimit(signOffEngine())
  const answer = reins.type(words)
  expect(answer.said + request(reins)).toMatch(/Another \$1.00 is allowed[\s\S]*needs your sign-off/)
  expect(reins.hold()).toMatchObject({ gate: 1 })
  reins.type('yes')
  expect(reins.hold()).toBeUndefined()
})

it('what was spent still counts when the client counts from zero again', () => {
  const reins = engine()
  spend(reins, 0)
  reins.type('/reins stop-after $1')
  spend(reins, 0.9)
  spend(reins, 0)
  expect(request(reins)).toBe('')
  spend(reins, 0.2)
  expect(request(reins)).toContain('$1.10 spent')
})

it('the report says that the work stopped unfinished, and that the price is unknown', async () => {
  const cost = { usd: 0, hasUnknownPrice: true }
  const reins = await runtimeIn(sandbox(), { ports: { cost: async () => ({ ...cost }) } })
  expect((await reins.type('/reins stop-after $1')).shown).toContain('no price for this model')
  await reins.type('/reins away')
  await reins.turn(async () => {
    cost.usd = 2
    await reins.send({ kind: 'before-request' })
  })
  expect((await reins.type("I'm back")).shown).toMatch(/Reins report[\s\S]*Stopped unfinished.*no price for this model/)
  expect(await reins.refusesEdit('a.ts')).toContain('limit')
})
