import { closingQuestion } from '../language/questions.ts'
import { mayAsk } from '../modes/in-force.ts'
import { isSkillRun } from '../run/execution.ts'
import { versionOf } from '../run/run.ts'
import { failedStep } from '../run/tree.ts'
import { paragraphs } from '../text/markdown.ts'
import { oneLine } from '../text/plain.ts'
import { logSections } from '../view/decisions.ts'
import { workReport } from '../view/report.ts'
import { runSummary, summaryFile } from '../view/skill-summary.ts'
import { standing } from '../view/standing.ts'
import { isRunning } from './advance.ts'
import { log } from './decisions.ts'
import { type Draft, emit, setLive } from './draft.ts'
import type { Session } from './session.ts'

const UNANSWERED =
  'Reins: the person is not available to answer that. Take the recommended option, else the smallest reversible one, log it with ' +
  'mcp__reins__decide, and finish. If it is a sign-off or cannot be undone, leave that part undone and say so.'

/** Whether the engine has any use for the text that ends a turn. */
export const readsAnswers = ({ modes, run, reported }: Session): boolean =>
  !mayAsk(modes) || (isSkillRun(run) && versionOf(run) !== reported)

/** The agent has written what it means to be its last words: it is to be sent back, or the work is reported. */
export function hearAnswer(draft: Draft, answer: string): void {
  if (draft.hold || !readsAnswers(draft)) return
  const question = mayAsk(draft.modes) ? undefined : closingQuestion(answer)
  const sendBack = reasonToGoOn(draft, question !== undefined)
  setLive(draft, { sendBack })
  if (sendBack) return
  if (question) log(draft, { kind: 'parked', question: oneLine(question), options: [] })
  report(draft, 'append')
}

/** Never twice without progress in between, so it cannot loop. */
function reasonToGoOn(draft: Draft, endsOnQuestion: boolean): string | undefined {
  const revision = draft.run?.revision ?? 0
  const hasStepsLeft = isRunning(draft) && !failedStep(draft.run) && draft.nudgedAt !== revision
  const reasons = [
    endsOnQuestion && draft.live.sentBackAt !== revision && UNANSWERED,
    hasStepsLeft && isRunning(draft) && `The run is not finished, so do not stop yet. ${standing(draft)}`,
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

export function report(draft: Draft, kind: 'append' | 'say'): void {
  const state = draft.run && versionOf(draft.run)
  const run = state === draft.reported ? undefined : draft.run
  const entries = draft.unreported ?? []
  if (!run && !entries.length) return
  const text = isSkillRun(run)
    ? paragraphs(runSummary(run), logSections(entries, '###'), `Saved as ${summaryFile(run)}`)
    : workReport([...(draft.earlierSteps ?? []), ...(run?.steps ?? [])], entries)
  Object.assign(draft, { reported: state, unreported: undefined, earlierSteps: undefined })
  if (!isSkillRun(run)) emit(draft, { kind: 'save-report', text })
  emit(draft, { kind, text })
}
