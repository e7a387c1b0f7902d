import { DecideInput } from '../features/away/decisions.ts'
import { takeCoachFields } from '../features/coach/coach.ts'
import { ModeInput, passOnChoices, readModeCall } from '../features/modes/mode-tool.ts'
import type { Context } from '../kernel/context.ts'
import type { ToolUse } from '../kernel/events.ts'
import type { ToolName } from '../kernel/host.ts'
import { isRefusal, type Verdict } from '../kernel/verdict.ts'
import { PhaseInput } from '../run/call.ts'
import { modesIn } from '../session/modes.ts'

/**
 * The agent's tools. The build turns each schema into its spec. They ride on every request, so each word counts against
 * the budget for added characters.
 */
export const TOOLS = {
  phase: {
    description:
      'Shows the person your progress on work of 3+ phases. Send plan first; then done or failed (one line) as each phase ends. stop: true waits for them before a phase. ' +
      'Exactly one action per call; other calls can share its reply. Use the other fields only when Reins offers them.',
    input: PhaseInput,
  },
  mode: {
    description: 'Pass on a request from the person to change how you work with them, if Reins has not confirmed it.',
    input: ModeInput,
  },
  decide: {
    description:
      'Logs a choice you made for the person when told to work without asking. It needs all of chose, over, because (phrases of one sentence), risk and fix; or park alone, a question for them.',
    input: DecideInput,
  },
} satisfies Record<ToolName, object>

/** The mode tool carries choices of mode, and two fields for the coach. */
export async function useModeTool(use: ToolUse, context: Context): Promise<Verdict> {
  const call = readModeCall(use, modesIn(context))
  if (isRefusal(call)) return call
  const refusal = await takeCoachFields(Object(use.input), context)
  if (refusal) return refusal
  if (call.complaint) context.outcome.tell(call.complaint)
  return passOnChoices(call.wanted, context)
}
