import type { Control } from '../../core/control.ts'
import { holdBehind, isAsked, waiverOf, working } from '../../core/control.ts'
import type { Draft, Running } from '../../core/draft.ts'
import { isRunning, refuse, say, setLive } from '../../core/draft.ts'
import { nestUnder, replaceRemaining } from '../../core/run/plan.ts'
import type { Run, Step } from '../../core/run/run.ts'
import { MAX_DEPTH, MAX_STEPS, stepLimit } from '../../core/run/run.ts'
import { failedStep, isTooDeepForChildren, openStep } from '../../core/run/tree.ts'
import { fingerprint, timestamp } from '../../text/names.ts'
import { advance } from './advance.ts'
import { guidance } from './guidance.ts'
import { heldText } from './hold-texts.ts'
import { beginHold, pausesBetweenSteps } from './holds.ts'
import type { Move } from './phase-input.ts'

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
  else refuse(`The plan can change only after the person's next message. ${guidance(draft)}`)
  requireRoom(draft, isNested ? within : undefined)
  draft.raise({ kind: 'planned', before })

  // A single phase takes the place of one that the person had already let open, unless it drops others unseen.
  const isPaidFor = plan.length === 1 && !dropsPhases && (isAsked({ control }) || within !== undefined)
  const isApproved =
    ('isPlanApproved' in control && control.isPlanApproved) || (control.kind === 'held' && control.reply === 'fix')
  const wasHeld = control.kind !== 'idle' && control.kind !== 'working'
  draft.control = working('nests', isNested ? waiverOf(draft) : undefined)
  if (!isApproved && (wasHeld || (pausesBetweenSteps(draft) && !isPaidFor))) return holdForPlan(draft)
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
export function beginRun(draft: Draft, run: Run): Running {
  draft.raise({ kind: 'run-beginning' })
  draft.run = { ...run, session: draft.id, startedAt: draft.at }
  draft.control = working('nests')
  return draft as Running
}

function holdForPlan(draft: Running): void {
  const hold = { kind: 'plan' } as const
  beginHold(draft, hold)
  say(draft, heldText(draft.run, hold))
}

/** Refuses a plan that has just taken the run past a limit. */
export function requireRoom({ run }: Running, parent: Step | undefined): void {
  if (parent && isTooDeepForChildren(run, parent))
    refuse(`Plans nest at most ${MAX_DEPTH} deep. Do this as part of the open phase.`)
  if (run.steps.length > MAX_STEPS) refuse(`The run would be over ${stepLimit()}. Plan fewer, larger phases.`)
}
