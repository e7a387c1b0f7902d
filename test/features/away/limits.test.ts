import { expect, it } from 'vitest'
import { engine, signOffEngine, times } from '../../kit/engine.ts'
import { runtimeIn } from '../../kit/runtime.ts'
import { sandbox } from '../../kit/world.ts'

const spend = (reins, usd: number) => Object.assign(reins, { usd })
const request = async (reins) => (await reins.send({ kind: 'before-request' })).texts('end-turn')

/** A session that has just passed a limit of $1. */
async function overLimit(reins = engine(), prepare = () => {}) {
  spend(reins, 0.5)
  await reins.type('/reins stop-after $1')
  await prepare()
  spend(reins, 1.49)
  expect(await request(reins)).not.toContain('limit')
  spend(reins, 1.5)
  expect(await request(reins)).toContain('Stopped at your limit of $1.00')
  await reins.send({ kind: 'turn-end' })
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

it.each(NO_GO)('%j gets an answer, and the work stays held', async (words) => {
  for (const reins of [await overLimit(), await inRun()]) {
    expect((await reins.type(words)).said).toContain('Stopped unfinished at your limit')
    expect(await request(reins)).toBe('')
    for (const move of [{ aside: 'x' }, { redo: 1 }, { plan: [{ title: 'x' }] }, { continue: true }])
      expect((await reins.phase(move)).refused).toContain('limit')
    expect((await reins.edit()).refused).toContain('limit')
    expect((await times(10, () => request(reins))).at(-1)).toContain('Stopped at your limit')
  }
})

it.each(['go', 'ok', 'keep going', '/continue', '/reins continue all'])('%j allows as much again', async (words) => {
  for (const reins of [await overLimit(), await inRun()]) {
    expect((await reins.type(words)).said).toContain('Another $1.00 is allowed')
    expect([await request(reins), (await reins.edit()).refused]).toEqual(['', ''])
    spend(reins, 2.5)
    expect(await request(reins)).toContain('limit')
  }
})

it("a yes to the agent's own question does not, and the judge can find a go-ahead in other words", async () => {
  const reins = await overLimit()
  await reins.type('why so much?')
  await reins.type('ok')
  reins.agentsWords = 'Want me to break the cost down?'
  await reins.send({ kind: 'prompt', text: 'yes' })
  expect((await reins.edit()).refused).toContain('limit')
  reins.verdict = { reply: 'go' }
  await reins.type('worth it, spend another')
  expect((await reins.edit()).refused).toBe('')
})

it.each(['go', '/continue'])('%j at a limit is no sign-off as well', async (words) => {
  const reins = await overLimit(await signOffEngine())
  const answer = await reins.type(words)
  expect(answer.said + (await request(reins))).toMatch(/Another \$1.00 is allowed[\s\S]*needs your sign-off/)
  expect(reins.hold()).toMatchObject({ gate: 1 })
  await reins.type('yes')
  expect(reins.hold()).toBeUndefined()
})

it('what was spent still counts when the client counts from zero again', async () => {
  const reins = engine()
  spend(reins, 0)
  await reins.type('/reins stop-after $1')
  spend(reins, 0.9)
  await request(reins)
  spend(reins, 0)
  expect(await request(reins)).toBe('')
  spend(reins, 0.2)
  expect(await request(reins)).toContain('$1.10 spent')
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
