import { type Gate, isRequiredSignOff, MAX_DEPTH } from '../extract/skill.ts'
import { type Hold, isInPlace } from './control.ts'
import { type GateOutcome, isSettled, patch, type Run, type Step } from './run.ts'

// Finding steps in a run's tree.

export const stepById = (run: Run, id: string | undefined): Step | undefined => run.steps.find((step) => step.id === id)

export const childrenOf = (run: Run, parent: string | undefined): Step[] =>
  run.steps.filter((step) => step.parent === parent)

export function ancestorsOf(run: Run, step: Step): Step[] {
  const parent = step.parent === undefined ? undefined : stepById(run, step.parent)
  return parent ? [parent, ...ancestorsOf(run, parent)] : []
}

/** The ids of a step and of everything under it. */
export function branchOf(run: Run, top: Step): Set<string> {
  const ids = new Set([top.id])
  for (const step of run.steps) if (step.parent !== undefined && ids.has(step.parent)) ids.add(step.id)
  return ids
}

/** The step that the agent is in: the deepest open one that no worker has claimed. */
export const openStep = (run: Run): Step | undefined =>
  run.steps.findLast((step) => step.status === 'open' && !step.agent)

/** The open step, if a hold has stopped the run in the middle of it. */
export const stepHeldIn = (run: Run, hold: Hold | undefined): Step | undefined =>
  hold && isInPlace(hold) ? openStep(run) : undefined

export const firstPending = (run: Run): Step | undefined => run.steps.find((step) => step.status === 'pending')

export const failedStep = (run: Run): Step | undefined => run.steps.find((step) => step.status === 'failed')

export const lastClosedStep = (run: Run): Step | undefined =>
  failedStep(run) ?? run.steps.findLast((step) => step.status === 'done' && !step.isParent)

/** The step to open now: under the open step if there is one, else the first that is left. None while a worker has one. */
export function nextStep(run: Run): Step | undefined {
  if (run.steps.some((step) => step.status === 'open' && step.agent)) return undefined
  const open = openStep(run)
  const within = open && branchOf(run, open)
  return run.steps.find((step) => step.status === 'pending' && (!within || within.has(step.id)))
}

export const stepsLeft = (run: Run): Step[] => run.steps.filter((step) => !isSettled(step))

/** The steps that a number or a title names. More than one means that the name is ambiguous. */
export function findSteps(run: Run, name: string): Step[] {
  const wanted = name
    .trim()
    .toLowerCase()
    .replace(/^(?:phase|step) +(?=\d)/, '')
  const exact = run.steps.filter((step) => step.n.toLowerCase() === wanted || step.title.toLowerCase() === wanted)
  if (exact.length || /^[\d.]*$/.test(wanted)) return exact
  return run.steps.filter((step) => step.title.toLowerCase().includes(wanted))
}

export const isTooDeepForChildren = (run: Run, step: Step): boolean => ancestorsOf(run, step).length >= MAX_DEPTH

/** Where a step's next child goes. */
export function endOfBranch(run: Run, step: Step): number {
  const branch = branchOf(run, step)
  return run.steps.findLastIndex(({ id }) => branch.has(id)) + 1
}

/** The gate of the open step that a hold waits at, if it waits at one. */
export const gateAt = (run: Run, hold: { gate?: number } | undefined): Gate | undefined =>
  openStep(run)?.gates?.[(hold?.gate ?? 0) - 1]

/** A parent has no work of its own, so it closes when its last child does. */
export function settleParents<R extends Run>(run: R): R {
  const finished = run.steps.findLast((step) => {
    const children = step.isParent && !isSettled(step) ? childrenOf(run, step.id) : []
    return children.length > 0 && children.every(isSettled)
  })
  if (!finished) return run
  const isRejected = childrenOf(run, finished.id).some(({ status }) => status === 'rejected')
  return settleParents(
    patch(run, finished, {
      status: isRejected ? 'rejected' : 'done',
      result: isRejected ? 'a step under it was rejected' : 'all of its steps are closed',
    }),
  )
}

// What is on record in a step of a skill: the outcome of each gate, and the deviations.

/** Whether only the person may skip a step: it is mandatory or needs a sign-off, and is not an alternative. */
export const isProtected = (step: Step): boolean =>
  !step.isAlternative && (step.mandatory === true || (step.gates ?? []).some(isRequiredSignOff))

/** The attempt that is open, or else the one to come. */
const attemptOf = (step: Step): number => (step.attempts ?? 0) + (step.status === 'pending' ? 1 : 0)

export const recordOf = (step: Step, gate: number): GateOutcome | undefined =>
  step.records?.findLast((record) => record.gate === gate && record.attempt === attemptOf(step))

/** A gate with its number in its step, counted from 1. */
type NumberedGate = Gate & { number: number }

export const gatesOf = ({ gates = [] }: Pick<Step, 'gates'>): NumberedGate[] =>
  gates.map((gate, i) => ({ ...gate, number: i + 1 }))

/** The gates that have no record in this attempt. */
export const unaccountedGates = (step: Step): NumberedGate[] =>
  gatesOf(step).filter(({ number }) => !recordOf(step, number))

/** A sign-off that the step still needs, in a run where nobody can give one. */
export const unanswerableGate = ({ skill }: Run, step: Step): NumberedGate | undefined =>
  skill?.mode === 'auto' ? unaccountedGates(step).find(isRequiredSignOff) : undefined

export const withRecord = <R extends Run>(run: R, step: Step, gate: number, outcome: GateOutcome): R =>
  patch(run, step, (current) => ({
    records: [...(current.records ?? []), { ...outcome, gate, attempt: attemptOf(current) }],
  }))

export const withDeviation = <R extends Run>(run: R, step: Step, text: string): R =>
  patch(run, step, ({ deviations = [] }) => ({ deviations: [...deviations, text] }))
