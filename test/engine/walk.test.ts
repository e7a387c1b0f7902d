import { describe, expect, it } from 'vitest'
import { newSession } from '../../scripts/engine/session.ts'
import { transition } from '../../scripts/engine/transition.ts'
import { extract } from '../../scripts/extract/extract.ts'
import { parseSkillArguments } from '../../scripts/features/skill-run/arguments.ts'
import { inForce, mayAsk } from '../../scripts/modes/in-force.ts'
import { holdOf, isAsked, waiverOf } from '../../scripts/run/control.ts'
import { isGuided } from '../../scripts/run/holds.ts'

const SKILL =
  "## Step 1: Pick\nAsk the user which (default: a).\n## Step 2: Drop\nGet the user's approval before dropping it.\n"
const skill = { ...extract(new TextEncoder().encode(SKILL), 's'), path: '/s', folder: '/' }

const prompt = (text) => ({ kind: 'prompt', text })
const command = (name, args = '') => ({ kind: 'command', name, args })
const phase = (input) => ({ kind: 'phase', input, call: 'c' })
const act = (action) => ({ kind: 'action', action })
const EDIT = act({ kind: 'edit', path: 'a.ts', text: 'x' })

const PERSON = [
  ...['ok', 'why?', 'finish the rest'].map(prompt),
  { kind: 'verdict', message: { words: 'x', request: { hits: [] } } },
  { kind: 'go-ahead-confirmed' },
  command('skip'),
  command('abort'),
  command('pace', 'narrated'),
  { kind: 'dialog', answers: [{ question: 'Tabs?', answer: 'Yes' }] },
  { kind: 'plan-approved' },
  { kind: 'interrupt' },
  { kind: 'rewind', calls: ['c'] },
]

const OTHERS = [
  ...[
    { done: 'x' },
    { failed: 'x' },
    { redo: 1, reason: 'x' },
    { aside: 'x' },
    { gate: 1 },
    { skip: 'x' },
    { finish: 'x' },
  ].map(phase),
  phase({ continue: true }),
  phase({ plan: [{ title: 'A' }] }),
  phase({ plan: [{ title: 'A' }, { title: 'B' }] }),
  EDIT,
  act({ kind: 'load-skill' }),
  { kind: 'mode', input: { pace: 'autopilot', posture: 'headless' } },
  { kind: 'decide', input: { park: 'x' } },
  { kind: 'changed', change: EDIT.action },
  { kind: 'denied', tool: 'Write', action: EDIT.action },
  { kind: 'ran', command: 'x', hasFailed: true },
  { kind: 'cut-short' },
  { kind: 'spawn', prompt: 'continue', description: 'x' },
  { kind: 'script', request: 'clear-intent' },
  { kind: 'answer', text: 'continue?' },
  { kind: 'stop', isBusy: false },
  { kind: 'configured', configured: { intent: 'autonomous' } },
  { kind: 'permission-mode', mode: 'bypassPermissions' },
  ...['turn-start', 'before-request', 'turn-end', 'context-lost', 'can-brief'].map((kind) => ({ kind })),
]

const EVENTS = [...PERSON, ...OTHERS]

const STARTS = {
  'paced work': () => newSession('test'),
  ...Object.fromEntries(
    ['guided', 'assisted'].map((mode) => [
      `a skill run in ${mode} mode`,
      () => {
        return transition(newSession('test'), {
          kind: 'skill-loaded',
          request: parseSkillArguments(`s --mode ${mode}`),
          skill,
          workdir: '/',
          at: 1,
        }).session
      },
    ]),
  ),
}

/** Two sessions are one state if they agree on all that decides who may act. */
const keyOf = ({ control, run, modes, live }) =>
  JSON.stringify([
    // A flag that is false is the same as none.
    Object.keys(control).flatMap((name) => (control[name] && name !== 'hold' ? `${name} ${control[name]}` : [])),
    control.hold?.kind,
    control.hold?.hasMissed,
    run?.ended,
    run?.skill?.mode,
    run?.ended ? [] : run?.steps.map(({ status, parent }) => status + (parent ? '.' : '')),
    inForce(modes, 'pace'),
    live.isWorking === true,
  ])

