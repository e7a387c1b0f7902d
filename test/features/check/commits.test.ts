import { describe, expect, it } from 'vitest'
import { readCheckRequests } from '../../../scripts/language/check-request.ts'
import { repository } from '../../kit/history.ts'
import { runtimeIn } from '../../kit/runtime.ts'

const LINT = 'sh lint.sh'
const CHANGED = { kind: 'changed', change: { kind: 'shell', command: './script.sh' } }

async function linted(text = 'bug\n') {
  const box = repository({ 'a.txt': 'a\n', 'lint.sh': '' })
  box.put('lint.sh', `echo >> ${box.base}/runs; ! grep bug a.txt\n`)
  box.commitAll()
  const reins = await runtimeIn(box)
  await reins.type(`/reins check before-commit ${LINT}`)
  await reins.begin()
  await reins.edit('a.txt', text)
  return { box, reins, runs: () => (box.has('../runs') ? box.read('../runs').length : 0) }
}

describe('the check before commits', () => {
  it('refuses a commit or a push however it is spelled, and runs once for them all', async () => {
    const { box, reins, runs } = await linted()
    box.git('config', 'alias.ci', 'commit')
    for (const command of [
      'git add -A && git commit -m x',
      'git push',
      'env X=1 git -C . commit -n',
      'git ci',
      'gh pr create',
    ])
      expect(await reins.refusesCommand(command)).toMatch(/`sh lint.sh`, failed \(exit 1\).*bug/s)
    expect(runs()).toBe(1)
  })

  it('runs for nothing else: not at the end of a turn, in another repository, or for a call that a ban refuses', async () => {
    const { reins, runs } = await linted()
    for (const command of [
      'git add -A',
      'echo "git commit"',
      'git push --dry-run',
      'cd .. && mkdir x && cd x && git init && git commit',
    ])
      expect(await reins.refusesCommand(command)).toBe('')
    await reins.answer()
    await reins.type('/reins forbid commit')
    expect([await reins.refusesCommand('git commit'), runs()]).toEqual([expect.stringContaining('forbidden'), 0])
  })

  it('lets a commit through, and then its push with no second run', async () => {
    const { reins, runs } = await linted('b\n')
    expect(await reins.refusesCommand('git commit -am x')).toBe('')
    await reins.shell('git commit -am x')
    expect([await reins.refusesCommand('git push'), runs()]).toEqual(['', 1])
  })

  it("sees the person's own edit since it passed", async () => {
    const { box, reins } = await linted('b\n')
    await reins.refusesCommand('git commit -am x')
    box.put('a.txt', 'bug\n')
    expect(await reins.refusesCommand('git commit -am x')).toContain('failed')
  })

  it.each(['node_modules', 'node_modules/dep'])('runs again after `rm -r %s`', async (path) => {
    const box = repository({ '.gitignore': 'node_modules/\n' })
    for (const name of ['dep', 'other']) box.put(`node_modules/${name}/index.js`, '')
    const reins = await runtimeIn(box)
    await reins.type('/reins check before-commit test -e node_modules/dep')
    await reins.begin()
    expect(await reins.refusesCommand('git push')).toBe('')
    await reins.shell(`rm -r ${path}`)
    expect(await reins.refusesCommand('git push')).toContain('failed')
  })

  it('holds back a commit of what was staged before the fix, unless it is meant, and then says so', async () => {
    const { reins } = await linted()
    await reins.shell('git add -A')
    await reins.edit('a.txt', 'fixed\n')
    const verdictOf = async (command) =>
      (await reins.send({ kind: 'action', action: { kind: 'shell', command } })).shown
    for (const command of ['git commit -am x', 'git add a.txt && git commit -m x', 'git commit -m x a.txt'])
      expect(await verdictOf(command)).toMatch(/Check passed before the commit: sh lint.sh$/)
    for (const command of [`${LINT} && git commit -m x`, 'git add lint.sh && git commit -m a.txt']) {
      expect(await reins.refusesCommand(command)).toMatch(/staged of a.txt.*`git add`.*same call again/)
      expect(await verdictOf('git commit -m x')).toContain('(it ran with changes that are not in the commit: a.txt)')
    }
    await reins.shell('git commit -m x')
    expect(await verdictOf('git push')).toContain('not in the push: a.txt')
  })

  it('runs in the worktree that commits', async () => {
    const { box, reins } = await linted('b\n')
    box.git('worktree', 'add', '-q', '../side')
    box.put('../side/a.txt', 'bug\n')
    expect(await reins.refusesCommand('git -C ../side commit -am x')).toContain('failed')
    expect(await reins.refusesCommand('git commit -am x')).toBe('')
  })

  it('cannot be passed in a worktree that the same call makes, and neither can the other check', async () => {
    const { reins } = await linted('b\n')
    const work = 'git worktree add -q ../w && cd ../w && echo bug > a.txt && git commit -qam x'
    expect(await reins.refusesCommand(work)).toContain('as two calls')
    await reins.type(`/reins check ${LINT}`)
    await reins.shell(work)
    expect((await reins.answer()).sentBack).toContain('failed (exit 1) in ../w')
  })

  it('cannot be passed by changing the files in the same call', async () => {
    const { reins } = await linted('b\n')
    expect(await reins.refusesCommand('echo bug > a.txt && git commit -am x')).toContain('as two calls')
    for (const command of ['git commit -am x && rm a.txt', 'npm test > ../out.txt && git commit', 'npm version patch'])
      expect(await reins.refusesCommand(command)).toBe('')
  })

  it('leaves a chain alone that runs it just before the commit, and takes that result', async () => {
    const { reins, runs } = await linted()
    for (const rest of [
      '; git commit -am x',
      '| tail && git commit -am x',
      '&& rm a.txt && git commit -am x',
      '&& true || git commit',
    ])
      expect(await reins.refusesCommand(`echo b > a.txt && ${LINT} ${rest}`)).toContain('as two calls')
    const command = `echo b > a.txt && ${LINT} && git commit -am "x; y"`
    expect(await reins.refusesCommand(command)).toBe('')
    await reins.shell(command)
    await reins.send({ kind: 'ran', command, hasFailed: false, exitCode: 0 })
    await reins.send(CHANGED)
    expect([await reins.refusesCommand('git push'), runs()]).toEqual(['', 1])
  })

  it("reports a script's commit afterwards", async () => {
    const { box, reins } = await linted()
    await reins.shell(() => box.git('commit', '-am', 'x'))
    expect((await reins.send(CHANGED)).shown).toMatch(/Check failed after a commit/)
    expect(await reins.briefs()).toContain('that command made a commit')
  })

  it.each([
    [`${LINT} pre-commit`, /Check failed after a commit/],
    ['git diff --cached --check', /only what is staged, it did not see that commit/],
  ])("speaks of a script's commit if it is `%s`", async (command, said) => {
    const { box, reins } = await linted()
    await reins.type(`/reins check before-commit ${command}`)
    await reins.shell(() => box.git('commit', '-am', 'x'))
    expect((await reins.send(CHANGED)).shown).toMatch(said)
  })

  it('does not hold back a tag on an earlier commit, a pull elsewhere or the deletion of a branch', async () => {
    const { box, reins } = await linted('fine\n')
    reins.byHand('git tag v1 && git commit -qam fine && git init -q ../elsewhere')
    for (const command of ['git push origin HEAD v1', 'git -C ../elsewhere pull; git commit -am x'])
      expect(await reins.refusesCommand(command)).toBe('')
    box.put('a.txt', 'bug\n')
    expect(await reins.refusesCommand('git push origin --delete gone')).toBe('')
  })

  it('has to see the branch that is pushed, and what is staged if it reads that', async () => {
    const { reins } = await linted('b \n')
    for (const command of [
      'git checkout f && git push',
      'git pull --rebase && git push',
      'git checkout f && gh pr create',
      `${LINT} && git pull && git push`,
      'git checkout f && git add -A && git commit',
      'git switch -c g f && git commit',
    ])
      expect(await reins.refusesCommand(command)).toContain('as two calls')
    expect(await reins.refusesCommand('git checkout -b f && git commit -am x && git push')).toBe('')
    await reins.type('/reins check before-commit git diff --cached --check')
    for (const command of ['git add -A && git commit', 'git commit -am x'])
      expect(await reins.refusesCommand(command)).toContain('as two calls')
    expect(await reins.refusesCommand('git commit')).toBe('')
    await reins.shell('git add -A')
    expect(await reins.refusesCommand('git commit')).toContain('trailing whitespace')
  })

  it('gives no pass to a branch that is not checked out, and runs in its worktree if it has one', async () => {
    const { box, reins } = await linted()
    reins.byHand('git checkout -qb bad && git commit -qam x && git checkout -q - && git branch same')
    expect(await reins.refusesCommand('git push origin same :old')).toBe('')
    expect(await reins.refusesCommand('git push origin bad')).toContain('pushes bad, which is not checked out')
    const { shown } = await reins.send({ kind: 'action', action: { kind: 'shell', command: 'git push origin bad' } })
    expect(shown.trim()).toBe('Check not run before the push (bad is not checked out): sh lint.sh')
    box.git('worktree', 'add', '-q', '../side', 'bad')
    for (const command of ['git push origin +bad:main', 'git -C . push --all'])
      expect(await reins.refusesCommand(command)).toContain('failed (exit 1) in ../side')
  })

  it('is the one that is accepted when both checks fail, and a new check inherits no acceptance', async () => {
    const { reins } = await linted()
    await reins.type('/reins check echo other; false')
    await reins.refusesCommand('git commit')
    await reins.answer()
    expect((await reins.type('/reins check output')).shown).toMatch(/other.*Before the commit.*bug/s)
    expect((await reins.type('/reins check accept')).shown).toContain('The next commit or push goes ahead')
    await reins.type('/reins check before-commit false')
    expect(await reins.refusesCommand('git commit')).toContain('`false`, failed')
  })

  it('lets one call through when its failure is accepted', async () => {
    const { reins } = await linted()
    await reins.refusesCommand('git commit -am x')
    await reins.type('/reins yes')
    expect(await reins.refusesCommand('git commit -am x')).toBe('')
    await reins.shell('git commit -am x')
    expect((await reins.send(CHANGED)).shown).toBe('')
    expect(await reins.refusesCommand('git push')).toContain('failed')
  })
})

