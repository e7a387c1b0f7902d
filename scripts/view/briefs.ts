import type { Pace } from '../modes/axes.ts'
import { inForce } from '../modes/in-force.ts'
import type { Modes } from '../modes/modes.ts'

/** Standing instructions on one topic. A default one is sent only to take back another. */
export interface Brief {
  text: string
  isDefault?: boolean
}

const PACE: Record<Pace, string> = {
  guided: `Reins: the person set the pace to guided. They see each phase of your work before the next begins.
- Before any change (an edit, or a command that is not read-only), call mcp__reins__phase with {"plan": [{"title", "why"}, …]}. A small job is one phase, and opens at once. Reading and answering need no plan.
- Do only the open phase, then call it with {"done": "one-line result"} or {"failed": "reason"}. Say anything they should read before that call: it ends your turn.
- Changes outside an open phase are refused, a subagent's too. Only the person can release a hold.
- Reins draws the banners. Do not write them yourself.`,
  narrated:
    'Reins: the pace is now narrated. Report work of three or more phases with mcp__reins__phase, and go from one phase to the next without waiting.',
  autopilot:
    'Reins: the person set the pace to autopilot. Do the same work without commentary or progress notes, and show only the final result, or a failure. Still report work of three or more phases with mcp__reins__phase; it draws nothing.',
}

export function paceBrief(modes: Modes): Brief {
  const pace = inForce(modes, 'pace')
  return { text: PACE[pace], isDefault: pace === 'narrated' }
}
