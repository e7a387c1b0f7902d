import { nestUnder, replaceRemaining } from '../run/plan.ts'
import { MAX_DEPTH, MAX_STEPS, type Step, stepLimit, versionOf } from '../run/run.ts'
import { failedStep, isTooDeepForChildren, openStep } from '../run/tree.ts'
import { fingerprint, timestamp } from '../text/names.ts'
import { heldText } from '../view/holds.ts'
import { standing } from '../view/standing.ts'
import { advance, isRunning, type Running } from './advance.ts'
import { type Draft, refuse, say, setLive } from './draft.ts'
import { beginHold, isGuided } from './holds.ts'
import type { Move } from './phase-input.ts'

/** Starts a run, replaces what remains of one, or nests under its open step. */
export function takePlan(draft: Draft, { plan }: Move<'plan'>): void {
  const isNew = !isRunning(draft)
  if (isNew) {
    if (draft.run && !draft.run.skill && versionOf(draft.run) !== draft.reported)
      draft.earlierSteps = [...(draft.earlierSteps ?? []), ...draft.run.steps].slice(-MAX_STEPS)
    const id = `pace-${timestamp(draft.at).toLowerCase()}-${fingerprint(`${draft.id}${draft.at}${draft.run?.id}`)}`
    draft.run = { id, revision: 0, session: draft.id, steps: [] }
    draft.nudgedAt = undefined
  }
  if (!isRunning(draft)) return
  const within = failedStep(draft.run) ? undefined : openStep(draft.run)
  const dropsPhases = draft.mayReplan && draft.run.steps.some(({ status }) => status === 'pending')
  const wasHeld = Boolean(draft.hold || draft.aside || draft.isRedoing)

  const isNested = !isNew && !draft.mayReplan
  if (!isNested) {
    draft.run = replaceRemaining(draft.run, plan)
    draft.pass = undefined
  } else if (within && !draft.hold && !draft.aside) {
    draft.run = nestUnder(draft.run, within, plan)
  } else refuse(`The plan can change only after the person's next message. ${standing(draft)}`)
  requireRoom(draft, isNested ? within : undefined)

  draft.mayReplan = false
  // A single phase takes the place of one that the person had already let open, unless it drops others unseen.
  const isPaidFor = plan.length === 1 && !dropsPhases && (draft.hasCredit || within !== undefined)
  if (wasHeld || (isGuided(draft) && !draft.pass && !isPaidFor)) return holdForPlan(draft)
  const { changes } = draft.live
  advance(draft)
  if (within) setLive(draft, { changes })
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
