import { clip, listed, oneLine } from '../text/plain.ts'
import { type FileChange, notableUnrestorableIn } from './changes.ts'
import type { Entry, Unrestorable } from './entries.ts'

// How changed files are put to the person.

export const WIDTH = 76

const counts = ([added, removed]: [number, number]): string => `+${added} -${removed}`

export function lineCounts(changes: FileChange[]): string {
  const sum = (side: 0 | 1): number => changes.reduce((all, { lines }) => all + (lines?.[side] ?? 0), 0)
  return counts([sum(0), sum(1)])
}

export const fileFacts = ({ note, lines }: FileChange): string =>
  [note && clip(oneLine(note), 40), lines ? lines.some(Boolean) && counts(lines) : !note && 'binary']
    .filter(Boolean)
    .join(', ')

export const unrestorableName = ({ path, why, change }: Unrestorable): string =>
  `${path} (${why}${change === 'changed' ? '' : `, ${change}`})`

/** What some entries changed that no snapshot holds, each with the reason. */
export const unrestorableNames = (entries: Entry[]): string[] =>
  notableUnrestorableIn(entries).map(({ path, why }) => `${path} (${why})`)

/** As many names as fit on one line after `lead`, and at least one. */
export function fitted(lead: string, names: string[], width = WIDTH, total = names.length): string {
  let most = Math.min(names.length, 8)
  while (most > 1 && (lead + listed(names, most, total)).length > width) most--
  return lead + listed(names, most, total)
}
