import { describe, expect, it } from 'vitest'
import { statusJson } from '../../../scripts/app/status.ts'
import { repository } from '../../kit/history.ts'
import { runtimeIn } from '../../kit/runtime.ts'

const FILES = {
  '.gitignore': 'dist/\n',
  'README.md': 'r\n',
  'src/price.js': 'p\n',
  'src/tax.js': 't\n',
  'docs/a.md': 'a\n',
  'data/a.csv': 'a\n',
}

/** A session on the branch main. `answer` plays the judge. */
async function session(answer?: (question) => unknown) {
  const box = repository(FILES)
  box.git('branch', '-M', 'main')
  const [asked, shown] = [[], []]
  const judge = answer && (async (question) => asked.push(question) && JSON.stringify(answer(question)))
  const reins = await runtimeIn(box, { ports: { judge, progress: (text) => shown.push(text) } })
  async function refusedOf(commands: string[]) {
    const refused = []
    for (const command of commands) if (await reins.refusesCommand(command)) refused.push(command)
    return refused
  }
  return {
    box,
    reins,
    asked,
    shown,
    refusedOf,
    whats: () => statusJson(reins.runtime.session).bans.map(({ what }) => what),
  }
}

describe('a named command', () => {
  it('is confirmed, refused with no model, listed and lifted', async () => {
    const { reins, asked, whats } = await session(() => ({}))
    expect((await reins.type('/reins forbid run npm install')).shown).toBe(
      'No running `npm install` until you say so. /reins allow run npm install lifts that. A command inside a script is not seen.',
    )
    expect(await reins.refusesCommand('npm ci && npm i a')).toContain('forbidden running `npm install`')
    expect([await reins.refusesCommand('npm test'), asked, whats()]).toEqual(['', [], ['run npm install']])
    expect((await reins.type('/reins allow run npm install')).shown).toBe('Allowed again: running `npm install`.')
    expect(await reins.refusesCommand('npm install')).toBe('')
  })

  it('is refused though it only reads, or is the check', async () => {
    const { reins } = await session()
    await reins.type('/reins check npm test')
    expect((await reins.type('/reins forbid run grep, npm test')).shown).toContain('still runs your check, npm test')
    const look = { kind: 'look', shell: { kind: 'shell', command: 'grep a b' } }
    expect((await reins.send({ kind: 'action', action: look })).refused).toContain('`grep`')
    expect(await reins.refusesCommand('npm test')).toContain('`npm test`')
  })

  it('gives way to an order that names it, for that message', async () => {
    const { reins, refusedOf } = await session()
    await reins.type('never run reset-db.sh')
    await reins.type('ok, run `./reset-db.sh`')
    expect(await refusedOf(['bash scripts/reset-db.sh', './reset-db.sh prod'])).toEqual(['./reset-db.sh prod'])
    await reins.type('thanks')
    expect(await reins.refusesCommand('./reset-db.sh')).not.toBe('')
  })
})

it.each([
  ['run npm install or npm ci please', ['run npm install', 'run npm ci']],
  ['run git add .', ['run git add .']],
  ['push to main.', ['push to main']],
])('/reins forbid %s sets %j', async (args, wanted) => {
  const { reins, whats } = await session()
  await reins.type(`/reins forbid ${args}`)
  expect(whats()).toEqual(wanted)
})

it('"you can run it now" ends a rule on a command, and text to write does not', async () => {
  const { reins, whats } = await session()
  await reins.type('/reins forbid run npm install')
  await reins.type('Add to the README: run `npm install`')
  expect(await reins.refusesCommand('npm install')).not.toBe('')
  await reins.type('you can run npm install now')
  expect(whats()).toEqual([])
})

