import type { Draft } from '../../core/draft.ts'
import { emit } from '../../core/draft.ts'
import { isSkillRun } from '../../core/run/execution.ts'
import type { Step } from '../../core/run/run.ts'
import { isSettled, versionOf } from '../../core/run/run.ts'
import type { Session } from '../../core/session.ts'
import { inline, paragraphs, section } from '../../text/markdown.ts'
import { mayAsk } from '../modes/in-force.ts'
import { summaryFile } from '../skill-run/run-files.ts'
import { runSummary } from '../skill-run/summary.ts'
import type { LogEntry } from './entry.ts'
import { logSections } from './log-texts.ts'

declare module '../../core/session.ts' {
  interface Session {
    /** The run and revision that the last report covered, and the log entries since. */
    reported?: string
    unreported?: LogEntry[]
    /** The steps of runs that began and ended since the last report. */
    earlierSteps?: Step[]
  }
}

function stateOf(step: Step, before: Step | undefined): string {
  if (step.status !== 'pending') return step.status === 'open' ? 'left open' : step.status
  const isReached = !before || isSettled(before) || before.id === step.parent
  return step.stop && isReached ? 'waiting for you at its stop point' : 'not started'
}

function item(step: Step, before: Step | undefined): string {
  const { n, title, status, result, receipt = [] } = step
  const state = status === 'done' ? '' : ` (${stateOf(step, before)})`
  return `Phase ${n}: ${inline(title)}${state}${result ? ` — ${inline(result)}` : ''}${receipt.map((line) => `\n  - ${inline(line)}`).join('')}`
}

/** What the person comes back to. */
export function workReport(steps: Step[], entries: LogEntry[]): string {
  const items = (isDone: boolean) =>
    steps.flatMap((step, i) => ((step.status === 'done') === isDone ? item(step, steps[i - 1]) : []))
  return paragraphs(
    '## Reins report',
    section('### Done', items(true)),
    section('### Not done', items(false)),
    logSections(entries, '###'),
    entries.length > 0 && 'Reply to overrule a decision or to answer a parked question.',
  )
}

/** Whether the end of the turn may bring a report, or send the agent back. */
export const hasReportDue = ({ modes, run, reported }: Session): boolean =>
  !mayAsk(modes) || (isSkillRun(run) && versionOf(run) !== reported)

export function reportWork(draft: Draft, kind: 'append' | 'say'): void {
  const state = draft.run && versionOf(draft.run)
  const run = state === draft.reported ? undefined : draft.run
  const entries = draft.unreported ?? []
  if (!run && !entries.length) return
  const text = isSkillRun(run)
    ? paragraphs(runSummary(run, draft.live.isTerminal), logSections(entries, '###'), `Saved as ${summaryFile(run)}`)
    : workReport([...(draft.earlierSteps ?? []), ...(run?.steps ?? [])], entries)
  draft.reported = state
  draft.unreported = undefined
  draft.earlierSteps = undefined
  if (!isSkillRun(run)) emit(draft, { kind: 'save-report', text })
  emit(draft, { kind, text })
  if (!mayAsk(draft.modes))
    emit(draft, { kind: 'notify', text: 'The unattended work has ended, and its report is ready' })
}
