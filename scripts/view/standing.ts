import type { Pace } from '../modes/axes.ts'
import { type Hold, isInPlace } from '../run/hold.ts'
import { isSettled, type Run, type Step } from '../run/run.ts'
import { failedStep, nextStep, openStep } from '../run/tree.ts'
import { capitalised, withoutFullStop } from '../text/plain.ts'
import { position } from './banners.ts'
import { resumeCommand } from './skill-table.ts'

export interface Standing {
  run: Run
  hold?: Hold
  aside?: { title: string }
  hasCredit?: boolean
  isBlocked?: boolean
}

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

function rejection(run: Run, isBlocked = false): string {
  const step = run.steps.find(({ status, isParent }) => status === 'rejected' && !isParent)
  const what = `${step ? stepName(run, step) : 'a step'} was rejected${step?.result ? `: ${withoutFullStop(step.result)}` : ''}`
  const now = isBlocked
    ? 'Changes are refused until the person replies. Tell them what is missing, and end your turn.'
    : 'The run is over, so do not report to it.'
  return `Reins: ${what}. That stops the steps after it. ${now} The person can pick the run up with: ${resumeCommand(run)}`
}

/** For the agent: where the run stands, and its next legal step. */
export function standing({ run, hold, aside, hasCredit, isBlocked }: Standing): string {
  if (run.ended === 'aborted')
    return 'Reins: the person ended the run. Do nothing that was left of it unless they ask again.'
  if (run.ended === 'rejected') return rejection(run, isBlocked)
  if (run.ended && isBlocked)
    return 'Reins: the run was finished outside this session while it was held. Changes are refused until the person replies, so end your turn.'
  if (run.ended) return 'Reins: the run is finished. Give the person your final answer.'
  if (aside)
    return `Reins: the aside "${aside.title}" is open. Do only that, then call mcp__reins__phase with {"done": "one-line result"}.`
  if (hold) {
    const next = hasCredit
      ? 'Their reply was no go-ahead, so do not advance. To act on it, call mcp__reins__phase with {"aside": "title"} for a small job, ' +
        (run.skill
          ? 'or {"redo": n, "reason": "…"} to correct a step.'
          : '{"redo": n} to correct a phase, or {"plan": […]} to replace the phases that remain.')
      : 'You may read and answer. Then end your turn: only the person can go on, with "continue".'
    return `Reins: the run is held ${heldAt(run, hold)}, and changes are refused. ${next}`
  }
  const failure = failedStep(run)
  if (failure) {
    return `Reins: ${stepName(run, failure)} failed. Try again after calling mcp__reins__phase with {"redo": "${failure.n}"}, or stop and tell the person.`
  }
  const step = openStep(run)
  if (!step) return `Reins: no ${stepWord(run)} is open. End your turn; the person can go on with "continue".`
  return `Reins: ${stepName(run, step)} is open. Do only that, then call mcp__reins__phase with {"done": "one-line result"} or {"failed": "reason"}.`
}

export function paceAppliesFrom(run: Run, open: Step, pace: Pace): string {
  const next = run.steps.find(({ status }) => status === 'pending')
  const from = next ? `from ${stepName(run, next)}` : 'from the next run'
  return `It applies ${from}${next && pace === 'guided' ? `: the run will hold after ${stepWord(run)} ${open.n}` : ''}.`
}
