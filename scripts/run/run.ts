export const MAX_STEPS = 1000
export const MAX_DEPTH = 5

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
}

export const ENDINGS = ['done', 'rejected', 'aborted'] as const
export type Ending = (typeof ENDINGS)[number]

export interface Run {
  id: string
  /** Goes up with every change, so two copies can be compared and progress can be told from none. */
  revision: number
  /** The session that drives it. */
  session?: string
  /** The tree in reading order: each step comes after its parent and before its parent's next sibling. */
  steps: Step[]
  ended?: Ending
}

export const revised = (run: Run, changes: Partial<Run>): Run => ({ ...run, ...changes, revision: run.revision + 1 })

export const patchWhere = (run: Run, applies: (step: Step) => boolean, changes: Partial<Step>): Run =>
  revised(run, { steps: run.steps.map((step) => (applies(step) ? { ...step, ...changes } : step)) })

export const patch = (run: Run, { id }: Step, changes: Partial<Step>): Run =>
  patchWhere(run, (step) => step.id === id, changes)

export const isSettled = (step: Step): boolean =>
  step.status === 'done' || step.status === 'skipped' || step.status === 'rejected'
