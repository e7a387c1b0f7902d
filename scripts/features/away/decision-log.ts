import * as v from 'valibot'
import { OWN_FOLDER, ownPath, ownPathToWrite, type Project } from '../../store/project.ts'
import { listRecords, tryRecord, updateRecord } from '../../store/record.ts'
import { inline, paragraphs } from '../../text/markdown.ts'
import { lines, oneLine, withoutFullStop } from '../../text/plain.ts'

const text = v.string()
const stamp = { at: v.number(), session: text }

export const LogEntrySchema = v.variant('kind', [
  /** A choice that the agent made by itself. One that `isSeen` was shown to a person who was there. */
  v.object({
    kind: v.literal('decision'),
    chose: text,
    over: text,
    because: text,
    risk: text,
    fix: text,
    isSeen: v.optional(v.boolean()),
    ...stamp,
  }),
  /** A question that never reached the person. `advised` is the option that the agent was told to take meanwhile. */
  v.object({ kind: v.literal('parked'), question: text, options: v.array(text), advised: v.optional(text), ...stamp }),
])
export type LogEntry = v.InferOutput<typeof LogEntrySchema>
export type ParkedEntry = Extract<LogEntry, { kind: 'parked' }>

/** What is logged, before it has its time and session. */
export type Decision = Omit<Exclude<LogEntry, ParkedEntry>, keyof typeof stamp>
export type Parked = Omit<ParkedEntry, keyof typeof stamp>

const Day = v.object({ entries: v.array(LogEntrySchema) })

/** One file a day keeps each write small, however long the log grows. Returns the backup's path if the day's file was broken. */
export async function appendEntry(project: Project, entry: LogEntry): Promise<string | undefined> {
  const path = await ownPathToWrite(project, `decisions/${new Date(entry.at).toISOString().slice(0, 10)}.json`)
  return updateRecord(project.files, path, Day, (day) => ({ entries: [...(day?.entries ?? []), entry] }))
}

/** The whole log, oldest first. A day that cannot be read is named in a warning. */
export async function readEntries(project: Project): Promise<{ entries: LogEntry[]; warnings: string[] }> {
  const folder = ownPath(project, 'decisions')
  const names = (await listRecords(project.files, folder)).map(({ id }) => `${id}.json`).sort()
  const days = await Promise.all(names.map((name) => tryRecord(project.files, `${folder}/${name}`, Day)))
  return {
    entries: days.flatMap(({ value }) => value?.entries ?? []),
    warnings: days.flatMap(({ fault }, i) =>
      fault ? `${OWN_FOLDER}/decisions/${oneLine(names[i] ?? '')} is left out: ${fault}.` : [],
    ),
  }
}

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
