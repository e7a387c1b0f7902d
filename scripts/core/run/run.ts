import type { Gate, GateRecord } from './gate.ts'
import type { Box, Execution } from './skill.ts'

export const MAX_STEPS = 1000
export const MAX_DEPTH = 5

/** A function, because loading the locale would slow every start. */
export const stepLimit = (): string => `the limit of ${MAX_STEPS.toLocaleString('en')} tasks`

export const STATUSES = ['pending', 'open', 'done', 'failed', 'skipped', 'rejected'] as const
export type Status = (typeof STATUSES)[number]

export interface Step {
  id: string
  parent?: string
  /** The number that people see: `2`, `2.1`, or a skill's own `3a`. */
  n: string
  title: string
  why?: string
  input?: string
  status: Status
  result?: string
  /** Opened under autopilot, so it also closes without a banner. */
  isQuiet?: boolean
  /** How many times it has been opened. */
  attempts?: number
  /** Each attempt that ended well, under the id of the call that reported it. A rewind takes attempts back by id. */
  closings?: { call: string; result: string }[]

  /** What Reins measured of it, in lines for the person. */
  receipt?: string[]
  /** The run holds before it, at any pace. */
  stop?: boolean

  slug?: string
  /** It only groups its children. */
  isParent?: boolean
  dependsOn?: string[]
  /** The path of the skill that it comes from, its lines there, and their text. */
  source?: string
  lines?: [number, number]
  text?: string
  file?: string
  box?: Box
  mandatory?: boolean
  gates?: Gate[]
  records?: GateRecord[]
  deviations?: string[]
  /** The worker that claimed it through the queue, and what that worker reported. */
  agent?: string
  report?: { title: string; text: string }
}

export const SKIPPED_BY_PERSON = 'by the person'

export const ENDINGS = ['done', 'rejected', 'aborted'] as const
export type Ending = (typeof ENDINGS)[number]

export interface Run {
  id: string
  /** Goes up with every change, so two copies can be compared and progress can be told from none. */
  revision: number
  /** The session that drives it. */
  session?: string
  /** When a session last took it up. */
  startedAt?: number
  /** The id of the call that planned it. */
  plannedBy?: string
  /** The tree in reading order: each step comes after its parent and before its parent's next sibling. */
  steps: Step[]
  ended?: Ending
  skill?: Execution
}

export const revised = <R extends Run>(run: R, changes: Partial<Run>): R => ({
  ...run,
  ...changes,
  revision: run.revision + 1,
})

type Changes = Partial<Step> | ((step: Step) => Partial<Step>)

export const patchWhere = <R extends Run>(run: R, applies: (step: Step) => boolean, changes: Changes): R =>
  revised(run, {
    steps: run.steps.map((step) =>
      applies(step) ? { ...step, ...(typeof changes === 'function' ? changes(step) : changes) } : step,
    ),
  })

export const patch = <R extends Run>(run: R, { id }: Step, changes: Changes): R =>
  patchWhere(run, (step) => step.id === id, changes)

export const isSettled = (step: Step): boolean =>
  step.status === 'done' || step.status === 'skipped' || step.status === 'rejected'

export const versionOf = ({ id, revision }: Run): string => `${id}@${revision}`
