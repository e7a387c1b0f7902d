import { holdOf } from '../../core/control.ts'
import { setLive } from '../../core/draft.ts'
import { withDeviation } from '../../core/run/execution.ts'
import { failedStep, gateAt } from '../../core/run/tree.ts'
import { activeRun, type Session } from '../../core/session.ts'
import { readCorrections } from '../../language/corrections.ts'
import { isClearYes, type ReadReply } from '../../language/reply.ts'
import { clip, oneLine } from '../../text/plain.ts'
import { close } from '../pace/advance.ts'
import { goOn } from '../pace/controls.ts'
import { stayHeld } from '../pace/holds.ts'
import type { Executing } from './run-mode.ts'
import { answerTable } from './table-reply.ts'

/** What a skill run's hold needs from a reply, where that is more than a go-ahead. */
function skillHoldWants(session: Session): 'corrections' | 'sign-off' | 'answer' | 'remedy' | undefined {
  const run = activeRun(session)
  const hold = holdOf(session)
  if (!run?.skill) return undefined
  if (hold?.kind === 'confirm') return 'corrections'
  if (hold?.gate) return gateAt(run, hold)?.isSignOff ? 'sign-off' : 'answer'
  return failedStep(run) && 'remedy'
}

const REJECTS = /^\W*(?:(?:please|just|ok|then),? )*reject\b/i

/** Whether the rules can deal with these words at this hold, so that the judge is not needed. */
export function isSettledByRules(session: Session, reply: ReadReply, words: string): boolean {
  const wants = skillHoldWants(session)
  if (wants === 'corrections' && readCorrections(words).some(({ kind }) => kind !== 'advice')) return true
  if (wants === 'answer' || (wants === 'remedy' && REJECTS.test(words))) return true
  return !reply.isGuess
}

/**
 * The holds that only a skill run has. Returns whether the reply was dealt with.
 * `question` is the agent's own wording, when the words come from its dialog.
 */
export function answerSkillHold(draft: Executing, reply: ReadReply, words: string, question?: string): boolean {
  const wants = skillHoldWants(draft)
  const failure = failedStep(draft.run)
  const answer = question === undefined ? words : `${words} (to "${question}")`
  const isAnswer = reply.kind !== 'question' && reply.kind !== 'skip'
  if (wants === 'corrections') answerTable(draft, words, reply)
  else if (wants === 'answer' && isAnswer) goOn(draft, answer)
  else if (wants === 'sign-off' && isAnswer) answerSignOff(draft, reply, answer)
  else if (failure && REJECTS.test(words)) close(draft, failure, 'rejected', failure.result ?? words)
  else if (failure && reply.kind === 'go' && !reply.all && !reply.step) {
    draft.run = withDeviation(
      draft.run,
      failure,
      `Tried again after "${failure.result}", when the person said: ${clip(oneLine(words), 500)}`,
    )
    goOn(draft)
  } else return false
  return true
}

/** A sign-off waits for a clear yes or a no. */
function answerSignOff(draft: Executing, reply: ReadReply, answer: string): void {
  if (isClearYes(reply) || reply.kind === 'no') return goOn(draft, answer, { isNo: reply.kind === 'no' })
  stayHeld(draft, 'question', reply.isGuess || reply.kind === 'go')
  setLive(draft, { notice: 'The run is still held: that is neither a clear yes nor a no. Reply yes or no, or /abort.' })
}
