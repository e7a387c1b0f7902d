import { holdOf } from '../../core/control.ts'
import { say } from '../../core/draft.ts'
import { withDeviation } from '../../core/run/execution.ts'
import { failedStep, openStep } from '../../core/run/tree.ts'
import type { Reply } from '../../language/reply.ts'
import { holdsBack, readSignOff } from '../../language/sign-off.ts'
import { clip, oneLine } from '../../text/plain.ts'
import { close } from '../pace/advance.ts'
import { goOn } from '../pace/controls.ts'
import { stayHeld } from '../pace/holds.ts'
import type { Executing } from './executing.ts'
import { answerTable } from './table-reply.ts'

/**
 * The holds that only a skill run has. Returns whether the reply was dealt with.
 * `question` is the agent's own wording, when the words come from its dialog.
 */
export function answerSkillHold(draft: Executing, reply: Reply, words: string, question?: string): boolean {
  const failure = failedStep(draft.run)
  const hold = holdOf(draft)
  if (hold?.kind === 'confirm') answerTable(draft, words)
  else if (hold?.gate && reply.kind !== 'question' && reply.kind !== 'skip')
    answerGate(draft, hold.gate, words, question)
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

/** Any reply is the answer, except that a sign-off waits for a yes or a no. */
function answerGate(draft: Executing, gate: number, words: string, question?: string): void {
  const reading = openStep(draft.run)?.gates?.[gate - 1]?.isSignOff ? readSignOff(words) : 'answer'
  if (reading !== 'undecided')
    return goOn(draft, question === undefined ? words : `${words} (to "${question}")`, reading === 'refusal')
  stayHeld(draft, 'question')
  say(draft, 'That is neither a clear yes nor a no, so the run is still held. Reply "approved" or "no", or /abort.')
}
