import { describe, expect, it } from 'vitest'
import { engine, heldEngine } from '../../kit/engine.ts'

describe('a rewind', () => {
  it('takes back the phases that it passed, and holds in the first of them', () => {
    const reins = heldEngine()
    for (const result of ['ok', 'tidy']) {
      reins.type('go')
      reins.done(result)
    }
    expect(reins.rewind(2).said).toContain('held in phase 2/5')
    expect(reins.statuses()).toEqual(['1 done', '2 open', '3 pending', '4 pending', '5 pending'])
    expect(reins.edit().refused).not.toBe('')
    expect(reins.type('continue').said).toContain('Going on with phase 2/5')
  })

  it('brings back a finished guided run, unless its plan went too', () => {
    for (const [hasPlan, open] of [
      [false, '5'],
      [true, undefined],
    ] as const) {
      const reins = heldEngine()
      reins.type('finish the rest')
      for (const result of ['b', 'c', 'd', 'e']) reins.done(result)
      reins.rewind(hasPlan ? 6 : 1)
      expect([reins.open(), reins.hold() !== undefined]).toEqual([open, !hasPlan])
    }
  })

  it.each([
    ['the redo alone', 2, ['1 done', '2 done', '3 pending'], 'same'],
    ['the phase and its redo', 3, ['1 done', '2 open', '3 pending'], undefined],
  ])('past %s goes by the attempts, whatever their results say', (_, count, statuses, result) => {
    const reins = heldEngine()
    reins.type('go')
    reins.done('same')
    reins.type('that is wrong')
    reins.phase({ redo: 2 })
    reins.done('ok')
    reins.rewind(count)
    expect([reins.statuses()?.slice(0, 3), reins.session.run?.steps[1].result]).toEqual([statuses, result])
    expect(reins.edit().refused).toContain('held')
  })

  it('goes back into a nested plan, and holds nothing that was not guided', () => {
    const reins = engine()
    reins.plan('A', 'B')
    reins.plan('A1', 'A2')
    for (const result of ['one', 'two', 'all of A']) reins.done(result)
    reins.rewind(2)
    expect(reins.statuses()).toEqual(['1 open', '1.1 done', '1.2 open', '2 pending'])
    expect(reins.edit().refused).toBe('')
  })
})

it('an agent that may not ask is not sent back to a run that the person interrupted, until it takes it up', () => {
  const reins = engine()
  const stop = () => {
    reins.send({ kind: 'answer', text: 'Finished.' })
    return reins.send({ kind: 'stop', isBusy: false }).texts('send-back')
  }
  reins.plan('Back up', 'Drop old tables', 'Verify')
  reins.done()
  reins.send({ kind: 'interrupt' })
  reins.type('/reins away')
  expect(stop()).toBe('')
  reins.done()
  expect(stop()).toContain('phase 3/3 (Verify) is open')
})
