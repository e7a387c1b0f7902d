import { notableUnkeptIn } from '../../history/changes.ts'
import { faultIn } from '../../history/entries.ts'
import type { Paths, RevertPlan } from '../../history/revert-plan.ts'
import { count, lines, listed, oneLine } from '../../text/plain.ts'
import type { RevertRequest } from './revert-requests.ts'
import { type Turn, turnTitle, type Viewed } from './selection.ts'

export const named = ({ first, total }: Paths): string => listed(first, 8, total)

/** All that a revert does not take back. If there is any, it is done only partly. */
export function leftOver({ entries, only, isRestore }: RevertRequest, { spared, gitLeft }: RevertPlan): string {
  const fault = !only && !isRestore && faultIn(entries)
  return lines(
    spared.total > 0 && `Left alone: ${named(spared)}.`,
    ...gitLeft.map(oneLine),
    fault && `Part of that work has no snapshot (${fault}), and stays.`,
  )
}

/** Why a turn has nothing to take back. */
export function emptyTurnLine(session: Viewed, { n, entries }: Turn): string {
  const fault = faultIn(entries)
  const unkept = notableUnkeptIn(entries).map(({ path, why }) => `${path} (${why})`)
  const title = turnTitle(session, n)
  if (fault) return `${title} has no snapshot (${fault}), so Reins cannot tell what it changed.`
  if (unkept.length) return `${title} changed only what Reins cannot put back: ${listed(unkept, 4)}.`
  return `${title} changed no file that Reins can see, and whatever else it did stays.`
}

/** What the person has to decide on before a revert touches anything. */
export const doubts = ({ conflicts, unsure }: RevertPlan): string =>
  lines(
    conflicts.total > 0 && `${named(conflicts)} changed since, where this would change it too.`,
    unsure.total > 0 &&
      `${named(unsure)} may be your work or another session's: it changed while a command ran in the background.`,
  )

export function revertQuestion(session: Viewed, request: RevertRequest, plan: RevertPlan): string {
  const { title, passed, entries } = request
  const turn = turnTitle(session, entries[0]?.n)
  const { changed, git } = plan
  const left = leftOver(request, plan)
  return lines(
    passed,
    `${title}: ${changed.total ? `put back ${named(changed)}` : 'take it back'}?`,
    entries[0]?.n !== undefined && !title.startsWith(turn) && `That work began in: ${turn}.`,
    ...git.map(oneLine),
    doubts(plan),
    left && `It goes back only partly. ${left}`,
  )
}

/** "Reverted: 2 files put back: a, b.", and then what happened in git and what is left. */
export function resultLines(request: RevertRequest, plan: RevertPlan): string {
  const { changed, git } = plan
  const left = leftOver(request, plan)
  const files = changed.total ? `${count(changed.total, 'file')} put back: ${named(changed)}` : 'no file had to change'
  const verb = request.isRestore ? 'Restored' : 'Reverted'
  return lines(`${verb}${left ? ' partly' : ''}: ${files}.`, ...git.map(oneLine), left)
}
