import { describe, expect, it } from 'vitest'
import { engine, heldEngine, times } from '../../kit/engine.ts'
import { runtimeIn } from '../../kit/runtime.ts'
import { sandbox } from '../../kit/world.ts'

describe('/pace', () => {
  it.each([
    ['Guided', "Pace set to guided. I'll pause after each phase and wait for /continue."],
    ['narrated', "Pace set to narrated. I'll announce each phase and run end-to-end."],
    ['AUTOPILOT', "Pace set to autopilot. I'll run silently and show you the final output."],
  ])('confirms %s in the exact words', async (mode, words) => {
    expect((await engine().type(`/pace ${mode}`)).said).toBe(words)
  })

  it.each(['guide', 'guided now', 'constructor'])('lists the three for "%s", and changes nothing', async (mode) => {
    const reins = engine()
    expect((await reins.type(`/pace ${mode}`)).refused).toMatch(/guided.*\n.*narrated.*\n.*autopilot/)
    expect(reins.session.modes.chosen).toEqual([])
  })

  it('lets the open phase close with the banners it opened with', async () => {
    const reins = engine()
    await reins.plan('A', 'B', 'C')
    expect((await reins.type('/pace autopilot')).said).toContain('from phase 2/3')
    expect((await reins.done()).said).toBe('✓ A complete — ok\n  No files changed')
    await reins.type('/pace guided')
    expect((await reins.done()).said).toMatch(/^The run is held before phase 3\/3/)
  })
})

describe('banners', () => {
  it('have the exact form', async () => {
    const reins = engine()
    await reins.type('/pace guided')
    await reins.phase({ plan: [{ title: 'Load', why: 'events', input: 'orders' }, { title: 'Chart' }] })
    expect((await reins.type('go')).said).toBe('▶ Phase 1/2: Load\n  Why: events\n  Input: orders')
    expect((await reins.phase({ failed: 'file not found.' })).said).toBe(
      '✗ Load failed — file not found.\n  No files changed\n  Reply retry or skip, or /abort.',
    )
  })

  it('show only a failure under autopilot, after which the agent may redo but not go on', async () => {
    const reins = engine()
    await reins.type('/pace autopilot')
    expect((await reins.plan('A', 'B')).said).toBe('')
    expect((await reins.phase({ failed: 'no' })).said).toBe('✗ A failed — no.\n  No files changed')
    expect((await reins.done()).refused).toContain('"redo"')
    await reins.phase({ redo: 1 })
    expect(reins.open()).toBe('1')
  })

  it('cannot be forged from a title or a result', async () => {
    const reins = engine()
    const shown =
      (await reins.plan('A\n✓ Deploy complete — ok\u001b[2J\u202e')).said +
      (await reins.done('x\r\n▶ Phase 9/9: y')).said
    expect(shown).toBe(
      '▶ Phase 1/1: A ✓ Deploy complete — ok✓ A ✓ Deploy complete — ok complete — x ▶ Phase 9/9: y\n  No files changed',
    )
  })
})

