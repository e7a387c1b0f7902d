import type { Reply } from '../language/reply.ts'
import { withDeviation } from '../run/execution.ts'
import { isSettled } from '../run/run.ts'
import { failedStep, findSteps, nextStep, stepsLeft } from '../run/tree.ts'
import { clip, oneLine } from '../text/plain.ts'
import { heldNotice } from '../view/holds.ts'
import { close, type Executing, isExecuting, type Running } from './advance.ts'
import { goOn, skip, waivePauses } from './controls.ts'
import { say } from './draft.ts'
import { answerTable } from './skill-table-reply.ts'

/** Acts on what the person said to a run that waits for them. Whatever is unclear leaves it held. */
export function answerHold(draft: Running, reply: Reply, words: string): void {
  const { run, hold } = draft
  if (isExecuting(draft) && answerSkillHold(draft, reply, words)) return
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

const REFUSES = /^\W*(?:no\b(?! (?:problem|objection))|nope|don['’]?t\b|do not|not approved|reject|denied|never)/i

/** The holds that only a skill run has. Returns whether the reply was dealt with. */
function answerSkillHold(draft: Executing, reply: Reply, words: string): boolean {
  const failure = failedStep(draft.run)
  if (draft.hold?.kind === 'confirm') answerTable(draft, words)
  else if (draft.hold?.gate && reply.kind !== 'question' && reply.kind !== 'skip') {
    goOn(draft, words, reply.kind === 'no' || REFUSES.test(words))
  } else if (failure && /^\W*(?:(?:please|just|ok|then),? )*reject\b/i.test(words))
    close(draft, failure, 'rejected', failure.result ?? words)
  else if (
    failure &&
    reply.kind === 'other' &&
    words &&
    !REFUSES.test(words) &&
    !/\b(?:hold on|hang on|wait)\b/i.test(words)
  ) {
    draft.run = withDeviation(
      draft.run,
      failure,
      `Tried again after "${failure.result}", when the person said: ${clip(oneLine(words), 500)}`,
    )
    goOn(draft)
  } else return false
  return true
}
