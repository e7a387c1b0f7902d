import { holdOf } from '../../core/control.ts'
import type { Draft } from '../../core/draft.ts'
import { emit, isRunning, setLive } from '../../core/draft.ts'
import { failedStep } from '../../core/run/tree.ts'
import { lastQuestion } from '../../language/questions.ts'
import { oneLine } from '../../text/plain.ts'
import { mayAsk } from '../modes/in-force.ts'
import { guidance } from '../pace/guidance.ts'
import { logEntry } from './decisions.ts'
import { hasReportDue, reportWork } from './report.ts'

declare module '../../core/session.ts' {
  interface Session {
    /** The run's revision when the agent was last told that steps are left. */
    nudgedAt?: number
  }
  interface Live {
    /** Why the stop that is about to come should be refused. */
    sendBack?: string
    /** The run's revision when a stop was last refused in this turn. */
    sentBackAt?: number
  }
}

const UNANSWERED =
  'Reins: the person is not available to answer your question, so it is parked for them. Take the recommended option, else the smallest reversible one, log it with ' +
  'mcp__reins__decide, and finish. If it is a sign-off or cannot be undone, leave that part undone and say so.'

/** The agent has written what it means to be its last words: it is to be sent back, or the work is reported. */
export function hearAnswer(draft: Draft, answer: string): void {
  if (holdOf(draft) || !hasReportDue(draft)) return
  const question = mayAsk(draft.modes) ? undefined : lastQuestion(answer)
  const sendBack = reasonToGoOn(draft, question !== undefined)
  setLive(draft, { sendBack })
  const asked = question && oneLine(question)
  const isParked = draft.unreported?.some((entry) => entry.kind === 'parked' && entry.question === asked)
  if (asked && !isParked) logEntry(draft, { kind: 'parked', question: asked, options: [] })
  if (sendBack) return
  reportWork(draft, 'append')
}

/** Never twice without progress in between, so it cannot loop. */
function reasonToGoOn(draft: Draft, endsOnQuestion: boolean): string | undefined {
  const revision = draft.run?.revision ?? 0
  const hasStepsLeft = isRunning(draft) && !failedStep(draft.run) && draft.nudgedAt !== revision
  const reasons = [
    endsOnQuestion && draft.live.sentBackAt !== revision && UNANSWERED,
    hasStepsLeft && isRunning(draft) && `The run is not finished, so do not stop yet. ${guidance(draft)}`,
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
