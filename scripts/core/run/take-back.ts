import { patchWhere, type Run, type Step } from './run.ts'
import { ancestorsOf } from './tree.ts'

/** Removes the closings that these calls made, and reopens the first step that is left without one. */
export function takeBack(before: Run, calls: string[]): Run {
  const isHit = ({ closings = [] }: Step) => closings.some(({ call }) => calls.includes(call))
  const hit = new Set(before.steps.filter(isHit).map(({ id }) => id))
  if (!hit.size) return before
  const run = patchWhere(before, isHit, (step) => {
    const closings = step.closings?.filter(({ call }) => !calls.includes(call))
    return { closings, result: step.status === 'done' ? closings?.at(-1)?.result : step.result }
  })
  const undone = new Set(
    run.steps.filter(({ id, closings, status }) => hit.has(id) && !closings?.length && status !== 'skipped'),
  )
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
