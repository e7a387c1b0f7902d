import * as v from 'valibot'
import { fingerprint } from '../text/paths.ts'
import type { Briefs, Context } from './context.ts'
import { storedPart, unlessEmpty } from './part.ts'

// What the agent is told, each thing once.

export const BRIEFS = storedPart(
  {
    /** For each topic, the fingerprint of the brief that the agent has. */
    told: v.record(v.string(), v.string()),
    /** Messages that wait for the next chance. */
    news: v.optional(v.array(v.string())),
  },
  { initial: { told: {} } },
)

/** Tells the agent something at the next chance, whatever the event in hand. */
export const tellAgentLater = (context: Context, text: string): void =>
  context.update(BRIEFS, ({ news = [] }) => ({ news: [...news, text] }))

export const hasBrief = (context: Context, topic: string): boolean => Object.hasOwn(context.read(BRIEFS).told, topic)

export const noteBriefGiven = (context: Context, topic: string, text: string): void =>
  context.update(BRIEFS, ({ told }) => ({ told: { ...told, [topic]: fingerprint(text) } }))

/** Has the brief on a topic sent again. */
export const forgetBrief = (context: Context, topic: string): void =>
  context.update(BRIEFS, ({ told: { [topic]: _forgotten, ...told } }) => ({ told }))

export const forgetBriefs = (context: Context): void => context.update(BRIEFS, { told: {} })

/** Tells the agent what waits for it, and the briefs that it does not have. Returns whether there was anything. */
export function deliver(context: Context, briefs: Briefs): boolean {
  const { told: given, news: waiting = [] } = context.read(BRIEFS)
  const texts = [...waiting]
  context.update(BRIEFS, ({ news }) => ({ news: unlessEmpty(news?.filter((text) => !waiting.includes(text))) }))
  for (const [topic, brief] of Object.entries(briefs)) {
    if (!brief || (brief.isDefault && !given[topic]) || given[topic] === fingerprint(brief.text)) continue
    noteBriefGiven(context, topic, brief.text)
    texts.push(brief.text)
  }
  for (const text of texts) context.outcome.tell(text)
  return texts.length > 0
}

/** Delivers the briefs of every feature. */
export const deliverBriefs = (context: Context): boolean =>
  deliver(context, Object.assign({}, ...context.features.map(({ briefs }) => briefs?.(context))))
