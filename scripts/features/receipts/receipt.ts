import { clip, oneLine } from '../../text/plain.ts'
import type { FileChange } from './changes.ts'
import type { Snapshot } from './trail.ts'

export type CheckResult = { command: string } & (
  | { kind: 'passed' }
  | { kind: 'failed' | 'timed out' | 'not run'; detail: string; output?: string }
)

/** What Reins found when the agent reported a step. */
export interface Measured {
  snapshot?: Snapshot
  /** Absent if they could not be told, and then `fault` says why. */
  changes?: FileChange[]
  fault?: string
  head?: [from: string | undefined, to: string | undefined]
  check?: CheckResult
}

const MAX_LINES = 6
const WIDTH = 76

const counts = ([added, removed]: [number, number]): string => `+${added} -${removed}`

function fileLine({ path, note, lines }: FileChange): string {
  const facts = [note && clip(oneLine(note), 40), lines ? lines.some(Boolean) && counts(lines) : !note && 'binary']
    .filter(Boolean)
    .join(', ')
  const name = oneLine(path)
  const room = WIDTH - facts.length - 2
  return `${name.length > room ? `…${name.slice(1 - room)}` : name}  ${facts}`
}

/** Where there are too many files, those that lost the most come first: that is what a person looks for. */
function fileLines(changes: FileChange[], room: number): string[] {
  if (changes.length <= room) return changes.length ? changes.map(fileLine) : ['No files changed']
  const ranked = changes.toSorted((a, b) => (b.lines?.[1] ?? 0) - (a.lines?.[1] ?? 0))
  const rest = ranked.slice(room - 1)
  const sum = (side: 0 | 1) => rest.reduce((all, { lines }) => all + (lines?.[side] ?? 0), 0)
  return [...ranked.slice(0, room - 1).map(fileLine), `and ${rest.length} more files  ${counts([sum(0), sum(1)])}`]
}

export function receiptLines({ changes, fault, head, check }: Measured, failed: string[]): string[] {
  const short = (commit: string | undefined) => commit?.slice(0, 7) ?? 'none'
  const facts = [
    failed.length > 0 && `Failed: ${failed.join('; ')}`,
    check && `Check ${check.kind}${'detail' in check ? ` (${check.detail})` : ''}: ${check.command}`,
    head && head[0] !== head[1] && `HEAD moved: ${short(head[0])} → ${short(head[1])}`,
  ].flatMap((line) => (line ? clip(oneLine(line), WIDTH) : []))
  const files = changes
    ? fileLines(changes, MAX_LINES - facts.length)
    : [clip(oneLine(`No snapshot: ${fault}`), 2 * WIDTH)]
  return [...files, ...facts]
}
