import { expect, it } from 'vitest'
import { engine } from '../../kit/engine.ts'
import { runtimeIn } from '../../kit/runtime.ts'
import { reins as cli, sandbox } from '../../kit/world.ts'

async function started(pace = 'guided', titles = ['One', 'Two', 'Three']) {
  const box = sandbox()
  box.put('a.txt', 'a\n')
  box.put('old/gone.txt', 'g\n')
  box.commitAll()
  const reins = await runtimeIn(box)
  await reins.type(`/pace ${pace}`)
  await reins.type('build it')
  await reins.plan(...titles)
  await reins.type('go')
  return { box, ...reins }
}

it('a revert of one file says whether it spared it, whatever the file is called', async () => {
  const reins = await started()
  await reins.shell('echo b > a.txt; echo n > "Left alone.txt"')
  await reins.done()
  reins.box.put('a.txt', new Uint8Array(11 * 2 ** 20))
  const isSpared = async (file) =>
    (await reins.type(`/reins revert 1 --file ${file}`)).outcome.answers.some(({ kind }) => kind === 'spared')
  expect([await isSpared('Left alone.txt'), await isSpared('a.txt')]).toEqual([false, true])
  expect([reins.box.has('Left alone.txt'), reins.box.has('a.txt')]).toEqual([false, true])
})

it('one file goes back and comes again, and the phase stays done', async () => {
  const reins = await started()
  await reins.shell('echo b > a.txt; echo n > "new one.txt"; git mv old/gone.txt moved.txt')
  await reins.done()
  expect((await reins.type('/reins diff 1 --file a.txt')).shown).not.toContain('new one')
  expect(cli(reins.box, ['diff', 'all', '--file', 'new one.txt']).out).toMatch(
    /^diff --git a\/new one[^@]*@@ -0,0 \+1 @@\n\+n\n$/,
  )
  expect((await reins.type('/reins revert --file nope')).refused).toContain('not one of the files')
  await reins.type('/reins revert 1 --file a.txt')
  await reins.type('/reins revert --file moved.txt')
  expect(['a.txt', 'old/gone.txt', 'new one.txt'].map(reins.box.read)).toEqual(['a\n', 'g\n', 'n\n'])
  expect(reins.runtime.session.state.run.steps[0].status).toBe('done')
  expect((await reins.send({ kind: 'can-brief' })).told).toContain('put back a.txt')
  expect((await reins.type('/reins diff all')).shown).not.toContain('a.txt')
  await reins.type('/reins restore')
  await reins.type('/reins restore')
  expect([reins.box.read('a.txt'), reins.box.has('moved.txt')]).toEqual(['b\n', true])
  await reins.type('/reins revert --file a.txt')
  expect((await reins.type('/reins revert 1')).refused).toBe('')
  expect(reins.box.has('new one.txt')).toBe(false)
})

it('a test that is written first closes its phase, and a run that ends so is not plainly done', async () => {
  const reins = await started('narrated', ['Write the failing test', 'Note it'])
  await reins.type('/reins check exit 1')
  await reins.shell('echo t > t.txt')
  expect((await reins.phase({ done: 'written', expectFail: 'no code yet' })).shown).toContain(
    'Check failed as expected (no code yet): exit 1',
  )
  expect((await reins.done()).shown).toMatch(/✗ Total: 1 file \+1 -0 · Check failed as expected/)
  expect((await reins.type('/reins report')).shown).toMatch(/Write the failing test[\s\S]*Total: 1 file/)
})

it('the person reads a failed check, and accepts it once', async () => {
  const reins = await started('narrated')
  expect((await reins.type('/reins check skip')).refused).toContain('No failed check')
  await reins.type('/reins check echo flaky; exit 1')
  await reins.shell('echo t > t.txt')
  expect((await reins.done()).refused).toContain('Not closed')
  expect((await reins.type('/reins check output')).shown).toContain('flaky')
  await reins.type('/reins check accept')
  expect((await reins.done()).shown).toContain('and you accepted that')
  await reins.shell('echo u > t.txt')
  expect((await reins.done()).refused).toContain('Not closed')
})

it('a folded receipt has deletions first and every folder, and no change is said once', async () => {
  const reins = await started('narrated', ['A', 'B', 'C', 'D', 'E'])
  await reins.shell(
    'mkdir src doc; for i in 1 2 3 4 5 6 7 8; do echo x > src/$i; echo y > doc/$i; done; echo l > LICENSE; rm old/gone.txt',
  )
  expect((await reins.done()).shown).toMatch(
    /ok\n {2}old\/gone.txt {2}deleted(?=[\s\S]*LICENSE)(?=[\s\S]*src\/)(?=[\s\S]*doc\/)/,
  )
  const rest = [await reins.done(), await reins.done(), await reins.done(), await reins.done()]
  expect(rest.filter(({ shown }) => shown.includes('No files changed'))).toHaveLength(1)
})

it("a plan that the person dictates drops the agent's stop, and is not held again", async () => {
  const reins = engine()
  await reins.type('/pace guided')
  await reins.type('build it')
  await reins.phase({ plan: [{ title: 'Load' }, { title: 'Purge', stop: true }, { title: 'Ship' }] })
  await reins.type('go')
  await reins.phase({ done: 'ok' })
  await reins.type('drop that step')
  expect((await reins.phase({ plan: [{ title: 'Ship' }] })).said).toContain('▶ Phase 2/2: Ship')
})

it('"go step by step" is guided, and a dictation that is cut off is no go-ahead', async () => {
  const reins = engine()
  expect((await reins.type('go step by step pls. fix the loader and add tests')).said).toContain('guided')
  await reins.phase({ plan: [{ title: 'Load' }, { title: 'Ship' }] })
  await reins.type('Go ahead and')
  expect(reins.session.control.kind).toBe('held')
})

it('a fix and then a go-ahead goes on, as the agent is told, also with nothing to fix', async () => {
  const reins = engine()
  await reins.type('/pace guided')
  await reins.type('build it')
  await reins.phase({ plan: [{ title: 'Load' }, { title: 'Ship' }] })
  reins.verdict = { reply: 'fix_then_go' }
  await reins.type('make sure that it uses tabs, then carry on')
  expect((await reins.send({ kind: 'can-brief' })).told).toContain('if nothing needs changing, send {"continue": true}')
  expect((await reins.phase({ continue: true })).said).toContain('▶ Phase 1/2')
})

it('a reset and a save say what they do not do', async () => {
  const box = sandbox()
  box.put('.gitignore', '.claude/\n')
  box.commitAll()
  const first = await runtimeIn(box)
  await first.type('/pace guided')
  expect((await first.type('/reins save project')).shown).toContain('Git ignores that file')
  expect((await (await runtimeIn(box, { id: 'next' })).type('/reins reset')).shown).toMatch(/one session.*\/reins off/)
})

it('a phase is dropped and the next one opens, where the person asks for both', async () => {
  const reins = engine()
  await reins.type('/pace guided')
  await reins.type('build it')
  await reins.plan('Report', 'Readme')
  reins.verdict = { reply: 'skip', step: '1', quote: 'drop the report step' }
  expect((await reins.type('drop the report step, just do the readme')).said).toContain('▶ Phase 2/2')
})
