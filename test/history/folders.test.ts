import { execFileSync } from 'node:child_process'
import { chmodSync, linkSync, mkdirSync, readdirSync, statSync, symlinkSync, truncateSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it } from 'vitest'
import { afterShell, gitStateOf, inPhase, leftAlone, repository } from '../kit/history.ts'
import { runtimeIn } from '../kit/runtime.ts'
import { reins as command, sandbox, treeOf } from '../kit/world.ts'

const modeOf = (path: string): number => statSync(path).mode & 0o777

/** Everything in every store, as text. */
function stored(box): string {
  const owners = box.path('../home/.claude/reins/snapshots')
  const stores = readdirSync(owners).flatMap((owner) =>
    readdirSync(`${owners}/${owner}`).map((id) => `${owners}/${owner}/${id}`),
  )
  return stores
    .map((store) => execFileSync('git', ['--git-dir', store, 'cat-file', '--batch-all-objects', '--batch']))
    .join('')
}

describe('a shell write is on the receipt and goes back,', () => {
  const plain = (box) => box.put('../lib/x.txt', 'x\n')
  it.each([
    ['in an added folder', plain, 'echo agent > ../lib/x.txt', '../lib', '../lib/x.txt'],
    [
      'by a script that names an added folder',
      plain,
      `node -e "fs.writeFileSync('../lib/x.txt', 'agent\\n')"`,
      '../lib',
      '../lib/x.txt',
    ],
    [
      'in a worktree',
      (box) => box.git('worktree', 'add', '-q', '../wt'),
      'cd ../wt && echo agent > a.txt && git commit -qam x',
      '../wt',
      '../wt/a.txt',
    ],
    [
      'through a linked folder',
      (box) => [box.put('../shared/x.txt', 'x\n'), symlinkSync('../shared', box.path('link'))],
      'echo agent > link/x.txt',
      '../shared',
      'shared/x.txt',
    ],
    [
      'by a command that runs in a linked folder',
      (box) => [box.put('../shared/x.txt', 'x\n'), symlinkSync('../shared', box.path('link'))],
      'cd link && for f in *; do echo agent > $f; done',
      '../shared',
      '../shared/x.txt',
    ],
  ])('%s', async (_, prepare, work, folder, shown) => {
    const box = repository()
    prepare(box)
    const before = treeOf(box.path(folder))
    const reins = await inPhase(box, { added: [box.path('../lib')] })
    await reins.shell(work)
    expect((await reins.done()).shown).toContain(`${shown}  +1 -1`)
    expect((await reins.type('/reins revert')).shown).toMatch(/^Reverted: 1 file/)
    expect(treeOf(box.path(folder))).toEqual(before)
  })

  it('in one of two repositories under a plain folder, and the other is not copied', async () => {
    const box = sandbox()
    const reins = await inPhase(box)
    reins.byHand(
      'for r in api web; do git init -q $r; echo x > $r/x.txt; git -C $r add -A; git -C $r commit -qm x; done',
    )
    box.put('web/notes.txt', 'untouched notes\n')
    const before = gitStateOf(box, 'api')
    await reins.shell('cd api && echo agent > x.txt && git commit -qam agent')
    expect((await reins.done()).shown).toMatch(/ok\n {2}api\/x\.txt {2}\+1 -1\n {2}Committed "agent"\n {2}Next/)
    expect((await reins.type('/reins diff')).shown).toContain('+++ b/api/x.txt')
    expect((await reins.type('/reins revert')).shown).toMatch(/^Reverted: 1 file.*\nIn api\/: Branch/)
    expect(gitStateOf(box, 'api')).toEqual(before)
    expect(stored(box)).not.toContain('untouched notes')
  })

  it('in a worktree that the same command made, which stays and is named', async () => {
    const box = repository()
    const reins = await afterShell(box, 'git worktree add -q ../wt && echo agent > ../wt/a.txt')
    const { shown } = await reins.type('/reins revert')
    expect([shown, box.read('../wt/a.txt')]).toEqual([expect.stringMatching(/^Reverted partly: 1 file/), 'a\n'])
    expect(leftAlone(shown)).toContain('../wt/ (a repository)')
  })
})

it('a worktree that was made, merged and removed in one turn leaves only the merge to take back', async () => {
  const box = repository()
  const before = gitStateOf(box)
  const reins = await runtimeIn(box)
  await reins.turn(async () => {
    await reins.shell('git worktree add -q ../wt')
    await reins.shell('cd ../wt && echo agent > a.txt && git commit -qam x')
    await reins.shell('git merge -q wt && git worktree remove ../wt && git branch -qd wt')
  })
  expect((await reins.type('/reins diff')).shown).toContain('+agent')
  expect((await reins.type('/reins revert')).shown).toMatch(/^Reverted: 1 file/)
  expect(gitStateOf(box)).toEqual(before)
})

