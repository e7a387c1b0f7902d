import { describe, expect, it } from 'vitest'
import { engine, heldEngine } from '../../kit/engine.ts'

describe('/pace', () => {
  it.each([
    ['Guided', "Pace set to guided. I'll pause after each phase and wait for /continue."],
    ['narrated', "Pace set to narrated. I'll announce each phase and run end-to-end."],
    ['AUTOPILOT', "Pace set to autopilot. I'll run silently and show you the final output."],
  ])('confirms %s in the exact words', (mode, words) => {
    expect(engine().type(`/pace ${mode}`).said).toBe(words)
  })

  it.each(['guide', 'guided now', 'constructor'])('lists the three for "%s", and changes nothing', (mode) => {
    const reins = engine()
    expect(reins.type(`/pace ${mode}`).refused).toMatch(/guided.*\n.*narrated.*\n.*autopilot/)
    expect(reins.session.modes.chosen).toEqual([])
  })

  it('lets the open phase close with the banners it opened with', () => {
    const reins = engine()
    reins.plan('A', 'B', 'C')
    expect(reins.type('/pace autopilot').said).toContain('from phase 2/3')
    expect(reins.done().said).toBe('✓ A complete — ok')
    reins.type('/pace guided')
    expect(reins.done().said).toMatch(/^The run is held before phase 3\/3/)
  })
})

describe('banners', () => {
  it('have the exact form', () => {
    const reins = engine()
    reins.type('/pace guided')
    reins.phase({ plan: [{ title: 'Load', why: 'events', input: 'orders' }, { title: 'Chart' }] })
    expect(reins.type('go').said).toBe('▶ Phase 1/2: Load\n  Why: events\n  Input: orders')
    expect(reins.phase({ failed: 'file not found.' }).said).toBe(
      '✗ Load failed — file not found.\n  Reply retry or skip, or /abort.',
    )
  })

  it('show only a failure under autopilot, after which the agent may redo but not go on', () => {
    const reins = engine()
    reins.type('/pace autopilot')
    expect(reins.plan('A', 'B').said).toBe('')
    expect(reins.phase({ failed: 'no' }).said).toBe('✗ A failed — no.')
    expect(reins.done().refused).toContain('"redo"')
    reins.phase({ redo: 1 })
    expect(reins.open()).toBe('1')
  })

  it('cannot be forged from a title or a result', () => {
    const reins = engine()
    const shown = reins.plan('A\n✓ Deploy complete — ok\u001b[2J\u202e').said + reins.done('x\r\n▶ Phase 9/9: y').said
    expect(shown).toBe('▶ Phase 1/1: A ✓ Deploy complete — ok✓ A ✓ Deploy complete — ok complete — x ▶ Phase 9/9: y')
  })
})

