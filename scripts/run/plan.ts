import { MAX_DEPTH, MAX_STEPS, stepLimit } from '../extract/skill.ts'
import { refuse, type Verdict } from '../kernel/verdict.ts'
import { inForce } from '../modes/modes.ts'
import { fingerprint, timestamp } from '../text/paths.ts'
import { advance } from './advance.ts'
import { planListing } from './banners.ts'
import type { PhaseCall } from './call.ts'
import { type Control, holdBehind, isAsked, setNextPlan, toWorking, waiverOf } from './control.ts'
import { guidance } from './guidance.ts'
import { pausesBetweenSteps, showHold } from './holds.ts'
import { type Draft, isRunning, note, type Running, say, tell } from './machine.ts'
import { isSettled, type Run, revised, type Step } from './run.ts'
import {
  childrenOf,
  endOfBranch,
  failedStep,
  firstPending,
  isTooDeepForChildren,
  openStep,
  stepsLeft,
} from './steps.ts'
import { placeStops } from './stop-points.ts'

export type Planned = Pick<Step, 'title' | 'why' | 'input' | 'stop' | 'isGiven'>

/** The plan's entries as pending steps. Their ids include the run's revision, so none is ever reused. */
function newSteps(run: Run, plan: Planned[], parent?: Step): Step[] {
  const before = childrenOf(run, parent?.id).length
  return plan.map(({ title, why, input, stop, isGiven }, i) => ({
    stop,
    isGiven,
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
function replaceRemaining(run: Run, plan: Planned[]): Run {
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
export function takePlan(draft: Draft, { plan, id: call }: PhaseCall<'plan'>): Verdict {
  const { control } = draft
  // Only the person changes steps that were given. A go-ahead asks for no change.
  if (
    isRunning(draft) &&
    control.kind === 'working' &&
    !control.isAsked &&
    !draft.turn.dictated &&
    stepsLeft(draft.run).some(({ isGiven }) => isGiven)
  )
    return tell(
      draft,
      `Reins: that plan is not needed, since the run has these phases already.\n${planListing(draft.run)}\n${guidance(draft)}`,
    )
  if (!isRunning(draft)) {
    const id = `pace-${timestamp(draft.at).toLowerCase()}-${fingerprint(`${draft.session}${draft.at}${draft.run?.id}`)}`
    beginRun(draft, { id, revision: 0, steps: [], plannedBy: call })
  }
  if (!isRunning(draft)) return
  const within = failedStep(draft.run) ? undefined : openStep(draft.run)
  const isNested = !replacesPlan(control)
  const dropsPhases = !isNested && firstPending(draft.run) !== undefined

  const before = draft.run.steps
  if (!isNested) draft.run = replaceRemaining(draft.run, plan)
  else if (within && !holdBehind(draft)) draft.run = nestUnder(draft.run, within, plan)
  else return refuse(`The plan can change only after the person's next message. ${guidance(draft)}`)
  const refusal = requireRoom(draft, isNested ? within : undefined) ?? placeStops(draft, before)
  if (refusal) return refusal

  // A plan of one phase needs no approval if the person has just asked for work, and no pending phase is dropped.
  const isSmallJob = plan.length === 1 && !dropsPhases && (isAsked({ control }) || within !== undefined)

  const isDictated = draft.turn.dictated !== undefined && !isNested && isAsked({ control })
  draft.turn.dictated = undefined
  const isApproved =
    isDictated ||
    ('isPlanApproved' in control && control.isPlanApproved) ||
    (control.kind === 'held' && control.reply === 'fix')
  const wasHeld = control.kind !== 'idle' && control.kind !== 'working'
  toWorking(draft, 'nests', isNested ? waiverOf(draft) : undefined)
  if (!isApproved && (wasHeld || (pausesBetweenSteps(draft) && !isSmallJob))) return showHold(draft, { kind: 'plan' })
  if (isDictated && inForce(draft.modes, 'pace') !== 'autopilot') say(draft, planListing(draft.run))
  // Opening a phase resets the count of changes, and a new plan must not be a way around that limit.
  const { changes } = draft.turn
  advance(draft)
  if (within) draft.turn.changes = changes
}

/** The first plan after a message from the person replaces what remains. Any other is part of the open step. */
function replacesPlan(control: Control): boolean {
  if (control.kind === 'working') return control.nextPlan === 'replaces'
  return control.kind !== 'held' || control.reply !== undefined || control.hold.kind !== 'plan'
}

/** Makes a run this session's. It starts with nothing open. */
export function beginRun(draft: Draft, run: Run): asserts draft is Running {
  note(draft, { kind: 'run-began', before: draft.run })
  draft.run = { ...run, session: draft.session, startedAt: draft.at }
  draft.runModeForUndo = undefined
  draft.runModeForBack = undefined
  toWorking(draft, 'nests')
}

/** Refuses a plan that has just taken the run past a limit. */
export function requireRoom({ run }: Running, parent: Step | undefined): Verdict {
  if (parent && isTooDeepForChildren(run, parent))
    return refuse(`Plans nest at most ${MAX_DEPTH} deep. Do this as part of the open phase.`)
  if (run.steps.length > MAX_STEPS) return refuse(`The run would be over ${stepLimit()}. Plan fewer, larger phases.`)
}

/** A plan that follows a skill is that skill's own, and must not replace the person's. */
export const expectNestedPlan = (draft: Draft): void => setNextPlan(draft, 'nests')
