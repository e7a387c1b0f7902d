import type { Hold } from '../../core/control.ts'
import { isInPlace } from '../../core/control.ts'
import type { Run, Step } from '../../core/run/run.ts'
import { isSettled } from '../../core/run/run.ts'
import { failedStep, nextStep, openStep } from '../../core/run/tree.ts'
import { capitalised } from '../../text/plain.ts'
import { position } from './banners.ts'
export const stepWord = (run: Run): string => (run.skill ? 'step' : 'phase')
export const stepName = (run: Run, step: Step): string => `${stepWord(run)} ${position(run, step)} (${step.title})`
export const stepLabel = (run: Run, step: Step): string => capitalised(stepName(run, step))

export const progress = (run: Run): string => `${run.steps.filter(isSettled).length} of ${run.steps.length} closed`

/** Where a held run stands: "before phase 2/5 (Load the orders)". */
export function heldAt(run: Run, hold: Hold): string {
  const failure = failedStep(run)
  if (failure) return `after ${stepName(run, failure)} failed`
  const next = isInPlace(hold) ? undefined : nextStep(run)
  const step = next ?? openStep(run)
  return step ? `${next ? 'before' : 'in'} ${stepName(run, step)}` : 'at its end'
}
