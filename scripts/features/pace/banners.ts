import { type Hold, isInPlace } from '../../core/control.ts'
import { isSettled, type Run, type Step } from '../../core/run/run.ts'
import { childrenOf, failedStep, nextStep, openStep } from '../../core/run/tree.ts'
import { capitalised, withoutFullStop } from '../../text/plain.ts'
import { detail, type Row, type Shown } from '../../text/rows.ts'

/** `2/5`, or `2.1/2.3` inside a nested plan. A skill's step keeps its own number. */
export const position = (run: Run, step: Step): string =>
  run.skill ? step.n : `${step.n}/${childrenOf(run, step.parent).at(-1)?.n}`

export const openingBanner = (run: Run, step: Step): Shown => [
  { kind: 'opened', text: `${run.skill ? 'Step' : 'Phase'} ${position(run, step)}: ${step.title}`, title: step.title },
  step.why && detail(`Why: ${step.why}`),
  step.input && detail(`Input: ${step.input}`),
]

type Closing = Pick<Step, 'n' | 'title' | 'status' | 'result' | 'receipt'>

export const closingBanner = (step: Closing, run?: Run): Shown => [
  { ...closingRow(step, run), title: step.title },
  step.receipt?.map(detail),
]

function closingRow(step: Closing, run?: Run): Row {
  const { title, status, result = '' } = step
  if (run?.skill)
    return { kind: status === 'done' || status === 'skipped' ? status : 'failed', text: reportTitle(step) }
  if (status === 'skipped') return { kind: status, text: `${title} not done — ${result}` }
  if (status === 'failed') return { kind: 'failed', text: `${title} failed — ${withoutFullStop(result)}.` }
  return { kind: 'done', text: `${title} complete — ${result}` }
}

export function planListing(run: Run): string {
  const rows = run.steps.map(({ n, title, why, status, stop }) => {
    const note = status === 'pending' ? why && ` — ${why}` : ` (${status})`
    return `${'  '.repeat(n.split('.').length)}${n}. ${title}${stop && status === 'pending' ? ' (stop point)' : ''}${note ?? ''}`
  })
  return ['Plan:', ...rows].join('\n')
}

const OUTCOMES: Record<Step['status'], string> = {
  done: 'done',
  skipped: 'skipped',
  rejected: 'rejected',
  failed: 'failed',
  open: 'not finished',
  pending: 'not run',
}

export const outcomeOf = ({ status, result }: Pick<Step, 'status' | 'result'>): string =>
  status === 'done' && result ? result : `${OUTCOMES[status]}${result && status !== 'pending' ? `: ${result}` : ''}`

export const reportTitle = (step: Pick<Step, 'n' | 'title' | 'status' | 'result'>): string =>
  `Step ${step.n}: ${step.title} — ${outcomeOf(step)}`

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
