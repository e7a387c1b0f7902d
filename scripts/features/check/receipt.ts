import { dirname } from 'pathe'
import type { FileChange } from '../../history/changes.ts'
import { isBuildOutput, type Unrestorable } from '../../history/entries.ts'
import { fileFacts, fitted, lineCounts, unrestorableName, WIDTH } from '../../history/texts.ts'
import { NO_CHANGE } from '../../run/banners.ts'
import type { CheckResult } from '../../session/verdicts.ts'
import { clip, listed, oneLine } from '../../text/plain.ts'

// What Reins found of a step, in lines for the person.

/** A command that the agent ran, short enough for a line. */
export const commandName = (command: string): string => clip(oneLine(command.slice(0, 200)), 60)

/** What Reins found when the agent reported a step. */
export interface Measured {
  changes: FileChange[]
  unrestorable: Unrestorable[]
  /** The folders in which its commands could have changed files unnoticed. */
  unread: [path: string, why: Unrestorable['why']][]
  /** Why some changes may be missing. It is cleared when it is not worth showing, and `isWhole` stays false. */
  fault?: string
  isWhole: boolean
  /** What it did in git. */
  git: string[]
  /** What the check found, and the same with its caveats. */
  verdict?: CheckResult
  check?: CheckResult
  /** The files and lines of the whole run so far. */
  total?: string
  /** Esc came before the measuring or the check was over. */
  isInterrupted?: boolean
}

const MAX_LINES = 6

function fileLine(change: FileChange): string {
  const facts = fileFacts(change)
  const name = oneLine(change.path)
  const room = WIDTH - facts.length - 2
  return `${name.length > room ? `…${name.slice(1 - room)}` : name}  ${facts}`
}

/** The folders of some files, cut to their first part if they are many. A file at the top is named itself. */
function foldersTouched(paths: string[]): string {
  const loose = paths.filter((path) => !path.includes('/'))
  const nested = paths.filter((path) => path.includes('/'))
  const whole = new Set(nested.map((path) => `${dirname(path)}/`))
  const folders = whole.size > 12 ? new Set(nested.map((path) => path.slice(0, path.indexOf('/') + 1))) : whole
  return listed([...(loose.length > 3 ? ['./'] : loose), ...folders], 40)
}

/** Where there are too many files, deletions come first and then those that lost the most: that is what a person looks for. */
function fileLines(changes: FileChange[], room: number): string[] {
  if (changes.length <= room) return changes.map(fileLine)
  const loss = ({ note, lines }: FileChange): number => (note === 'deleted' ? 2 ** 40 : 0) + (lines?.[1] ?? 0)
  const ranked = changes.toSorted((a, b) => loss(b) - loss(a))
  const rest = ranked.slice(room - 1)
  const deleted = rest.filter(({ note }) => note === 'deleted').length
  const more = `and ${rest.length} more files  ${lineCounts(rest)}${deleted ? `, ${deleted} deleted` : ''}`
  return [...ranked.slice(0, room - 1).map(fileLine), `${more}: ${foldersTouched(rest.map(({ path }) => path))}`]
}

/** `when` tells the check before commits from the other. */
export function checkLine(check: CheckResult, when?: string): string {
  const command = clip(oneLine(check.command), 60) + (check.place ? `, in ${oneLine(check.place)}` : '')
  const lead = `Check ${check.kind}${when ? ` ${when}` : ''}`
  if (check.kind === 'passed')
    return `${lead}: ${command}${check.caveats?.length ? ` (${check.caveats.join('; ')})` : ''}`
  return `${lead} ${check.excuse ? clip(check.excuse, WIDTH + 20) : `(${clip(oneLine(check.detail), 2 * WIDTH)})`}: ${command}`
}

export function receiptLines(measured: Measured, failed: string[] = []): string[] {
  const { changes, unrestorable, unread, fault, isWhole, git, check } = measured
  const lost = unrestorable.filter((each) => !isBuildOutput(each))
  const isQuiet = isWhole && !changes.length && !lost.length
  const unseen = unread.flatMap(([path, why]) => (isQuiet || why !== 'ignored' ? path : []))
  const facts = [
    isQuiet && (unrestorable.length ? 'No files changed, apart from ignored build output' : NO_CHANGE),
    lost.length > 0 && fitted('Cannot be put back: ', lost.map(unrestorableName), 2 * WIDTH),
    unseen.length > 0 && fitted('Not looked into: ', unseen),
    fault && clip(oneLine(`No snapshot: ${fault}`), 2 * WIDTH),
    failed.length > 0 && clip(oneLine(`Failed: ${failed.join('; ')}`), WIDTH),
    ...git,
    check && checkLine(check),
  ].filter((line) => typeof line === 'string')
  return [...fileLines(changes, Math.max(2, MAX_LINES - facts.length)), ...facts]
}
