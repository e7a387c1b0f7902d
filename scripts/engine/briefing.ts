import { fingerprint } from '../text/names.ts'
import { type Brief, intentBrief, paceBrief, postureBrief } from '../view/briefs.ts'
import { standing } from '../view/standing.ts'
import { type Draft, tell } from './draft.ts'
import type { Session } from './session.ts'

function briefs(session: Session): Record<string, Brief | undefined> {
  const { modes, run } = session
  return {
    pace: paceBrief(modes),
    posture: postureBrief(modes),
    intent: intentBrief(modes),
    run: run && { text: standing({ ...session, run }), isDefault: run.ended !== undefined },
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
