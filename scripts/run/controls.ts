import { goesOnAfterNo } from '../extract/skill.ts'
import { isRefusal, type Refusal, refuse, refuseUsage, type Verdict } from '../kernel/verdict.ts'
import { count, oneLine, quoted } from '../text/plain.ts'
import { advance, close, endRun, open, rejectAtGate, rejectsUnsigned, wake } from './advance.ts'
import { heldNotice, stepLabel, stepName, stepWord } from './banners.ts'
import {
  type ByPerson,
  type Hold,
  holdBehind,
  holdOf,
  isInPlace,
  noteMessage,
  notePlanApproved,
  setWaiver,
  toHeld,
  toIdle,
  toWorking,
  WHOLE_RUN,
  waiverOf,
} from './control.ts'
import { letAgentWork, stayHeld } from './holds.ts'
import { isRunning, type PersonsDraft, type Running, say, tell } from './machine.ts'
import { isSettled, patchWhere, type Step } from './run.ts'
import {
  branchOf,
  failedStep,
  findSteps,
  firstPending,
  gateAt,
  lastClosedStep,
  nextStep,
  openStep,
  settleParents,
  stepHeldIn,
  stepsLeft,
  withRecord,
} from './steps.ts'
import { stopAgents } from './stopping.ts'

// What the person can do to a run, by a command, a button or in words.

/** A run under way that the person is moving. */
export type Steering = Running & ByPerson

const NOTHING_RUNS = 'No run is under way.'

/** The one step that a name stands for, as long as it is not closed. */
function namedStep({ run }: Running, name: string): Step | Refusal {
  const matches = findSteps(run, name)
  const [step] = matches
  if (step && matches.length === 1)
    return isSettled(step) ? refuseUsage(`${stepLabel(run, step)} is already ${step.status}.`) : step
  const options = (step ? matches : stepsLeft(run)).slice(0, 12).map((each) => `${each.n} ${each.title}`)
  return refuseUsage(
    `${quoted(name)} names ${step ? 'more than one' : 'nothing'} in this run. Choose from: ${options.join('; ')}.`,
  )
}

/** Waives pauses to the end of the run, or until `last` is done. */
export function waivePauses(draft: Steering, last?: Step): void {
  if (draft.control.kind === 'redoing') toWorking(draft, 'nests')
  if (draft.control.kind === 'aside') toHeld(draft, draft.control.hold)
  setWaiver(draft, last?.id ?? WHOLE_RUN)
  const until = last ? `${stepName(draft.run, last)} is done` : 'the end of this run'
  say(draft, `No pauses until ${until}. A failure still holds.`)
}

/** How a gate was answered: with a clear no, or with /continue in place of words. */
interface Answering {
  isNo?: boolean
  isCommand?: boolean
}

/**
 * Lets exactly one thing go on: the retry of a failure, the step that was stopped, or the next step.
 * At a gate, `answer` goes on record, and a no to a sign-off rejects the step, unless it says what to do then.
 */
export function goOn(draft: PersonsDraft, answer?: string, how?: Answering): void {
  if (!isRunning(draft)) return
  const hold = holdBehind(draft)
  if (hold?.gate && !leaveGate(draft, hold, answer, how)) return
  const failure = failedStep(draft.run)
  const stopped = openStep(draft.run)
  // "Finish the rest" passes a stop point only if the hold was shown as one.
  const passesStop = hold?.before === nextStep(draft.run)?.id && (hold?.kind === 'stop' || !waiverOf(draft))
  toWorking(draft, 'replaces', waiverOf(draft))
  letAgentWork(draft)
  draft.turn.toldToStop = undefined
  if (failure) open(draft, failure)
  else if (!stopped || stopped.isParent || (hold && !isInPlace(hold))) advance(draft, passesStop)
  else if (!rejectsUnsigned(draft)) say(draft, `Going on with ${stepName(draft.run, stopped)}.`)
}

/** The person asked for a mode without pauses. That is no go-ahead for a stop point. */
export function goOnUnlessStopped(draft: PersonsDraft): void {
  const hold = holdOf(draft)
  if (draft.run && hold && !isInPlace(hold) && nextStep(draft.run)?.stop) say(draft, heldNotice(draft.run, hold))
  else goOn(draft)
}

/**
 * Deals with the gate that the run is held at, and returns whether its step goes on. Without an answer
 * the person only asked for fewer pauses, which is no way past a critical gate.
 */
function leaveGate(draft: Steering, hold: Hold, answer?: string, { isNo, isCommand }: Answering = {}): boolean {
  const { gate: number = 0 } = hold
  const step = openStep(draft.run)
  const gate = gateAt(draft.run, hold)
  if (!step || !gate) return true
  if (answer !== undefined) {
    draft.run = withRecord(draft.run, step, number, { kind: 'answered', words: oneLine(answer), isCommand })
    const isRejected = isNo && gate.isSignOff && !goesOnAfterNo(gate, step.text)
    if (isRejected) close(draft, step, 'rejected', 'the person did not sign off')
    return !isRejected
  }
  if (gate.kind === 'routine') return true
  if (draft.run.skill?.mode === 'auto') rejectAtGate(draft, step, number)
  else say(draft, heldNotice(draft.run, hold))
  return false
}

