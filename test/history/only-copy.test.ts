import { chmodSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, utimesSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { afterShell, leftAlone, repository } from '../kit/history.ts'
import { sandbox, treeOf } from '../kit/world.ts'

describe('a revert keeps the only copy of', () => {
  it.each([
    ['an ignored file that was moved', '.env', 'mv .env .env.local'],
    ['an ignored file in a folder that was renamed', 'config/secret', 'mv config settings'],
  ])('%s', async (_, secret, move) => {
    const box = repository({ '.gitignore': '/.env\n/config/secret\n', 'config/app.json': '{}\n', 'a.txt': 'a\n' })
    box.put(secret, 'KEY=precious\n')
    const reins = await afterShell(box, `${move} && echo agent > a.txt`)
    const { shown } = await reins.type('/reins revert')
    const copy = Object.entries(treeOf(box.project)).find(([, content]) => content.endsWith('KEY=precious\n'))?.[0]
    expect([box.read('a.txt'), box.read('config/app.json'), copy]).toEqual(['a\n', '{}\n', expect.any(String)])
    if (copy !== secret) expect(leftAlone(shown)).toContain(copy)
  })

  it('an oversized file that was gzipped', async () => {
    const box = repository()
    box.put('data.csv', 'precious')
    truncateSync(box.path('data.csv'), 15 * 2 ** 20)
    const data = readFileSync(box.path('data.csv'))
    const reins = await afterShell(box, 'gzip -1 data.csv && echo agent > a.txt')
    expect(leftAlone((await reins.type('/reins revert')).shown)).toContain('data.csv.gz')
    expect([box.read('a.txt'), gunzipSync(readFileSync(box.path('data.csv.gz'))).equals(data)]).toEqual(['a\n', true])
  })
})

it.each([
  ["the user's own attributes", '../home/.config/git/attributes'],
  ["the repository's private attributes", '.git/info/attributes'],
  ['an untracked .gitattributes', '.gitattributes'],
])('with a clean filter in %s, the bytes that were on disk come back', async (_, attributes) => {
  const box = sandbox()
  box.git('init', '-q')
  box.git('config', '--global', 'filter.lower.clean', 'tr A-Z a-z')
  box.put(attributes, '*.txt filter=lower\n')
  box.put('a.txt', 'ON DISK\n')
  // Git reads again every file that is as new as its index.
  utimesSync(box.path('a.txt'), 1e9, 1e9)
  box.git('add', 'a.txt')
  box.git('commit', '-qm', 'start')
  expect(box.git('show', 'HEAD:a.txt')).toBe('on disk\n')
  await (await afterShell(box, 'rm a.txt')).type('/reins revert')
  expect(box.read('a.txt')).toBe('ON DISK\n')
})

it('a staged edit comes back after the agent resets and prunes the repository', async () => {
  const box = repository()
  box.put('a.txt', 'staged\n')
  utimesSync(box.path('a.txt'), 1e9, 1e9)
  box.git('add', 'a.txt')
  await (await afterShell(box, 'git reset --hard; git gc --prune=now')).type('/reins revert')
  expect(box.read('a.txt')).toBe('staged\n')
})

it('with one object missing from the repository, the other files come back', async () => {
  const box = sandbox()
  for (const name of ['a', 'b']) {
    box.put(`${name}.txt`, `${name}\n`)
    utimesSync(box.path(`${name}.txt`), 1e9, 1e9)
  }
  box.commitAll()
  const id = box.git('rev-parse', 'HEAD:a.txt').trim()
  const reins = await afterShell(box, 'echo agent | tee a.txt b.txt')
  rmSync(box.path(`.git/objects/${id.slice(0, 2)}/${id.slice(2)}`))
  const { shown } = await reins.type('/reins revert')
  expect(['a.txt', 'b.txt'].map(box.read)).toEqual([leftAlone(shown).includes('a.txt') ? 'agent\n' : 'a\n', 'b\n'])
})

it.each(['committed', 'untracked'])('a private file that was %s comes back private', async (state) => {
  const box = repository()
  box.put('key.pem', 'private\n')
  chmodSync(box.path('key.pem'), 0o600)
  utimesSync(box.path('key.pem'), 1e9, 1e9)
  if (state === 'committed') box.commitAll()
  await (await afterShell(box, 'rm key.pem')).type('/reins revert')
  expect([box.read('key.pem'), statSync(box.path('key.pem')).mode & 0o777]).toEqual(['private\n', 0o600])
})

// With TMPDIR on a disk that ignores case, these show the same there.
describe('a name', () => {
  const listing = (box) => Object.entries(treeOf(box.project)).map(([name, file]) => [name, file.split(' ').at(-1)])

  it.each([
    ['a file', 'Readme.md', 'mv Readme.md moving && mv moving README.md', 'README.md'],
    ['a folder', 'Docs/a.md', 'mv Docs moving && mv moving docs', 'docs/a.md'],
  ])('of %s that changed only in case is reverted and restored, as one copy', async (_, old, move, renamed) => {
    const box = repository({ [old]: 'text\n' })
    const reins = await afterShell(box, move)
    await reins.type('/reins revert')
    expect(listing(box)).toEqual([[old, 'text\n']])
    await reins.type('/reins restore')
    expect(listing(box)).toEqual([[renamed, 'text\n']])
  })

  it('that is stored decomposed is seen', async () => {
    const name = 'café.txt'.normalize('NFD')
    const box = repository({ [name]: 'old\n' })
    box.git('config', 'core.precomposeunicode', 'true')
    const reins = await afterShell(box, () => box.put(name, 'agent\n'))
    expect((await reins.type('/reins diff')).shown).toContain('\n-old\n+agent')
    await reins.type('/reins revert')
    expect([readdirSync(box.project).sort(), box.read(name)]).toEqual([['.git', name], 'old\n'])
  })
})
