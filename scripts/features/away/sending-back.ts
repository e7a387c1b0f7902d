import * as v from 'valibot'
import type { Context } from '../../kernel/context.ts'
import type { OtherEvents } from '../../kernel/events.ts'
import { livePart, storedPart } from '../../kernel/part.ts'
import { lastQuestion } from '../../language/questions.ts'
import { mayAsk } from '../../modes/modes.ts'
import { holdOf } from '../../run/control.ts'
import { isStartingFresh } from '../../run/guard.ts'
import { guidance } from '../../run/guidance.ts'
import { isRunning } from '../../run/machine.ts'
import { failedStep } from '../../run/steps.ts'
import { activeRunIn, holdIn, runIn, storedRunIn } from '../../session/run.ts'
import { isSentBack, sendBack } from '../../session/turn.ts'
import { lines, oneLine } from '../../text/plain.ts'
import { LOGGED, parkQuestion } from './decisions.ts'
import { reachedLimit } from './limits.ts'
import { hasReportDue, reportWork } from './report.ts'

// An agent that stops with work left, or on a question that nobody can answer, is sent back.

/** The run's revision when the agent was last told that steps are left. */
export const NUDGED = storedPart({ nudgedAt: v.optional(v.number()) })

/** Why the next attempt to end the turn is to be refused, and the run's revision when one last was in this turn. */
export const SENDING_BACK = livePart<{ reason?: string; sentAt?: number }>({})

const unanswered = (tool: string): string =>
  `Reins: the person is not available to answer your question, so it is parked for them. Take the recommended option, else the smallest reversible one, log it with ${tool}, and finish. If it is a sign-off or cannot be undone, leave that part undone and say so.`

/** The person may have dropped the work, so the agent is not sent back to the run until that has changed. */
export function stopNudging(context: Context): void {
  if (!holdIn(context)) context.update(NUDGED, { nudgedAt: activeRunIn(context)?.revision })
}

/** The agent is about to end its turn. Parks any question that it ends on, then notes a reason to send it back or adds the report. */
export async function hearAnswer(context: Context, answer: string): Promise<void> {
  const state = runIn(context)
  if (state.turn.toldToStop) stopNudging(context)
  if (holdOf(state) || reachedLimit(context) || isStartingFresh(state) || !hasReportDue(context)) return

  const question = mayAsk(state.modes) ? undefined : lastQuestion(answer)
  const reason = state.turn.toldToStop ? undefined : reasonToGoOn(context, question !== undefined)
  context.update(SENDING_BACK, { reason })
  const asked = question && oneLine(question)
  const isParked = context
    .read(LOGGED)
    .unreported?.some((entry) => entry.kind === 'parked' && asked?.includes(entry.question))
  if (asked && !isParked) await parkQuestion(context, asked)
  if (!reason && !isSentBack(context)) await reportWork(context, 'append')
}

/** No reason is given twice unless the run has changed, so this cannot loop. */
function reasonToGoOn(context: Context, endsOnQuestion: boolean): string | undefined {
  const state = runIn(context)
  const revision = state.run?.revision ?? 0
  const hasStepsLeft = isRunning(state) && !failedStep(state.run) && context.read(NUDGED).nudgedAt !== revision
  const reasons = lines(
    endsOnQuestion && context.read(SENDING_BACK).sentAt !== revision && unanswered(context.host.toolName('decide')),
    hasStepsLeft && `The run is not finished, so do not stop yet. ${guidance(state)}`,
  )
  return reasons || undefined
}

export function nudge({ isBusy }: OtherEvents['stop'], context: Context): void {
  const { reason } = context.read(SENDING_BACK)
  context.update(SENDING_BACK, { reason: undefined })
  if (!reason || isBusy) return
  const revision = storedRunIn(context).run?.revision ?? 0
  if (activeRunIn(context)) context.update(NUDGED, { nudgedAt: revision })
  context.update(SENDING_BACK, { sentAt: revision })
  sendBack(context, reason)
}
