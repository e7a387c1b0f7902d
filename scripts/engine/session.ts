import { IDLE } from '../core/control.ts'
import type { Live, Session } from '../core/session.ts'
import { activeRun, DEFAULT_OPTIONS } from '../core/session.ts'
import { isAtDefaults, NO_MODES } from '../features/modes/modes.ts'
import { fingerprint } from '../text/names.ts'

export const newSession = (id: string, live: Partial<Live> = {}): Session => ({
  id,
  control: IDLE,
  modes: NO_MODES,
  told: {},
  live: { options: DEFAULT_OPTIONS, bin: '', toolName: (tool) => `mcp__reins__${tool}`, ...live },
})

/** Whether there is nothing to remember. */
export const isIdle = (session: Session): boolean =>
  !session.run &&
  session.check === undefined &&
  !session.looseStops &&
  session.control.kind === 'idle' &&
  isAtDefaults(session.modes)

/** A fork goes on with all of its parent's session. */
export function forkOf(parent: Session, id: string): Session {
  const run = activeRun(parent)
  // It gets a run of its own, since its parent may still be driving the original.
  return { ...parent, id, run: run && { ...run, id: `${run.id}-${fingerprint(id)}`, session: id } }
}

/** /clear keeps the choices, and leaves the run behind. */
export const clearedFrom = (parent: Session, id: string): Session => ({
  ...newSession(id),
  modes: parent.modes,
  check: parent.check,
})
