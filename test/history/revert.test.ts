import { chmodSync, lstatSync, mkdirSync, readdirSync, rmSync, symlinkSync, truncateSync } from 'node:fs'
import { dirname } from 'node:path'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { runOnNode } from '../../scripts/hosts/cli/node.ts'
import { faultyDisk, inPhase, repository } from '../kit/history.ts'
import { runtimeIn } from '../kit/runtime.ts'
import { sandbox, treeOf } from '../kit/world.ts'

const name = fc.constantFrom(
  'a.txt',
  'd',
  'd/b.txt',
  'd/e/c',
  'sp ace',
  'é\n"x"',
  '-rf',
  '*',
  ':(glob)x',
  'constructor',
)
const edit = fc.oneof(
  fc.record({
    name,
    content: fc.oneof(fc.constantFrom('x\n', 'x\r\n', 'x\r\ny\n', ''), fc.uint8Array({ maxLength: 8 })),
    isExecutable: fc.boolean(),
  }),
  fc.record({ name, link: fc.constantFrom('a.txt', '../outside', 'nowhere') }),
  fc.record({ name }),
)
const edits = fc.array(edit, { maxLength: 5 })

function apply(box, list) {
  for (const { name, content, link, isExecutable } of list) {
    for (const folder of ['d', 'd/e'].filter((each) => name.startsWith(`${each}/`))) {
      if (lstatSync(box.path(folder), { throwIfNoEntry: false })?.isDirectory() === false) rmSync(box.path(folder))
      mkdirSync(box.path(folder), { recursive: true })
    }
    rmSync(box.path(name), { recursive: true, force: true })
    if (link) symlinkSync(link, box.path(name))
    if (content === undefined) continue
    box.put(name, content)
    chmodSync(box.path(name), isExecutable ? 0o755 : 0o644)
  }
}

it('revert and restore give back each tree exactly, whatever the edits, and .git is untouched', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('none', 'false', 'true', 'input'),
      edits,
      edits,
      edits,
      edits,
      async (autocrlf, committed, dirty, first, second) => {
        const box = sandbox()
        mkdirSync(`${dirname(box.project)}/outside`)
        apply(box, committed)
        if (autocrlf !== 'none') {
          box.git('init', '-q')
          box.git('config', 'core.autocrlf', autocrlf)
          box.commitAll()
        }
        apply(box, dirty)
        const own = () => (autocrlf === 'none' ? {} : treeOf(box.path('.git'), { times: true }))
        const [start, git] = [treeOf(box.project), own()]
        const reins = await inPhase(box)
        await reins.shell(() => apply(box, first))
        await reins.done()
        await reins.type('go')
        await reins.shell(() => apply(box, second))
        await reins.done()
        const end = treeOf(box.project)
        expect([(await reins.type('/reins revert 1')).refused, treeOf(box.project)]).toEqual(['', start])
        expect([(await reins.type('/reins restore')).refused, treeOf(box.project)]).toEqual(['', end])
        expect([own(), readdirSync(`${box.base}/outside`)]).toEqual([git, []])
      },
    ),
    { numRuns: 15 },
  )
})

