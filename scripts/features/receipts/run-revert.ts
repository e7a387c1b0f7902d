import { toEarlier } from '../../core/control.ts'
import type { Draft } from '../../core/draft.ts'
import { revised, type Step } from '../../core/run/run.ts'
import { ancestorsOf } from '../../core/run/tree.ts'
import { beginHold } from '../pace/holds.ts'
import type { RevertRequest } from './revert-requests.ts'
import type { Revert } from './state.ts'

/** Sets the run back to match the files, and returns what it was. An aborted run stays over. */
export function takeRunBack(draft: Draft, { entries, step }: RevertRequest): Revert['run'] {
  const { run, control } = draft
  if (!run || run.ended === 'aborted' || !(step || entries.some((each) => each.run === run.id))) return undefined
  const touched = new Set([step, ...entries.map((each) => each.step)])
  const asides = run.asides?.map((aside) =>
    entries.some((each) => each.aside === aside.title && each.turn === aside.turn)
      ? { ...aside, receipt: ['Reverted'] }
      : aside,
  )
  const first = run.steps.findIndex(({ id }) => touched.has(id))
  const parents = new Set(run.steps.slice(first, first + 1).flatMap((each) => ancestorsOf(run, each)))
  const isUndone = (each: Step, i: number): boolean =>
    parents.has(each) || (i >= first && (each.status !== 'skipped' || touched.has(each.id)))
  const steps = run.steps.map((each, i): Step => {
    if (!step)
      return touched.has(each.id) ? { ...each, receipt: [...(each.receipt ?? []), 'Its redo was reverted'] } : each
    const status = parents.has(each) ? 'open' : 'pending'
    return isUndone(each, i) ? { ...each, status, result: undefined, receipt: undefined, closings: undefined } : each
  })
  draft.run = revised(run, { steps, asides, ended: step ? undefined : run.ended })
  if (step) beginHold(draft, { kind: 'boundary' })
  const progress = run.steps.map(({ id, status, result, receipt, closings }) => ({
    id,
    status,
    result,
    receipt,
    closings,
  }))
  return { id: run.id, revision: draft.run.revision, steps: progress, asides: run.asides, ended: run.ended, control }
}

/** If the run has gone on since the revert, only the files come back. */
export function restoreRun(draft: Draft, { run: before }: Revert): void {
  const { run } = draft
  if (!run || run.id !== before?.id || run.revision !== before.revision) return
  const steps = run.steps.map((step) => ({ ...step, ...before.steps.find(({ id }) => id === step.id) }))
  draft.run = revised(run, { steps, asides: before.asides, ended: before.ended })
  toEarlier(draft, before.control)
  // The run is back to how the previous revert left it. Update that revert's revision, so that it can be undone too.
  draft.reverts = draft.reverts?.map((each) =>
    each.run?.revision === run.revision - 1 ? { ...each, run: { ...each.run, revision: run.revision + 1 } } : each,
  )
}
