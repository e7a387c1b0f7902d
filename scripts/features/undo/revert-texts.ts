import { unrestorableIn } from '../../history/changes.ts'
import { faultIn, isBuildOutput } from '../../history/entries.ts'
import type { Paths, RevertPlan } from '../../history/script.ts'
import { fitted, unrestorableNames } from '../../history/texts.ts'
import type { Viewed } from '../../session/history.ts'
import { count, lines, listed, oneLine } from '../../text/plain.ts'
import type { RevertRequest } from './reverts.ts'
import { type Turn, turnTitle } from './selection.ts'

export const namedPaths = ({ first, total }: Paths): string => listed(first, 8, total)

/** For files that simply go back, so that a dialog has room for the rest on a small screen. */
const briefly = ({ first, total }: Paths): string => fitted('', first, 110, total)

/** "Put back" would not tell anyone that a file goes away. */
export const removedLine = ({ removed }: RevertPlan): string | false =>
  removed.total > 0 && `That removes ${briefly(removed)}.`

/** All that a revert does not take back. If there is any, it is done only partly. */
export function leftOver({ entries, only, isRestore }: RevertRequest, plan: RevertPlan): string | undefined {
  const fault = !only && !isRestore && faultIn(entries)
  const text = lines(
    plan.spared.total > 0 && `Left alone: ${namedPaths(plan.spared)}.`,
    ...plan.gitLeft.map(oneLine),
    fault && `Part of that work has no snapshot (${fault}), and stays.`,
  )
  return text || undefined
}

/** Build output goes by its name alone, so the person is told of any that was deleted, or that a call named. */
function outputLine({ entries, only, isRestore }: RevertRequest): string | false {
  if (only || isRestore) return false
  // What a call named is in an entry of its own, which has no trees.
  const named = new Set(entries.flatMap(({ from, unkept = [] }) => (from ? [] : unkept)))
  const lost = unrestorableIn(entries)
    .filter((each) => isBuildOutput(each) && (each.change === 'deleted' || named.has(each)))
    .map(({ path }) => path)
  return lost.length > 0 && `Not put back, being taken for build output: ${listed(lost, 4)}.`
}

/** Why a turn has nothing to take back. */
export function emptyTurnLine(viewed: Viewed, { n, entries }: Turn): string {
  const fault = faultIn(entries)
  const lost = unrestorableNames(entries)
  const title = turnTitle(viewed, n)
  if (fault) return `${title} has no snapshot (${fault}), so Reins cannot tell what it changed.`
  if (lost.length) return `${title} changed only what Reins cannot put back: ${listed(lost, 4)}.`
  return `${title} changed no file that Reins can see, and whatever else it did stays.`
}

/** What the person has to decide on before a revert touches anything. */
export const doubts = ({ conflicts, unsure }: RevertPlan): string | undefined =>
  lines(
    conflicts.total > 0 && `${namedPaths(conflicts)} changed since, in the same lines.`,
    unsure.total > 0 &&
      `${namedPaths(unsure)} may be your work or another session's: it changed while a command ran in the background.`,
  ) || undefined

export function revertQuestion(viewed: Viewed, request: RevertRequest, plan: RevertPlan): string {
  const { title, emptyTurns, entries } = request
  const turn = turnTitle(viewed, entries[0]?.n)
  const { changed, git } = plan
  const left = leftOver(request, plan)
  return lines(
    emptyTurns,
    `${title}: ${changed.total ? `put back ${briefly(changed)}` : 'take it back'}?`,
    removedLine(plan),
    entries[0]?.n !== undefined && !title.startsWith(turn) && `That work began in: ${turn}.`,
    ...git.map(oneLine),
    doubts(plan) && `${doubts(plan)} A yes takes that back too.`,
    left && `It goes back only partly. ${left}`,
    outputLine(request),
  )
}

/** "Reverted: 2 files put back: a, b.", and then what happened in git and what is left. */
export function resultLines(request: RevertRequest, plan: RevertPlan): string {
  const { changed, git } = plan
  const left = leftOver(request, plan)
  const files = changed.total
    ? `${count(changed.total, 'file')} put back: ${briefly(changed)}`
    : 'no file had to change'
  const verb = request.isRestore ? 'Restored' : 'Reverted'
  return lines(
    `${verb}${left ? ' partly' : ''}: ${files}.`,
    removedLine(plan),
    ...git.map(oneLine),
    left,
    outputLine(request),
  )
}
