import type { Refusal } from '../kernel/verdict.ts'
import { inForce, mayAsk } from '../modes/modes.ts'
import { changedNothing, closingBanner, openingBanner } from './banners.ts'
import {
  endWaiver,
  goesOnAfterFix,
  holdBehind,
  isAsked,
  passesStopAfterRedo,
  spendMessage,
  toBlocked,
  toIdle,
  toWorking,
  waiverOf,
} from './control.ts'
import { refuseHere } from './guidance.ts'
import { isGuided, letAgentWork, pausesBetweenSteps, showHold } from './holds.ts'
import { type Draft, isRunning, note, type Running, say } from './machine.ts'
import { totalLine } from './report.ts'
import { type Ending, isSettled, patch, revised, type Step } from './run.ts'
import {
  failedStep,
  findSteps,
  nextStep,
  openStep,
  settleParents,
  stepById,
  stepsLeft,
  unanswerableGate,
  withRecord,
} from './steps.ts'

/** The open step, if the agent may act on it now and `n` names no other. */
export function stepInHand(draft: Running, n?: string | null): Step | Refusal {
  const step = openStep(draft.run)
  if (!step || holdBehind(draft) || failedStep(draft.run)) return refuseHere(draft)
  if (n && !findSteps(draft.run, n).includes(step)) return refuseHere(draft, `Refused: ${n} is not the open one.`)
  return step
}

/** Opens a step, or holds before it if it is a stop point. `passesStop` means that the person has just said to go on. */
function enter(draft: Running, step: Step, passesStop = false): void {
  if (!step.stop || passesStop) return open(draft, step, passesStop)
  showHold(draft, { kind: 'stop' })
}

/** Opens a step. The control state must already be `working` or `redoing`. */
export function open(draft: Running, step: Step, passesStop = false): void {
  const isQuiet = inForce(draft.modes, 'pace') === 'autopilot' && !isGuided(draft)
  const opened: Step = {
    ...step,
    status: 'open',
    result: undefined,
    receipt: undefined,
    isQuiet,
    attempts: (step.attempts ?? 0) + 1,
  }
  draft.run = patch(draft.run, step, opened)
  spendMessage(draft)
  letAgentWork(draft)
  noteOpened(draft)

  if (rejectsUnsigned(draft)) return
  if (!isQuiet) say(draft, openingBanner(draft.run, step))
  const child = nextStep(draft.run)
  if (child) enter(draft, child, passesStop && step.stop)
}

export function noteOpened(draft: Running): void {
  takeUpAgain(draft)
  if (draft.run.skill?.isFresh && draft.control.kind === 'working' && !draft.takesAgentsWord)
    draft.turn.isFreshDue = !draft.turn.toldToStop
  note(draft, { kind: 'step-opened' })
}

/** The agent is at work again after an interruption. A call that was under way, and ends late, does not count. */
export function takeUpAgain(draft: Draft): void {
  if (draft.isWorking && !draft.turn.toldToStop) draft.interruptedStep = undefined
}

/**
 * With nobody to sign off, the open step must not go on: the agent could do what the gate guards before it
 * came to the gate. Returns whether it was rejected.
 */
export function rejectsUnsigned(draft: Running): boolean {
  const step = openStep(draft.run)
  const gate = step && unanswerableGate(draft.run, step)
  if (step && gate) rejectAtGate(draft, step, gate.number)
  return Boolean(gate)
}

export function rejectAtGate(draft: Running, step: Step, number: number): void {
  const gate = step.gates?.[number - 1]
  draft.run = withRecord(draft.run, step, number, { kind: 'unanswerable' })
  const needed = gate?.isSignOff ? 'a sign-off' : gate?.isTheirs ? 'an answer' : 'input'
  close(draft, step, 'rejected', `it needs ${needed} that nobody gave ("${gate?.text}")`)
}

/** Opens what comes next, goes back to the step that a nested plan came from, or ends the run. */
export function advance(draft: Running, passesStop = false): void {
  draft.run = settleParents(draft.run)
  const next = nextStep(draft.run)
  if (next) enter(draft, next, passesStop)
  else if (!stepsLeft(draft.run).length) endRun(draft, 'done')
}

type Closed = 'done' | 'failed' | 'skipped' | 'rejected'

/** Closes a step, and then holds or goes on. `call` is the id of the tool call that reported it, which a rewind can take back. */
export function close(draft: Running, step: Step, status: Closed, result: string, call?: string): void {
  const closings = call && status === 'done' ? [...(step.closings ?? []), { call, result }] : step.closings
  draft.run = settleParents(patch(draft.run, step, { status, result, closings }))
  const waiverEnd = stepById(draft.run, waiverOf(draft))
  if (status === 'failed' || (waiverEnd && isSettled(waiverEnd))) endWaiver(draft)

  const failure = failedStep(draft.run)
  const isRedone = draft.control.kind === 'redoing'
  const goesOn = goesOnAfterFix(draft) && !failure
  const mustHold = (!goesOn && (isRedone || pausesBetweenSteps(draft))) || (failure && draft.run.skill)
  const isShown = status === 'failed' || status === 'rejected' || !step.isQuiet
  if (status !== 'rejected' && mustHold && (failure || nextStep(draft.run))) {
    return showHold(draft, { kind: failure ? 'failure' : 'boundary', after: isShown ? step.id : undefined })
  }
  const passesStop = passesStopAfterRedo(draft)
  if (isRedone) toWorking(draft, 'nests')
  const closed = stepById(draft.run, step.id) ?? step
  // Of several steps in a row that change nothing, only the first says so.
  const isRepeat = [closed, draft.run.steps[draft.run.steps.indexOf(closed) - 1]].every(changedNothing)
  if (isShown) say(draft, closingBanner(isRepeat ? { ...closed, receipt: undefined } : closed, draft.run))
  if (status === 'rejected') endRun(draft, 'rejected')
  else if (!failure) advance(draft, passesStop)
}

export function endRun(draft: Running, ended: Ending): void {
  draft.run = revised(draft.run, { ended })
  // An agent that is in the middle of its turn would otherwise carry on with the ended run.
  const stopsAgent = ended === 'rejected' || (ended === 'aborted' && draft.isWorking)
  if (stopsAgent) toBlocked(draft)
  else toIdle(draft, ended === 'done' && isAsked(draft))
  showTotal(draft)
  note(draft, { kind: 'run-ended', run: draft.run })
}

/** Shows the total as a run ends, except for a skill run or unattended work, whose summary or report includes it. */
function showTotal(draft: Running): void {
  const { run, modes } = draft
  if (run.skill || !mayAsk(modes) || !run.steps.some(({ attempts }) => attempts)) return
  const text = totalLine(run)
  if (text && run.lastCheck?.hasFailed) say(draft, { kind: 'failed', text })
  else if (run.steps.length > 1 && inForce(modes, 'pace') !== 'autopilot') say(draft, text)
}

/** Sets the agent going, if the run is not over. */
export function wake(draft: Draft): void {
  if (isRunning(draft)) draft.out.wake = 'Continue.'
}
