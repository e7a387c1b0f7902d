import * as v from 'valibot'
import type { History, Unrestorable } from '../../history/entries.ts'
import type { Run } from '../../run/run.ts'
import type { Revert } from './state.ts'

// Format 2 kept a run's snapshots and reverts in the run itself, as its `trail`.

const text = v.string()
const Snapshot = v.object({
  tree: v.optional(text),
  fault: v.optional(text),
  leftOut: v.optional(v.record(text, text), {}),
})
const Stretch = v.object({ step: text, folder: text, from: Snapshot, to: v.optional(Snapshot) })
const OldRevert = v.object({
  stretches: v.array(Stretch),
  saved: Snapshot,
  before: v.any(),
  after: v.optional(v.number()),
})
const Trail = v.object({ owner: text, stretches: v.array(Stretch), reverts: v.optional(v.array(OldRevert), []) })

/** A run's trail as entries and reverts, and the run without it. */
export function withoutTrail(stored: Run): { run: Run; history?: History; reverts?: Revert[] } {
  const { trail, ...run } = stored as Run & { trail?: unknown }
  if (!trail) return { run }
  const { owner, stretches, reverts } = v.parse(Trail, trail)
  const history: History = []

  function idOf({ step, folder, from, to }: v.InferOutput<typeof Stretch>, isReverted?: boolean): number {
    const same =
      !isReverted && history.find((each) => each.step === step && each.from === from.tree && each.to === to?.tree)
    if (same) return same.id
    const fault = from.fault ?? (to ? to.fault : 'Reins was updated while the phase was open')
    const unkept = Object.keys({ ...from.leftOut, ...to?.leftOut }).flatMap((path): Unrestorable[] => {
      const [was, is] = [from.leftOut[path], to?.leftOut[path]]
      return was === is ? [] : [{ path, why: 'too large', change: is ? 'changed' : 'deleted' }]
    })
    const trees = fault ? { fault } : { from: from.tree, to: to?.tree, unkept }
    return history.push({
      id: history.length + 1,
      by: 'shell',
      turn: 0,
      n: 1,
      run: run.id,
      step,
      owner,
      folder,
      isReverted,
      ...trees,
    })
  }

  for (const stretch of stretches) idOf(stretch)
  const undoable = reverts.map(({ stretches: own, saved, before, after }) => ({
    entries: own.map((stretch) => idOf(stretch, after !== undefined)),
    owner,
    saved: { tree: saved.tree ?? '' },
    isDone: after !== undefined,
    run: after === undefined ? undefined : { id: run.id, revision: after, ...before },
  }))
  return { run, history, reverts: undoable }
}
