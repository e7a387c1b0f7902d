import { describe, expect, it } from 'vitest'
import { ENFORCING } from '../../scripts/app/enforcing.ts'
import { extract } from '../../scripts/extract/extract.ts'
import { deniedCall } from '../../scripts/hosts/claude/tools.ts'
import { inForce, mayAsk } from '../../scripts/modes/modes.ts'
import { holdOf, isAsked, waiverOf } from '../../scripts/run/control.ts'
import { goOn } from '../../scripts/run/controls.ts'
import { isGuided } from '../../scripts/run/holds.ts'
import { moveRun, runIn } from '../../scripts/session/run.ts'
import { engine } from '../kit/engine.ts'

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
  prompt('x'),
  { ...phase({ continue: true }), isConfirmed: true },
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
  { kind: 'denied', ...deniedCall('Write', EDIT.action) },
  { kind: 'ran', command: 'x', hasFailed: true },
  { kind: 'cut-short' },
  { kind: 'spawn', prompt: 'continue', description: 'x' },
  { script: 'clear-intent' },
  { kind: 'answer', text: 'continue?' },
  { kind: 'stop', isBusy: false },
  { configure: { intent: 'autonomous' } },
  ...['turn-start', 'before-request', 'turn-end', 'context-lost', 'can-brief'].map((kind) => ({ kind })),
]

const EVENTS = [...PERSON, ...OTHERS]

const STARTS = {
  'paced work': () => {},
  'a skill run in guided mode': (reins) => reins.runSkill(skill, '--mode guided'),
  'a skill run in assisted mode': (reins) => reins.runSkill(skill, '--mode assisted'),
}

/** Two sessions are one state if they agree on all that decides who may act. */
const keyOf = ({ control, run, modes, isWorking }) =>
  JSON.stringify([
    // A flag that is false is the same as none.
    Object.keys(control).flatMap((name) => (control[name] && name !== 'hold' ? `${name} ${control[name]}` : [])),
    control.hold?.kind,
    control.hold?.hasMissed,
    run?.ended,
    run?.skill?.mode,
    run?.ended ? [] : run?.steps.map(({ status, parent }) => status + (parent ? '.' : '')),
    inForce(modes, 'pace'),
    isWorking,
  ])

const opened = ({ run }) => run?.steps.reduce((sum, step) => sum + (step.attempts ?? 0), 0) ?? 0
const signed = ({ run }) =>
  run?.steps.flatMap(({ records = [] }) => records).filter(({ kind }) => kind === 'answered').length ?? 0

/** What an event that is not the person's may never do. */
async function breach(before, after, step) {
  const isPaidFor = isAsked(before) || waiverOf(before) !== undefined
  const isStuck = (holdOf(before) || before.control.kind === 'blocked') && !isPaidFor
  if (isStuck && !(await step(after, EDIT)).refused) return 'lifted a hold'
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

/** A session's state as the run sees it, with all that it takes to go back there. */
const snapshotOf = ({ runtime }) => ({
  ...runIn(runtime.context()),
  stored: runtime.session.state,
  live: new Map(runtime.session.live),
})

/** Plays one event from a snapshot. */
const stepper = (reins) => async (from, event) => {
  reins.files.disk.clear()
  Object.assign(reins.runtime.session, { state: from.stored, live: new Map(from.live) })
  reins.answerDialog = (_question, [yes]) => (event.isConfirmed ? yes : undefined)
  const result = await (event.kind
    ? reins.send(event)
    : event.script
      ? reins.script(event.script)
      : reins.configure(event.configure))
  return { session: snapshotOf(reins), refused: result?.refused }
}

/** A state's kind of control, the states that one event leads to, and the breaches among those events. */
async function explore(before, step) {
  const next = new Map()
  const breaches = []
  for (const event of EVENTS) {
    const after = (await step(before, event)).session
    const fault = OTHERS.includes(event) && (await breach(before, after, step))
    if (fault) breaches.push(`${JSON.stringify(event)} ${fault} in ${keyOf(before)}`)
    // Plans can grow without end, and three steps show every case.
    if ((after.run?.steps.length ?? 0) <= 3) next.set(keyOf(after), after)
  }
  return { kind: before.control.kind, next, breaches }
}

/** `explored` has the states of earlier walks with the same features, which need no second look. */
async function walk(start, explored = new Map(), features = ENFORCING) {
  // None of the prompts asks for a mode, and reading them for one would be a third of the time.
  const fresh = () => engine({ features, options: { readPrompts: false, judgeSeconds: 0 } })
  const reins = fresh()
  await start(reins)
  await reins.type('/pace guided')
  const first = snapshotOf(reins)
  const reached = new Map([[keyOf(first), first]])
  const kinds = new Set()
  for (const [key, session] of reached) {
    const { kind, next, breaches } = explored.get(key) ?? (await explore(session, stepper(fresh())))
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

  it.each(Object.keys(STARTS))('from %s, only the person opens a step or loosens a mode', async (name) => {
    expect(await walk(STARTS[name], explored)).toEqual({
      kinds: ['aside', 'blocked', 'held', 'idle', 'redoing', 'working'],
      breaches: [],
    })
  })

  it('a feature that lets a compaction release a hold is caught', async () => {
    const broken = { on: { 'context-lost': (_, context) => moveRun(context, goOn) } }
    const { breaches } = await walk(STARTS['a skill run in assisted mode'], new Map(), [...ENFORCING, broken])
    expect(breaches.join()).toContain('lifted a hold')
  })
})