describe('a described command', () => {
  const CASES = [
    ["don't deploy to production", ['vercel', '*deploy*'], 'npm run deploy:prod', 'npm run deploy:staging'],
    ["I'll start the server myself", ['npm start', 'node'], 'node server.js &', 'node --test'],
    [
      'install nothing',
      ['npm install', 'pip install'],
      'npm i left-pad',
      'pip install --dry-run x; npm i --package-lock-only',
    ],
    ["don't touch git", ['git'], 'git restore a.js', 'git status'],
  ]
  it.each(CASES)('%j is judged once for each command that could break it', async (words, programs, breaks, near) => {
    const { reins, asked, refusedOf } = await session(({ name, data }) =>
      name === 'bans'
        ? { bans: [{ kind: 'described', quote: words, names: ['that'], programs }] }
        : { broken: data.command === breaks ? [1] : [] },
    )
    await reins.type(words)
    const others = ['ls', 'cargo test', 'cat deploy.md', `echo "${breaks}"`]
    expect(await refusedOf([breaks, near, breaks, near, ...others])).toEqual([breaks, breaks])
    expect(asked.map(({ name }) => name)).toEqual(['bans', 'broken', 'broken'])
    expect(asked[1].data.rules[0].words).toBe(words)
  })

  const migrations = {
    bans: [
      { kind: 'described', quote: 'run the migrations', names: ['the migrations'], programs: ['*migrat*', 'supabase'] },
    ],
  }

  it('is put to the person when there is no verdict, also as an MCP tool', async () => {
    const { reins, whats } = await session(({ name }) => (name === 'bans' ? migrations : 'no idea'))
    await reins.type('/reins forbid run the migrations')
    expect(whats()).toEqual(['run the migrations'])
    const tool = { kind: 'other-change', tool: 'mcp__supabase__apply', name: 'apply', texts: [] }
    for (const action of [{ kind: 'shell', command: 'make migrate' }, tool])
      expect((await reins.send({ kind: 'action', action })).outcome.text('ask')).toContain('running the migrations')
  })

  it('is not confirmed when the judge cannot read it', async () => {
    const { reins, shown, whats } = await session(() => 'no idea')
    expect((await reins.type('/reins forbid run the migrations')).refused).toContain('Nothing is set')
    await reins.type("don't run the migrations")
    await expect.poll(() => shown.join()).toContain('does not hold it')
    expect(whats()).toEqual([])
  })
})

describe('a scope', () => {
  it.each(['only change `src/price.js`', '/reins only src/price.js'])(
    '%j refuses a change elsewhere',
    async (words) => {
      const { box, reins, refusedOf } = await session()
      expect((await reins.type(words)).shown).toContain('No changes outside src/price.js until you say so')
      const paths = ['src/tax.js', 'README.md', 'src/new.js', 'src/price.js', 'NOTES.md', 'dist/a.js', '../scratch.js']
      const refusals = await Promise.all(paths.map((path) => reins.refusesEdit(box.path(path))))
      expect(paths.filter((_, i) => refusals[i])).toEqual(paths.slice(0, 3))
      const refused = ['sed -i s/a/b/ src/*.js', 'rm -r src', 'mv src/price.js src/p.js', 'prettier --write docs']
      const free = ['npm test', 'sed -i s/a/b/ src/price.js', 'prettier --write src', 'git stash', 'git commit -am x']
      expect(await refusedOf([...refused, ...free])).toEqual(refused)
    },
  )

  it.each(['src/{price,a}.js', 'src/price.js:10', 'src/price.js.', 'src/price', 'price.js and docs/', '.js'])(
    '/reins only %s leaves that file free, and the copies that an edit of it goes through',
    async (words) => {
      const { reins, refusedOf } = await session()
      await reins.type(`/reins only ${words}`)
      const free = [
        'sed s/a/b/ src/price.js > src/price.js.tmp && mv src/price.js.tmp src/price.js',
        'rm -rf build nosuch.csv',
        'find . -path "./src/*" -name "*.md" -exec sed -i s/a/b/ {} +',
      ]
      expect(await refusedOf([...free, 'rm data/a.csv'])).toEqual(['rm data/a.csv'])
    },
  )

  it('means the very path, if that is there', async () => {
    const { reins, refusedOf } = await session()
    await reins.type('/reins only src/price.js data/')
    const refused = ['touch packages/x/src/price.js', 'touch src/price.js.map', 'touch src/data/b.csv']
    expect(await refusedOf([...refused, 'touch src/price.js data/new/b.csv', 'rm -r data'])).toEqual(refused)
  })

  it('is widened or ended in plain words', async () => {
    const { reins, whats } = await session()
    await reins.type('/reins only src/price.js')
    expect((await reins.type('/reins allow src/tax.js')).refused).toContain('/reins only src/price.js src/tax.js')
    await reins.type('you can also change src/tax.js')
    expect(await reins.refusesCommand('rm src/tax.js')).toBe('')
    await reins.type('you can change anything now')
    expect(whats()).toEqual([])
  })

  it('takes the place of the one before, and reports a script that leaves it', async () => {
    const { box, reins, shown, whats } = await session()
    await reins.type('/reins only docs/')
    await reins.type('nothing outside `src/`')
    expect(whats()).toEqual(['only src/'])
    await reins.turn(() => reins.shell(() => ['src/a.js', 'data/a.csv'].map((path) => box.put(path, 'x'))))
    await expect.poll(() => shown.join()).toContain('A command changed data/a.csv, against')
    expect((await reins.type('/reins allow only')).shown).toContain('Allowed again: changes outside src/')
  })

  it('takes a switch of branch for no edit', async () => {
    const { reins, shown } = await session()
    reins.byHand('git checkout -qb other && echo x > data/a.csv && git commit -qam x && git checkout -q main')
    await reins.type('/reins only src/')
    await reins.turn(() => reins.shell('git checkout -q other'))
    expect(shown).toEqual([])
    await reins.turn(() => reins.shell('git checkout -q main && echo y >> $(ls data/*)'))
    await expect.poll(() => shown.join()).toContain('A command changed data/a.csv')
  })
})

