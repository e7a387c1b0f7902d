import { patchWhere, type Run, type Step } from './run.ts'
import { ancestorsOf } from './tree.ts'

/**
 * Takes back the steps that were closed with these results, and opens the first of them again.
 * Where steps share a result, the later ones are meant.
 */
export function takeBack(run: Run, results: string[]): Run {
  const undone = new Set<Step>()
  for (const result of results) {
    const step = run.steps.findLast(
      (each) => each.status === 'done' && each.result === result && !each.agent && !undone.has(each),
    )
    if (step) undone.add(step)
  }
  const above = new Set([...undone].flatMap((step) => ancestorsOf(run, step)))
  const first = run.steps.find((step) => undone.has(step) && !above.has(step))
  if (!first) return run
  const reopened = new Set([first, ...ancestorsOf(run, first)])
  const isInHand = ({ status, agent }: Step) => (status === 'open' || status === 'failed') && !agent
  return patchWhere(
    run,
    (step) => undone.has(step) || above.has(step) || isInHand(step),
    (step) => ({ status: reopened.has(step) ? 'open' : 'pending', result: undefined }),
  )
}
