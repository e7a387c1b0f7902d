import { noteBriefGiven } from '../../kernel/briefs.ts'
import type { Briefs, Context } from '../../kernel/context.ts'
import type { Host } from '../../kernel/host.ts'
import type { Intent, Pace, Posture } from '../../modes/axes.ts'
import { inForce, type Modes, mayAsk } from '../../modes/modes.ts'
import { modesIn } from '../../session/modes.ts'

type Tools = Host['toolName']

const paceTexts = (tool: Tools): Record<Pace, string> => ({
  guided: `Reins: the person set the pace to guided. They see each phase of your work before the next begins.
- Before any change (an edit, or a command that is not read-only), call ${tool('phase')} with {"plan": [{"title", "why"}, …]}. A small job is one phase, and opens at once. Running the tests counts as a change; reading and answering need no plan.
- Do only the open phase, then call it with {"done": "one-line result"} or {"failed": "reason"}. That call ends your turn unless Reins says otherwise, and so does a plan of several phases, so first say anything they should read.
- In plan mode send no such plan. Reins takes the phases from the numbered steps of the plan that they approve.
- Changes outside an open phase are refused, a subagent's too. Only the person can release a hold.
- Reins draws the banners. Do not write them yourself.`,
  narrated: `Reins: the pace is now narrated. Report work of three or more phases with ${tool('phase')}, and go from one phase to the next without waiting.`,
  autopilot: `Reins: the person set the pace to autopilot. Do the same work without commentary or progress notes, and show only the final result, or a failure. Still report work of three or more phases with ${tool('phase')}; it draws nothing.`,
})

export const postureTexts = (tool: Tools): Record<Posture, string> => ({
  headless: `Reins: the person is not available to answer. Finish the work end to end, and never pause or end your turn on a question.
- At a choice, take the recommended option, else the smallest reversible one, and log it with ${tool('decide')}.
- Never invent a sign-off or make an irreversible choice for them. Park it for their return by calling ${tool('decide')} with {"park": "the question"}, once for each; do what you can without it.
- Reins adds a report of the phases, decisions and parked questions under your last answer, so a short answer will do. This holds until Reins tells you that the person is back.`,
  consult:
    'Reins: the person is reachable and wants to be consulted. Bring judgment calls to them, such as trade-offs, ambiguous requirements and design choices, with your recommendation. Keep going on routine matters.',
  watch:
    'Reins: the person is here, and the earlier instruction about asking no longer applies. Ask the person as you normally would.',
})

/** An autonomous intent that the person chose silences questions just as headless does. */
function postureBrief(modes: Modes, tool: Tools): { text: string; isDefault: boolean } {
  const posture = mayAsk(modes) ? inForce(modes, 'posture') : 'headless'
  return { text: postureTexts(tool)[posture], isDefault: posture === 'watch' }
}

const intentTexts = (tool: Tools): Record<Intent, string> => ({
  autonomous: `Reins: the execution intent is autonomous.
- Take each skill's review cycles to a clean exit, convergence or its own stall signal, within the tier that the skill picked. Fix P0, P1 and P2 issues, and verify each fix.
- Dispatch subagents freely. Reins adds their preamble.
- Log each choice that you make for the person with ${tool('decide')}, and copy the entry into the design doc or PR that you write.`,
  budget: `Reins: the execution intent is budget.
- Do the work in this chat. Subagents are refused, except to isolate a migration.
- Use the cheapest tools that do the job, and skip optional research and scans. Gates, reviews and required fixes stay as they are.`,
  fast: "Reins: the execution intent is fast again. Follow each skill's own gates, review cycles and fixes.",
})

export function modeBriefs(context: Context): Briefs {
  const [modes, { toolName }] = [modesIn(context), context.host]
  const pace = inForce(modes, 'pace')
  const intent = inForce(modes, 'intent')
  return {
    pace: { text: paceTexts(toolName)[pace], isDefault: pace === 'narrated' },
    posture: postureBrief(modes, toolName),
    intent: { text: intentTexts(toolName)[intent], isDefault: intent === 'fast' },
  }
}

/** `reins dispatch` ends its prompt with the posture's brief. This cuts the brief off, and notes that the agent has it. */
export function withoutBrief(context: Context, prompt: string): string {
  const { text } = postureBrief(modesIn(context), context.host.toolName)
  if (!prompt.trimEnd().endsWith(text)) return prompt
  noteBriefGiven(context, 'posture', text)
  return prompt.slice(0, prompt.lastIndexOf(text))
}