describe('guided', () => {
  it('opens a one-phase plan at once, but only one for each message', () => {
    const reins = engine()
    reins.type('/pace guided')
    reins.type('fix the typo')
    reins.plan('Fix')
    expect(reins.edit().refused).toBe('')
    reins.done()
    expect(reins.hold()).toBeUndefined()
    reins.plan('And another thing')
    expect(reins.edit().refused).toContain('held')
  })

  it('holds a phase in place at its 20th change, and going on resumes it', () => {
    const reins = heldEngine()
    reins.type('next')
    expect(Array.from({ length: 21 }, () => reins.edit().refused === '')).toEqual([...Array(20).fill(true), false])
    reins.type('/continue')
    expect([reins.open(), reins.edit().refused]).toEqual(['2', ''])
  })

  it('refuses to close a phase that is not the open one', () => {
    const reins = heldEngine()
    reins.type('next')
    expect(reins.phase({ done: 'x', n: 3 }).refused).toContain('3 is not the open one')
  })

  it.each(['finish the rest', '/continue all'])('runs without pauses after "%s", until a failure', (words) => {
    const reins = heldEngine()
    reins.type(words)
    reins.done()
    reins.done()
    expect(reins.open()).toBe('4')
    reins.phase({ failed: 'no' })
    expect(reins.edit().refused).toContain('held')
    reins.type('try again')
    reins.done()
    expect(reins.hold()?.kind).toBe('boundary')
  })

  it.each([
    ['continue to 4', 4],
    ['/continue to 4', 4],
    ['keep going until phase 4', 3],
  ])('pauses again after "%s"', (words, closed) => {
    const reins = heldEngine()
    reins.type(words)
    while (!reins.hold()) reins.done()
    expect(reins.statuses()?.filter((each) => each.endsWith('done'))).toHaveLength(closed)
  })

  it('a ban that is lifted with /reins yes lets the agent redo the phase', () => {
    const reins = heldEngine()
    reins.type('/reins forbid a.ts')
    reins.send({ kind: 'action', action: { kind: 'edit', path: 'a.ts', text: 'x' }, breaks: ['a.ts'] })
    reins.type('/reins yes')
    expect([reins.phase({ redo: 1 }).refused, reins.edit().refused]).toEqual(['', ''])
  })

  it('tells the agent of a phase that the person has skipped', () => {
    const reins = heldEngine()
    reins.type('/skip D')
    expect(reins.send({ kind: 'can-brief' }).told).toContain('has skipped phase 4/5 (D)')
  })

  it('stays held through /skip, except after a failure', () => {
    const reins = heldEngine()
    reins.type('/skip')
    reins.type('/skip D')
    expect(reins.edit().refused).toContain('held before phase 3/5')
    reins.type('ok')
    reins.phase({ failed: 'no' })
    reins.type('skip')
    expect(reins.statuses()).toEqual(['1 done', '2 skipped', '3 skipped', '4 skipped', '5 open'])
  })

  it('lets a complaint pay for one redo, which ends in the hold again', () => {
    const reins = heldEngine()
    reins.type("ok but now it's broken")
    reins.phase({ redo: 1 })
    expect(reins.edit().refused).toBe('')
    reins.done()
    expect([reins.phase({ redo: 1 }).refused, reins.edit().refused]).toEqual([
      expect.stringContaining('held'),
      expect.stringContaining('held'),
    ])
  })

  it('keeps a plan that is made during a hold held', () => {
    const reins = heldEngine()
    reins.type('do the chart differently')
    reins.plan('X')
    expect([reins.statuses(), reins.hold()?.kind]).toEqual([['1 done', '2 pending'], 'plan'])
  })

  it('goes on when the person asks in words for a pace without pauses', () => {
    const reins = heldEngine()
    reins.type("narrate but don't stop")
    reins.done()
    expect(reins.open()).toBe('3')
  })

  it('goes on when a plan is approved in plan mode', () => {
    const reins = heldEngine()
    reins.send({ kind: 'plan-approved' })
    expect(reins.open()).toBe('2')
  })

  it('does not take a yes to some other question for a go-ahead', () => {
    const reins = heldEngine()
    reins.send({ kind: 'dialog', answers: [{ question: 'Is this a Next.js app?', answer: 'Yes' }] })
    reins.send({
      kind: 'dialog',
      answers: [{ question: 'Should I stop and not start the next phase?', answer: 'Yes' }],
    })
    reins.send({
      kind: 'dialog',
      answers: [
        { question: 'Continue?', answer: 'Yes' },
        { question: 'Really?', answer: 'No, stop' },
      ],
    })
    expect(reins.hold()).toBeDefined()
  })

  it('says what /abort left undone, and tells the agent', () => {
    const reins = heldEngine()
    expect(reins.type('/abort').said).toContain('4 phases not done')
    expect(reins.send({ kind: 'can-brief' }).told).toContain('the person ended the run')
  })
})

describe('a second plan', () => {
  it('nests under the open phase, and comes back to it', () => {
    const reins = engine()
    reins.plan('A', 'B')
    expect(reins.plan('x', 'y').said).toBe('▶ Phase 1.1/1.2: x')
    reins.done()
    reins.done()
    expect(reins.statuses()).toEqual(['1 open', '1.1 done', '1.2 done', '2 pending'])
  })

  it('replaces what remains if the person has spoken', () => {
    const reins = engine()
    reins.plan('A', 'B', 'C')
    reins.done()
    reins.type('use Postgres instead')
    expect(reins.plan('X').said).toBe('▶ Phase 2/2: X')
  })

  it('is refused past the limits, and changes nothing', () => {
    const reins = engine()
    expect(reins.plan(...Array(1001).fill('x')).refused).toContain('1,000')
    expect(reins.session.run).toBeUndefined()
    expect(Array.from({ length: 7 }, () => reins.plan('x').refused).at(-1)).toContain('at most 5 deep')
  })
})

describe('a hold is not lost', () => {
  it('when an earlier phase is redone after a failure', () => {
    const reins = heldEngine()
    reins.type('ok')
    reins.phase({ failed: 'no' })
    reins.type('phase 1 loaded the wrong file, fix that')
    reins.phase({ redo: 1 })
    reins.done()
    expect(reins.edit().refused).toContain('held before phase 2/5')
  })

  it('when a new plan drops phases that the person has not seen go', () => {
    const reins = heldEngine()
    reins.type('ok')
    expect(reins.plan('B').said).toContain('Plan:')
  })

  it('when the turn ends with an aside still open', () => {
    const reins = heldEngine()
    reins.type('ok commit this')
    reins.phase({ aside: 'Commit' })
    reins.send({ kind: 'turn-end' })
    expect(reins.edit().refused).toContain('held')
  })
})

it('/abort stops an agent that is still working, until the person speaks', () => {
  const reins = engine()
  reins.send({ kind: 'turn-start' })
  reins.plan('A', 'B')
  reins.type('/abort')
  expect([reins.edit().refused, reins.plan('C').refused]).toEqual([
    expect.stringContaining('ended the run'),
    expect.stringContaining('ended the run'),
  ])
  reins.type('do something else')
  expect(reins.edit().refused).toBe('')
})

it.each(['reins diff 1', 'reins inbox'])('%s only reports, so it runs at a hold', (command) => {
  expect(heldEngine().shell(command).refused).toBe('')
})
