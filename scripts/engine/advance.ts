import { inForce, mayAsk } from '../modes/in-force.ts'
import { isSkillRun, type SkillRun, settleParents, unaccountedGates, withRecord } from '../run/execution.ts'
import { isRequiredSignOff } from '../run/gate.ts'
import { type Ending, isSettled, patch, type Run, revised, type Step, versionOf } from '../run/run.ts'
import { failedStep, findSteps, nextStep, openStep, stepById, stepsLeft } from '../run/tree.ts'
import { closingBanner, openingBanner } from '../view/banners.ts'
import { heldText } from '../view/holds.ts'
import { standing } from '../view/standing.ts'
import { type Draft, refuse, say, setLive } from './draft.ts'
import { beginHold, isGuided } from './holds.ts'

/** A draft in which a run is known to exist. */
export type Running = Draft & { run: Run }

export const isRunning = (draft: Draft): draft is Running => draft.run !== undefined && !draft.run.ended

/** A draft whose run is a skill's. */
export type Executing = Running & { run: SkillRun }

export const isExecuting = (draft: Draft): draft is Executing => isRunning(draft) && isSkillRun(draft.run)

/** The open step, if the agent may act on it now and `n` names no other. */
export function stepInHand(draft: Running, n?: string | null): Step {
  const step = openStep(draft.run)
  if (!step || draft.hold || draft.aside || failedStep(draft.run)) refuse(standing(draft))
  if (n && !findSteps(draft.run, n).includes(step)) refuse(`Refused: ${n} is not the open one. ${standing(draft)}`)
  return step
}

export function open(draft: Running, step: Step): void {
  const isQuiet = inForce(draft.modes, 'pace') === 'autopilot' && !isGuided(draft)
  const opened: Step = { ...step, status: 'open', result: undefined, isQuiet, attempts: (step.attempts ?? 0) + 1 }
  draft.run = patch(draft.run, step, opened)
  Object.assign(draft, { hold: undefined, hasCredit: false })
  setLive(draft, { changes: 0, mustEndTurn: false })

  if (rejectsUnsigned(draft)) return
  if (!isQuiet) say(draft, openingBanner(draft.run, step))
  const child = nextStep(draft.run)
  if (child) open(draft, child)
}

/**
 * With nobody to sign off, the open step must not go on: the agent could do the deed before it
 * came to the gate. Returns whether it was rejected.
 */
export function rejectsUnsigned(draft: Running): boolean {
  const step = draft.run.skill?.mode === 'auto' ? openStep(draft.run) : undefined
  const gate =
    step && unaccountedGates(step).find((number) => step.gates?.slice(number - 1, number).some(isRequiredSignOff))
  if (step && gate) rejectAtGate(draft, step, gate)
  return Boolean(gate)
}

export function rejectAtGate(draft: Running, step: Step, number: number): void {
  const gate = step.gates?.[number - 1]
  draft.run = withRecord(draft.run, step, number, { kind: 'unanswerable' })
  close(
    draft,
    step,
    'rejected',
    `it needs ${gate?.isSignOff ? 'a sign-off' : 'input'} that nobody gave ("${gate?.text}")`,
  )
}

/** Opens what comes next, goes back to the step that a nested plan came from, or ends the run. */
export function advance(draft: Running): void {
  draft.run = settleParents(draft.run)
  draft.hold = undefined
  const next = nextStep(draft.run)
  if (next) open(draft, next)
  else if (!stepsLeft(draft.run).length) endRun(draft, 'done')
}

export function close(
  draft: Running,
  step: Step,
  status: 'done' | 'failed' | 'skipped' | 'rejected',
  result: string,
): void {
  draft.run = settleParents(patch(draft.run, step, { status, result }))
  const passEnd = stepById(draft.run, draft.pass)
  if (status === 'failed' || (passEnd && isSettled(passEnd))) draft.pass = undefined

  const failure = failedStep(draft.run)
  const mustHold = draft.isRedoing || (isGuided(draft) && !draft.pass) || (failure && draft.run.skill)
  const isShown = status === 'failed' || status === 'rejected' || !step.isQuiet
  if (status !== 'rejected' && mustHold && (failure || nextStep(draft.run))) {
    const hold = { kind: failure ? 'failure' : 'boundary', after: isShown ? step.id : undefined } as const
    beginHold(draft, hold)
    return say(draft, heldText(draft.run, hold))
  }
  draft.isRedoing = false
  if (isShown) say(draft, closingBanner({ ...step, status, result }, draft.run))
  if (status === 'rejected') endRun(draft, 'rejected')
  else if (!failure) advance(draft)
}

export function endRun(draft: Running, ended: Ending): void {
  draft.run = revised(draft.run, { ended })
  Object.assign(draft, { hold: undefined, aside: undefined, isRedoing: false, pass: undefined })
  // The person watched this one, so a later report need not repeat it.
  if (!draft.run.skill && mayAsk(draft.modes)) draft.reported = versionOf(draft.run)
  if (ended === 'rejected') draft.isBlocked = true
}
