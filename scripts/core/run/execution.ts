import { type GateOutcome, isRequiredSignOff } from './gate.ts'
import { isSettled, patch, patchWhere, type Run, type Step } from './run.ts'
import type { Execution } from './skill.ts'
import { childrenOf } from './tree.ts'

export type SkillRun = Run & { skill: Execution }

export const isSkillRun = (run: Run | undefined): run is SkillRun => run?.skill !== undefined

/** A parent has no work of its own, so it closes when its last child does. */
export function settleParents<R extends Run>(run: R): R {
  const finished = run.steps.findLast(
    (step) =>
      step.isParent &&
      !isSettled(step) &&
      childrenOf(run, step.id).every(isSettled) &&
      childrenOf(run, step.id).length > 0,
  )
  if (!finished) return run
  const isRejected = childrenOf(run, finished.id).some(({ status }) => status === 'rejected')
  return settleParents(
    patch(run, finished, {
      status: isRejected ? 'rejected' : 'done',
      result: isRejected ? 'a step under it was rejected' : 'all of its steps are closed',
    }),
  )
}

/** Whether only the person may skip a step: it is mandatory or needs a sign-off, and is not an alternative. */
export const isProtected = (step: Step): boolean =>
  !step.isAlternative && (step.mandatory === true || (step.gates ?? []).some(isRequiredSignOff))

/** The attempt that is open, or else the one to come. */
const attemptOf = (step: Step): number => (step.attempts ?? 0) + (step.status === 'pending' ? 1 : 0)

export const recordOf = (step: Step, gate: number): GateOutcome | undefined =>
  step.records?.findLast((record) => record.gate === gate && record.attempt === attemptOf(step))

/** The numbers of the gates that have no record in this attempt. */
export const unaccountedGates = (step: Step): number[] =>
  (step.gates ?? []).flatMap((_, i) => (recordOf(step, i + 1) ? [] : i + 1))

/** The number of a sign-off that the step still needs, in a run where nobody can give one. */
export const unanswerableGate = ({ skill }: Run, step: Step): number | undefined =>
  skill?.mode === 'auto'
    ? unaccountedGates(step).find((number) => step.gates?.slice(number - 1, number).some(isRequiredSignOff))
    : undefined

export const withRecord = <R extends Run>(run: R, step: Step, gate: number, outcome: GateOutcome): R =>
  patch(run, step, (current) => ({
    records: [...(current.records ?? []), { ...outcome, gate, attempt: attemptOf(current) }],
  }))

export const withDeviation = <R extends Run>(run: R, step: Step, text: string): R =>
  patch(run, step, ({ deviations = [] }) => ({ deviations: [...deviations, text] }))

/** Makes a run ready to go on from its first unfinished or rejected step. A step that was cut off keeps its answers. */
export const reopened = <R extends Run>(run: R): R =>
  patchWhere(
    { ...run, ended: undefined },
    ({ status }) => status === 'open' || status === 'failed' || status === 'rejected',
    ({ status, attempts = 1, result, deviations = [] }) => ({
      status: 'pending',
      agent: undefined,
      result: undefined,
      attempts: status === 'open' ? attempts - 1 : attempts,
      deviations: status === 'open' ? deviations : [...deviations, `Resumed after it was rejected: ${result}`],
    }),
  )
