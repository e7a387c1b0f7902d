import { type Draft, emit, Rejection, setLive } from '../core/draft.ts'
import type { AgentEvents } from '../core/events.ts'
import { type Transition, transitionBy } from '../core/rules.ts'
import { isTheCheck } from '../features/receipts/check.ts'
import { guardFreshStart } from '../features/skill-run/fresh.ts'
import { guardByLimit } from '../features/unattended/limits.ts'
import { unattendedRules } from '../features/unattended/rules.ts'
import { hearDialog, hearVerdict } from '../features/understanding/hearing.ts'
import { isChange } from '../kernel/action.ts'
import { isRefusal } from '../kernel/verdict.ts'
import { isOwnReport } from '../language/shell/own-command.ts'
import { guardBySignOff } from '../run/gates.ts'
import { guardByPace } from '../run/guard.ts'
import { guardByStops } from '../run/stop-points.ts'
import { guardByStopWord } from '../run/stopping.ts'
import { hearPrompt } from './prompt.ts'
import { STATE_RULES } from './state-rules.ts'
import { turnRules } from './turn.ts'

/** Judges a tool call. It refuses, asks or says nothing: allowing is the host's business. */
function guard(draft: Draft, { action, isSubagent, verdict }: AgentEvents['action']): void {
  if (!isChange(action) || (action.kind === 'shell' && isOwnReport(action, draft.live.bin))) return
  guardByStopWord(draft, isSubagent)
  if (isTheCheck(draft, action)) return
  if (isRefusal(verdict)) throw new Rejection(verdict)
  guardByLimit(draft)
  guardFreshStart(draft)
  guardByStops(draft)
  guardByPace(draft, action)
  guardBySignOff(draft)
  if (verdict) emit(draft, verdict)
}

/** Every decision that Reins makes. */
export const transition: Transition = transitionBy([
  ...STATE_RULES,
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
