import type { Reply } from '../language/reply.ts'
import { holdsBack, readSignOff } from '../language/sign-off.ts'
import { withDeviation } from '../run/execution.ts'
import { isSettled } from '../run/run.ts'
import { failedStep, findSteps, nextStep, openStep, stepsLeft } from '../run/tree.ts'
import { clip, oneLine } from '../text/plain.ts'
import { heldNotice } from '../view/holds.ts'
import { close, type Executing, isExecuting, type Running } from './advance.ts'
import { goOn, skip, waivePauses } from './controls.ts'
import { say } from './draft.ts'
import { answerTable } from './skill-table-reply.ts'

/**
 * Acts on what the person said to a run that waits for them. Whatever is unclear leaves it held.
 * `question` is the agent's own wording, when the words come from its dialog.
 */
export function answerHold(draft: Running, reply: Reply, words: string, question?: string): void {
  const { run, hold } = draft
  if (isExecuting(draft) && answerSkillHold(draft, reply, words, question)) return
  const [target, other] = 'step' in reply && reply.step ? findSteps(run, reply.step) : []
  const isClear = !('step' in reply && reply.step) || (target !== undefined && !other && !isSettled(target))

  if (reply.kind === 'retry' && failedStep(run)) return goOn(draft)
  if (reply.kind === 'go' && isClear) {
    const left = stepsLeft(run)
    const last = target && reply.stopsBefore ? left[left.indexOf(target) - 1] : target
    if (reply.all || (last && last !== nextStep(run))) waivePauses(draft, last)
    if (last || !target) return goOn(draft)
  }
  if (reply.kind === 'skip' && isClear) {
    if (!skip(draft, target?.n ?? '') && reply.goesOn && draft.hold) goOn(draft)
    draft.hasCredit = false
    return
  }
  if (!hold) return
  const isAnswering = reply.kind === 'question' || reply.kind === 'no'
  Object.assign(draft, { hold: { ...hold, isAnswering }, hasCredit: !isAnswering })
  say(draft, heldNotice(run, hold))
}

/** Any reply is the answer, except that a sign-off waits for a yes or a no. */
function answerGate(draft: Executing, gate: number, words: string, question?: string): void {
  const reading = openStep(draft.run)?.gates?.[gate - 1]?.isSignOff ? readSignOff(words) : 'answer'
  if (reading !== 'undecided')
    return goOn(draft, question === undefined ? words : `${words} (to "${question}")`, reading === 'refusal')
  Object.assign(draft, { hold: { ...draft.hold, isAnswering: true }, hasCredit: false })
  say(draft, 'That is neither a clear yes nor a no, so the run is still held. Reply "approved" or "no", or /abort.')
}

/** The holds that only a skill run has. Returns whether the reply was dealt with. */
function answerSkillHold(draft: Executing, reply: Reply, words: string, question?: string): boolean {
  const failure = failedStep(draft.run)
  if (draft.hold?.kind === 'confirm') answerTable(draft, words)
  else if (draft.hold?.gate && reply.kind !== 'question' && reply.kind !== 'skip')
    answerGate(draft, draft.hold.gate, words, question)
  else if (failure && /^\W*(?:(?:please|just|ok|then),? )*reject\b/i.test(words))
    close(draft, failure, 'rejected', failure.result ?? words)
  else if (failure && reply.kind === 'other' && words && !holdsBack(words)) {
    draft.run = withDeviation(
      draft.run,
      failure,
      `Tried again after "${failure.result}", when the person said: ${clip(oneLine(words), 500)}`,
    )
    goOn(draft)
  } else return false
  return true
}
