import { isRequiredSignOff } from '../extract/skill.ts'
import { type GateOutcome, patch, type Run, type Step } from './run.ts'

// What is on record in a step of a skill: the outcome of each gate, and the deviations.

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
