import { inForce } from '../modes/in-force.ts'
import type { Hold } from '../run/hold.ts'
import { openStep } from '../run/tree.ts'
import { heldNotice } from '../view/holds.ts'
import { type Draft, say, setLive } from './draft.ts'
import { activeRun, type Session } from './session.ts'

/** Whether the person is to be waited for between steps. A skill run has a mode of its own. */
export const isGuided = (session: Session): boolean =>
  (activeRun(session)?.skill?.mode ?? inForce(session.modes, 'pace')) === 'guided'

/** Whatever the person said before a hold began does not answer it. */
export function beginHold(draft: Draft, hold: Hold): void {
  Object.assign(draft, { hold, aside: undefined, isRedoing: false, hasCredit: false })
  setLive(draft, { mustEndTurn: draft.live.isWorking })
}

/** Stops a guided run where it is. An aside goes back to the hold that it came from. */
export function holdInPlace(draft: Draft, kind: 'interrupt' | 'rewind' | 'limit' | 'slowed'): void {
  const run = activeRun(draft)
  if (!run) return
  const hold = draft.hold ?? draft.aside?.hold ?? (isGuided(draft) && openStep(run) ? { kind } : undefined)
  if (!hold || (draft.hold && kind !== 'rewind')) return
  beginHold(draft, hold)
  draft.pass = undefined
  say(draft, heldNotice(run, hold, kind))
}
