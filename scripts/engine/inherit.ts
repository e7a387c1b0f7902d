import type { Run } from '../run/run.ts'
import { failedStep, openStep } from '../run/tree.ts'
import { fingerprint } from '../text/names.ts'
import { advance, isRunning } from './advance.ts'
import { type Draft, say } from './draft.ts'
import { isGuided } from './holds.ts'
import { activeRun, type Session } from './session.ts'

export function inherit(draft: Draft, from: Session, keepsRun: boolean): void {
  if (!keepsRun) {
    draft.modes = from.modes
    return
  }
  const { id: _id, live: _live, ...lasting } = from
  const run = activeRun(from)
  // The fork gets a run of its own, since its parent may still be driving the original.
  Object.assign(draft, lasting, { run: run && { ...run, id: `${run.id}-${fingerprint(draft.id)}`, session: draft.id } })
}

/** Takes in what workers or another session did to this session's run. */
export function adoptRun(draft: Draft, run: Run): void {
  if (!isRunning(draft) || run.id !== draft.run.id || run.revision <= draft.run.revision) return
  draft.run = run
  if (run.session !== draft.id || run.ended) {
    if (!run.ended) say(draft, "Another session has resumed this run, so it is no longer this one's.")
    else say(draft, `The run was ended outside this session: ${run.ended}.`)
    // Whoever ended it may not be the person, so what the hold refused stays refused until they speak.
    if (run.ended && (draft.hold || run.ended === 'rejected')) draft.isBlocked = true
    Object.assign(draft, { run: run.ended ? run : undefined, hold: undefined, aside: undefined, pass: undefined })
  } else if (!draft.hold && !draft.aside && !failedStep(run) && !isGuided(draft) && (openStep(run)?.isParent ?? true))
    advance(draft)
}
