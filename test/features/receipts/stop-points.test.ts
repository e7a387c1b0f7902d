import { describe, expect, it } from 'vitest'
import { extract } from '../../../scripts/extract/extract.ts'
import { readStopPoint } from '../../../scripts/language/stop-point.ts'
import { engine, heldEngine } from '../../kit/engine.ts'

it.each([
  ['migrate it all, but stop before you drop the old table', 'drop the old table'],
  ['pause before phase 4', 'phase 4'],
  ['walk the list and stop before the last item', undefined],
  ['stop before each step', undefined],
  ['the log says "stop before you drop it"', undefined],
])('in %j the stop point is %j', (text, words) => {
  expect(readStopPoint(text)?.words).toBe(words)
})

describe('a stop point', () => {
  it('is not passed by "finish the rest"', () => {
    const reins = heldEngine()
    reins.type('/reins stop-before 4')
    reins.type('finish the rest')
    reins.done()
    expect(reins.done().said).toContain('This is your stop point. The run is held before phase 4/5')
    reins.type('just run it silently')
    expect(reins.open()).toBeUndefined()
    reins.type('continue')
    expect(reins.open()).toBe('4')
  })

  it('cannot be dropped by a new plan', () => {
    const reins = engine()
    reins.phase({ plan: [{ title: 'Copy' }, { title: 'Drop', stop: true }] })
    reins.type('use Postgres')
    expect(reins.plan('Do it all').refused).toContain('stop before "Drop"')
    reins.plan('Copy to Postgres', 'Drop')
    reins.done()
    expect(reins.hold()?.kind).toBe('stop')
  })

  it('is not cleared by a plan that marks another one', () => {
    const reins = engine()
    for (const words of ['dropping the table', 'pushing to prod']) reins.type(`/reins stop-before ${words}`)
    const plan = (stop) =>
      reins.phase({ plan: [{ title: 'Copy' }, { title: 'Drop', stop: true }, { title: 'Push', stop }] })
    expect(plan(false).refused).toContain('"pushing to prod"')
    expect(plan(true).refused).toBe('')
  })

  it('that is set before a skill starts holds at its step, or keeps the skill from starting', () => {
    const skill = { ...extract(Buffer.from('## Step 1: Build\n## Step 2: Deploy\n'), 's'), path: '/s', folder: '/' }
    const load = { kind: 'skill-loaded', request: { skill: 's', prompt: '', depth: 0 }, skill, workdir: '/' }
    const [reins, other] = [engine(), engine()]
    reins.type('/reins stop-before deploy')
    reins.send(load)
    reins.type('go')
    expect(reins.edit().refused).toBe('')
    reins.done()
    expect(reins.hold()?.kind).toBe('stop')
    other.type('/reins stop-before the party')
    expect(other.send(load).refused).toContain('"the party" names no step')
    expect(other.session.run).toBeUndefined()
  })

  it('that the work never reached is not reported as waiting', () => {
    const reins = engine()
    for (const line of ['/reins away', '/reins stop-before 3']) reins.type(line)
    reins.plan('Copy', 'Check', 'Drop')
    reins.phase({ failed: 'no disk' })
    expect(reins.send({ kind: 'answer', text: 'Failed.' }).texts('append')).toContain('Drop (not started)')
  })

  it('ends unattended work, which is reported as waiting', () => {
    const reins = engine()
    for (const line of ['/reins away', '/reins stop-before 2']) reins.type(line)
    reins.send({ kind: 'turn-start' })
    reins.plan('Copy', 'Drop')
    reins.done()
    expect(reins.send({ kind: 'before-request' }).texts('append')).toContain('Drop (waiting for you at its stop point)')
  })
})

it('/reins undo, five prompts after the switch, changes nothing and names /reins revert and /pace', () => {
  const reins = heldEngine()
  for (const text of ['why?', 'ok', 'and?']) reins.type(text)
  reins.done()
  expect(reins.type('/reins undo').refused).toMatch(/\/reins revert.*\/pace/)
  expect(reins.type('/pace').said).toContain('Pace is guided')
})
