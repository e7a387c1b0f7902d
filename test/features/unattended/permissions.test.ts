import { expect, it } from 'vitest'
import { engine, heldEngine } from '../../kit/engine.ts'

it.each(['/reins back', '/reins reset'])('a denied call is parked once in each absence, with %s between', (line) => {
  const reins = engine()
  const isParked = () =>
    JSON.stringify(
      reins.send({ kind: 'denied', tool: 'Bash', action: { kind: 'shell', command: 'make' } }).effects,
    ).includes('May I run')
  reins.type('/reins away')
  expect([isParked(), isParked()]).toEqual([true, false])
  reins.type(line)
  reins.type('/reins away')
  expect(isParked()).toBe(true)
})

it('someone who leaves a held run is told that it will not go on', () => {
  expect(heldEngine().type('/reins away').said).toContain('The run is still held')
})
