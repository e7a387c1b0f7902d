import { settleParents } from '../run/execution.ts'
import { isInPlace } from '../run/hold.ts'
import { isSettled, patchWhere, SKIPPED_BY_PERSON, type Step } from '../run/run.ts'
import { branchOf, failedStep, findSteps, lastClosedStep, openStep, stepsLeft } from '../run/tree.ts'
import { count, quoted } from '../text/plain.ts'
import { heldNotice } from '../view/holds.ts'
import { stepLabel, stepName, stepWord } from '../view/standing.ts'
import { advance, endRun, isRunning, open, type Running, rejectsUnsigned } from './advance.ts'
import { type Draft, emit, refuse, refuseUsage, say, setLive } from './draft.ts'
import { PASS_ALL } from './session.ts'
import { leaveGate } from './skill-gates.ts'

/** What the person can do to a run, by a command, a button or in words. */

export function running(draft: Draft): Running {
  return isRunning(draft) ? draft : refuse('No run is under way.')
}

export function namedStep({ run }: Running, name: string): Step {
  const matches = findSteps(run, name)
  const [step] = matches
  if (step && matches.length === 1) return step
  const options = (step ? matches : stepsLeft(run)).slice(0, 12).map((each) => `${each.n} ${each.title}`)
  return refuseUsage(
    `${quoted(name)} names ${step ? 'more than one' : 'nothing'} in this run. Choose from: ${options.join('; ')}.`,
  )
}

/** Waives pauses to the end of the run, or until `last` is done. */
export function waivePauses(draft: Running, last?: Step): void {
  if (last && isSettled(last)) refuseUsage(`${stepLabel(draft.run, last)} is already ${last.status}.`)
  draft.pass = last?.id ?? PASS_ALL
  say(
    draft,
    `No pauses until ${last ? `${stepName(draft.run, last)} is done` : 'the end of this run'}. A failure still holds.`,
  )
}

/**
 * Lets exactly one thing go on: the retry of a failure, the step that was stopped, or the next step.
 * At a gate, `answer` goes on record, and a no to a sign-off rejects the step.
 */
export function goOn(draft: Running, answer?: string, isNo = false): void {
  const hold = draft.hold ?? draft.aside?.hold
  if (draft.hold?.gate && !leaveGate(draft, draft.hold.gate, answer, isNo)) return
  const failure = failedStep(draft.run)
  const stopped = openStep(draft.run)
  Object.assign(draft, { hold: undefined, aside: undefined, isRedoing: false, hasCredit: false, mayReplan: true })
  setLive(draft, { changes: 0, mustEndTurn: false })
  if (failure) open(draft, failure)
  else if (!stopped || stopped.isParent || (hold && !isInPlace(hold))) advance(draft)
  else if (!rejectsUnsigned(draft)) say(draft, `Going on with ${stepName(draft.run, stopped)}.`)
}

export function skipStep(draft: Running, step: Step): void {
  const branch = branchOf(draft.run, step)
  const skipped = patchWhere(draft.run, (each) => branch.has(each.id) && !isSettled(each), {
    status: 'skipped',
    result: SKIPPED_BY_PERSON,
  })
  draft.run = settleParents(skipped)
  say(draft, `Skipped ${stepName(draft.run, step)}.`)
}

/** Returns whether the run went on. Only skipping a failure does that: any other hold stays. */
export function skip(draft: Running, name: string): boolean {
  const { run, hold } = draft
  const stopped = hold && isInPlace(hold) ? openStep(run) : undefined
  const step = name
    ? namedStep(draft, name)
    : (failedStep(run) ?? stopped ?? run.steps.find(({ status }) => status === 'pending'))
  if (!step) refuse('Nothing is left to skip. /abort ends the run.')
  if (isSettled(step)) refuseUsage(`${stepLabel(run, step)} is already ${step.status}.`)
  skipStep(draft, step)

  const isOver = !stepsLeft(draft.run).length
  if (isOver || step.status === 'failed' || (step.status === 'open' && !hold)) {
    if (isOver) say(draft, 'Nothing is left, so the run is over.')
    goOn(draft)
    return !isOver
  }
  if (hold) {
    const staysAsItIs =
      (isInPlace(hold) && step.status !== 'open') || hold.kind === 'failure' || hold.kind === 'confirm'
    draft.hold = staysAsItIs ? hold : { kind: 'boundary' }
    say(draft, heldNotice(draft.run, draft.hold))
  }
  return false
}

export function explain(draft: Draft): void {
  const { run } = draft
  if (!run) refuse('No run is under way, so there is no phase to explain.')
  const step = (draft.hold && isInPlace(draft.hold) && openStep(run)) || lastClosedStep(run) || openStep(run)
  if (draft.hold) Object.assign(draft, { hold: { ...draft.hold, isAnswering: true }, hasCredit: false })
  const subject = step
    ? `${stepWord(run)} ${step.n} in more detail: what you did, why, and what you found`
    : 'the plan in more detail'
  emit(draft, { kind: 'wake', text: `Explain ${subject}. Change nothing.` })
}

export function abort(draft: Running): void {
  const left = stepsLeft(draft.run).length
  endRun(draft, 'aborted')
  Object.assign(draft, { hasCredit: false, isBlocked: draft.live.isWorking })
  say(draft, `Run aborted with ${count(left, stepWord(draft.run))} not done. Nothing was deleted.`)
}
