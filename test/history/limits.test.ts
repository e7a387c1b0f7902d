import { randomBytes } from 'node:crypto'
import { linkSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { afterShell, inPhase, leftAlone, repository } from '../kit/history.ts'
import { runtimeIn } from '../kit/runtime.ts'
import { putOldStore, storedMegabytes, storeOwners } from '../kit/stores.ts'
import { sandbox } from '../kit/world.ts'

const TOO_MANY = 20_010
const bound = (snapshotMegabytes: number) => ({ live: { options: { snapshotMegabytes } } })

/** Links to one file are much quicker to make than files. */
function fill(box, folder: string): void {
  mkdirSync(box.path(folder), { recursive: true })
  box.put('../original', 'x\n')
  for (let i = 0; i < TOO_MANY; i++) linkSync(box.path('../original'), box.path(`${folder}/${i}.js`))
}

it('more tracked files than a snapshot takes in are deleted, and all come back', async () => {
  const box = sandbox()
  fill(box, 'src')
  box.commitAll()
  const reins = await afterShell(box, 'rm -r src')
  expect((await reins.type('/reins revert')).refused).toBe('')
  expect([readdirSync(box.path('src')).length, box.read('src/0.js')]).toEqual([TOO_MANY, 'x\n'])
})

it('a huge new folder is named and left, and the phases around it are reverted', async () => {
  const box = repository()
  const reins = await inPhase(box)
  await reins.edit('a.txt', 'agent\n')
  await reins.done()
  await reins.type('go')
  await reins.shell(() => {
    fill(box, 'node_modules/big')
    for (const file of ['b.txt', 'c.txt']) box.put(file, 'agent\n')
  })
  expect((await reins.done()).shown).toContain('node_modules')
  expect(leftAlone((await reins.type('/reins revert 1')).shown)).toContain('node_modules')
  expect([box.read('a.txt'), box.read('b.txt'), box.has('c.txt')]).toEqual(['a\n', 'b\n', false])
  expect(readdirSync(box.path('node_modules/big')).length).toBe(TOO_MANY)
})

it('past a quarter of the bound, the biggest new file is named and left, and the rest is reverted', async () => {
  const box = repository()
  const work = () => {
    box.put('dump.bin', randomBytes(2 * 2 ** 20))
    for (const file of ['a.txt', 'c.txt']) box.put(file, 'agent\n')
  }
  const reins = await afterShell(box, work, bound(4))
  expect(leftAlone((await reins.type('/reins revert')).shown)).toContain('dump.bin')
  expect([box.read('a.txt'), box.has('c.txt'), box.has('dump.bin')]).toEqual(['a\n', false, true])
})

it('over 1 GB for all sessions, the oldest session goes, and no other', async () => {
  const box = repository()
  for (const [session, days] of Object.entries({ a: 2, b: 3, c: 1 }))
    putOldStore(box, session, { megabytes: 400, days })
  const reins = await afterShell(box, 'rm a.txt')
  await reins.runtime.close()
  expect(storeOwners(box)).toEqual(['a', 'c', 's'])
  await (await runtimeIn(box)).type('/reins revert')
  expect(box.read('a.txt')).toBe('a\n')
})

it('a session that is over the bound by itself drops its oldest turns, and its newest is reverted', async () => {
  const box = repository()
  const versions = Array.from({ length: 8 }, () => randomBytes(400_000))
  const first = await runtimeIn(box, bound(2))
  for (const version of versions) await first.turn(() => first.shell(() => box.put('data.bin', version)))
  await first.runtime.close()
  expect(storedMegabytes(box)).toBeLessThanOrEqual(2)
  await (await runtimeIn(box, bound(2))).type('/reins revert')
  expect(readFileSync(box.path('data.bin')).equals(versions[6])).toBe(true)
})
