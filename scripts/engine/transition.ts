import { type Draft, setLive } from '../core/draft.ts'
import type { AgentEvents } from '../core/events.ts'
import { type Transition, transitionBy } from '../core/rules.ts'
import { guardByCoach } from '../features/coach/guard.ts'
import { coachTurnRules } from '../features/coach/rules.ts'
import { guardByBans } from '../features/forbid/rules.ts'
import { isTheCheck } from '../features/receipts/check.ts'
import { guardFreshStart } from '../features/skill-run/fresh.ts'
import { guardByLimit } from '../features/unattended/limits.ts'
import { unattendedRules } from '../features/unattended/rules.ts'
import { hearDialog, hearVerdict } from '../features/understanding/hearing.ts'
import { isChange } from '../kernel/action.ts'
import { isOwnReport } from '../language/shell/own-command.ts'
import { guardBySignOff } from '../run/gates.ts'
import { guardByPace } from '../run/guard.ts'
import { guardByStops } from '../run/stop-points.ts'
import { guardByStopWord } from '../run/stopping.ts'
import { hearPrompt } from './prompt.ts'
import { STATE_RULES } from './state-rules.ts'
import { turnRules } from './turn.ts'

/** Judges a tool call. It refuses, asks or says nothing: allowing is the host's business. */
function guard(draft: Draft, { action, isSubagent, breaks }: AgentEvents['action']): void {
  if (!isChange(action) || (action.kind === 'shell' && isOwnReport(action, draft.live.bin))) return
  guardByStopWord(draft, isSubagent)
  if (isTheCheck(draft, action) || guardByBans(draft, breaks)) return
  guardByLimit(draft)
  guardFreshStart(draft)
  guardByStops(draft)
  guardByPace(draft, action)
  guardBySignOff(draft)
  guardByCoach(draft, action)
}

/** Every decision that Reins makes. */
export const transition: Transition = transitionBy([
  ...STATE_RULES,
  coachTurnRules,
  unattendedRules,
  {
    prompt: hearPrompt,
    verdict: hearVerdict,
    dialog: (draft, { answers }) => hearDialog(draft, answers),
    action: guard,
    'permission-mode': (draft, { mode }) => setLive(draft, { permissionMode: mode }),
  },
  turnRules,
])