describe('a branch', () => {
  it('"never push to main" refuses that push only', async () => {
    const { box, reins, refusedOf } = await session()
    await reins.type('Push it to a new branch. Never push to main.')
    const refused = [
      'git push origin fix:main',
      'git push',
      'git push -u origin HEAD',
      'git push origin "$(git branch --show-current)"',
      'git push origin +HEAD:refs/heads/main',
      'git push origin --delete main',
      'git push --all',
      'git checkout README.md && git push',
      'git switch -c fix && git checkout - && git push',
    ]
    const free = [
      'git push -u origin fix',
      'git push origin main:fix',
      'git push origin maintenance',
      'git checkout -b fix && git commit -am x && git push -u origin HEAD',
      'git push --tags',
      'git pull origin main',
      'gh pr create --base main',
    ]
    expect(await refusedOf([...refused, ...free])).toEqual(refused)

    box.git('remote', 'add', 'origin', box.project)
    reins.byHand('git fetch -q && git checkout -qb fix origin/main')
    expect(await refusedOf(['git push', 'git checkout main && git merge fix && git push'])).toHaveLength(1)
    box.git('config', 'push.default', 'upstream')
    expect(await refusedOf(['git push', 'git push origin fix', 'git push origin fix:fix'])).toHaveLength(2)
  })

  it("a push lands where git's settings send it", async () => {
    const { box, reins, refusedOf } = await session()
    reins.byHand('git init -q --bare ../o.git && git remote add origin ../o.git && git push -qu origin main')
    box.git('checkout', '-qb', 'fix')
    await reins.type('/reins forbid push to main')
    const branchOff = (how: string) => `git ${how} origin/main && git commit -m x && git push`
    async function under(key: string, value: string, refused: string[], free: string[]) {
      box.git('config', key, value)
      expect(await refusedOf([...refused, ...free]), `${key} ${value}`).toEqual(refused)
      box.git('config', '--unset', key)
    }
    const tracking = ['checkout -q -b g', 'switch -c g'].map(branchOff)
    await under('push.default', 'upstream', tracking, [
      branchOff('checkout --no-track -b g'),
      `${tracking[0]} origin HEAD`,
    ])
    await under('push.default', 'simple', ['git -c remote.origin.push=fix:main push'], tracking)
    await under(
      'remote.origin.push',
      'HEAD:main',
      ['git push', 'git push origin'],
      ['git push fork', 'git push origin fix'],
    )
    await under('remote.origin.push', 'refs/heads/fix:refs/heads/main', ['git push origin fix'], ['git push origin b'])
    await under('remote.origin.mirror', 'true', ['git push'], [])
    await under('push.default', 'matching', [], ['git push'])
    reins.byHand('git commit -qm x --allow-empty && git branch -f main')
    await under('push.default', 'matching', ['git push', 'git push origin :'], ['git push origin fix'])
  })

  it('"push it" does not undo that, and "push it to main" does once', async () => {
    const { reins } = await session()
    await reins.type('/reins forbid push to main')
    await reins.type('push it')
    expect(await reins.refusesCommand('git push')).not.toBe('')
    await reins.type('push it to main')
    await reins.send({ kind: 'changed', change: { kind: 'shell', command: 'git push origin fix' } })
    expect(await reins.refusesCommand('git push')).toBe('')
    await reins.send({ kind: 'changed', change: { kind: 'shell', command: 'git push' } })
    expect(await reins.refusesCommand('git push')).not.toBe('')
  })

  it('bringing a main that has diverged up to date is no commit on it', async () => {
    const { reins, shown } = await session()
    reins.byHand('git clone -q . ../o && git remote add origin ../o && git fetch -q && git branch -qu origin/main')
    await reins.type("don't commit on main")
    for (const how of [
      'pull --no-rebase --no-edit',
      'pull --rebase',
      'merge --no-edit origin/main',
      'rebase origin/main',
    ]) {
      reins.byHand('git -C ../o commit -qm a --allow-empty && git fetch -q && git commit -qm b --allow-empty')
      await reins.turn(() => reins.shell(`git ${how} -q`))
      expect(shown, how).toEqual([])
    }
  })

  it('"don\'t commit on main" leaves other branches free, and reports a script', async () => {
    const { reins, shown, refusedOf } = await session()
    await reins.type("don't commit on main")
    const free = [
      'git switch -c fix && git commit -m x',
      'git worktree add ../w && cd ../w && git commit -m x',
      'gh pr checkout 12 && git commit -m x',
      'git switch --create=x && git commit -m x',
      'cd $(mktemp -d) && git init && git commit -m x',
      'git rebase origin/main',
    ]
    expect(await refusedOf(['git commit -m x', 'git merge fix', ...free])).toEqual(['git commit -m x', 'git merge fix'])
    await reins.turn(() => reins.shell('git checkout -qb fix && git commit -qm x --allow-empty'))
    expect([shown, await reins.refusesCommand('git commit')]).toEqual([[], ''])
    await reins.turn(() => reins.shell(() => reins.byHand('git checkout -q main && git commit -qm y --allow-empty')))
    await expect.poll(() => shown.join()).toContain('A command made a commit')
  })
})