it("the person's uncommitted files come back after their worktree is removed", async () => {
  const box = repository({ '.gitignore': '.env\n', 'a.txt': 'a\n', 'b.txt': 'b\n' })
  box.git('worktree', 'add', '-q', '../wt')
  const paths = ['.env', 'a.txt', 'new.txt'].map((name) => `../wt/${name}`)
  for (const path of paths) box.put(path, 'mine\n')
  const { shown } = await (await afterShell(box, 'git worktree remove --force ../wt')).type('/reins revert')
  expect(shown).toMatch(/^Reverted partly: 3 files.*\nLeft alone: \.\.\/wt\/ \(a repository\)/)
  expect(paths.map(box.read)).toEqual(paths.map(() => 'mine\n'))
})

it("the person's edit in a submodule comes back after git has reset it", async () => {
  const box = repository()
  const reins = await runtimeIn(box)
  reins.byHand(
    'git clone -q . ../lib && git -c protocol.file.allow=always submodule -q add ../lib lib && git commit -qm lib',
  )
  box.put('lib/a.txt', 'mine\n')
  await reins.turn(() => reins.shell('git submodule foreach git reset -q --hard'))
  expect([(await reins.type('/reins revert')).shown, box.read('lib/a.txt')]).toEqual([
    expect.stringMatching(/^Reverted: 1/),
    'mine\n',
  ])
})

it('tags that were deleted or moved go back, and one that was fetched stays', async () => {
  const box = repository()
  const reins = await runtimeIn(box)
  reins.byHand('git tag -am one v1 && git pack-refs --all && git tag web/v0 && git commit -qm b --allow-empty')
  reins.byHand('git clone -q . ../up && git -C ../up tag theirs && git remote add up ../up')
  const tags = () => box.git('show-ref', '--tags').replace(/.*theirs\n/, '')
  const before = tags()
  await reins.turn(async () => {
    for (const work of ['fetch -q up', 'tag -d v1', 'tag -f web/v0', 'tag x', 'tag -d x'])
      await reins.shell(`git ${work}`)
  })
  const after = tags()
  expect((await reins.type('/reins revert')).shown).toMatch(/^Reverted: .*\nTags go back: v1, web\/v0\.\nTaken/)
  expect([tags(), box.git('tag', '-l', 'theirs')]).toEqual([before, 'theirs\n'])
  await reins.type('/reins restore')
  expect(tags()).toBe(after)
})

