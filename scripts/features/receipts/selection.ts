import type { Step } from '../../core/run/run.ts'
import { branchOf, findSteps, stepById } from '../../core/run/tree.ts'
import type { StoredSession } from '../../core/session.ts'
import { changesFiles, type Entry, isAgents, isSameLabel, type Label } from '../../history/entries.ts'
import { quoted } from '../../text/plain.ts'
import { stepLabel, stepWord } from '../pace/banners.ts'

/** A phase, an aside or a turn, as a person points at it. */
interface Selection {
  title: string
  /** What it changed. */
  entries: Entry[]
  /** Set if the selection is a whole step of the session's run. */
  step?: Step
}

type Viewed = Pick<StoredSession, 'history' | 'run'>

/** The entries that a revert could take back. */
export const standing = ({ history = [] }: Viewed): Entry[] =>
  history.filter(({ by, isReverted }) => by !== 'other' && !isReverted)

/** Whether there is something to show and to take back. */
export const hasChanges = (session: Viewed): boolean =>
  standing(session).some((each) => !each.fault && changesFiles(each))

/** The entries of a step and of everything under it, or else those of an aside or a turn. */
export function entriesOf(session: Viewed, label: Label): Entry[] {
  const { run } = session
  const step = run?.id === label.run && run && stepById(run, label.step)
  const branch = step ? branchOf(run, step) : new Set([label.step])
  return standing(session).filter((each) =>
    label.step ? each.run === label.run && branch.has(each.step ?? '') : isAgents(each) && isSameLabel(each, label),
  )
}

/** The step that a person names, or else the latest thing that changed files. A string says why there is none. */
export function select(session: Viewed, name: string): Selection | string {
  const { run } = session
  if (!name) return latest(session)
  if (/^all$/i.test(name)) {
    const entries = standing(session).filter((each) => !run || each.run === run.id)
    return { title: run ? 'The whole run' : 'The whole session', entries }
  }
  if (!run) return 'There is no run, so there is no phase to name. Leave the name out for the latest change.'
  const [step, other] = findSteps(run, name)
  if (!step || other) return `${quoted(name)} does not name one ${stepWord(run)}. /reins lists them.`
  const entries = entriesOf(session, { turn: 0, run: run.id, step: step.id })
  const isMeasured = entries.length > 0 || step.receipt || step.status === 'open'
  return isMeasured ? { title: stepLabel(run, step), entries, step } : `${stepLabel(run, step)} has no snapshot.`
}

function latest(session: Viewed): Selection | string {
  const { run } = session
  const all = standing(session)
  const last = all.findLast(changesFiles)
  if (!last) return 'Reins has no change of the agent on record.'
  if (last.by === 'restore') return { title: 'The restore', entries: [last] }
  const step = run?.id === last.run && run ? stepById(run, last.step) : undefined
  const entries = entriesOf(session, last)
  const title = run && step ? stepLabel(run, step) : 'A phase of an earlier plan'
  if (last.redo)
    return { title: `${title}, as it was redone`, entries: entries.filter(({ redo }) => redo === last.redo) }
  if (last.step) return { title, entries, step }
  // If a run began and ended within this turn, select only the changes made after it.
  const since = all.findLast((each) => each.id < last.id && each.run !== last.run && changesFiles(each))?.id ?? 0
  return {
    title: last.aside ? `The aside "${last.aside}"` : 'The last turn that changed files',
    entries: entries.filter(({ id }) => id > since),
  }
}

/** The entries that a revert takes back. Reverting a step also takes back all that its run has done since. */
export function toTakeBack(session: Viewed, { entries, step }: Selection): Entry[] {
  const { run } = session
  if (!run || !step) return entries
  const ofRun = standing(session).filter((each) => each.run === run.id)
  const later = new Set(run.steps.slice(run.steps.indexOf(step)).map(({ id }) => id))
  const first = entries[0] ?? ofRun.find((each) => later.has(each.step ?? ''))
  return first ? ofRun.filter(({ id }) => id >= first.id) : []
}
