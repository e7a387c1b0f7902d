import type { Draft } from '../core/draft.ts'
import { tell } from '../core/draft.ts'
import type { AgentEvents } from '../core/events.ts'
import type { Rules } from '../core/rules.ts'
import { coachRules } from '../features/coach/rules.ts'
import { inboxRules } from '../features/inbox/rules.ts'
import { modeRules } from '../features/modes/rules.ts'
import { guidance } from '../features/pace/guidance.ts'
import { admitMove, moveInPlan } from '../features/pace/phase-tool.ts'
import { paceRules } from '../features/pace/rules.ts'
import { withReceipt } from '../features/receipts/measuring.ts'
import { receiptRules } from '../features/receipts/rules.ts'
import { isExecuting } from '../features/skill-run/executing.ts'
import { moveInSkill } from '../features/skill-run/moves.ts'
import { skillRules } from '../features/skill-run/rules.ts'
import { logRules } from '../features/unattended/rules.ts'
import { deliverBriefs } from './briefing.ts'
import { runCommand } from './commands.ts'

function usePhaseTool(draft: Draft, use: AgentEvents['phase']): void {
  const move = withReceipt(draft, admitMove(draft, use), use)
  if (!move) return
  if (isExecuting(draft) && move.kind !== 'aside' && move.kind !== 'continue' && draft.control.kind !== 'aside')
    moveInSkill(draft, move)
  else moveInPlan(draft, move)
  // What the agent is to do next depends on the person's answer.
  if (draft.effects.some(({ kind }) => kind === 'confirm')) return
  deliverBriefs(draft)
  if (draft.run && !draft.effects.some(({ kind }) => kind === 'tell')) tell(draft, guidance(draft))
}

/** The rules that every host needs, in the order in which they see an event. The command line loads only these. */
export const STATE_RULES: Rules[] = [
  modeRules,
  coachRules,
  paceRules,
  skillRules,
  receiptRules,
  logRules,
  inboxRules,
  {
    command: (draft, { name, args }) => runCommand(draft, name, args.trim()),
    phase: usePhaseTool,
    mode: deliverBriefs,
    'go-ahead-confirmed': deliverBriefs,
    'mode-approved': deliverBriefs,
    'can-brief': deliverBriefs,
    'context-lost'(draft) {
      draft.told = {}
    },
  },
]