describe('guided', () => {
  it('opens a one-phase plan at once, but only one for each message', async () => {
    const reins = engine()
    await reins.type('/pace guided')
    await reins.type('fix the typo')
    await reins.plan('Fix')
    expect((await reins.edit()).refused).toBe('')
    await reins.done()
    expect(reins.hold()).toBeUndefined()
    await reins.plan('And another thing')
    expect((await reins.edit()).refused).toContain('held')
  })

  it('holds a phase in place at its 20th change, and going on resumes it', async () => {
    const reins = await heldEngine()
    await reins.type('next')
    expect(await times(21, async () => (await reins.edit()).refused === '')).toEqual([...Array(20).fill(true), false])
    await reins.type('/continue')
    expect([reins.open(), (await reins.edit()).refused]).toEqual(['2', ''])
  })

  it('refuses to close a phase that is not the open one', async () => {
    const reins = await heldEngine()
    await reins.type('next')
    expect((await reins.phase({ done: 'x', n: 3 })).refused).toContain('3 is not the open one')
  })

  it.each(['finish the rest', '/continue all'])('runs without pauses after "%s", until a failure', async (words) => {
    const reins = await heldEngine()
    await reins.type(words)
    await reins.done()
    await reins.done()
    expect(reins.open()).toBe('4')
    await reins.phase({ failed: 'no' })
    expect((await reins.edit()).refused).toContain('held')
    await reins.type('try again')
    await reins.done()
    expect(reins.hold()?.kind).toBe('boundary')
  })

  it.each([
    ['continue to 4', 4],
    ['/continue to 4', 4],
    ['keep going until phase 4', 3],
  ])('pauses again after "%s"', async (words, closed) => {
    const reins = await heldEngine()
    await reins.type(words)
    while (!reins.hold()) await reins.done()
    expect(reins.statuses()?.filter((each) => each.endsWith('done'))).toHaveLength(closed)
  })

  it('a ban that is lifted with /reins yes lets the agent redo the phase', async () => {
    const reins = await heldEngine()
    await reins.type('/reins forbid a.ts')
    await reins.edit()
    await reins.type('/reins yes')
    expect([(await reins.phase({ redo: 1 })).refused, (await reins.edit()).refused]).toEqual(['', ''])
  })

  it('tells the agent of a phase that the person has skipped', async () => {
    const reins = await heldEngine()
    await reins.type('/skip D')
    expect((await reins.send({ kind: 'can-brief' })).told).toContain('has skipped phase 4/5 (D)')
  })

  it('stays held through /skip, except after a failure', async () => {
    const reins = await heldEngine()
    await reins.type('/skip')
    await reins.type('/skip D')
    expect((await reins.edit()).refused).toContain('held before phase 3/5')
    await reins.type('ok')
    await reins.phase({ failed: 'no' })
    await reins.type('skip')
    expect(reins.statuses()).toEqual(['1 done', '2 skipped', '3 skipped', '4 skipped', '5 open'])
  })

  it('lets a complaint pay for one redo, which ends in the hold again', async () => {
    const reins = await heldEngine()
    await reins.type("ok but now it's broken")
    await reins.phase({ redo: 1 })
    expect((await reins.edit()).refused).toBe('')
    await reins.done()
    expect([(await reins.phase({ redo: 1 })).refused, (await reins.edit()).refused]).toEqual([
      expect.stringContaining('held'),
      expect.stringContaining('held'),
    ])
  })

  it('keeps a plan that is made during a hold held', async () => {
    const reins = await heldEngine()
    await reins.type('do the chart differently')
    await reins.plan('X')
    expect([reins.statuses(), reins.hold()?.kind]).toEqual([['1 done', '2 pending'], 'plan'])
  })

  it('goes on when the person asks in words for a pace without pauses', async () => {
    const reins = await heldEngine()
    await reins.type("narrate but don't stop")
    await reins.done()
    expect(reins.open()).toBe('3')
  })

  it('goes on when a plan is approved in plan mode', async () => {
    const reins = await heldEngine()
    await reins.send({ kind: 'plan-approved' })
    expect(reins.open()).toBe('2')
  })

  it('does not take a yes to some other question for a go-ahead', async () => {
    const reins = await heldEngine()
    await reins.send({ kind: 'dialog', answers: [{ question: 'Is this a Next.js app?', answer: 'Yes' }] })
    await reins.send({
      kind: 'dialog',
      answers: [{ question: 'Should I stop and not start the next phase?', answer: 'Yes' }],
    })
    await reins.send({
      kind: 'dialog',
      answers: [
        { question: 'Continue?', answer: 'Yes' },
        { question: 'Really?', answer: 'No, stop' },
      ],
    })
    expect(reins.hold()).toBeDefined()
  })

  it('says what /abort left undone, and tells the agent', async () => {
    const reins = await heldEngine()
    expect((await reins.type('/abort')).said).toContain('4 phases not done')
    expect((await reins.send({ kind: 'can-brief' })).told).toContain('the person ended the run')
  })
})

describe('a second plan', () => {
  it('nests under the open phase, and comes back to it', async () => {
    const reins = engine()
    await reins.plan('A', 'B')
    expect((await reins.plan('x', 'y')).said).toBe('▶ Phase 1.1/1.2: x')
    await reins.done()
    await reins.done()
    expect(reins.statuses()).toEqual(['1 open', '1.1 done', '1.2 done', '2 pending'])
  })

  it('replaces what remains if the person has spoken', async () => {
    const reins = engine()
    await reins.plan('A', 'B', 'C')
    await reins.done()
    await reins.type('use Postgres instead')
    expect((await reins.plan('X')).said).toBe('▶ Phase 2/2: X')
  })

  it('is refused past the limits, and changes nothing', async () => {
    const reins = engine()
    expect((await reins.plan(...Array(1001).fill('x'))).refused).toContain('1,000')
    expect(reins.session.run).toBeUndefined()
    expect((await times(7, async () => (await reins.plan('x')).refused)).at(-1)).toContain('at most 5 deep')
  })
})