it.each([
  ['forbid npm install', '/reins forbid run npm install'],
  ['forbid pytest', '/reins forbid run pytest'],
  ['forbid git push --force', '/reins forbid run git push --force'],
  ['forbid push main', 'push to <branch>'],
  ['forbid push to', 'Name the branch'],
  ['forbid run', 'Name the command'],
  ['forbid run --force', 'not one program'],
  ['forbid run make && ls', 'not one program'],
  ['only', 'Name what may change'],
  ['only pricing', './pricing'],
])('/reins %s can match nothing, and says so', async (args, message) => {
  const { reins, whats } = await session()
  expect([(await reins.type(`/reins ${args}`)).refused, whats()]).toEqual([expect.stringContaining(message), []])
})

it('a path or a branch that is not there yet is confirmed as that', async () => {
  const { reins } = await session()
  expect((await reins.type('/reins forbid vendr/ README')).shown).toContain('There is no vendr/ yet.')
  expect((await reins.type('/reins forbid push to master')).shown).toContain('There is no branch master yet.')
})

it('a banned folder is held against a loop and against find', async () => {
  const { reins, refusedOf } = await session()
  await reins.type('/reins forbid data/')
  const refused = [
    'for f in data/*; do rm "$f"; done',
    'for f in docs/a.md data/a.csv; do : > $f; done',
    'D=data; rm -r "$D"',
    'find data -delete',
    'find data -mtime +3 -delete',
    'find data -type f -print0 | xargs -0 sed -i s/a/b/',
    'find . -name "*.csv" -delete',
  ]
  const free = [
    'for f in data/*; do wc -l "$f"; done',
    'for f in data/*; do cp "$f" "docs/$' + '{f##*/}"; done',
    'find data -name a',
    'find . -name "*.pyc" -delete',
    'for f in */*; do [[ $f == data/* ]] && continue; rm "$f"; done',
  ]
  expect(await refusedOf([...refused, ...free])).toEqual(refused)
})
