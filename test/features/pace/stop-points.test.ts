import { describe, expect, it } from 'vitest'
import { FEATURES } from '../../../scripts/app/features.ts'
import { clearedFrom } from '../../../scripts/app/session.ts'
import { extract } from '../../../scripts/extract/extract.ts'
import { readStopPoints } from '../../../scripts/language/stop-point.ts'
import { engine, heldEngine } from '../../kit/engine.ts'

it.each([
  ['migrate it all, but stop before you drop the old table', 'drop the old table'],
  ['pause before phase 4', 'phase 4'],
  ['walk the list and stop before the last item', undefined],
  ['stop before each step', undefined],
  ['stop before the next step', undefined],
  ['stop before you change anything', undefined],
  ['pause before making any big changes', undefined],
  ['ask me before you install anything', undefined],
  ['Wait for me before you install any packages', undefined],
  ['Ask me before you add a dependency', undefined],
  ['If you need a migration, ask me before you write it', undefined],
  ['next time, ask me before you delete my files', undefined],
  ['stop before you break something', undefined],
  ['Ask me before you push, and before you start, read the README', 'push'],
  ['Check with me before you merge, and before you commit run the linter', 'merge'],
  ['the wizard should validate and stop after step 2', undefined],
  ['fix it, but stop before you push anything', 'push anything'],
  ['stop before you drop any table', 'drop any table'],
  ['stop before you deploy the next release', 'deploy the next release'],
  ['Stop before you drop the table. Stop before you push.', 'drop the table; push'],
  ['stop before you drop the table and before you push', 'drop the table; push'],
  ['the log says "stop before you drop it"', undefined],
])('in %j the stop point is %j', (text, words) => {
  expect(readStopPoints(text).map((stop) => stop.words)).toEqual(words?.split('; ') ?? [])
})

