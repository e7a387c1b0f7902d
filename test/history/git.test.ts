import { chmodSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { afterShell, gitStateOf, inPhase, repository } from '../kit/history.ts'
import { runtimeIn } from '../kit/runtime.ts'
import { sandbox } from '../kit/world.ts'

/** `main`, an `old` branch behind it, and a `side` branch that conflicts with it in a.txt. */
async function withBranches() {
  const box = repository({ 'a.txt': 'a\n', 'b.txt': 'b\n', 'docs/x.md': 'x\n' })
  const reins = await runtimeIn(box)
  reins.byHand(`git branch -m main && git branch old && git checkout -qb side
    echo side > a.txt && echo s > s.txt && git add -A && git commit -qm side-one
    echo t > t.txt && git add -A && git commit -qm side-two
    git checkout -q main && echo main > a.txt && git commit -qam main-one`)
  return { box, reins, agent: (command: string) => reins.turn(() => reins.shell(command)) }
}

const REMOTE = 'git init -q --bare ../remote.git && git remote add origin ../remote.git && git push -qu origin main'
const UPSTREAM_COMMIT = `${REMOTE} && git clone -qb main ../remote.git ../theirs && cd ../theirs
  echo up > up.txt && git add -A && git commit -qm upstream && git push -q`
const dialogOf = async (reins) => reins.phase({ revert: true }).then(() => reins.dialog.question)

describe('files and git status go back, and a restore brings all of it again, after', () => {
  it.each([
    ['git rm -q a.txt && git mv b.txt docs/', '', 'What is staged goes back'],
    ['git rm -q a.txt && git add -A', 'echo mine > b.txt && git add b.txt && echo more >> b.txt', 'staged'],
    ['git commit -qam all', 'echo mine > b.txt && echo n > n.txt && git add -N n.txt', '1 commit ("all") leaves it'],
    ['git merge side; true', '', 'The merge in progress is called off'],
    ['git checkout -q side && git rebase main; true', '', 'The rebase in progress is called off'],
    ['git cherry-pick side~1 side; true', '', 'The cherry-pick in progress is called off'],
    ['git merge -qX theirs side -m merged', '', '3 commits ("merged", '],
    ['echo both > a.txt && git commit -qam fixed', 'git merge side; true', 'The merge is in progress again'],
    ['git checkout -q old', '', 'HEAD goes back to main, from old'],
    ['git checkout -q --detach old && git commit -q --allow-empty -m loose', '', 'HEAD goes back to main, from commit'],
    ['git checkout -qb new && echo n > n.txt && git add -A && git commit -qm n', '', 'Branch new is removed: 1 commit'],
    ['git branch -qD side', '', 'Branch side comes back'],
    ['git branch -m trunk', REMOTE, 'Branch trunk is removed'],
    ['git reset -q --hard old', 'echo mine > b.txt', 'it gets back 1 commit ("main-one")'],
    ['git commit -q --amend -m reworded', '', '1 commit ("reworded") leaves it'],
    ['git stash -qu', 'echo mine > b.txt && echo n > n.txt', 'is dropped'],
    ['git stash pop -q', 'echo mine > b.txt && git stash -q', 'comes back'],
    ['git pull -q', UPSTREAM_COMMIT, '1 commit ("upstream") leaves it'],
    [
      'git pull -q --no-rebase --no-edit',
      `git commit -q --allow-empty -m x && (${UPSTREAM_COMMIT}) && git commit -q --allow-empty -m local`,
      '2 commits',
    ],
  ])('%s', async (command, prepare, said) => {
    const { box, reins, agent } = await withBranches()
    reins.byHand(prepare)
    const before = gitStateOf(box)
    await agent(command)
    const [after, commit] = [gitStateOf(box), box.git('rev-parse', 'HEAD').trim()]
    expect(await dialogOf(reins)).toContain(said)
    expect((await reins.type('/reins revert')).shown).toMatch(/^Reverted: /)
    // What was fetched stays fetched, so the line on the upstream branch may differ.
    const local = ({ status, ...rest }) => ({
      ...rest,
      status: status.replace(/^(?:Your branch|and have| {2}\(use "git pu).*\n/gm, ''),
    })
    expect(local(gitStateOf(box))).toEqual(local(before))
    expect(box.git('for-each-ref', '--contains', commit)).not.toBe('')
    expect((await reins.type('/reins restore')).shown).toMatch(/^Restored: /)
    expect(gitStateOf(box)).toEqual(after)
  })
})

it("a repository's first commit is taken back", async () => {
  const box = sandbox()
  box.git('init', '-q')
  box.put('mine.txt', 'mine\n')
  const before = gitStateOf(box)
  await (await afterShell(box, 'echo x > x.txt && git add -A && git commit -qm first')).type('/reins revert')
  expect(gitStateOf(box)).toEqual(before)
})

describe('each phase commits, and a revert of the second', () => {
  async function threeCommits() {
    const box = repository()
    const reins = await inPhase(box)
    reins.byHand(`git branch -m main && ${REMOTE}`)
    for (const n of [1, 2, 3]) {
      await reins.shell(`echo ${n} > ${n}.txt && git add -A && git commit -qm "task ${n}"`)
      await reins.done()
      if (n < 3) await reins.type('go')
    }
    return { box, reins, log: () => box.git('log', '--format=%s').trim().split('\n') }
  }

  it('takes its commits off the branch, and a restore brings them back', async () => {
    const { box, reins, log } = await threeCommits()
    reins.byHand('git push -q origin main~2:main')
    expect((await reins.type('/reins revert 2')).shown).toContain('2 commits ("task 3", "task 2") leave it')
    expect([log(), box.git('status', '--short')]).toEqual([['task 1', 'start'], ''])
    await reins.type('/reins restore')
    expect([log().length, box.git('status', '--short'), box.git('for-each-ref', 'refs/reins')]).toEqual([4, '', ''])
  })

  it.each([
    ['git push -q origin main~1:main', 'has been pushed'],
    ['git push -q origin main~1:refs/heads/review', 'has been pushed'],
    ['echo mine > a.txt && git commit -qam mine', 'you have committed'],
  ])('leaves every commit after `%s`, and says that the files are an uncommitted change', async (command, why) => {
    const { box, reins, log } = await threeCommits()
    reins.byHand(command)
    const before = log()
    const { shown } = await reins.type('/reins revert 2')
    expect(shown).toMatch(
      new RegExp(
        `^Reverted partly: .*\nThat removes 2.txt, 3.txt.\n.*no commit leaves it: .*${why}.*\n.*uncommitted change`,
      ),
    )
    expect([log(), box.git('status', '--short')]).toEqual([before, ' D 2.txt\n D 3.txt\n'])
  })
})

describe('what the person did in git since stays:', () => {
  it('a file that they staged', async () => {
    const { box, reins, agent } = await withBranches()
    await agent('echo agent > a.txt && git commit -qam agent')
    reins.byHand('echo mine > b.txt && git add b.txt')
    await reins.type('/reins revert')
    expect([box.git('status', '--short'), box.read('a.txt')]).toEqual(['M  b.txt\n', 'main\n'])
  })

  it("their line of a file that they staged with the agent's line in it", async () => {
    const box = repository({ 'a.txt': '1\n2\n3\n4\n5\n' })
    const reins = await afterShell(box, 'echo agent >> a.txt')
    reins.byHand('echo mine | cat - a.txt > t && mv t a.txt && git add a.txt')
    await reins.type('/reins revert')
    expect([box.git('status', '--short'), box.git('show', ':a.txt')]).toEqual(['M  a.txt\n', 'mine\n1\n2\n3\n4\n5\n'])
  })

  it("a commit of the agent's edit, whose revert is said to be an uncommitted change", async () => {
    const { box, reins, agent } = await withBranches()
    await agent('echo agent > a.txt')
    reins.byHand('git commit -qam mine')
    expect((await reins.type('/reins revert')).shown).toMatch(
      /^Reverted partly.*\nYou have committed.*uncommitted change/,
    )
    expect([box.git('status', '--short'), box.git('log', '-1', '--format=%s')]).toEqual([' M a.txt\n', 'mine\n'])
  })

  it('a switch of branch, away from a commit that took in their uncommitted work', async () => {
    const { box, reins, agent } = await withBranches()
    box.put('notes.md', 'mine\n')
    await agent('git checkout -qb new && echo agent > a.txt && git add -A && git commit -qm all')
    reins.byHand('git checkout -q main')
    expect((await reins.type('/reins revert')).shown).toMatch(/^Reverted partly.*\nBranch new stays.*switched branch/)
    expect(box.git('show', 'new:notes.md')).toBe('mine\n')
  })

  it('an edit over what the agent stashed, whose stash then stays too', async () => {
    const { box, reins, agent } = await withBranches()
    box.put('a.txt', 'my first\n')
    await agent('git stash -q')
    box.put('a.txt', 'my second\n')
    await reins.type('/reins revert --keep')
    expect([box.read('a.txt'), box.git('show', 'stash:a.txt')]).toEqual(['my second\n', 'my first\n'])
  })

  it("a commit on the agent's new branch", async () => {
    const { box, reins, agent } = await withBranches()
    await agent('git checkout -qb new && echo agent > a.txt')
    reins.byHand('echo mine > b.txt && git commit -qm mine b.txt')
    expect((await reins.type('/reins revert')).shown).toContain('HEAD stays on new: you have committed since')
    expect([box.git('status', '-sb'), box.read('b.txt')]).toEqual(['## new\n', 'mine\n'])
  })
})

it('a pushed branch stays, and HEAD goes back from it', async () => {
  const { box, reins, agent } = await withBranches()
  reins.byHand(REMOTE)
  const { status } = gitStateOf(box)
  await agent('git checkout -qb new && echo agent > a.txt && git commit -qam n && git push -qu origin new')
  expect((await reins.type('/reins revert')).shown).toMatch(/^Reverted partly[\s\S]*Branch new stays/)
  expect([gitStateOf(box).status, box.git('show', 'new:a.txt')]).toEqual([status, 'agent\n'])
})

it("a revert runs none of the user's hooks", async () => {
  const { box, reins, agent } = await withBranches()
  await agent('git checkout -qb new && git rm -q a.txt && git commit -qm n && echo x > b.txt && git stash -q')
  for (const hook of ['reference-transaction', 'post-index-change', 'post-checkout']) {
    box.put(`.git/hooks/${hook}`, `#!/bin/sh\ntouch ${box.base}/ran\n`)
    chmodSync(box.path(`.git/hooks/${hook}`), 0o755)
  }
  for (const move of ['revert', 'restore']) expect((await reins.type(`/reins ${move}`)).shown).toMatch(/^Re\w+ed: /)
  expect(box.has('../ran')).toBe(false)
})

it('a file that was renamed, amended and pruned is still there under one name', async () => {
  const box = repository()
  const reins = await runtimeIn(box)
  reins.byHand('touch -t 200101010000 a.txt b.txt && git status')
  await reins.turn(() =>
    reins.shell(`git mv a.txt z.txt && echo more >> z.txt && git commit -qa --amend -m start
      git reflog expire --expire=now --all && git gc -q --prune=now`),
  )
  expect((await reins.type('/reins revert')).shown).toMatch(/^Reverted partly/)
  expect(box.has('a.txt') ? box.read('a.txt') : box.read('z.txt')).toMatch(/^a\n/)
})

it('in a sparse checkout, the files outside it do not show as deleted', async () => {
  const { box, reins, agent } = await withBranches()
  reins.byHand(
    'git checkout -qb more && echo y > docs/y.md && git add -A && git commit -qm y && git sparse-checkout set src',
  )
  await agent('git checkout -q main')
  await reins.type('/reins revert')
  expect(box.git('status', '-sb')).toBe('## more\n')
})
