import { fingerprint } from '../text/names.ts'
import type { Draft } from './draft.ts'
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