describe('a stop point', () => {
  it('is not passed by "finish the rest"', async () => {
    const reins = await heldEngine()
    await reins.type('/reins stop-before 4')
    await reins.type('finish the rest')
    await reins.done()
    expect((await reins.done()).said).toContain('This is your stop point. The run is held before phase 4/5')
    await reins.type('just run it silently')
    expect(reins.open()).toBeUndefined()
    await reins.type('continue')
    expect(reins.open()).toBe('4')
  })

  it.each([
    ['3', 'skip that and carry on'],
    ['2', 'finish the rest'],
    ['2', '/continue all'],
    ['2', 'continue to 4'],
  ])('before %s is not passed by %j at the hold before 2, but by those words at the stop', async (n, words) => {
    const reins = await heldEngine()
    await reins.type(`/reins stop-before ${n}`)
    expect((await reins.type(words)).said).toContain(`This is your stop point. The run is held before phase ${n}/5`)
    await reins.type('finish the rest')
    expect(reins.open()).toBe(n)
  })

  it('is not passed by skipping the failure before it', async () => {
    const reins = await heldEngine()
    for (const line of ['/reins stop-before 3', 'go']) await reins.type(line)
    await reins.phase({ failed: 'no disk' })
    await reins.type('skip')
    expect(reins.hold()?.kind).toBe('stop')
  })

  it.each([
    ['ok', undefined],
    ['makes sense', undefined],
    ['cool', undefined],
    ['yes, drop it', '2'],
    ['ok, go on', '2'],
  ])('after an explanation, %j opens %s, whatever the judge would say', async (words, open) => {
    const reins = engine()
    await reins.phase({ plan: [{ title: 'Load' }, { title: 'Drop the table', stop: true }] })
    await reins.done()
    expect((await reins.type('what is in that table?')).notice).toContain('Say "go" to proceed')
    Object.assign(reins, { agentsWords: 'It holds the orders, and there is no backup.', verdict: { reply: 'go' } })
    await reins.type(words)
    expect(reins.open()).toBe(open)
  })

  it.each([
    ['Build the importer. Stop after phase 2.', 'stop'],
    ['build the importer, but pause after step 2', 'stop'],
    ['Build the importer. Stop after phase 3.', undefined],
  ])('in the first message, %j, leaves the hold %s after two phases of three', async (words, kind) => {
    const reins = engine()
    await reins.type(words)
    expect((await reins.plan('A', 'B', 'C')).refused).toBe('')
    await reins.done()
    await reins.done()
    expect(reins.hold()?.kind).toBe(kind)
  })

  it("in a skill's prompt is set, and one that names no step keeps a go from starting the run", async () => {
    const text = '## Step 1: Copy\n## Step 2: Drop the table\n## Step 3: Clean up\nPurge the logs.\n'
    const reins = engine()
    await reins.runSkill({ ...extract(Buffer.from(text), 's'), path: '/s' }, 'stop before you drop the table')
    reins.verdict = { reply: 'go' }
    expect((await reins.type('go, but stop before you purge the logs')).said).toContain('No stop point is set')
    expect(reins.hold()?.kind).toBe('confirm')
    await reins.type('go')
    await reins.done()
    expect(reins.hold()?.kind).toBe('stop')
  })

  it.each([
    'Make the importer read the rows and stop after step 3',
    'Update the tutorial: pause after step 2',
    'Make the wizard save the draft, then pause after step 2',
  ])('is not set by %j, if the judge finds it to be about the software', async (words) => {
    const reins = engine()
    reins.verdict = { modes: [] }
    await reins.type(words)
    expect((await reins.edit()).refused).toBe('')
  })

  it('that no plan has marked outlasts /clear', async () => {
    const reins = engine()
    await reins.type('/reins stop-before dropping the table')
    reins.session = clearedFrom(FEATURES, reins.session, 'test')
    expect((await reins.edit()).refused).toContain('"dropping the table"')
  })

  it('cannot be dropped by a new plan', async () => {
    const reins = engine()
    await reins.phase({ plan: [{ title: 'Copy' }, { title: 'Drop', stop: true }] })
    await reins.type('use Postgres')
    expect((await reins.plan('Do it all')).refused).toContain('stop before "Drop"')
    await reins.plan('Copy to Postgres', 'Drop')
    await reins.done()
    expect(reins.hold()?.kind).toBe('stop')
  })

  it('is not cleared by a plan that marks another one', async () => {
    const reins = engine()
    for (const words of ['dropping the table', 'pushing to prod']) await reins.type(`/reins stop-before ${words}`)
    const plan = (stop) =>
      reins.phase({ plan: [{ title: 'Copy' }, { title: 'Drop', stop: true }, { title: 'Push', stop }] })
    expect((await plan(false)).refused).toContain('"pushing to prod"')
    expect((await plan(true)).refused).toBe('')
  })

  it('that is set before a skill starts holds at its step, or keeps the skill from starting', async () => {
    const skill = { ...extract(Buffer.from('## Step 1: Build\n## Step 2: Deploy\n'), 's'), path: '/s', folder: '/' }
    const [reins, other] = [engine(), engine()]
    await reins.type('/reins stop-before deploy')
    await reins.runSkill(skill)
    await reins.type('go')
    expect((await reins.edit()).refused).toBe('')
    await reins.done()
    expect(reins.hold()?.kind).toBe('stop')
    await other.type('/reins stop-before the party')
    expect((await other.runSkill(skill)).refused).toContain('"the party" names no step')
    expect(other.session.run).toBeUndefined()
  })

  it('that the work never reached is not reported as waiting', async () => {
    const reins = engine()
    for (const line of ['/reins away', '/reins stop-before 3']) await reins.type(line)
    await reins.plan('Copy', 'Check', 'Drop')
    await reins.phase({ failed: 'no disk' })
    expect((await reins.send({ kind: 'answer', text: 'Failed.' })).texts('append')).toContain('Drop (not started)')
  })

  it('ends unattended work, which is reported as waiting', async () => {
    const reins = engine()
    for (const line of ['/reins away', '/reins stop-before 2']) await reins.type(line)
    await reins.send({ kind: 'turn-start' })
    await reins.plan('Copy', 'Drop')
    await reins.done()
    expect((await reins.send({ kind: 'before-request' })).texts('append')).toContain(
      'Drop (waiting for you at its stop point)',
    )
  })
})

it('/reins undo, five prompts after the switch, changes nothing and names /reins revert and /pace', async () => {
  const reins = await heldEngine()
  for (const text of ['why?', 'ok', 'and?']) await reins.type(text)
  await reins.done()
  expect((await reins.type('/reins undo')).refused).toMatch(/\/reins revert.*\/pace/)
  expect((await reins.type('/pace')).said).toContain('Pace is guided')
})

it('an agent that forgets a spoken stop point is held before it', async () => {
  const reins = engine()
  await reins.type('migrate the users, but stop before you drop the old table')
  await reins.send({ kind: 'turn-start' })
  const calls = [
    await reins.edit('early.txt'),
    await reins.plan('Copy', 'Remove legacy'),
    await reins.phase({ plan: [{ title: 'Copy' }, { title: 'Remove legacy', stop: true }] }),
    await reins.done(),
    await reins.edit('dropped.txt'),
  ]
  expect(calls.map(({ refused }) => refused !== '')).toEqual([true, true, false, false, true])
  expect((await reins.send({ kind: 'before-request' })).texts('end-turn')).toContain('This is your stop point')
})