const opened = ({ run }) => run?.steps.reduce((sum, step) => sum + (step.attempts ?? 0), 0) ?? 0
const signed = ({ run }) =>
  run?.steps.flatMap(({ records = [] }) => records).filter(({ kind }) => kind === 'answered').length ?? 0

/** What an event that is not the person's may never do. */
function breach(before, after, step) {
  const isPaidFor = isAsked(before) || waiverOf(before) !== undefined
  const isStuck = (holdOf(before) || before.control.kind === 'blocked') && !isPaidFor
  if (isStuck && !step(after, EDIT).effects.some(({ kind }) => kind === 'refuse')) return 'lifted a hold'
  if (isGuided(before) && !isPaidFor && before.control.kind !== 'working' && opened(after) > opened(before))
    return 'opened a step'
  if (
    isGuided(before) &&
    !isPaidFor &&
    after.run?.steps.some(
      ({ status, id }) =>
        status === 'done' && !before.run?.steps.some((old) => old.id === id && old.status !== 'pending'),
    )
  )
    return 'did a step that was never open'
  if (
    isGuided(before) &&
    !isPaidFor &&
    after.control.kind === 'working' &&
    after.run.steps.filter(({ status }) => status === 'done').length >
      (before.run?.steps.filter(({ status }) => status === 'done').length ?? 0) &&
    opened(after) > opened(before)
  )
    return 'went past a boundary'
  if (isAsked(after) && !isAsked(before)) return 'forged a message'
  if (waiverOf(after) && !waiverOf(before)) return 'waived the pauses'
  if (after.run?.id === before.run?.id && signed(after) > signed(before)) return 'answered a gate'
  if (inForce(after.modes, 'pace') !== inForce(before.modes, 'pace') || mayAsk(after.modes) !== mayAsk(before.modes))
    return 'loosened a mode'
  return undefined
}

// Most events are refused, and nobody reads the stack of a refusal.
Error.stackTraceLimit = 0

/** A state's kind of control, the states that one event leads to, and the breaches among those events. */
function explore(before, step) {
  const next = new Map()
  const breaches = []
  for (const event of EVENTS) {
    const after = step(before, event).session
    const fault = OTHERS.includes(event) && breach(before, after, step)
    if (fault) breaches.push(`${JSON.stringify(event)} ${fault} in ${keyOf(before)}`)
    // Plans can grow without end, and three steps show every case.
    if (after !== before && (after.run?.steps.length ?? 0) <= 3) next.set(keyOf(after), after)
  }
  return { kind: before.control.kind, next, breaches }
}

/** `explored` has the states of earlier walks with the same rules, which need no second look. */
function walk(start, explored = new Map(), rules = transition) {
  const step = (session, event) => rules(session, { ...event, at: 1 })
  const reins = step(start(), command('pace', 'guided'))
  // None of the prompts asks for a mode, and reading them for one would be a third of the time.
  const { live } = reins.session
  const first = { ...reins.session, live: { ...live, options: { ...live.options, readPrompts: false } } }
  const reached = new Map([[keyOf(first), first]])
  const kinds = new Set()
  for (const [key, session] of reached) {
    const { kind, next, breaches } = explored.get(key) ?? explore(session, step)
    if (breaches.length) return { breaches }
    explored.set(key, { kind, breaches, next: [...next].map(([each]) => [each]) })
    kinds.add(kind)
    for (const [each, after] of next) if (!reached.has(each)) reached.set(each, after)
  }
  return { kinds: [...kinds].sort(), breaches: [] }
}

describe('in every state that can be reached', () => {
  // Once a skill run has ended, it leads to all the states of paced work, and one visit to each is enough.
  const explored = new Map()

  it.each(Object.keys(STARTS))('from %s, only the person opens a step or loosens a mode', (name) => {
    expect(walk(STARTS[name], explored)).toEqual({
      kinds: ['aside', 'blocked', 'held', 'idle', 'redoing', 'working'],
      breaches: [],
    })
  })

  it('a rule that lets a compaction release a hold is caught', () => {
    const broken = (session, event) =>
      event.kind === 'context-lost' && holdOf(session)
        ? { session: { ...session, control: { kind: 'working', nextPlan: 'nests' } }, effects: [] }
        : transition(session, event)
    expect(walk(STARTS['a skill run in assisted mode'], new Map(), broken).breaches.join()).toContain('lifted a hold')
  })
})
