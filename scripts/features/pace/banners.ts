import type { Run, Step } from '../../core/run/run.ts'
import { childrenOf } from '../../core/run/tree.ts'
import { lines, withoutFullStop } from '../../text/plain.ts'

/** `2/5`, or `2.1/2.3` inside a nested plan. A skill's step keeps its own number. */
export const position = (run: Run, step: Step): string =>
  run.skill ? step.n : `${step.n}/${childrenOf(run, step.parent).at(-1)?.n}`

export const openingBanner = (run: Run, step: Step): string =>
  lines(
    `▶ ${run.skill ? 'Step' : 'Phase'} ${position(run, step)}: ${step.title}`,
    step.why && `  Why: ${step.why}`,
    step.input && `  Input: ${step.input}`,
  )

type Closing = Pick<Step, 'n' | 'title' | 'status' | 'result' | 'receipt'>

export const closingBanner = (step: Closing, run?: Run): string =>
  lines(closingLine(step, run), ...(step.receipt ?? []).map((line) => `  ${line}`))

function closingLine(step: Closing, run?: Run): string {
  const { title, status, result = '' } = step
  if (run?.skill) return `${status === 'done' || status === 'skipped' ? '✓' : '✗'} ${reportTitle(step)}`
  if (status === 'failed') return `✗ ${title} failed — ${withoutFullStop(result)}.`
  return `✓ ${title} complete — ${result}`
}

export const asideBanner = (title: string): string => `▶ Aside: ${title}`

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