describe('a revert', () => {
  it('names a file that has changed since, and with --force can still be restored', async () => {
    const box = repository()
    const reins = await inPhase(box)
    await reins.shell('echo agent | tee a.txt b.txt')
    await reins.done()
    box.put('a.txt', 'mine\n')
    expect([(await reins.type('/reins revert')).refused, box.read('b.txt')]).toEqual([
      expect.stringContaining('a.txt changed since'),
      'agent\n',
    ])
    await reins.type('/reins revert --force')
    expect(box.read('a.txt')).toBe('a\n')
    await reins.type('/reins restore')
    expect([box.read('a.txt'), (await reins.type('/reins')).shown]).toEqual([
      'mine\n',
      expect.stringContaining('held before phase 2/3'),
    ])
  })

  it('keeps what the person edited between phases', async () => {
    const box = repository()
    const reins = await inPhase(box)
    await reins.shell('echo agent > a.txt')
    await reins.done()
    box.put('b.txt', 'mine\n')
    await reins.type('go')
    expect((await reins.done()).shown).toContain('No files changed')
    await reins.type('/reins revert 1')
    expect([box.read('a.txt'), box.read('b.txt')]).toEqual(['a\n', 'mine\n'])
  })

  it('leaves alone what was ignored, what is oversized, and a nested repository that no call named', async () => {
    const box = repository({ '.gitignore': '.env\n' })
    for (const file of ['.env', 'big.bin', 'vendor/x']) box.put(file, 'precious')
    truncateSync(box.path('big.bin'), 11 * 2 ** 20)
    box.git('init', '-q', 'vendor')
    const reins = await inPhase(box)
    await reins.shell(() => {
      for (const file of ['.gitignore', 'big.bin', 'vendor/x']) box.put(file, 'changed')
    })
    expect((await reins.done()).shown).toContain(
      'Cannot be put back: big.bin (too large, shrunk), vendor/ (a repository)',
    )
    expect((await reins.type('/reins revert')).shown).toContain(
      'Left alone: big.bin (too large), vendor/ (a repository)',
    )
    expect(['.gitignore', '.env', 'big.bin', 'vendor/x'].map(box.read)).toEqual([
      '.env\n',
      'precious',
      'changed',
      'changed',
    ])
  })

  it("runs none of the user's filters or hooks, and ignores an inherited GIT_DIR", async () => {
    const box = repository({ '.gitattributes': '* filter=spy\n', 'a.txt': 'a\n' })
    const spy = `touch ${box.base}/ran; cat`
    for (const key of ['filter.spy.clean', 'filter.spy.smudge', 'core.fsmonitor']) box.git('config', key, spy)
    const run = (launch) =>
      runOnNode({ ...launch, env: { GIT_DIR: '/nowhere', GIT_INDEX_FILE: '/nowhere/index', ...launch.env } })
    const reins = await inPhase(box, { ports: { run } })
    await reins.shell('echo b > a.txt')
    await reins.done()
    await reins.type('/reins revert')
    expect([box.read('a.txt'), box.has('../ran')]).toEqual(['a\n', false])
  })

  it.each([1, 2, 3])('that is killed before file operation %i loses nothing', async (at) => {
    const box = repository()
    const disk = faultyDisk(box)
    const reins = await inPhase(box, disk.options)
    await reins.shell('echo agent | tee a.txt b.txt c.txt')
    await reins.done()
    box.put('a.txt', 'mine\n')
    const fault = { how: 'kill', at, only: /^(renameSync .*|rmSync .*\.txt)$/ }
    expect((await disk.failing(fault, () => reins.type('/reins revert --force'))).refused).toContain('stopped part way')
    await (await runtimeIn(box)).type('/reins restore')
    expect(['a.txt', 'b.txt', 'c.txt'].map(box.read)).toEqual(['mine\n', 'agent\n', 'agent\n'])
  })
})

it.each([
  [
    'no git',
    () => ({ ports: { run: () => Promise.reject(Object.assign(new Error(), { code: 'ENOENT' })) } }),
    'git could not be run',
  ],
  ['the home folder', (box) => ({ live: { folder: box.home } }), 'this is your home folder'],
])('with %s the receipt says so in one line, and the run goes on', async (_, options, cause) => {
  const box = repository()
  const reins = await inPhase(box, options(box))
  await reins.shell('echo agent > a.txt')
  expect((await reins.done()).shown.split('\n')).toEqual([
    '✓ One complete — ok',
    expect.stringContaining(cause),
    '  Next: phase 2/3 (Two)',
    expect.stringContaining('Reply to proceed'),
  ])
  expect((await reins.type('/reins revert')).refused).toContain('Nothing was touched')
})

it('a receipt has at most six lines', async () => {
  const box = repository()
  const reins = await inPhase(box)
  await reins.shell(() => {
    for (let i = 0; i < 9; i++) box.put(`f${i}`, 'x\n')
    box.commitAll()
  })
  await reins.send({ kind: 'ran', command: 'npm test', hasFailed: true })
  expect((await reins.done()).shown.split('\n').slice(4, -2)).toEqual([
    '  and 6 more files  +6 -0: ./',
    '  Failed: npm test',
    '  Committed "start"',
  ])
})

it('/reins offers diff and revert only once a phase has changed a file, in rows that fit 80 columns', async () => {
  const box = repository()
  const reins = await inPhase(box)
  await reins.done()
  expect((await reins.type('/reins')).shown).not.toContain('revert')
  await reins.type('go')
  await reins.shell('echo changed > a.txt')
  await reins.done()
  expect((await reins.type('/reins')).shown.split('\n').slice(-2)).toEqual([
    'Files:   /reins diff · revert · history',
    'Now:     /reins continue · explain · skip · abort · help',
  ])
})

it('a file that a redo brought back is not shown as deleted', async () => {
  const box = repository()
  const reins = await inPhase(box)
  await reins.shell('rm a.txt')
  await reins.done()
  await reins.type('you deleted my file')
  await reins.phase({ redo: 1 })
  await reins.shell('echo new > a.txt')
  expect((await reins.done()).shown).toContain('a.txt  +1 -1')
})
