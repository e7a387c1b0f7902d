import { addNews, type Draft, emit, isRunning, type Running, reject, rejectUsage, say, setLive } from '../core/draft.ts'
import type { Handler } from '../core/rules.ts'
import { goesOnAfterNo } from '../extract/skill.ts'
import { stopAgents } from '../features/pace/agents.ts'
import { count, oneLine, quoted } from '../text/plain.ts'
import { advance, close, endRun, open, rejectAtGate, rejectsUnsigned } from './advance.ts'
import { heldNotice, stepLabel, stepName, stepWord } from './banners.ts'
import {
  type Hold,
  holdBehind,
  holdOf,
  isInPlace,
  setWaiver,
  toHeld,
  toWorking,
  WHOLE_RUN,
  waiverOf,
} from './control.ts'
import { letAgentWork, stayHeld } from './holds.ts'
import { withRecord } from './records.ts'
import { isSettled, patchWhere, type Step } from './run.ts'
import {
  branchOf,
  failedStep,
  findSteps,
  gateAt,
  lastClosedStep,
  nextStep,
  openStep,
  settleParents,
  stepsLeft,
} from './tree.ts'

// What the person can do to a run, by a command, a button or in words.

export function running(draft: Draft): Running {
  return isRunning(draft) ? draft : reject('No run is under way.')
}

function namedStep({ run }: Running, name: string): Step {
  const matches = findSteps(run, name)
  const [step] = matches
  if (step && matches.length === 1) return step
  const options = (step ? matches : stepsLeft(run)).slice(0, 12).map((each) => `${each.n} ${each.title}`)
  return rejectUsage(
    `${quoted(name)} names ${step ? 'more than one' : 'nothing'} in this run. Choose from: ${options.join('; ')}.`,
  )
}

/** Waives pauses to the end of the run, or until `last` is done. */
export function waivePauses(draft: Running, last?: Step): void {
  if (last && isSettled(last)) rejectUsage(`${stepLabel(draft.run, last)} is already ${last.status}.`)
  if (draft.control.kind === 'redoing') toWorking(draft, 'nests')
  if (draft.control.kind === 'aside') toHeld(draft, draft.control.hold)
  setWaiver(draft, last?.id ?? WHOLE_RUN)
  say(
    draft,
    `No pauses until ${last ? `${stepName(draft.run, last)} is done` : 'the end of this run'}. A failure still holds.`,
  )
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
export function goOn(draft: Running, answer?: string, how?: Answering): void {
  const hold = holdBehind(draft)
  if (hold?.gate && !leaveGate(draft, hold, answer, how)) return
  const failure = failedStep(draft.run)
  const stopped = openStep(draft.run)
  toWorking(draft, 'replaces', waiverOf(draft))
  letAgentWork(draft)
  setLive(draft, { toldToStop: undefined })
  if (failure) open(draft, failure)
  else if (!stopped || stopped.isParent || (hold && !isInPlace(hold)))
    advance(draft, hold !== undefined && hold.kind !== 'confirm')
  else if (!rejectsUnsigned(draft)) say(draft, `Going on with ${stepName(draft.run, stopped)}.`)
}

/** The person asked for a mode without pauses. That is no go-ahead for a stop point. */
export function goOnUnlessStopped(draft: Running): void {
  const hold = holdOf(draft)
  if (hold && !isInPlace(hold) && nextStep(draft.run)?.stop) say(draft, heldNotice(draft.run, hold))
  else goOn(draft)
}

/**
 * Deals with the gate that the run is held at, and returns whether its step goes on. Without an answer
 * the person only asked for fewer pauses, which is no way past a critical gate.
 */
function leaveGate(
  draft: Running,
  hold: Hold,
  answer: string | undefined,
  { isNo, isCommand }: Answering = {},
): boolean {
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

export function skipStep(draft: Running, step: Step): void {
  const branch = branchOf(draft.run, step)
  const skipped = patchWhere(draft.run, (each) => branch.has(each.id) && !isSettled(each), {
    status: 'skipped',
    result: 'by the person',
    isSkippedByPerson: true,
  })
  draft.run = settleParents(skipped)
  say(draft, `Skipped ${stepName(draft.run, step)}.`)
}

/** Returns whether the run went on. Only skipping a failure does that: any other hold stays. */
export function skip(draft: Running, name: string): boolean {
  const { run } = draft
  const hold = holdOf(draft)
  const isCutShort = hold ? isInPlace(hold) : openStep(run)?.id === draft.interruptedStep
  const stopped = isCutShort ? openStep(run) : undefined
  const step = name
    ? namedStep(draft, name)
    : (failedStep(run) ?? stopped ?? run.steps.find(({ status }) => status === 'pending'))
  if (!step) reject('Nothing is left to skip. /abort ends the run.')
  if (isSettled(step)) rejectUsage(`${stepLabel(run, step)} is already ${step.status}.`)
  skipStep(draft, step)
  addNews(draft, `Reins: the person has skipped ${stepName(run, step)}, so leave that work undone.`)

  const isOver = !stepsLeft(draft.run).length
  if (isOver || step.status === 'failed' || (step.status === 'open' && !hold)) {
    if (isOver) say(draft, 'Nothing is left, so the run is over.')
    goOn(draft)
    return !isOver
  }
  if (hold) {
    const staysAsItIs =
      (isInPlace(hold) && step.status !== 'open') || hold.kind === 'failure' || hold.kind === 'confirm'
    const next: Hold = staysAsItIs ? hold : { kind: 'boundary' }
    toHeld(draft, next, waiverOf(draft))
    say(draft, heldNotice(draft.run, next))
  }
  return false
}

function explain(draft: Draft): void {
  const { run } = draft
  if (!run) reject('No run is under way, so there is no phase to explain.')
  const hold = holdOf(draft)
  const step = (hold && isInPlace(hold) && openStep(run)) || lastClosedStep(run) || openStep(run)
  stayHeld(draft, 'question')
  const subject = step
    ? `${stepWord(run)} ${step.n} in more detail: what you did, why, and what you found`
    : 'the plan in more detail'
  emit(draft, { kind: 'wake', text: `Explain ${subject}. Change nothing.` })
}

function abort(draft: Running): void {
  const left = stepsLeft(draft.run).length
  endRun(draft, 'aborted')
  say(draft, `Run aborted with ${count(left, stepWord(draft.run))} not done. Nothing was deleted.`)
  stopAgents(draft)
}

/** Whether these are plainly arguments of /continue, as against the name of a session to resume. */
export const isForContinue = (args: string): boolean =>
  /^(?:all|(?:to|through) .+|\d[\d.a-z]{0,4}|)$/i.test(args.trim())

function proceed(draft: Running, args: string): void {
  const isStopped = holdOf(draft) !== undefined || !draft.live.isWorking
  if (/^all$/i.test(args)) waivePauses(draft)
  else if (args) waivePauses(draft, namedStep(draft, args.replace(/^(?:to|through) +/i, '')))
  if (isStopped || holdOf(draft)) {
    goOn(draft, `/continue ${args}`, { isCommand: true })
    wake(draft)
  } else if (!args) say(draft, 'Nothing is held: the agent is still working.')
}

/** Sets the agent going, if the run is not over. */
export function wake(draft: Draft): void {
  if (isRunning(draft)) emit(draft, { kind: 'wake', text: 'Continue.' })
}

export const CONTROLS = {
  continue: (draft, args) => proceed(running(draft), args),
  skip: (draft, args) => {
    if (skip(running(draft), args)) wake(draft)
  },
  explain,
  abort: (draft) => abort(running(draft)),
} satisfies Record<string, Handler>
