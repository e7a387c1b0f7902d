import { type Draft, emit } from '../../core/draft.ts'
import { saying } from '../../core/effects.ts'
import type { Session } from '../../core/session.ts'
import { mayAsk } from '../../modes/in-force.ts'
import { reportOn } from '../../run/report.ts'
import { isSkillRun, versionOf } from '../../run/run.ts'
import { markdown } from '../../text/rows.ts'
import { awayLine } from './away.ts'
import { limitLine } from './limits.ts'
import { logSections } from './log-texts.ts'

/** Whether the end of the turn may bring a report, or send the agent back. */
export const hasReportDue = ({ modes, run, reported }: Session): boolean =>
  !mayAsk(modes) || (isSkillRun(run) && versionOf(run) !== reported)

export function reportWork(draft: Draft, kind: 'append' | 'say'): void {
  const state = draft.run && versionOf(draft.run)
  const run = state === draft.reported ? undefined : draft.run
  const entries = draft.unreported ?? []
  const limit = limitLine(draft)
  if (!mayAsk(draft.modes)) emit(draft, { kind: 'notify', text: limit ?? 'The unattended work has ended' })
  if (!run && !entries.length) return
  const text = reportOn(run, {
    log: logSections(entries, '###'),
    isShort: draft.live.isTerminal,
    earlier: draft.earlierSteps,
    facts: [limit, awayLine(draft.away)].filter(Boolean).join(' · '),
  })
  draft.reported = state
  draft.unreported = undefined
  draft.earlierSteps = undefined
  if (!isSkillRun(run)) emit(draft, { kind: 'save-report', text })
  emit(draft, kind === 'say' ? saying(markdown(text)) : { kind, text })
}