it('both checks are saved, a project has to have both approved, and off clears both', async () => {
  const { box, reins } = await linted()
  await reins.type('/reins check true')
  await reins.type('/reins save project')
  expect(JSON.parse(box.read('.claude/reins.json'))).toEqual({ check: 'true', 'before-commit': LINT })
  const later = await runtimeIn(box, { id: 'later' })
  expect((await later.type('/reins')).shown).toContain(`Check:   true\nCheck:   ${LINT} (before commits)`)
  expect((await later.type('/reins check off')).shown).toBe('Both checks are off.')
  expect(await later.refusesCommand('git commit')).toBe('')

  box.put('.claude/reins.json', '{"check": "true", "before-commit": "false"}')
  const changed = await runtimeIn(box, { id: 'changed' })
  expect(await changed.refusesCommand('git commit')).toBe('')
  expect((await changed.type('/reins approve')).shown).toBe(
    'Approved. The check before commits in this project is: false',
  )
  expect(await changed.refusesCommand('git commit')).toContain('`false`, failed')
})

it("a project's check runs in the same folder, wherever it was saved and wherever a session starts", async () => {
  const box = repository({ 'a.txt': 'a\n', 'top.sh': '', 'web/t.sh': '' })
  const inWeb = { live: { folder: box.path('web') } }
  const top = await runtimeIn(box, { id: 'top' })
  for (const line of ['check before-commit sh top.sh', 'save project']) await top.type(`/reins ${line}`)
  const web = await runtimeIn(box, inWeb)
  for (const line of ['check sh t.sh', 'save project', 'save project']) await web.type(`/reins ${line}`)
  expect(JSON.parse(box.read('.claude/reins.json'))).toEqual({
    check: 'cd web && sh t.sh',
    'before-commit': 'sh top.sh',
  })
  for (const options of [{ id: 'above' }, { id: 'below', ...inWeb }]) {
    const later = await runtimeIn(box, options)
    await later.begin()
    await later.edit('a.txt', options.id)
    expect(await later.refusesCommand('git commit -am x')).toBe('')
    expect((await later.answer()).appended).toContain('Check passed')
  }
})

