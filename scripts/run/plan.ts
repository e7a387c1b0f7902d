import { type Draft, isRunning, type Running, reject, say, setLive } from '../core/draft.ts'
import type { StoredSession } from '../core/session.ts'
import { MAX_DEPTH, MAX_STEPS, stepLimit } from '../extract/skill.ts'
import { inForce } from '../modes/in-force.ts'
import { fingerprint, timestamp } from '../text/names.ts'
import { advance } from './advance.ts'
import { heldBanner, planListing } from './banners.ts'
import { type Control, holdBehind, isAsked, toWorking, waiverOf } from './control.ts'
import { guidance } from './guidance.ts'
import { beginHold, pausesBetweenSteps } from './holds.ts'
import type { Move } from './phase-call.ts'
import { isSettled, type Run, revised, type Step } from './run.ts'
import { childrenOf, endOfBranch, failedStep, isTooDeepForChildren, openStep } from './tree.ts'

export type Planned = Pick<Step, 'title' | 'why' | 'input' | 'stop'>

/** The plan's entries as pending steps. Their ids include the run's revision, so none is ever reused. */
function newSteps(run: Run, plan: Planned[], parent?: Step): Step[] {
  const before = childrenOf(run, parent?.id).length
  return plan.map(({ title, why, input, stop }, i) => ({
    stop,
    title,
    why,
    input,
    id: `${run.revision}-${i + 1}`,
    parent: parent?.id,
    n: `${parent ? `${parent.n}.` : ''}${before + i + 1}`,
    status: 'pending',
  }))
}

/** Keeps what has been closed, drops the rest, and goes on with `plan`. */
export function replaceRemaining(run: Run, plan: Planned[]): Run {
  const reached = new Set<string | undefined>()
  for (const step of run.steps.toReversed()) {
    if (isSettled(step) || step.status === 'failed' || reached.has(step.id)) reached.add(step.id).add(step.parent)
  }
  const kept: Step[] = []
  const totals = new Map<string | undefined, number>()
  for (const step of run.steps.filter(({ id }) => reached.has(id))) {
    const place = (totals.get(step.parent) ?? 0) + 1
    totals.set(step.parent, place)
    const n = step.parent ? `${kept.findLast(({ id }) => id === step.parent)?.n}.${place}` : String(place)
    const failure = step.status === 'failed' ? `failed (${step.result}), then ` : ''
    const result = `${failure}replaced by a new plan`
    kept.push(isSettled(step) ? { ...step, n } : { ...step, n, status: 'skipped', result })
  }
  return revised(run, { steps: [...kept, ...newSteps({ ...run, steps: kept }, plan)] })
}

export function nestUnder<R extends Run>(run: R, parent: Step, plan: Planned[]): R {
  return revised(run, { steps: run.steps.toSpliced(endOfBranch(run, parent), 0, ...newSteps(run, plan, parent)) })
}

/** Starts a run, replaces what remains of one, or nests under its open step. */
export function takePlan(draft: Draft, { plan, call }: Move<'plan'>): void {
  const { control } = draft
  if (!isRunning(draft)) {
    const id = `pace-${timestamp(draft.at).toLowerCase()}-${fingerprint(`${draft.id}${draft.at}${draft.run?.id}`)}`
    beginRun(draft, { id, revision: 0, steps: [], plannedBy: call })
  }
  if (!isRunning(draft)) return
  const within = failedStep(draft.run) ? undefined : openStep(draft.run)
  const isNested = !replacesPlan(control)
  const dropsPhases = !isNested && draft.run.steps.some(({ status }) => status === 'pending')

  const before = draft.run.steps
  if (!isNested) draft.run = replaceRemaining(draft.run, plan)
  else if (within && !holdBehind(draft)) draft.run = nestUnder(draft.run, within, plan)
  else reject(`The plan can change only after the person's next message. ${guidance(draft)}`)
  requireRoom(draft, isNested ? within : undefined)
  draft.raise({ kind: 'planned', before })

  // A plan of one phase needs no approval if the person has just asked for work, and no pending phase is dropped.
  const isSmallJob = plan.length === 1 && !dropsPhases && (isAsked({ control }) || within !== undefined)

  const isDictated = draft.live.dictated !== undefined && !isNested && isAsked({ control })
  setLive(draft, { dictated: undefined })
  const isApproved =
    isDictated ||
    ('isPlanApproved' in control && control.isPlanApproved) ||
    (control.kind === 'held' && control.reply === 'fix')
  const wasHeld = control.kind !== 'idle' && control.kind !== 'working'
  toWorking(draft, 'nests', isNested ? waiverOf(draft) : undefined)
  if (!isApproved && (wasHeld || (pausesBetweenSteps(draft) && !isSmallJob))) return holdForPlan(draft)
  if (isDictated && inForce(draft.modes, 'pace') !== 'autopilot') say(draft, planListing(draft.run))
  // Opening a phase resets the count of changes, and a new plan must not be a way around that limit.
  const { changes } = draft.live
  advance(draft)
  if (within) setLive(draft, { changes })
}

/** The first plan after a message from the person replaces what remains. Any other is part of the open step. */
function replacesPlan(control: Control): boolean {
  if (control.kind === 'working') return control.nextPlan === 'replaces'
  return control.kind !== 'held' || control.reply !== undefined || control.hold.kind !== 'plan'
}

/** Makes a run this session's. It starts with nothing open. */
export function beginRun(draft: Draft, run: Run, from?: StoredSession): Running {
  draft.raise({ kind: 'run-beginning', run, from })
  draft.run = { ...run, session: draft.id, startedAt: draft.at }
  toWorking(draft, 'nests')
  if (run.skill) draft.raise({ kind: 'planned', before: [] })
  return draft as Running
}

function holdForPlan(draft: Running): void {
  const hold = { kind: 'plan' } as const
  beginHold(draft, hold)
  say(draft, heldBanner(draft.run, hold))
}

/** Refuses a plan that has just taken the run past a limit. */
export function requireRoom({ run }: Running, parent: Step | undefined): void {
  if (parent && isTooDeepForChildren(run, parent))
    reject(`Plans nest at most ${MAX_DEPTH} deep. Do this as part of the open phase.`)
  if (run.steps.length > MAX_STEPS) reject(`The run would be over ${stepLimit()}. Plan fewer, larger phases.`)
}
