import { isSettled, type Run, revised, type Step } from './run.ts'
import { childrenOf, endOfBranch } from './tree.ts'

export type Planned = Pick<Step, 'title' | 'why' | 'input' | 'stop'>

/** The plan's entries as pending steps. Their ids include the run's revision, so none is ever reused. */
function newSteps(run: Run, plan: Planned[], parent?: Step): Step[] {
  const before = childrenOf(run, parent?.id).length
  return plan.map(({ title, why, input, stop }, i) => ({
    stop,
    title,
    why,
    input,
    id: `${run.revision}-${i + 1}`,
    parent: parent?.id,
    n: `${parent ? `${parent.n}.` : ''}${before + i + 1}`,
    status: 'pending',
  }))
}

/** Keeps what has been closed, drops the rest, and goes on with `plan`. */
export function replaceRemaining(run: Run, plan: Planned[]): Run {
  const reached = new Set<string | undefined>()
  for (const step of run.steps.toReversed()) {
    if (isSettled(step) || step.status === 'failed' || reached.has(step.id)) reached.add(step.id).add(step.parent)
  }
  const kept: Step[] = []
  const totals = new Map<string | undefined, number>()
  for (const step of run.steps.filter(({ id }) => reached.has(id))) {
    const place = (totals.get(step.parent) ?? 0) + 1
    totals.set(step.parent, place)
    const n = step.parent ? `${kept.findLast(({ id }) => id === step.parent)?.n}.${place}` : String(place)
    const failure = step.status === 'failed' ? `failed (${step.result}), then ` : ''
    const result = `${failure}replaced by a new plan`
    kept.push(isSettled(step) ? { ...step, n } : { ...step, n, status: 'skipped', result })
  }
  return revised(run, { steps: [...kept, ...newSteps({ ...run, steps: kept }, plan)] })
}

export function nestUnder<R extends Run>(run: R, parent: Step, plan: Planned[]): R {
  return revised(run, { steps: run.steps.toSpliced(endOfBranch(run, parent), 0, ...newSteps(run, plan, parent)) })
}
