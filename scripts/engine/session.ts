import type { Live, Session } from '../core/session.ts'
import { mcpName } from '../core/tool-input.ts'
import { isWorthKeeping } from '../features/receipts/selection.ts'
import { DEFAULT_OPTIONS } from '../kernel/host.ts'
import { isAtDefaults, NO_MODES } from '../modes/modes.ts'
import { IDLE } from '../run/control.ts'
import { activeRun } from '../run/run.ts'
import { fingerprint } from '../text/names.ts'

export const newSession = (id: string, live: Partial<Live> = {}): Session => ({
  id,
  control: IDLE,
  modes: NO_MODES,
  told: {},
  live: { options: DEFAULT_OPTIONS, bin: '', toolName: mcpName, ...live },
})

/** Whether there is nothing to remember. */
export const isIdle = (session: Session): boolean =>
  !session.run &&
  !isWorthKeeping(session) &&
  !session.bans &&
  !session.limits &&
  !session.parked &&
  session.check === undefined &&
  !session.unplacedStops &&
  session.control.kind === 'idle' &&
  isAtDefaults(session.modes)

/** A fork goes on with all of its parent's session. */
export function forkOf(parent: Session, id: string): Session {
  const run = activeRun(parent)
  // It gets a run of its own, since its parent may still be driving the original.
  const own = run && { ...run, id: `${run.id}-${fingerprint(id)}`, session: id }
  const history = parent.history?.map((entry) => (own && entry.run === run.id ? { ...entry, run: own.id } : entry))
  return { ...parent, id, run: own, history }
}

/** /clear keeps the choices and the history, and leaves the run behind. */
export const clearedFrom = (parent: Session, id: string): Session => ({
  ...newSession(id),
  modes: parent.modes,
  check: parent.check,
  limits: parent.limits,
  history: parent.history,
  reverts: parent.reverts,
})
