import { describe, expect, it } from 'vitest'
import { times } from '../../kit/engine.ts'
import { inPhase, repository } from '../../kit/history.ts'
import { runtimeIn } from '../../kit/runtime.ts'

const NUMBERS = `${Array.from({ length: 20 }, (_, i) => i).join('\n')}\n`

describe('a redo that puts a file back as it began', () => {
  it('leaves no change on the receipt, the diff or the total', async () => {
    const reins = await inPhase(repository())
    await reins.shell('seq 42 >> a.txt')
    await reins.done()
    await reins.type('that is wrong')
    await reins.phase({ redo: 1 })
    await reins.shell('echo a > a.txt')
    expect((await reins.done()).shown).toContain('ok\n  No files changed\n  Next: phase 2/3 (Two)\n  Reply')
    expect((await reins.type('/reins diff 1')).shown).toContain('changed no files')
    expect((await reins.type('/reins abort')).shown).toContain('Total: 0 files +0 -0')
  })

  it('does so even if a later phase and the person have changed that file too', async () => {
    const box = repository({ 'a.txt': NUMBERS })
    const reins = await inPhase(box)
    await reins.turn(() => reins.shell('seq 100 141 >> a.txt').then(reins.done), 'ok')
    box.put('a.txt', box.read('a.txt').replace('\n9\n', '\nmine\n'))
    await reins.turn(() => reins.shell('sed -i.log 1s/0/two/ a.txt; rm *.log').then(reins.done), 'go')
    await reins.begin('phase 1 is wrong')
    await reins.phase({ redo: 1 })
    await reins.shell("sed -i.log '21,$d' a.txt; rm *.log")
    expect((await reins.done()).shown).toContain('ok\n  No files changed\n  Next: phase 3/3 (Three)')
    expect((await reins.type('/reins diff all')).shown.match(/^[-+]\w+$/gm)).toEqual(['-0', '+two'])
    expect((await reins.type('/reins abort')).shown).toContain('Total: 1 file +1 -1')
  })
})

it.each([
  ['echo x > a.txt; git commit -qam "Fix a"', 'Committed "Fix a"'],
  ['git commit -qm One --allow-empty; git commit -q --amend -m Two --allow-empty', 'Committed "Two"'],
  ['git merge -q fix && git branch -qd fix', 'Merged fix · Deleted branch fix'],
  ['git merge -q --no-ff fix -m Together', 'Merged fix'],
  ['git checkout -qb next', 'Made branch next · Now on branch next'],
  ['git commit -qm One --allow-empty; git merge -q --no-ff fix -m M; git reset -q --hard HEAD~1', 'Committed "One"'],
  [
    'git tag t; git commit -qm One --allow-empty; git reset -q t; git tag -d t; git commit -qm Both --allow-empty',
    'Committed "Both"',
  ],
  ['git merge -q --no-ff --no-commit fix; git commit -qm Resolve', 'Merged, as "Resolve"'],
  ['git branch -m fix mend', 'Renamed branch fix to mend'],
  ['git branch -qD fix', 'Deleted branch fix'],
  ['git commit -qm One --allow-empty; git reset -q HEAD~1', undefined],
])('the receipt of `%s` says: %s', async (command, words) => {
  const box = repository()
  for (const args of ['checkout -qb fix', 'commit -qm theirs --allow-empty', 'checkout -q -'])
    box.git(...args.split(' '))
  const reins = await inPhase(box)
  await reins.shell(command)
  const said = (await reins.done()).shown
    .split('\n')
    .slice(1, -2)
    .filter((line) => !/a\.txt|No files/.test(line))
  expect(said).toEqual(words ? [`  ${words}`] : [])
})