describe('in words', () => {
  it.each([
    ['Run `make test` before you finish', { check: ['make test'] }],
    ['lint before every commit', { 'before-commit': ['lint'] }],
    ["fix the loader, and run npm test before you say it's done", { check: ['npm test'] }],
    [
      'Before committing, always run `cargo fmt --check` and `cargo clippy`.',
      { 'before-commit': ['cargo fmt --check', 'cargo clippy'] },
    ],
    ["don't commit unless the tests pass", { 'before-commit': ['test'] }],
    ['make sure `tsc` passes after every change', { check: ['tsc'] }],
    ['run the tests before finishing and lint before you push', { check: ['test'], 'before-commit': ['lint'] }],
    ["don't tell me it's done until `npm test` passes", { check: ['npm test'] }],
    ['keep going until `make test` passes', { check: ['make test'] }],
    ["run pytest -q when you're done", { check: ['pytest -q'] }],
    ['every commit must pass `make lint`', { 'before-commit': ['make lint'] }],
    ['run `npm test` in packages/api before you finish', { check: ['cd packages/api && npm test'] }],
    ["run `npm start` when you're done", {}],
    ['run `rm -rf tmp` before you finish', {}],
    ["don't run the tests before you commit", {}],
    ['no need to run `make test` before you finish', {}],
    ['add a hook that runs `npm test` before every commit', {}],
    ['the script should build and lint before every commit', {}],
    ['ask me before you commit', {}],
    ['update `README.md` before you finish', {}],
    ['it says:\n```\nrun make test before you finish\n```', {}],
  ])('%j asks for %j', (text, expected) => {
    const read = Object.entries(readCheckRequests(text)).map(([kind, wanted]) => [
      kind,
      wanted.map((each) => each.command ?? each.task),
    ])
    expect(Object.fromEntries(read)).toEqual(expected)
  })

  it('the exact command is offered, and nothing runs before the yes', async () => {
    const box = repository({ 'package.json': '{"scripts": {"lint": "x"}}', 'pnpm-lock.yaml': '' })
    const reins = await runtimeIn(box)
    const { shown } = await reins.begin('Run `touch ../ran` before you finish. Lint before every commit.')
    expect(shown).toMatch(/`touch ..\/ran` whenever .*, and `pnpm run lint` before every commit/)
    await reins.edit('a.txt', 'b\n')
    await reins.answer()
    expect(box.has('../ran')).toBe(false)
    await reins.type('/reins yes')
    expect((await reins.answer()).appended).toBe('Check passed: touch ../ran')
    expect((await reins.begin('lint before you commit')).shown).toBe('')
  })

  it('a task that the project does not define is not guessed', async () => {
    const reins = await runtimeIn(repository())
    expect((await reins.begin('lint before every commit')).shown).toContain('/reins check before-commit <command>')
    expect((await reins.type('/reins yes')).refused).not.toBe('')
  })
})
