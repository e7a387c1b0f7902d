import type { Step } from '../../core/run/run.ts'
import { inline, paragraphs, section } from '../../text/markdown.ts'
import type { LogEntry } from './entry.ts'
import { logSections } from './log-texts.ts'

const item = ({ n, title, status, result, receipt = [], stop }: Step): string => {
  const state =
    status === 'done'
      ? ''
      : ` (${status === 'pending' ? (stop ? 'waiting for you at its stop point' : 'not started') : status === 'open' ? 'left open' : status})`
  return `Phase ${n}: ${inline(title)}${state}${result ? ` — ${inline(result)}` : ''}${receipt.map((line) => `\n  - ${inline(line)}`).join('')}`
}

/** What the person comes back to. */
export function workReport(steps: Step[], entries: LogEntry[]): string {
  return paragraphs(
    '## Reins report',
    section('### Done', steps.filter(({ status }) => status === 'done').map(item)),
    section('### Not done', steps.filter(({ status }) => status !== 'done').map(item)),
    logSections(entries, '###'),
    entries.length > 0 && 'Reply to overrule a decision or to answer a parked question.',
  )
}
