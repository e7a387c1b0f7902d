import { describe, expect, it } from 'vitest'
import { nodeFiles } from '../../scripts/hosts/cli/node.ts'
import { afterShell, faultyDisk, inPhase, repository, TEMPORARY } from '../kit/history.ts'
import { runtimeIn } from '../kit/runtime.ts'
import { treeOf } from '../kit/world.ts'

describe.each(['kill', 'full disk'] as const)('after a revert is stopped half-way by a %s', (how) => {
  async function halfReverted() {
    const box = repository()
    const disk = faultyDisk(box)
    const reins = await inPhase(box, disk.options)
    await reins.shell('echo agent | tee a.txt b.txt')
    await reins.done()
    const fault = { how, at: 2, only: /^renameSync .*\.txt$/ }
    expect((await disk.failing(fault, () => reins.type('/reins revert'))).refused).toContain('stopped part way')
    return { box, reins }
  }

  it('a later phase is reverted, and restore brings back that phase first', async () => {
    const { box, reins } = await halfReverted()
    const half = ['a.txt', 'b.txt'].map(box.read)
    await reins.type('go')
    await reins.edit('later.txt', 'later\n')
    await reins.done()
    await reins.type('/reins revert')
    expect(box.has('later.txt')).toBe(false)
    await reins.type('/reins restore')
    expect(['a.txt', 'b.txt', 'later.txt'].map(box.read)).toEqual([...half, 'later\n'])
  })

  it('a hand edit is a conflict for restore', async () => {
    const { box, reins } = await halfReverted()
    const reverted = box.read('a.txt') === 'a\n' ? 'a.txt' : 'b.txt'
    box.put(reverted, 'mine\n')
    expect((await reins.type('/reins restore')).refused).toContain(`${reverted} changed since`)
    expect(box.read(reverted)).toBe('mine\n')
  })
})

it('a revert on a full disk gives the cause, and leaves no temporary file', async () => {
  const box = repository()
  const disk = faultyDisk(box)
  const reins = await afterShell(box, 'echo agent > a.txt', disk.options)
  const before = treeOf(box.project)
  const fault = { how: 'full disk', at: 1, only: new RegExp(`^writeFileSync .*${TEMPORARY}$`) } as const
  const { refused } = await disk.failing(fault, () => reins.type('/reins revert'))
  expect(refused).toContain('stopped part way')
  expect(refused).toContain('no space left')
  expect(refused).not.toContain('Node.js')
  expect(treeOf(box.project)).toEqual(before)
})

it('restore --force over a hand edit is taken back by a revert', async () => {
  const box = repository()
  const reins = await afterShell(box, 'echo agent > a.txt')
  await reins.type('/reins revert')
  box.put('a.txt', 'mine\n')
  expect((await reins.type('/reins restore')).refused).toContain('a.txt changed since')
  await reins.type('/reins restore --force')
  expect(box.read('a.txt')).toBe('agent\n')
  await reins.type('/reins revert')
  expect(box.read('a.txt')).toBe('mine\n')
})

it('a revert is restored after /abort, a new plan and a restart', async () => {
  const box = repository()
  const reins = await inPhase(box)
  await reins.shell('echo agent > a.txt')
  await reins.done()
  for (const line of ['/reins revert', '/abort', 'build something else']) await reins.type(line)
  expect([(await reins.plan('Other', 'Things')).refused, box.read('a.txt')]).toEqual(['', 'a\n'])
  await reins.runtime.close()
  expect((await (await runtimeIn(box)).type('/reins restore')).shown).toMatch(/^Restored: /)
  expect(box.read('a.txt')).toBe('agent\n')
})

it('no revert touches a file while its way back cannot be saved, however often it is tried', async () => {
  const box = repository()
  let isFull = false
  const write = (path, content) =>
    isFull && path.includes('/sessions/')
      ? Promise.reject(Object.assign(new Error('full'), { code: 'ENOSPC' }))
      : nodeFiles.write(path, content)
  const reins = await afterShell(box, 'echo new >a.txt', { files: { write } })
  isFull = true
  for (const _attempt of [1, 2]) expect((await reins.type('/reins revert')).refused).toContain('no file was touched')
  expect(box.read('a.txt')).toBe('new\n')
})
