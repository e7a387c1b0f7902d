import { type Draft, emit } from '../../core/draft.ts'
import { saying } from '../../core/effects.ts'
import { isSkillRun } from '../../core/run/execution.ts'
import { type Aside, isSettled, type Run, type Step, versionOf } from '../../core/run/run.ts'
import type { Session } from '../../core/session.ts'
import { OWN_FOLDER } from '../../store/project.ts'
import { inline, paragraphs, section } from '../../text/markdown.ts'
import { markdown } from '../../text/rows.ts'
import { mayAsk } from '../modes/in-force.ts'
import { changedNothing, unchangedLine } from '../receipts/receipt.ts'
import { totalLine } from '../receipts/total.ts'
import { summaryFile } from '../skill-run/run-files.ts'
import { runSummary } from '../skill-run/summary.ts'
import { awayLine } from './away.ts'
import type { LogEntry } from './decision-log.ts'
import { limitLine } from './limits.ts'
import { logSections } from './log-texts.ts'

function stateOf(step: Step, before: Step | undefined): string {
  if (step.status !== 'pending') return step.status === 'open' ? 'left open' : step.status
  const isReached = !before || isSettled(before) || before.id === step.parent
  return step.stop && isReached ? 'waiting for you at its stop point' : 'not started'
}

function item(name: string, state: string, { title, status, result, receipt = [] }: Omit<Aside, 'turn'>): string {
  const head = `${name}: ${inline(title)}${status === 'done' ? '' : ` (${state})`}${result ? ` — ${inline(result)}` : ''}`
  const details = changedNothing({ receipt }) && name !== 'Aside' ? [] : receipt
  return [head, ...details.map(inline)].join('\n  - ')
}

const asideItems = (asides: Aside[] = []): string[] =>
  asides.map((aside) => item('Aside', aside.status === 'open' ? 'left open' : aside.status, aside))

/** The report on a run that the agent planned, with the decisions and parked questions. */
export function workReport(run: Run | undefined, entries: LogEntry[], earlier: Step[] = [], facts = ''): string {
  const steps = [...earlier, ...(run?.steps ?? [])]
  const total = run && totalLine(run)
  const items = (isDone: boolean) =>
    steps.flatMap((step, i) =>
      (step.status === 'done') === isDone ? item(`Phase ${step.n}`, stateOf(step, steps[i - 1]), step) : [],
    )
  return paragraphs(
    '## Reins report',
    section('### Done', items(true)),
    section('### Not done', items(false)),
    section('### Asides', asideItems(run?.asides)),
    unchangedLine(steps, 'phase'),
    total && inline(total),
    inline(facts),
    logSections(entries, '###'),
    entries.length > 0 && 'Reply to overrule a decision or to answer a parked question.',
  )
}

/** Whether the end of the turn may bring a report, or send the agent back. */
export const hasReportDue = ({ modes, run, reported }: Session): boolean =>
  !mayAsk(modes) || (isSkillRun(run) && versionOf(run) !== reported)

/** The report on a skill run, or on a run that the agent planned. */
export const reportOn = (
  run: Run | undefined,
  entries: LogEntry[],
  { isShort = false, earlier = [] as Step[], facts = '' },
): string =>
  isSkillRun(run)
    ? paragraphs(
        runSummary(run, isShort),
        section('### Asides', asideItems(run.asides)),
        inline(facts),
        logSections(entries, '###'),
        isShort ? `Saved in ${OWN_FOLDER}/runs` : `Saved as ${summaryFile(run)}`,
      )
    : workReport(run, entries, earlier, facts)

export function reportWork(draft: Draft, kind: 'append' | 'say'): void {
  const state = draft.run && versionOf(draft.run)
  const run = state === draft.reported ? undefined : draft.run
  const entries = draft.unreported ?? []
  const limit = limitLine(draft)
  if (!mayAsk(draft.modes)) emit(draft, { kind: 'notify', text: limit ?? 'The unattended work has ended' })
  if (!run && !entries.length) return
  const text = reportOn(run, entries, {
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