describe('what snapshots skip', () => {
  function withSecrets() {
    const box = repository({
      '.gitignore': '.env*\ndata/\nbuild/\nnode_modules/\n*.key\n',
      'a.txt': 'a\n',
      'assets/a.svg': '<svg/>',
    })
    box.put('.env', 'KEY=precious\nOTHER=1\n')
    chmodSync(box.path('.env'), 0o600)
    for (const name of ['data/rows.csv', 'data/deep/train.log', 'assets/id.key', '../home/Downloads/logo.svg'])
      box.put(name, `${name}\n`)
    box.put('build/release.jks', 'key\n')
    box.put('node_modules/x/index.js', 'built by a tool\n')
    return box
  }
  const everything = (box) => [
    treeOf(box.project, { skip: ['.git', 'build', 'node_modules'] }),
    treeOf(box.path('../home/Downloads')),
  ]

  it.each([
    ': > .env',
    'echo KEY=1 > .env.local',
    'cp a.txt .env',
    'perl -pi -e s/precious/x/ .env',
    'rm -f .env* assets/*.{key,pem}',
    'rm -rf data/',
    'cd data && mv deep/* ..',
    'mv assets images',
    'gzip data/rows.csv',
    '(cd assets && ls) && echo X=2 > .env',
    'cd assets && cd - && rm .env',
    'cd assets && cd "$(git rev-parse --show-toplevel)" && rm .env',
    'echo x > new.txt && git add -A && git commit -qm x && git clean -fdxq',
    'mv ~/Downloads/logo.svg assets/',
    'mv a.txt "$HOME/Downloads"',
  ])('goes back after `%s`, and comes again', async (work) => {
    const box = withSecrets()
    const before = everything(box)
    const reins = await afterShell(box, work)
    const after = everything(box)
    expect((await reins.type('/reins revert')).shown).toMatch(/^Reverted: /)
    expect(everything(box)).toEqual(before)
    await reins.type('/reins restore')
    expect(everything(box)).toEqual(after)
    expect(stored(box)).not.toContain('built by a tool')
  })

  it('goes back in a build folder if it was overwritten by name', async () => {
    const box = withSecrets()
    await (await afterShell(box, 'echo y > build/release.jks')).type('/reins revert')
    expect(box.read('build/release.jks')).toBe('key\n')
  })

  it("goes back in the Claude Code folder, where the client's own files are not copied", async () => {
    const box = repository()
    const own = ['CLAUDE.md', 'skills/s/SKILL.md'].map((name) => `../home/.claude/${name}`)
    for (const path of own) box.put(path, 'mine\n')
    for (const name of ['.credentials.json', 'plans/a.md']) box.put(`../home/.claude/${name}`, 'precious\n')
    const reins = await afterShell(
      box,
      'cd ~/.claude && echo gone > CLAUDE.md && rm -r skills/s plans .credentials.json',
    )
    expect((await reins.type('/reins revert')).shown).toMatch(/^Reverted: 2 files/)
    expect([own.map(box.read), stored(box)]).toEqual([['mine\n', 'mine\n'], expect.not.stringContaining('precious')])
  })

  it('goes back after two edits, is private, and is in no diff and no message', async () => {
    const box = withSecrets()
    const reins = await runtimeIn(box)
    await reins.turn(async () => {
      for (const text of ['KEY=precious\n', 'KEY=1\n']) await reins.edit('.env', text)
      await reins.edit('a.txt', 'agent\n')
    })
    const { out, err } = command(box, ['diff', '--session', 's'])
    expect([out, err]).toEqual([expect.stringContaining('+agent'), expect.stringContaining('.env')])
    const said = [out]
    for (const line of ['diff', 'history', 'revert'])
      said.push(JSON.stringify((await reins.type(`/reins ${line}`)).outcome))
    expect(said.join() + JSON.stringify(reins.runtime.session.state)).not.toContain('precious')
    expect([box.read('.env'), modeOf(box.path('.env'))]).toEqual(['KEY=precious\nOTHER=1\n', 0o600])
    const owner = box.path('../home/.claude/reins/snapshots/s')
    expect(readdirSync(owner).map((id) => modeOf(`${owner}/${id}`))).toContain(0o700)
  })

  it.each([
    'cat .env > /dev/null',
    'cp a.txt assets/',
    'git clean -ndx',
    'git clean -fdxq -e .env -e data -e "*.key"',
    'rm -f assets/*.svg *.txt',
    'cp a.txt ~/Downloads',
  ])('is not copied for `%s`', async (work) => {
    const box = withSecrets()
    await afterShell(box, work)
    expect(stored(box)).not.toMatch(/precious|rows\.csv\n|id\.key\n|logo\.svg\n/)
  })

  it('is named if it is too large, and is never taken for a new file', async () => {
    const box = withSecrets()
    truncateSync(box.path('data/rows.csv'), 11 * 2 ** 20)
    const { shown } = await (await afterShell(box, 'echo x > data/rows.csv && rm -r data/deep')).type('/reins revert')
    expect([shown, leftAlone(shown)]).toEqual([
      expect.stringMatching(/^Reverted partly/),
      'Left alone: data/rows.csv (too large).',
    ])
    expect([box.read('data/rows.csv'), box.has('data/deep/train.log')]).toEqual(['x\n', true])
  })

  it('is named if a script changed it, in an ignored folder or an added one', async () => {
    const box = withSecrets()
    const work = () => {
      for (const name of ['a.txt', 'data/rows.csv', '../home/Downloads/logo.svg']) box.put(name, 'script\n')
    }
    const reins = await afterShell(box, () => sleep(20).then(work), { added: [box.path('../home/Downloads')] })
    const { shown } = await reins.type('/reins revert')
    expect(shown).toMatch(
      /^Reverted partly.*\nLeft alone: \S*logo\.svg \(outside the project\), data\/rows\.csv \(ignored\)/,
    )
  })

  it.each([
    'for f in $(ls data/*.csv); do cat "$f" >> data/all.txt; rm "$f"; done',
    'cat data/*.csv > all.txt && find data -name "*.csv" -delete',
  ])('is named if `%s` deleted it, and what was made from it stays', async (work) => {
    const box = withSecrets()
    const { shown } = await (await afterShell(box, work)).type('/reins revert')
    expect(shown).toMatch(/^Reverted partly.*\nLeft alone: data\/rows\.csv \(ignored\), .*all\.txt \(may be all/)
    expect(box.has('all.txt') || box.has('data/all.txt')).toBe(true)
  })

  it('is put back if a loop named it', async () => {
    const box = withSecrets()
    const paths = ['data/rows.csv', '../home/Downloads/logo.svg']
    const before = paths.map(box.read)
    const reins = await afterShell(
      box,
      'for f in data/*.csv; do cat "$f" >> data/all.txt; rm "$f"; done; for f in ~/Downloads/*; do mv $f assets/; done',
    )
    expect((await reins.type('/reins revert')).shown).toMatch(/^Reverted: /)
    expect(paths.map(box.read)).toEqual(before)
    expect(['data/all.txt', 'assets/logo.svg'].map(box.has)).toEqual([false, false])
  })

  it('includes a file that has come to be ignored', async () => {
    const box = repository()
    const reins = await afterShell(box, 'echo key: > secrets.yml')
    await reins.turn(() => reins.shell('echo secrets.yml > .gitignore'))
    box.put('secrets.yml', 'key: precious\n')
    await reins.turn(() => reins.edit('secrets.yml', 'key: precious\nmore: 1\n'))
    expect(JSON.stringify(await reins.type('/reins diff'))).not.toContain('precious')
    await reins.type('/reins revert')
    expect(box.read('secrets.yml')).toBe('key: precious\n')
  })

  it.each([
    [
      'echo vendor/ >> .gitignore && mkdir vendor && touch vendor/x',
      /^Reverted partly.*\n.*vendor\/ \(no longer ignored/,
    ],
    ['echo x > a.txt && rm -r node_modules', /^Reverted: .*\nNot put back, .*build output: node_modules\//],
    ['echo x > a.txt && rm build/*', /^Reverted: .*\nNot put back, .*build output: build\/release\.jks/],
    ['echo x > a.txt && echo a.txt >> .git/info/exclude', /^Reverted partly.*\n.*\.git\/info\/exclude/],
    ['echo x > a.txt && git commit -qam x && git tag v1', /^Reverted partly[\s\S]*Tags stay as they are: v1 \(new/],
  ])('is named after `%s`', async (work, said) => {
    expect((await (await afterShell(withSecrets(), work)).type('/reins revert')).shown).toMatch(said)
  })

  it('stays in its new place if a command moved it there without naming it', async () => {
    const box = withSecrets()
    await sleep(50)
    const reins = await afterShell(
      box,
      'for f in $(ls ~/Downloads/*); do mv $f assets/; done; for f in *.txt; do mv $f $f.old; done',
    )
    expect(leftAlone((await reins.type('/reins revert')).shown)).toMatch(/^Left alone: assets\/logo\.svg \([^)]*\)\.$/)
    expect(['assets/logo.svg', 'a.txt', 'a.txt.old'].map(box.has)).toEqual([true, true, false])
  })
})

describe('a folder', () => {
  it('that the client started in, or that was there and empty, stays', async () => {
    const box = repository()
    for (const folder of ['app', 'uploads/2026']) mkdirSync(box.path(folder), { recursive: true })
    const reins = await runtimeIn(box, { live: { folder: box.path('app') } })
    await reins.turn(async () => {
      await reins.edit('uploads/2026/a.png', 'x')
      await reins.shell(() => box.put('app/src/main.js', 'x'))
    })
    await reins.type('/reins revert')
    expect(['app', 'uploads/2026'].map((folder) => readdirSync(box.path(folder)))).toEqual([[], []])
  })

  it('that was private comes back private, with the empty folders in it', async () => {
    const box = repository({ 'keys/a.pem': 'x\n' })
    mkdirSync(box.path('keys/old'))
    chmodSync(box.path('keys'), 0o700)
    await (await afterShell(box, 'rm -r keys')).type('/reins revert')
    expect([modeOf(box.path('keys')), readdirSync(box.path('keys'))]).toEqual([0o700, ['a.pem', 'old']])
  })
})

it('a second hard link that keeps the change is named', async () => {
  const box = repository()
  linkSync(box.path('a.txt'), box.path('../twin.txt'))
  const { shown } = await (await afterShell(box, 'echo agent >> a.txt')).type('/reins revert')
  expect([box.read('a.txt'), shown]).toEqual(['a\n', expect.stringMatching(/^Reverted partly.*\n.*a\.txt.*hard link/)])
})
