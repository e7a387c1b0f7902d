import { expect, it } from 'vitest'
import { extract } from '../../scripts/extract/extract.ts'
import { engine, heldEngine } from '../kit/engine.ts'
import { inPhase, repository } from '../kit/history.ts'
import { runtimeIn } from '../kit/runtime.ts'

const TWO_STEPS = { ...extract(Buffer.from('## Step 1: Build\n## Step 2: Ship\n'), 's'), path: '/s', folder: '/' }

/** A port that lets something else happen before it gives its answer, once. */
function slow(answer) {
  const port = async () => {
    const { meanwhile } = port
    port.meanwhile = undefined
    await meanwhile?.()
    return answer
  }
  port.meanwhile = undefined
  return port
}

/** A session in which an edit of `a.ts` has to wait for the judge, which answers as given. */
async function underBan(verdict: string) {
  const judge = slow(JSON.stringify({ verdict }))
  const reins = await runtimeIn(repository({ 'a.ts': 'a\n' }), { ports: { judge } })
  await reins.type('/reins forbid a.ts')
  await reins.type('the header of that file looks odd')
  return { reins, judge }
}

it.each([
  ['nothing', () => {}, ''],
  ['a wider ban', (reins) => reins.type('/reins forbid edits'), 'forbidden changes to the project'],
  ['guided pace', (reins) => reins.type('/pace guided'), 'the pace is guided'],
  ['another message', (reins) => reins.type('hm, wait a moment with that'), 'forbidden changes to a.ts'],
])('while the judge finds an edit allowed, %s comes from the person', async (_, meanwhile, refusal) => {
  const { reins, judge } = await underBan('asked')
  judge.meanwhile = () => meanwhile(reins)
  expect(await reins.refusesEdit('a.ts')).toEqual(refusal && expect.stringContaining(refusal))
})

it('a ban that is lifted while the judge upholds it refuses nothing, and does not come back', async () => {
  const { reins, judge } = await underBan('stands')
  judge.meanwhile = () => reins.type('/reins allow all')
  expect([await reins.refusesEdit('a.ts'), reins.runtime.session.state.bans]).toEqual(['', undefined])
})

it.each([
  ['/coach off', ''],
  ['/coach 1', 'coach level 1'],
])('an edit that the judge is reading for the coach follows %s', async (command, refusal) => {
  const judge = slow(JSON.stringify({ logic_line: 'a + b' }))
  const reins = engine({ judge })
  await reins.type('/coach 2')
  judge.meanwhile = () => reins.type(command)
  const { refused } = await reins.edit('a.ts', 'const sum = a + b')
  expect([refused, judge.meanwhile]).toEqual([refusal && expect.stringContaining(refusal), undefined])
})

it.each([
  ['stop', 'stopped the work'],
  ['/reins forbid edits', 'forbidden changes'],
  ['/pace guided', 'the pace is guided'],
])('%j, while a later guard waits, refuses that very call', async (text, refusal) => {
  const judge = slow(JSON.stringify({ logic_line: '' }))
  const reins = engine({ judge })
  await reins.type('/coach 2')
  judge.meanwhile = () => reins.type(text, true)
  expect((await reins.edit('a.ts', 'const sum = a + b')).refused).toContain(refusal)
})

it('a skill run is guided from the moment of /pace guided, before its file is written', async () => {
  const reins = engine()
  await reins.runSkill(TWO_STEPS, '--mode auto')
  await reins.type('go')
  const { rename } = reins.files
  const writing = slow(undefined)
  writing.meanwhile = () => reins.done()
  reins.files.rename = (from, to) => writing().then(() => rename(from, to))
  const { said } = await reins.type('/pace guided')
  expect([reins.hold()?.kind, said]).toEqual(['boundary', expect.stringMatching(/^Pace set.*\nIt applies from step 2/)])
})

it.each([
  ['/skip 1', 'moved on', ['skipped', 'open', 'pending']],
  ['/abort', 'ended the run', ['open', 'pending', 'pending']],
])('%s during the check closes no phase', async (command, refusal, statuses) => {
  const check = slow({ command: 'x', kind: 'passed' })
  const reins = await inPhase(repository(), { ports: { check } })
  await reins.type('/reins check x')
  await reins.send({ kind: 'turn-start' })
  await reins.shell('echo 1 >a.txt')
  check.meanwhile = () => reins.type(command)
  expect((await reins.done()).refused).toContain(refusal)
  expect(reins.runtime.session.state.run.steps.map(({ status }) => status)).toEqual(statuses)
})

it('a yes in a dialog does not release a hold that has taken the place of its own', async () => {
  const reins = await heldEngine()
  await reins.type('venga, tira')
  reins.answerDialog = async (_question, [yes]) => {
    await reins.type('/continue')
    await reins.done()
    return yes
  }
  await reins.phase({ continue: true })
  expect([reins.hold()?.kind, reins.statuses().slice(1, 3)]).toEqual(['boundary', ['2 done', '3 pending']])
})

it('a skill that is read while the agent starts a run does not take its place', async () => {
  const reins = engine()
  const { refused } = await reins.runSkill(() => reins.plan('A', 'B').then(() => TWO_STEPS))
  expect([refused, reins.open()]).toEqual([expect.stringContaining('A run is under way'), '1'])
})

it('two writers of one session both keep their change, in the same part too', async () => {
  const box = repository()
  const first = await runtimeIn(box)
  await first.type('/reins forbid commit')
  const second = await runtimeIn(box)
  const commands = ['/reins forbid push', '/posture consult', '/reins check true']
  await Promise.all([
    ...commands.map((line) => first.type(line)),
    ...['/reins forbid gen/', '/coach 1', '/reins stop-after 2h'].map((line) => second.type(line)),
  ])
  const { shown } = await (await runtimeIn(box)).type('/reins')
  for (const part of [
    /Posture: consult/,
    /Coach: +1/,
    /Check: +true/,
    /Limit: +2 h/,
    /Bans:.*commit/,
    /Bans:.*push/,
    /Bans:.*gen\//,
  ])
    expect(shown).toMatch(part)
})

it('a move that another writer has overtaken is made again, and the agent is told what came of that', async () => {
  const box = repository()
  const first = await inPhase(box)
  await (await runtimeIn(box)).type('/abort')
  const { refused, shown } = await first.done()
  expect([refused, shown]).toEqual([expect.stringContaining('No run is under way'), ''])
  expect(first.runtime.session.state.run.ended).toBe('aborted')
})
