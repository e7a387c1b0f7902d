import { type Draft, tell } from '../core/draft.ts'
import type { Session } from '../core/session.ts'
import { modeBriefs, postureBrief } from '../features/modes/briefs.ts'
import { checkBriefs } from '../features/receipts/check.ts'
import { skillBriefs } from '../features/skill-run/briefs.ts'
import type { Briefs } from '../kernel/context.ts'
import { runBriefs } from '../run/guidance.ts'
import { stopBriefs } from '../run/stop-points.ts'
import { fingerprint } from '../text/names.ts'
import { asContext, FEATURES } from './features.ts'

const briefs = (session: Session): Briefs => ({
  ...modeBriefs(session),
  ...Object.assign({}, ...FEATURES.map((feature) => feature.briefs?.(asContext(session)))),
  ...checkBriefs(session),
  ...stopBriefs(session),
  ...skillBriefs(session),
  ...runBriefs(session),
})

/** Tells the agent what it has not been told yet, and nothing twice. Returns whether there was anything. */
export function deliverBriefs(draft: Draft): boolean {
  const { news, told } = draft
  for (const text of news ?? []) tell(draft, text)
  draft.news = undefined
  for (const [topic, brief] of Object.entries(briefs(draft))) {
    if (!brief || (brief.isDefault && !draft.told[topic])) continue
    const print = fingerprint(brief.text)
    if (draft.told[topic] === print) continue
    draft.told = { ...draft.told, [topic]: print }
    tell(draft, brief.text)
  }
  return news !== undefined || draft.told !== told
}

/** `reins dispatch` ends its prompt with the posture's brief. This cuts the brief off, and notes that the agent has it. */
export function withoutBrief(draft: Draft, prompt: string): string {
  const { text } = postureBrief(draft.modes, draft.live.toolName)
  if (!prompt.trimEnd().endsWith(text)) return prompt
  draft.told = { ...draft.told, posture: fingerprint(text) }
  return prompt.slice(0, prompt.lastIndexOf(text))
}
