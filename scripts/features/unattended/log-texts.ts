import { inline, paragraphs } from '../../text/markdown.ts'
import { lines, withoutFullStop } from '../../text/plain.ts'
import type { Decision, LogEntry, Parked } from './decision-log.ts'

/** The wording of these three lines is a fixed protocol. */
export const decisionEntry = ({ chose, over, because, risk, fix }: Decision): string =>
  lines(
    `**Autonomous decision:** Chose ${inline(chose)} over ${inline(over)} because ${inline(withoutFullStop(because))}.`,
    `**Risk:** ${inline(risk)}`,
    `**Fix if wrong:** ${inline(fix)}`,
  )

const parkedEntry = ({ question, options, advised }: Parked): string =>
  lines(
    `**Parked question:** ${inline(question)}`,
    options.length > 0 && `**Options:** ${options.map(inline).join('; ')}`,
    advised && `**Taken meanwhile:** ${inline(advised)}`,
  )

/** The log as Markdown, under headings of the given level. Empty if there are no entries. */
export function logSections(entries: LogEntry[], level: string): string {
  const decisions = entries.flatMap((entry) => (entry.kind === 'decision' ? decisionEntry(entry) : []))
  const parked = entries.flatMap((entry) => (entry.kind === 'parked' ? parkedEntry(entry) : []))
  return paragraphs(
    decisions.length > 0 && paragraphs(`${level} Decisions`, ...decisions),
    parked.length > 0 && paragraphs(`${level} Parked questions`, ...parked),
  )
}

export const decisionLog = (entries: LogEntry[]): string =>
  logSections(entries, '##') || 'No decisions or parked questions have been logged.'

const RECENT = 20

/** The newest entries first, and how to see the rest. */
export function recentLog(entries: LogEntry[], isAll: boolean): string {
  const more = isAll ? 0 : entries.length - RECENT
  return paragraphs(
    decisionLog(entries.toReversed().slice(0, isAll ? undefined : RECENT)),
    more > 0 && `${more} older: /reins decisions all`,
  )
}