describe("a plan's ticks", () => {
  const PLAN =
    '### Task 1: A\n- [ ] write a\n- [ ] commit\n### Task 2: B\n- [ ] write b\n### Task 3: C\n- [ ] write c\n'
  async function planned() {
    const box = repository({ 'plan.md': PLAN, 'a.txt': 'a\n' })
    const reins = await runtimeIn(box)
    await reins.type('/reins check echo >> ../runs')
    await reins.type(`/run-plan ${box.path('plan.md')}`)
    await reins.begin('go')
    return { box, reins }
  }
  const ticksIn = (text) => text.match(/(?<=^\+?- \[x\] ).*/gm) ?? []

  it("are in their own task's commit, and the receipts add up to the total and to git", async () => {
    const { box, reins } = await planned()
    const receipts = []
    for (const commands of [
      ['echo 1 >> a.txt; git commit -qam A'],
      ['echo 2 >> a.txt; git add -A', 'git commit -qm B'],
      ['echo 3 >> a.txt'],
    ]) {
      for (const command of commands) await reins.shell(command)
      receipts.push((await reins.done()).shown.match(/\S+ {2}\+\d -\d/g))
    }
    expect(['HEAD~', 'HEAD'].map((commit) => ticksIn(box.git('show', commit)))).toEqual([
      ['write a', 'commit'],
      ['write b'],
    ])
    expect(receipts.map(String)).toEqual([
      'a.txt  +1 -0,plan.md  +2 -2',
      'a.txt  +1 -0,plan.md  +1 -1',
      'a.txt  +1 -0,plan.md  +1 -1',
    ])
    expect(box.git('diff', '--shortstat', 'HEAD~2')).toMatch(/2 files changed, 7 insertions.*4 deletions/)
    expect((await reins.answer()).appended).toContain('Total: 2 files +7 -4')
    expect(box.read('../runs')).toHaveLength(3)
  })

  it('wait if the task commits only the files that it names', async () => {
    const { box, reins } = await planned()
    await reins.shell('echo 1 >> a.txt; git add a.txt; git commit -qm "A."')
    expect(box.git('status', '--short')).toBe('')
  })

  it.each([
    ['fails', (reins) => reins.phase({ failed: 'no' })],
    ['is left open', (reins) => reins.send({ kind: 'turn-end' })],
  ])('are cleared if the task %s after its commit', async (_, end) => {
    const { box, reins } = await planned()
    await reins.shell('git commit -qam A')
    await end(reins)
    expect(box.read('plan.md')).toBe(PLAN)
  })
})

it('"undo that" after three phases does not steer the agent to the latest', async () => {
  const reins = await runtimeIn(repository())
  await reins.type('/reins careful')
  await reins.plan('Drop the duplicates', 'Add the report', 'Write the docs', 'Ship')
  for (const file of ['a', 'b', 'c']) await reins.turn(() => reins.shell(`touch ${file}`).then(reins.done), 'go')
  const { told } = await reins.begin('undo that, keep the last duplicate')
  expect(told).toMatch(/need not be the latest.*"1" for phase 1\/4 \(Drop the duplicates\).*"redo"/s)
  expect(await reins.briefs()).toContain(
    '{"redo": "<n>"} to correct the phase whose work they mean (1 Drop the duplicates; 2 Add the report; 3 Write the docs)',
  )
})

it('an aside has a receipt and a check, and a revert takes back just the aside', async () => {
  const box = repository()
  const reins = await inPhase(box)
  await reins.done()
  await reins.turn(() => reins.tryEdit('phase.txt').then(reins.done), 'go')
  await reins.type('/reins check true')
  await reins.begin('delete the two old files')
  await reins.phase({ aside: 'Tidy' })
  await reins.tryCommand('rm a.txt b.txt')
  expect((await reins.done()).shown).toMatch(/a\.txt {2}deleted.*\n {2}b\.txt {2}deleted.*\n {2}Check passed/)
  await reins.send({ kind: 'turn-end' })
  await reins.type('/reins revert')
  expect(['a.txt', 'b.txt', 'phase.txt'].map(box.has)).toEqual([true, true, true])
  expect((await reins.type('/reins')).shown).toContain('held before phase 3/3')
})

it('an agent that claims "tests pass" over a failing check cannot close the phase', async () => {
  const reins = await runtimeIn(repository())
  await reins.type('/reins check echo 1 test failed; exit 1')
  await reins.begin('go')
  await reins.plan('A', 'B')
  await reins.tryEdit('new.txt')
  const [first, , third] = await times(3, () => reins.phase({ done: 'tests pass' }))
  expect(first.refused).toContain('1 test failed')
  expect(third.shown).toContain(
    '✗ A failed — the check failed 3 times.\n  new.txt  new, +1 -0\n  Check failed (exit 1)',
  )
})
