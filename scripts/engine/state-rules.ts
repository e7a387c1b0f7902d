import { type Draft, emit, tell } from '../core/draft.ts'
import type { AgentEvents } from '../core/events.ts'
import type { Rules } from '../core/rules.ts'
import { coach, takeAgentsWord } from '../features/coach/coach.ts'
import { inboxRules } from '../features/inbox/rules.ts'
import { axisCommand } from '../features/modes/commands.ts'
import { modeRules } from '../features/modes/rules.ts'
import { paceRules } from '../features/pace/rules.ts'
import { withReceipt } from '../features/receipts/measuring.ts'
import { requestRevert } from '../features/receipts/revert-requests.ts'
import { receiptRules } from '../features/receipts/rules.ts'
import { skillRules } from '../features/skill-run/rules.ts'
import { unattendedStateRules } from '../features/unattended/rules.ts'
import { lastAsked } from '../features/understanding/asked.ts'
import { holdOf } from '../run/control.ts'
import { guidance } from '../run/guidance.ts'
import { admitMove, moveInPlan } from '../run/phase-moves.ts'
import { isExecuting } from '../run/run-mode.ts'
import { moveInSkill } from '../run/skill-moves.ts'
import { deliverBriefs } from './briefing.ts'
import { runCommand } from './commands.ts'

function usePhaseTool(draft: Draft, use: AgentEvents['phase']): void {
  const move = withReceipt(draft, admitMove(draft, use), use.measured)
  if (!move) return
  if (move.kind === 'revert') return requestRevert(draft, move.revert === 'true' ? '' : move.revert, { dialog: 'due' })
  if (isExecuting(draft) && move.kind !== 'aside' && move.kind !== 'continue' && draft.control.kind !== 'aside')
    moveInSkill(draft, move)
  else moveInPlan(draft, move)
  // The person is being asked, and what the agent is to do next depends on their answer.
  if (move.kind === 'continue' && holdOf(draft) && !draft.live.mustEndTurn) return
  if (!deliverBriefs(draft) && draft.run) tell(draft, guidance(draft))
}

function tellOfGoAhead(draft: Draft): void {
  const { question } = lastAsked(draft)
  if (holdOf(draft))
    emit(draft, { kind: 'features', call: (feature, person) => feature.on?.['go-ahead']?.({ question }, person) })
}

/** The rules that every host needs, in the order in which they see an event. The command line loads only these. */
export const STATE_RULES: Rules[] = [
  modeRules,
  {
    axis: (draft, { axis, args }) => axisCommand(draft, axis, args),
    mode: (draft, { input }) =>
      emit(draft, {
        kind: 'features',
        call: (feature, person) => feature === coach && takeAgentsWord(Object(input), person),
      }),
    'modes-switched': (draft, { before }) =>
      emit(draft, {
        kind: 'features',
        call: (feature, person) => feature.on?.['modes-switched']?.({ before }, person),
      }),
  },
  receiptRules,
  {
    reset: (draft) => emit(draft, { kind: 'features', call: (feature, person) => feature.on?.reset?.({}, person) }),
    'go-ahead-confirmed': tellOfGoAhead,
    command: (draft, { name, args }) => /^(?:reins )?continue\b/.test(`${name} ${args.trim()}`) && tellOfGoAhead(draft),
  },
  paceRules,
  skillRules,
  unattendedStateRules,
  inboxRules,
  {
    command: (draft, { name, args }) => runCommand(draft, name, args.trim()),
    phase: usePhaseTool,
    mode: deliverBriefs,
    'go-ahead-confirmed': deliverBriefs,
    'mode-approved': deliverBriefs,
    'revert-done': (draft, { request }) => request.dialog && deliverBriefs(draft),
    'can-brief': deliverBriefs,
    'context-lost'(draft) {
      draft.told = {}
    },
  },
]
