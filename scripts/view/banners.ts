import type { Run, Step } from '../run/run.ts'
import { childrenOf } from '../run/tree.ts'
import { lines, withoutFullStop } from '../text/plain.ts'
import { reportTitle } from './skill-summary.ts'

/** `2/5`, or `2.1/2.3` inside a nested plan. A skill's step keeps its own number. */
export const position = (run: Run, step: Step): string =>
  run.skill ? step.n : `${step.n}/${childrenOf(run, step.parent).at(-1)?.n}`

export const openingBanner = (run: Run, step: Step): string =>
  lines(
    `▶ ${run.skill ? 'Step' : 'Phase'} ${position(run, step)}: ${step.title}`,
    step.why && `  Why: ${step.why}`,
    step.input && `  Input: ${step.input}`,
  )

export function closingBanner(step: Pick<Step, 'n' | 'title' | 'status' | 'result'>, run?: Run): string {
  const { title, status, result = '' } = step
  if (run?.skill) return `${status === 'done' || status === 'skipped' ? '✓' : '✗'} ${reportTitle(step)}`
  if (status === 'failed') return `✗ ${title} failed — ${withoutFullStop(result)}.`
  return `✓ ${title} complete — ${result}`
}

export const asideBanner = (title: string): string => `▶ Aside: ${title}`

export function planListing(run: Run): string {
  const rows = run.steps.map(({ n, title, why, status }) => {
    const note = status === 'pending' ? why && ` — ${why}` : ` (${status})`
    return `${'  '.repeat(n.split('.').length)}${n}. ${title}${note ?? ''}`
  })
  return ['Plan:', ...rows].join('\n')
}
