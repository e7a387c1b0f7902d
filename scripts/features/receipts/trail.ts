import type { Control } from '../../core/control.ts'
import type { Draft } from '../../core/draft.ts'
import type { Run, Step } from '../../core/run/run.ts'
import { branchOf, findSteps, stepById } from '../../core/run/tree.ts'
import { quoted } from '../../text/plain.ts'
import { stepLabel, stepWord } from '../pace/step-names.ts'

declare module '../../core/run/run.ts' {
  interface Run {
    trail?: Trail
  }
}

/** The files of one folder at one moment, or why they could not be had. */
export type Snapshot =
  | {
      tree: string
      head?: string
      /** Files that are not in it, such as oversized ones, each with a mark of its size and time. */
      leftOut: Record<string, string>
      fault?: undefined
    }
  | { fault: string; tree?: undefined }

/** A time in which the agent had a step in hand. What changes between two stretches is the person's. */
export interface Stretch {
  step: string
  folder: string
  from: Snapshot
  to?: Snapshot
}

/** A revert, with what it takes to undo it. */
export interface Revert {
  stretches: Stretch[]
  /** The files just before it. */
  saved: Snapshot
  /** The run before and after it. Until there is an `after`, the files may be only partly put back. */
  before: Pick<Run, 'steps' | 'ended'> & { control: Control }
  after?: number
}

export interface Trail {
  /** The session in whose store the snapshots are. */
  owner: string
  stretches: Stretch[]
  reverts?: Revert[]
}

/** Keeping the trail is no progress of the run, so its revision stays. */
export function setTrail(draft: Draft, changes: Partial<Trail>): void {
  if (draft.run) draft.run = { ...draft.run, trail: { owner: draft.id, stretches: [], ...draft.run.trail, ...changes } }
}

export const openStretch = (run: Run | undefined): Stretch | undefined => run?.trail?.stretches.find(({ to }) => !to)

/** Whether there may be something to show or to take back. A stretch that is still open has not been compared yet. */
export const mayHaveChanges = (run: Run | undefined): boolean =>
  run?.trail?.stretches.some(({ from, to }) => from.tree && !to?.fault && from.tree !== to?.tree) ?? false

export const withEnd = (stretches: Stretch[], to: Snapshot): Stretch[] =>
  stretches.map((each) => (each.to ? each : { ...each, to }))

/** The stretches of a step and of everything under it. */
export function stretchesOf(run: Run, step: Step): Stretch[] {
  const branch = branchOf(run, step)
  return run.trail?.stretches.filter((each) => branch.has(each.step)) ?? []
}

export const faultIn = (stretches: Stretch[]): string | undefined =>
  stretches.map(({ from, to }) => from.fault ?? to?.fault).find(Boolean)

/** The step that a person names, or else the last that was measured. A string says why there is none. */
export function measuredStep(run: Run | undefined, name: string): Step | string {
  const stretches = run?.trail?.stretches ?? []
  if (!run || !stretches.length)
    return 'No phase has been measured. Reins takes snapshots under /pace guided, while you are away, in a skill run, and with a check or a stop point.'
  const last = stretches.findLast(({ step }) => stepById(run, step))
  const [step, other] = name ? findSteps(run, name) : [stepById(run, last?.step)]
  if (!step || other) return `${quoted(name)} does not name one ${stepWord(run)}. /reins lists them.`
  return stretchesOf(run, step).length ? step : `${stepLabel(run, step)} has no snapshot.`
}
