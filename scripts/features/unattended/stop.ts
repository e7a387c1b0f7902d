import { type Draft, emit, isRunning, setLive } from '../../core/draft.ts'
import { lastQuestion } from '../../language/questions.ts'
import { mayAsk } from '../../modes/in-force.ts'
import { holdOf } from '../../run/control.ts'
import { guidance } from '../../run/guidance.ts'
import { failedStep } from '../../run/tree.ts'
import { oneLine } from '../../text/plain.ts'
import { isStartingFresh } from '../skill-run/fresh.ts'
import { logEntry } from './decisions.ts'
import { reachedLimit } from './limits.ts'
import { hasReportDue, reportWork } from './report.ts'

const unanswered = (tool: string): string =>
  `Reins: the person is not available to answer your question, so it is parked for them. Take the recommended option, else the smallest reversible one, log it with ${tool}, and finish. If it is a sign-off or cannot be undone, leave that part undone and say so.`

/**
 * The agent is about to end its turn. Parks any question that it ends on, then either notes a reason to send it back or
 * adds the report.
 */
export function hearAnswer(draft: Draft, answer: string): void {
  if (holdOf(draft) || reachedLimit(draft) || isStartingFresh(draft) || !hasReportDue(draft)) return
  const question = mayAsk(draft.modes) ? undefined : lastQuestion(answer)
  const sendBack = draft.live.toldToStop ? undefined : reasonToGoOn(draft, question !== undefined)
  setLive(draft, { sendBack })
  const asked = question && oneLine(question)
  const isParked = draft.unreported?.some((entry) => entry.kind === 'parked' && entry.question === asked)
  if (asked && !isParked) logEntry(draft, { kind: 'parked', question: asked, options: [] })
  if (!sendBack) reportWork(draft, 'append')
}

/** Why the agent should not stop yet. No reason is given twice unless the run has changed, so this cannot loop. */
function reasonToGoOn(draft: Draft, endsOnQuestion: boolean): string | undefined {
  const revision = draft.run?.revision ?? 0
  const hasStepsLeft = isRunning(draft) && !failedStep(draft.run) && draft.nudgedAt !== revision
  const reasons = [
    endsOnQuestion && draft.live.sentBackAt !== revision && unanswered(draft.live.toolName('decide')),
    hasStepsLeft && `The run is not finished, so do not stop yet. ${guidance(draft)}`,
  ]
  return reasons.filter(Boolean).join('\n') || undefined
}

export function hearStop(draft: Draft, isBusy: boolean): void {
  const { sendBack } = draft.live
  if (!sendBack) return
  setLive(draft, { sendBack: undefined })
  if (isBusy) return
  const revision = draft.run?.revision ?? 0
  if (isRunning(draft)) draft.nudgedAt = revision
  setLive(draft, { sentBackAt: revision })
  emit(draft, { kind: 'send-back', text: sendBack })
}
