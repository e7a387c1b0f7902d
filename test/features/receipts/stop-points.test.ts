import { describe, expect, it } from 'vitest'
import { readStopPoint } from '../../../scripts/language/stop-point.ts'
import { engine, heldEngine } from '../../kit/engine.ts'

it.each([
  ['migrate it all, but stop before you drop the old table', 'drop the old table'],
  ['pause before phase 4', 'phase 4'],
  ['walk the list and stop before the last item', undefined],
  ['stop before each step', undefined],
  ['the log says "stop before you drop it"', undefined],
])('in %j the stop point is %j', (text, words) => {
  expect(readStopPoint(text)?.words).toBe(words)
})

describe('a stop point', () => {
  it('is not passed by "finish the rest"', () => {
    const reins = heldEngine()
    reins.type('/reins stop-before 4')
    reins.type('finish the rest')
    reins.done()
    expect(reins.done().said).toContain('This is your stop point. The run is held before phase 4/5')
    reins.type('just run it silently')
    expect(reins.open()).toBeUndefined()
    reins.type('continue')
    expect(reins.open()).toBe('4')
  })

  it('cannot be dropped by a new plan', () => {
    const reins = engine()
    reins.phase({ plan: [{ title: 'Copy' }, { title: 'Drop', stop: true }] })
    reins.type('use Postgres')
    expect(reins.plan('Do it all').refused).toContain('stop before "Drop"')
    reins.plan('Copy to Postgres', 'Drop')
    reins.done()
    expect(reins.hold()?.kind).toBe('stop')
  })

  it('ends unattended work, which is reported as waiting', () => {
    const reins = engine()
    for (const line of ['/reins away', '/reins stop-before 2']) reins.type(line)
    reins.send({ kind: 'turn-start' })
    reins.plan('Copy', 'Drop')
    reins.done()
    expect(reins.send({ kind: 'before-request' }).texts('append')).toContain('Drop (waiting for you at its stop point)')
  })
})

it('/reins undo, five prompts after the switch, changes nothing and names /reins revert and /pace', () => {
  const reins = heldEngine()
  for (const text of ['why?', 'ok', 'and?']) reins.type(text)
  reins.done()
  expect(reins.type('/reins undo').refused).toMatch(/\/reins revert.*\/pace/)
  expect(reins.type('/pace').said).toContain('Pace is guided')
})