export function skipStep(draft: Steering, step: Step): void {
  const branch = branchOf(draft.run, step)
  const skipped = patchWhere(draft.run, (each) => branch.has(each.id) && !isSettled(each), {
    status: 'skipped',
    result: 'by the person',
    isSkippedByPerson: true,
  })
  draft.run = settleParents(skipped)
  say(draft, `Skipped ${stepName(draft.run, step)}.`)
}

/** The step that "skip" means when it names none. */
export function stepToSkip(draft: Running): Step | undefined {
  const { run } = draft
  const hold = holdOf(draft)
  const isCutShort = hold ? isInPlace(hold) : openStep(run)?.id === draft.interruptedStep
  const stopped = isCutShort ? openStep(run) : undefined
  return failedStep(run) ?? stopped ?? firstPending(run)
}

export const NOTHING_TO_SKIP = 'Nothing is left to skip. /abort ends the run.'

export function skipCommand(draft: PersonsDraft, name: string): Verdict {
  if (!isRunning(draft)) return refuse(NOTHING_RUNS)
  const step = name ? namedStep(draft, name) : (stepToSkip(draft) ?? refuse(NOTHING_TO_SKIP))
  if (isRefusal(step)) return step
  if (skip(draft, step) && !holdOf(draft)) wake(draft)
}

/** Returns whether the run went on. Only skipping a failure does that: any other hold stays. */
export function skip(draft: Steering, step: Step): boolean {
  const { run } = draft
  const hold = holdOf(draft)
  skipStep(draft, step)
  tell(draft, `Reins: the person has skipped ${stepName(run, step)}, so leave that work undone.`)

  const isOver = !stepsLeft(draft.run).length
  if (isOver || step.status === 'failed' || (step.status === 'open' && !hold)) {
    if (isOver) say(draft, 'Nothing is left, so the run is over.')
    goOn(draft)
    return !isOver
  }
  if (hold) {
    const staysAsItIs =
      (isInPlace(hold) && step.status !== 'open') || hold.kind === 'failure' || hold.kind === 'confirm'
    const next: Hold = staysAsItIs ? hold : { kind: 'boundary', before: hold.before }
    toHeld(draft, next, waiverOf(draft))
    say(draft, heldNotice(draft.run, next))
  }
  return false
}

export function explain(draft: PersonsDraft): Verdict {
  const { run } = draft
  if (!run) return refuse('No run is under way, so there is no phase to explain.')
  const step = stepHeldIn(run, holdOf(draft)) ?? lastClosedStep(run) ?? openStep(run)
  stayHeld(draft, 'question')
  const subject = step
    ? `${stepWord(run)} ${step.n} in more detail: what you did, why, and what you found`
    : 'the plan in more detail'
  draft.out.wake = `Explain ${subject}. Change nothing.`
}

export function abort(draft: PersonsDraft): Verdict {
  if (!isRunning(draft)) return refuse(NOTHING_RUNS)
  const left = stepsLeft(draft.run).length
  endRun(draft, 'aborted')
  say(draft, `Run aborted with ${count(left, stepWord(draft.run))} not done. Nothing was deleted.`)
  stopAgents(draft)
}

/** Whether these are plainly arguments of /continue, as against the name of a session to resume. */
export const isForContinue = (args: string): boolean =>
  /^(?:all|(?:to|through) .+|\d[\d.a-z]{0,4}|)$/i.test(args.trim())

export function proceed(draft: PersonsDraft, args: string): Verdict {
  if (!isRunning(draft)) return refuse(NOTHING_RUNS)
  const isStopped = holdOf(draft) !== undefined || !draft.isWorking
  const last = /^(?:all)?$/i.test(args) ? undefined : namedStep(draft, args.replace(/^(?:to|through) +/i, ''))
  if (isRefusal(last)) return last
  if (args) waivePauses(draft, last)
  if (isStopped || holdOf(draft)) {
    goOn(draft, `/continue ${args}`, { isCommand: true })
    if (!holdOf(draft)) wake(draft)
  } else if (!args) say(draft, 'Nothing is held: the agent is still working.')
}

/** The person has approved a plan in the client's own dialog. */
export function approvePlan(draft: PersonsDraft): void {
  noteMessage(draft)
  if (holdOf(draft)) goOn(draft)
  notePlanApproved(draft)
}

export function resetRun(draft: PersonsDraft): void {
  if (isRunning(draft)) endRun(draft, 'aborted')
  toIdle(draft)
  draft.unplacedStops = undefined
  draft.turn.toldToStop = undefined
}

/** Sets an agent that has stopped going again on the step that it could not close. */
export function reportAgain(draft: PersonsDraft): void {
  if (!isRunning(draft) || (draft.isWorking && !holdOf(draft))) return
  if (failedStep(draft.run) || openStep(draft.run)) goOn(draft)
  wake(draft)
}
