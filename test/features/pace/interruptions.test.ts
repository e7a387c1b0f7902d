import { describe, expect, it } from 'vitest'
import { engine, heldEngine } from '../../kit/engine.ts'

describe('a rewind', () => {
  it('takes back the phases that it passed, and holds in the first of them', async () => {
    const reins = await heldEngine()
    for (const result of ['ok', 'tidy']) {
      await reins.type('go')
      await reins.done(result)
    }
    expect((await reins.rewind(2)).said).toContain('held in phase 2/5')
    expect(reins.statuses()).toEqual(['1 done', '2 open', '3 pending', '4 pending', '5 pending'])
    expect((await reins.edit()).refused).not.toBe('')
    expect((await reins.type('continue')).said).toContain('Going on with phase 2/5')
  })

  it('brings back a finished guided run, unless its plan went too', async () => {
    for (const [hasPlan, open] of [
      [false, '5'],
      [true, undefined],
    ] as const) {
      const reins = await heldEngine()
      await reins.type('finish the rest')
      for (const result of ['b', 'c', 'd', 'e']) await reins.done(result)
      await reins.rewind(hasPlan ? 6 : 1)
      expect([reins.open(), reins.hold() !== undefined]).toEqual([open, !hasPlan])
    }
  })

  it.each([
    ['the redo alone', 2, ['1 done', '2 done', '3 pending'], 'same'],
    ['the phase and its redo', 3, ['1 done', '2 open', '3 pending'], undefined],
  ])('past %s goes by the attempts, whatever their results say', async (_, count, statuses, result) => {
    const reins = await heldEngine()
    await reins.type('go')
    await reins.done('same')
    await reins.type('that is wrong')
    await reins.phase({ redo: 2 })
    await reins.done('ok')
    await reins.rewind(count)
    expect([reins.statuses()?.slice(0, 3), reins.session.run?.steps[1].result]).toEqual([statuses, result])
    expect((await reins.edit()).refused).toContain('held')
  })

  it('goes back into a nested plan, and holds nothing that was not guided', async () => {
    const reins = engine()
    await reins.plan('A', 'B')
    await reins.plan('A1', 'A2')
    for (const result of ['one', 'two', 'all of A']) await reins.done(result)
    await reins.rewind(2)
    expect(reins.statuses()).toEqual(['1 open', '1.1 done', '1.2 open', '2 pending'])
    expect((await reins.edit()).refused).toBe('')
  })
})

it('an agent that may not ask is not sent back to a run that the person interrupted, until it takes it up', async () => {
  const reins = engine()
  const stop = async () => {
    await reins.send({ kind: 'answer', text: 'Finished.' })
    return (await reins.send({ kind: 'stop', isBusy: false })).texts('send-back')
  }
  await reins.plan('Back up', 'Drop old tables', 'Verify')
  await reins.done()
  await reins.send({ kind: 'interrupt' })
  await reins.type('/reins away')
  expect(await stop()).toBe('')
  await reins.done()
  expect(await stop()).toContain('phase 3/3 (Verify) is open')
})
