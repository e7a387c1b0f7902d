import { NEW_COACHING } from '../coach/state.ts'
import { inForce } from '../modes/in-force.ts'
import { isSkillRun, type SkillRun } from '../run/execution.ts'
import { openStep } from '../run/tree.ts'
import { fingerprint } from '../text/names.ts'
import { type Brief, intentBrief, paceBrief, postureBrief } from '../view/briefs.ts'
import { coachBrief, memoryBrief, turnBrief } from '../view/coach.ts'
import { answersBrief, executionBrief, sourceBrief, stepBrief } from '../view/skill-briefs.ts'
import { standing } from '../view/standing.ts'
import { type Draft, tell } from './draft.ts'
import type { Session } from './session.ts'

function briefs(session: Session): Record<string, Brief | undefined> {
  const { modes, run } = session
  return {
    pace: paceBrief(modes),
    posture: postureBrief(modes),
    intent: intentBrief(modes),
    ...coachBriefs(session),
    ...(isSkillRun(run) && !run.ended && skillBriefs(run)),
    run: run && { text: standing({ ...session, run }), isDefault: run.ended !== undefined && !session.isBlocked },
  }
}

function coachBriefs({ modes, coach = NEW_COACHING, live, told }: Session): Record<string, Brief | undefined> {
  const level = inForce(modes, 'coach')
  // The memory is for the greeting, so later additions are not sent again.
  const memory = level !== 'off' && !told.memory && live.memory ? { text: memoryBrief(live.memory) } : undefined
  return { coach: coachBrief(level, coach), memory, turn: turnBrief(level, coach) }
}

/** A skill's shared text comes once, and a step's text when it opens. */
function skillBriefs(run: SkillRun): Record<string, Brief | undefined> {
  const step = openStep(run)
  const brief = (text: string | undefined) => (text ? { text } : undefined)
  if (!step) return {}
  return {
    execution: brief(executionBrief(run)),
    [`skill ${step.source}`]: brief(step.source && sourceBrief(run, step.source)),
    step: brief(stepBrief(run, step)),
    answers: brief(answersBrief(step).join('\n')),
  }
}

/** Tells the agent what it has not been told yet, and nothing twice. */
export function deliverBriefs(draft: Draft): void {
  for (const [topic, brief] of Object.entries(briefs(draft))) {
    if (!brief || (brief.isDefault && !draft.told[topic])) continue
    const print = fingerprint(brief.text)
    if (draft.told[topic] === print) continue
    draft.told = { ...draft.told, [topic]: print }
    tell(draft, brief.text)
  }
}

/** A dispatch puts the posture's brief into the prompt. That counts as telling, and is none of the person's words. */
export function withoutBrief(draft: Draft, prompt: string): string {
  const { text } = postureBrief(draft.modes)
  if (!prompt.trimEnd().endsWith(text)) return prompt
  draft.told = { ...draft.told, posture: fingerprint(text) }
  return prompt.slice(0, prompt.lastIndexOf(text))
}
