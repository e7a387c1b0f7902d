import { inForce } from '../modes/in-force.ts'
import { type Ending, isSettled, patch, type Run, revised, type Step } from '../run/run.ts'
import { failedStep, nextStep, openStep, stepById } from '../run/tree.ts'
import { closingBanner, openingBanner } from '../view/banners.ts'
import { heldText } from '../view/holds.ts'
import { type Draft, say, setLive } from './draft.ts'
import { beginHold, isGuided } from './holds.ts'
import { PASS_ALL } from './session.ts'

/** A draft in which a run is known to exist. */
export type Running = Draft & { run: Run }

export const isRunning = (draft: Draft): draft is Running => draft.run !== undefined && !draft.run.ended

export function open(draft: Running, step: Step): void {
  const isQuiet = inForce(draft.modes, 'pace') === 'autopilot'
  draft.run = patch(draft.run, step, { status: 'open', result: undefined, isQuiet, attempts: (step.attempts ?? 0) + 1 })
  Object.assign(draft, { hold: undefined, hasCredit: false })
  setLive(draft, { changes: 0, mustEndTurn: false })
  if (!isQuiet) say(draft, openingBanner(draft.run, step))
  const child = nextStep(draft.run)
  if (child) open(draft, child)
}

/** Opens what comes next, goes back to the step that a nested plan came from, or ends the run. */
export function advance(draft: Running): void {
  const next = nextStep(draft.run)
  draft.hold = undefined
  if (next) open(draft, next)
  else if (!openStep(draft.run)) endRun(draft, 'done')
}

export function close(draft: Running, step: Step, status: 'done' | 'failed' | 'skipped', result: string): void {
  draft.run = patch(draft.run, step, { status, result })
  const passEnd = stepById(draft.run, draft.pass)
  if (status === 'failed' || (passEnd && isSettled(passEnd))) draft.pass = undefined

  const mustHold = draft.isRedoing || (isGuided(draft) && !draft.pass)
  const failure = failedStep(draft.run)
  const kind = failure ? 'failure' : 'boundary'
  const isHeld = mustHold && (failure || nextStep(draft.run))
  const isShown = status === 'failed' || !step.isQuiet
  if (isHeld) {
    const hold = { kind, after: isShown ? step.id : undefined } as const
    beginHold(draft, hold)
    return say(draft, heldText(draft.run, hold))
  }
  draft.isRedoing = false
  if (isShown) say(draft, closingBanner({ ...step, status, result }))
  if (!failure) advance(draft)
}

export function endRun(draft: Running, ended: Ending): void {
  draft.run = revised(draft.run, { ended })
  Object.assign(draft, { hold: undefined, aside: undefined, isRedoing: false, pass: undefined })
}

export const passThrough = (step: Step | undefined): string => step?.id ?? PASS_ALL
