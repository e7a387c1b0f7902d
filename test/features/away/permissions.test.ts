import { expect, it } from 'vitest'
import { deniedCall } from '../../../scripts/hosts/claude/tools.ts'
import { engine, heldEngine } from '../../kit/engine.ts'

it.each(['/reins back', '/reins reset'])(
  'a denied call is parked once in each absence, with %s between',
  async (line) => {
    const reins = engine()
    const parked = () => reins.file('/decisions/')?.match(/May I run/g).length ?? 0
    async function isParked() {
      const before = parked()
      await reins.send({ kind: 'denied', ...deniedCall('Bash', { kind: 'shell', command: 'make' }) })
      return parked() > before
    }
    await reins.type('/reins away')
    expect([await isParked(), await isParked()]).toEqual([true, false])
    await reins.type(line)
    await reins.type('/reins away')
    expect(await isParked()).toBe(true)
  },
)

it('someone who leaves a held run is told that it will not go on', async () => {
  expect((await (await heldEngine()).type('/reins away')).said).toContain('The run is still held')
})

it('every denied call is in the report, however many there are', async () => {
  const reins = engine()
  await reins.type('/reins away')
  await reins.send({ kind: 'turn-start' })
  for (let i = 0; i < 23; i++)
    await reins.send({ kind: 'denied', ...deniedCall('Bash', { kind: 'shell', command: `make part${i}` }) })
  expect((await reins.type('/reins back')).said.match(/May I run/g)).toHaveLength(23)
})
