import { progressLines } from '../../run/report.ts'
import type { Run } from '../../run/run.ts'
import { paragraphs } from '../../text/markdown.ts'
import { count, lines, oneLine, quoted } from '../../text/plain.ts'
import type { LogEntry } from '../unattended/decision-log.ts'
import { logSections } from '../unattended/log-texts.ts'
import type { Item, ItemKind } from './items.ts'

export const LISTED = 15

function age(at: number, now: number): string {
  const minutes = Math.max(0, Math.floor((now - at) / 60_000))
  if (!at) return 'old'
  if (minutes < 60) return `${minutes}m`
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)}h` : `${Math.floor(minutes / 1440)}d`
}

export const itemLine = ({ id, kind, at, text }: Item, now: number): string =>
  `${id}  ${kind.padEnd(8)} ${age(at, now).padStart(3)}  ${text}`

export const originText = ({ from, root }: Item, withRoot: boolean): string =>
  `from ${from}${withRoot ? ` in ${oneLine(root)}` : ''}`

/** `command` is what a subcommand follows on this host: `/reins`, or `reins` on the command line. */
export function inboxText(
  items: Item[],
  now: number,
  { command = '/reins', limit = LISTED, withRoots = false },
): string {
  if (!items.length) return 'Nothing waits for you.'
  const more = items.length - limit
  return lines(
    ...items.slice(0, limit).flatMap((item) => [itemLine(item, now), `        ${originText(item, withRoots)}`]),
    more > 0 && `${more} older: ${command} inbox${withRoots ? ' --all' : ''} --limit ${items.length}`,
    `${command} answer <id> <words> · /reins resume <id> · ${command} dismiss <id|all>`,
  )
}

export function waitingLine(kinds: ItemKind[]): string | undefined {
  const counts = (['run', 'question', 'decision', 'job'] as const).flatMap((kind) => {
    const n = kinds.filter((each) => each === kind).length
    return n ? count(n, kind) : []
  })
  return counts.length
    ? `Waiting: ${counts.join(', ')}. See /reins inbox${kinds.includes('run') ? ' or /reins resume' : ''}`
    : undefined
}

export const unknownItem = (id: string, items: Item[], now: number): string =>
  lines(`${quoted(id)} is not the id of one open item.`, inboxText(items, now, {}))

export const answerBrief = ({ kind, detail }: Item, words: string): string =>
  lines(
    `Reins: the person has ${kind === 'question' ? 'answered a question that was parked' : 'overruled a decision that was made'} while they were away. Act on their answer.`,
    `<${kind}>\n${detail}\n</${kind}>`,
    `Their answer: ${words}`,
  )

/** What a new agent needs to go on with another's run. */
export function handoff(run: Run, entries: LogEntry[]): string {
  return paragraphs(
    'Reins: the person has taken up a run from an earlier session. Its plan, and how far it got:',
    progressLines(run),
    logSections(entries.slice(-10), '##'),
  )
}
