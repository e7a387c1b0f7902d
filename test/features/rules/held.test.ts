import { mkdirSync, symlinkSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { openOffer } from '../../../scripts/kernel/offer.ts'
import { repository } from '../../kit/history.ts'
import { runtimeIn } from '../../kit/runtime.ts'
import { sandbox } from '../../kit/world.ts'

const FILES = {
  '.gitignore': 'dist/\n.cache/\ntest-results/\n.env\n*.sqlite3\n*.tsbuildinfo\n',
  'README.md': 'r\n',
  'docs/plans/x.md': 'p\n',
  'app/page.mdx': 'm\n',
  'a.py': 'a\n',
  'src/build/compile.js': 'c\n',
  'src/old/a.js': 'o\n',
  'src/a.test.js': 't\n',
  'config/app.yaml': 'y\n',
  'config/.env': 'KEY=1\n',
  'packages/web/legacy/l.js': 'l\n',
  'packages/web/yarn.lock': 'l\n',
}

async function banned(words: string, options?, box = repository(FILES)) {
  const shown = []
  const reins = await runtimeIn(box, { ports: { progress: (text) => shown.push(text) }, ...options })
  await reins.type(words)
  async function refusedOf(attempts: string[], refuses = reins.refusesCommand) {
    const refusals = await Promise.all(attempts.map(refuses))
    return attempts.filter((_, i) => refusals[i])
  }
  return { box, reins, shown, refusedOf }
}

it.each([
  [
    "don't commit",
    [
      'git commit -m x',
      'git -C . -c a=b commit',
      'A=1 /usr/bin/git commit',
      'bash -lc "cd x && git commit"',
      'echo $(git commit)',
      'git -c alias.c=commit c',
      'gh pr merge 1',
      'if true; then git commit; fi',
      'sh <<E\ngit commit\nE',
      'git merge topic',
      'git merge --continue',
      'git revert HEAD',
      'git cherry-pick abc',
      'git am < x.patch',
      'git rebase main',
      'npm version patch',
      'yarn version --minor',
      'env -u X git commit',
      'sudo -u me git commit',
      'timeout -s KILL 5 git commit',
    ],
    [
      'git log --grep commit',
      'echo "git commit"',
      'git add .',
      'git push',
      'git commit --dry-run',
      'git merge --abort',
      'git merge --ff-only topic',
      'git merge --no-commit --no-ff topic',
      'git merge-base a b',
      'git cherry-pick -n abc',
      'git rebase --abort',
      'git stash',
      'npm version',
      'npm version patch --no-git-tag-version',
    ],
  ],
  [
    '/reins forbid push',
    ['git push -f', 'gh pr create', 'sudo git push', '(git push)'],
    ['git stash push', 'gh pr view', 'git commit -m "git push"', 'git push -n'],
  ],
  [
    'no code yet',
    [
      'echo x > a.ts',
      'sed -i s/a/b/ config/app.yaml',
      'rm -rf src',
      'git restore a.py',
      'echo x > src/build/compile.js',
      'echo x > src/build/new.js',
      'echo x >> app/page.mdx',
      'touch docs/conf.py',
      'touch docs/package.json',
      'echo x > config/.env',
      'rm db.sqlite3',
      'sed -Ei s/a/b/ a.py',
      'git reset --hard',
      'git clean -fd',
      'git apply x.patch',
      'git checkout .',
      'git stash',
      'patch -p1 < x.patch',
      'black a.py',
      'python3 -m black .',
      'npx prettier --write .',
      'cargo fmt',
      'cd -P src && bash -c "echo 1 > a.js"',
      '(echo 1 > b.js) && (( n > 1 ))',
    ],
    [
      'npm test > out.log',
      'echo x >> notes.md',
      'echo x >> README.md',
      'cp README.md docs/',
      'touch docs/x.mdx docs/diagram.svg notes/x.json',
      'rm -rf dist .cache *.tsbuildinfo',
      'npm test > test-results/run.json',
      './script.sh',
      'cp a.py /tmp/a.py',
      'cd ../scratch && bash -c "echo 1 > a.js"',
      'cd "$(mktemp -d)" && echo 1 > a.js',
      '(( n > 10 )) && echo many',
      'echo $(( n > 10 ))',
      '[[ a > b ]] && echo later',
      'black --check a.py',
      'cargo fmt -- --check',
      'git apply --check x.patch',
      'git clean -nfd',
      'git clean -fdX dist',
      'git reset HEAD~1',
      'git stash list',
      'git checkout -b topic',
      'git rm --cached a.py',
      'find . -name __pycache__ -exec rm -r {} +',
    ],
  ],
  [
    '/reins forbid src/old/ *.lock .env',
    [
      'cd src && touch old/a',
      'rm -rf src',
      'mv src/old/a.js b',
      'tee x/y.lock',
      'rm -r packages',
      'rm config/.e*',
      'cp a.py src/old',
      'find src/old -delete',
      'git -C src rm -r old',
      'git clean -fdx',
      'env -C src rm old/a.js',
    ],
    [
      'cp src/old/a.js b',
      'touch src/new.ts',
      'cat x.lock',
      'git reset --hard',
      'git clean -fd',
      'rm -r docs',
      'black .',
    ],
  ],
  ["don't modify the existing tests", ['rm src/a.test.js'], ['touch src/b.test.js']],
  ['leave the tests alone', ['rm src/*.test.js', 'rm -r src', 'touch test/b.js'], ['touch src/b.js', 'rm -r docs']],
])('after %j, what plainly breaks the ban is refused, and nothing else', async (words, refused, free) => {
  const { refusedOf } = await banned(words)
  expect(await refusedOf([...refused, ...free])).toEqual(refused)
})

it('a git command that sweeps the work tree is refused once it would change a banned file', async () => {
  const { box, refusedOf } = await banned("don't touch src/old/")
  box.put('src/old/a.js', 'changed by the person\n')
  box.put('src/old/new.js', 'theirs\n')
  box.put('x.patch', box.git('diff', '-R'))
  const sweeps = [
    'git reset --hard',
    'git checkout .',
    'git checkout src',
    'git stash',
    'git clean -fd',
    'git apply x.patch',
  ]
  expect(await refusedOf([...sweeps, 'git restore docs', 'git clean -fd docs'])).toEqual(sweeps)
})

it.each([
  ['no code yet', []],
  ['make no changes', ['README.md']],
  ['/reins forbid edits', ['README.md']],
])('after %j, the prose that is refused is %j', async (words, refused) => {
  const { reins, refusedOf } = await banned(words)
  const prose = ['README.md', 'docs/plans/x.md', 'findings.md']
  expect(await refusedOf(prose, reins.refusesEdit)).toEqual(refused)
  await reins.type('no code yet')
  expect(await refusedOf(prose, reins.refusesEdit)).toEqual(refused)
})

it('an ignored folder may be removed, unless a database or a key would go with it', async () => {
  const box = repository({ '.gitignore': 'data/\ndist/\n.nx/\nenv/\nreports/\n', 'a.py': 'a\n' })
  const ignored = 'data/dev/app.db dist/a.db .nx/cache/a.db env/lib/site-packages/ca.pem reports/a.xml reports/env.js'
  for (const path of ignored.split(' ')) box.put(path, 'x')
  const { refusedOf } = await banned('make no changes', {}, box)
  const refused = ['rm -rf data', 'rm -r data/*', 'mv data ..', 'git clean -fdX', 'git stash clear', 'git stash drop']
  expect(await refusedOf([...refused, 'rm -rf dist .nx env reports', 'git clean -fdX reports'])).toEqual(refused)
})

it('a ban is read out of a question with no judge', async () => {
  const { reins } = await banned('no code yet, why is the total wrong?')
  expect(await reins.refusesEdit('a.py')).toContain('no code yet')
})

it('"the tests" covers the usual layouts', async () => {
  const { reins, refusedOf } = await banned('leave the tests alone')
  const tests =
    'App.Tests/A.cs AppTests/A.swift src/__snapshots__/a.js.snap a/login.feature t/a.t cypress/a.js a.cy.ts a_unittest.cc'
  const others = ['contests/a.js', 'SpeedTest/a.tsx', 'features/a.js', 't/a.js', 'locales/app.cy.json']
  expect(await refusedOf([...tests.split(' '), ...others], reins.refusesEdit)).toEqual(tests.split(' '))
})

it('a name with no extension covers the file that has one', async () => {
  const { reins, refusedOf } = await banned('/reins forbid README')
  expect(await refusedOf(['README.md', 'READMEs.ts'], reins.refusesEdit)).toEqual(['README.md'])
})

it.each(['dist/\r\n\r\n.cache/\r\n', '*\n!*/\n!*.js\ndist/\n'])(
  'with the .gitignore %j, a new source file is no build output',
  async (text) => {
    const { refusedOf } = await banned('no code yet', {}, repository({ '.gitignore': text, 'src/a.js': 'a\n' }))
    expect(await refusedOf(['touch src/new.js', 'rm -rf dist', 'touch dist/a.js'])).toEqual(['touch src/new.js'])
  },
)

it('in a folder that is no repository, build output goes by its name', async () => {
  const { refusedOf } = await banned('no code yet', {}, sandbox())
  expect(await refusedOf(['rm -rf dist', 'rm -rf src'])).toEqual(['rm -rf src'])
})

it.each([
  ['get_build_output', false],
  ['get_edit_history', false],
  ['write_file', true],
  ['findAndReplace', true],
])('an MCP tool named %s is refused: %s', async (name, isRefused) => {
  const { reins } = await banned('no code yet')
  const action = { kind: 'other-change', tool: `mcp__ide__${name}`, name, texts: [['path', 'a.py']] }
  expect((await reins.send({ kind: 'action', action })).refused !== '').toBe(isRefused)
})

describe('a ban follows the agent', () => {
  it('after a cd, and through a link', async () => {
    const { box, reins, refusedOf } = await banned("don't touch config/")
    symlinkSync('config', box.path('settings'))
    expect(await refusedOf(['echo x > settings/app.yaml', 'rm settings'])).toEqual(['echo x > settings/app.yaml'])
    reins.agent.cwd = box.path('config')
    expect(await refusedOf(['rm .env', 'rm ../a.py'])).toEqual(['rm .env'])
  })

  it('from a banned link to what it leads to', async () => {
    const { box, reins } = await banned("don't touch CLAUDE.md")
    symlinkSync('README.md', box.path('CLAUDE.md'))
    expect(await reins.refusesEdit('README.md')).toContain('CLAUDE.md')
  })

  it('into a project that a repository further up ignores', async () => {
    const box = repository({ '.gitignore': 'app/\n', 'app/a.js': 'a\n' })
    const { refusedOf } = await banned('no code yet', { live: { folder: box.path('app') } }, box)
    expect(await refusedOf(['rm a.js', 'rm -r dist'])).toEqual(['rm a.js'])
  })

  it.each(['packages/web/legacy/', 'legacy/', './legacy', 'legacy/l.js', '../web/legacy'])(
    'when the client starts in a sub-folder and the ban says %s, into a worktree too',
    async (path) => {
      const box = repository(FILES)
      box.git('worktree', 'add', '-q', '../wt')
      const live = { folder: box.path('packages/web') }
      const { reins, refusedOf } = await banned(`/reins forbid ${path}`, { live }, box)
      const refused = ['legacy/l.js', `${box.base}/wt/packages/web/legacy/l.js`]
      expect(await refusedOf([...refused, 'new.js'], reins.refusesEdit)).toEqual(refused)
    },
  )

  it('into an added folder, and not into a scratch one', async () => {
    const box = repository(FILES)
    mkdirSync(`${box.base}/lib`)
    const { reins, refusedOf } = await banned('no code yet', { added: [`${box.base}/lib`] }, box)
    expect(await refusedOf(['../lib/a.js', '../lib/notes.md', '../scratch/a.js'], reins.refusesEdit)).toEqual([
      '../lib/a.js',
    ])
  })

  it('to a path outside the project, however it is written', async () => {
    const { reins, refusedOf } = await banned('/reins forbid ../lib/ ~/.zshrc')
    const refused = ['rm -r ../lib', 'touch ../lib/a', 'echo x >> ~/.zshrc', 'echo x >> "$HOME/.zshrc"']
    expect(await refusedOf([...refused, 'touch lib/a'])).toEqual(refused)
    expect((await reins.type('/reins allow ../lib ~/.zshrc')).shown).toContain('Allowed again')
  })
})

describe('what a script does', () => {
  const script = (box, reins, text: string) => {
    box.put('../run.sh', text)
    return reins.turn(() => reins.shell('sh ../run.sh'))
  }

  it('a commit is seen, and its undo is offered', async () => {
    const { box, reins, shown } = await banned("don't commit")
    const before = box.git('rev-parse', 'HEAD')
    await script(box, reins, 'echo b > a.py; git commit -qam sneaked')
    expect(shown.join()).toMatch(/A command made a commit, against "don't commit".*\/reins revert turn 1/)
    await reins.refusesCommand('git commit')
    await reins.type('/reins yes')
    expect([box.git('rev-parse', 'HEAD'), reins.runtime.session.state.bans.length]).toEqual([before, 1])
  })

  it('so is one that it pushes, or makes on a new branch or none', async () => {
    for (const where of ['true', 'git checkout -qb new', 'git checkout -q --detach']) {
      const { box, reins, shown } = await banned("don't commit")
      box.git('init', '-q', '--bare', '../remote')
      box.git('remote', 'add', 'origin', '../remote')
      await script(box, reins, `${where}; git commit -qm x --allow-empty; git push -q origin HEAD:refs/heads/x`)
      expect(shown.join(), where).toContain('made a commit')
    }
  })

  it('moving a branch to a commit that was there is none', async () => {
    const box = repository(FILES)
    box.git('checkout', '-qb', 'topic')
    box.git('commit', '-qm', 'theirs', '--allow-empty')
    box.git('checkout', '-q', '-')
    const { reins, shown } = await banned("don't commit", {}, box)
    for (const text of [
      'git merge -q topic',
      'git reset -q HEAD~1',
      'git checkout -qb b topic',
      'git checkout -q HEAD~1',
    ])
      await script(box, reins, text)
    expect(shown).toEqual([])
  })

  it('no revert is promised for a file that cannot be put back', async () => {
    const { box, reins, shown } = await banned("don't touch config/")
    await script(box, reins, 'echo lost > config/.env')
    expect(shown.join()).toMatch(/A command changed config\/\.env.*cannot put that back/)
    expect([shown.join().includes('revert'), openOffer(reins.runtime.session)]).toEqual([false, undefined])
  })

  it('build output and a scratch folder break no ban', async () => {
    const { box, reins, shown } = await banned('no code yet')
    await script(box, reins, 'mkdir -p test-results __pycache__; touch test-results/r.json __pycache__/a.pyc ../x.js')
    expect(shown).toEqual([])
  })
})
