import { changesFiles, type Entry, type NewEntry } from '../../history/entries.ts'
import { stepLabel, stepWord } from '../../run/banners.ts'
import type { Step } from '../../run/run.ts'
import { findSteps, stepById } from '../../run/steps.ts'
import { entriesOf, standing, type Viewed } from '../../session/history.ts'
import { clip, count, quoted } from '../../text/plain.ts'

/** A phase, an aside or a turn, as a person points at it. */
export interface Selection {
  title: string
  /** How a command names it: "2" for a phase, "turn 3" or "all". An aside or a redo has no name. */
  name: string
  /** What it changed. */
  entries: Entry[]
  /** Set if the selection is a whole step of the session's run. */
  step?: Step
  /** Set if it was named as a turn, so that going back to before it takes the later turns too. */
  turn?: number
}

/** A turn in which the agent ran something that can change files. */
export interface Turn {
  n: number
  prompt?: string
  entries: Entry[]
}

export function turnsOf({ history = [] }: Viewed): Turn[] {
  const turns = new Map<number, Turn>()
  for (const entry of history) {
    if (!entry.n) continue
    const turn = turns.get(entry.n) ?? { n: entry.n, prompt: entry.prompt, entries: [] }
    turn.entries.push(entry)
    turns.set(entry.n, turn)
  }
  return [...turns.values()].sort((a, b) => a.n - b.n)
}

/** `Turn 3 ("add a login page")` */
export function turnTitle({ history = [] }: Viewed, n = 0): string {
  const { prompt } = history.find((each) => each.n === n) ?? {}
  return prompt ? `Turn ${n} ("${clip(prompt, 60)}")` : `Turn ${n}`
}

export const NO_CHANGE_ON_RECORD = 'Reins has no change of the agent on record.'

/** The step or turn that a person names, or else the latest thing that changed files. A string says why there is none. */
export function select(viewed: Viewed, name: string): Selection | string {
  const { run } = viewed
  if (!name) return latest(viewed) ?? NO_CHANGE_ON_RECORD
  if (/^all$/i.test(name)) {
    const entries = standing(viewed).filter((each) => !run || each.run === run.id)
    return { title: run ? 'The whole run' : 'The whole session', name: 'all', entries }
  }
  const [, number] = /^turn(?:\s*#?(\d+))?$/i.exec(name) ?? []
  if (number || /^turn$/i.test(name)) return selectTurn(viewed, Number(number))
  if (!run)
    return `There is no run, so there is no phase to name. Name a turn, as in "turn ${/^\d+$/.test(name) ? name : 1}": /reins history lists them.`
  const [step, other] = findSteps(run, name)
  if (!step || other) return `${quoted(name)} does not name one ${stepWord(run)}. /reins lists them.`
  const entries = entriesOf(viewed, { turn: 0, run: run.id, step: step.id })
  const isMeasured = entries.length > 0 || step.receipt || step.status === 'open'
  const title = stepLabel(run, step)
  return isMeasured ? { title, name: step.n, entries, step } : `${title} has no snapshot.`
}

function selectTurn(viewed: Viewed, n: number): Selection | string {
  const turns = turnsOf(viewed)
  if (!turns.some((turn) => turn.n === n))
    return `There is no such turn. Reins has ${count(turns.length, 'turn')} on record, which /reins history lists.`
  const entries = standing(viewed).filter((each) => each.n === n)
  const title = turnTitle(viewed, n)
  return entries.length ? { title, name: `turn ${n}`, entries, turn: n } : `${title} has been reverted.`
}

/** The latest phase, aside or turn with an entry that passes a test. */
export function latest(viewed: Viewed, counts: (entry: NewEntry) => boolean = changesFiles): Selection | undefined {
  const { run } = viewed
  // A background command can add to its turn after later turns.
  const all = standing(viewed).sort((a, b) => (a.n ?? 0) - (b.n ?? 0))
  const last = all.findLast(counts)
  if (!last) return undefined
  if (last.by === 'restore') return { title: 'The restore', name: '', entries: all.filter(({ n }) => n === last.n) }
  const step = run?.id === last.run && run ? stepById(run, last.step) : undefined
  const entries = entriesOf(viewed, last)
  const title = run && step ? stepLabel(run, step) : 'A phase of an earlier plan'
  if (last.redo)
    return { title: `${title}, as it was redone`, name: '', entries: entries.filter(({ redo }) => redo === last.redo) }
  if (last.step) return { title, name: step?.n ?? '', entries, step }
  // If a run began and ended within this turn, select only the changes made after it.
  const ofTurn = all.filter(({ n }) => n === last.n)
  const since = ofTurn.findLast((each) => each.id < last.id && each.run !== last.run && changesFiles(each))?.id ?? 0
  const own = entries.filter(({ id, n }) => id > since && n === last.n)
  if (last.aside) return { title: `The aside "${last.aside}"`, name: '', entries: own }
  return { title: turnTitle(viewed, last.n), name: since ? '' : `turn ${last.n}`, entries: own }
}

/** The entries that a revert takes back. Reverting a step or a named turn also takes back all that came after it. */
export function toTakeBack(viewed: Viewed, { entries, step, turn }: Selection): Entry[] {
  const { run } = viewed
  if (turn) return standing(viewed).filter(({ n = 0 }) => n >= turn)
  if (!run || !step) return entries
  const ofRun = standing(viewed).filter((each) => each.run === run.id)
  const later = new Set(run.steps.slice(run.steps.indexOf(step)).map(({ id }) => id))
  const first = entries[0] ?? ofRun.find((each) => later.has(each.step ?? ''))
  return first ? ofRun.filter(({ id }) => id >= first.id) : []
}