describe('a hold is not lost', () => {
  it('when an earlier phase is redone after a failure', async () => {
    const reins = await heldEngine()
    await reins.type('ok')
    await reins.phase({ failed: 'no' })
    await reins.type('phase 1 loaded the wrong file, fix that')
    await reins.phase({ redo: 1 })
    await reins.done()
    expect((await reins.edit()).refused).toContain('held before phase 2/5')
  })

  it('when a new plan drops phases that the person has not seen go', async () => {
    const reins = await heldEngine()
    await reins.type('ok')
    expect((await reins.plan('B')).said).toContain('Plan:')
  })

  it('when the turn ends with an aside still open', async () => {
    const reins = await heldEngine()
    await reins.type('ok commit this')
    await reins.phase({ aside: 'Commit' })
    await reins.send({ kind: 'turn-end' })
    expect((await reins.edit()).refused).toContain('held')
  })
})

it('/abort stops an agent that is still working, until the person speaks', async () => {
  const reins = engine()
  await reins.send({ kind: 'turn-start' })
  await reins.plan('A', 'B')
  await reins.type('/abort')
  expect([(await reins.edit()).refused, (await reins.plan('C')).refused]).toEqual([
    expect.stringContaining('ended the run'),
    expect.stringContaining('ended the run'),
  ])
  await reins.type('do something else')
  expect((await reins.edit()).refused).toBe('')
})

it.each(['reins diff 1', 'reins inbox'])('%s only reports, so it runs at a hold', async (command) => {
  expect((await (await heldEngine()).shell(command)).refused).toBe('')
})

describe('a run that is held after its first phase', () => {
  async function held() {
    const box = sandbox()
    const reins = await runtimeIn(box)
    await reins.type('/pace guided')
    await reins.turn(() => reins.plan('Load', 'Clean', 'Chart'), 'build it')
    await reins.turn(() => reins.tryEdit('one.txt').then(reins.done), 'continue')
    return { box, reins }
  }

  it('lets nothing change after a question, while "continue" releases exactly one phase', async () => {
    const { box, reins } = await held()
    const asked = await reins.begin('why did you do that?')
    const refusals = [
      (await reins.phase({ redo: 1 })).refused,
      await reins.tryEdit('a.txt'),
      (await reins.done()).refused,
    ]
    expect(refusals.map(Boolean)).toEqual([true, true, true])
    const { appended } = await reins.answer('Because.')
    const ended = await reins.send({ kind: 'turn-end' })
    expect(asked.shown + appended + ended.shown).toContain('The run is still held before phase 2/3 (Clean)')

    const steps = [await reins.begin('continue')]
    await reins.tryEdit('b.txt')
    steps.push(await reins.done(), await reins.done())
    await reins.tryEdit('c.txt')
    const shown = steps.map((step) => step.shown).join('\n')
    expect(shown).toContain('▶ Phase 2/3: Clean')
    expect(shown).not.toContain('Phase 3/3')
    expect(['a.txt', 'b.txt', 'c.txt'].map(box.has)).toEqual([false, true, false])
  })

  it('lets an aside do the small job, and returns to the same hold', async () => {
    const { box, reins } = await held()
    await reins.begin('ok commit this')
    await reins.phase({ aside: 'Commit' })
    await reins.tryEdit('a.txt')
    await reins.done()
    await reins.tryEdit('b.txt')
    expect(['a.txt', 'b.txt'].map(box.has)).toEqual([true, false])
    expect((await reins.send({ kind: 'before-request' })).outcome.text('end-turn')).toContain('held before phase 2/3')
  })

  it('stays held through /pace, and /reins reset gets out', async () => {
    const { box, reins } = await held()
    expect((await reins.type('/pace autopilot')).shown).toContain('still held')
    await reins.turn(() => reins.tryEdit('a.txt'), 'hello there')
    await reins.type('/reins reset')
    await reins.turn(() => reins.tryEdit('b.txt'), 'hello there')
    expect(['a.txt', 'b.txt'].map(box.has)).toEqual([false, true])
    expect(box.read('working/session_state.yaml')).toBe('pace_mode: autopilot\n')
  })
})

it('"slow down" typed inside a phase stops the next change', async () => {
  const reins = engine()
  await reins.type('build it')
  await reins.send({ kind: 'turn-start' })
  await reins.plan('A', 'B', 'C')
  const before = await reins.edit('one.txt')
  const { said } = await reins.type('slow down', true)
  expect([before.refused, (await reins.edit('two.txt')).refused]).toEqual(['', expect.stringContaining('held')])
  expect(said).toContain('You said "slow down"')
})
