import type { AgentEvents } from '../../core/events.ts'
import type { Session } from '../../core/session.ts'
import type { Call } from '../../history/calls.ts'
import { readChange } from '../../language/shell/read.ts'
import { labelOf } from './measuring.ts'

/** What the agent is doing now, for a call that Reins makes in its name. */
export const plainCall = (session: Session): Call => ({ label: labelOf(session), prompt: session.live.prompt })

export function callOf(session: Session, event: AgentEvents['change-start'], folder: string, home: string): Call {
  const { root = folder, bin } = session.live
  const {
    effects: _effects,
    authoring: _authoring,
    ...reach
  } = readChange(event.change, { cwd: event.cwd ?? folder, home, root, bin })
  return {
    ...plainCall(session),
    ...reach,
    isEdit: event.change.kind === 'edit',
    mainCall: event.mainCall ?? event.call,
  }
}
