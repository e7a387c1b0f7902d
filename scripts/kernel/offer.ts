import * as v from 'valibot'
import { paragraphs } from '../text/markdown.ts'
import type { Context, Person, Said } from './context.ts'
import { type Reader, storedPart } from './part.ts'
import { type Refusal, refuse } from './verdict.ts'

// The questions that Reins puts to the person.

const OfferSchema = v.object({
  question: v.string(),
  /** The command that accepting it runs, and its arguments. */
  command: v.string(),
  args: v.optional(v.string()),
  /** A prompt that then sets the agent going. */
  wake: v.optional(v.string()),
  /** What there is to pick from. */
  options: v.optional(v.array(v.string())),
})
export type Offer = v.InferOutput<typeof OfferSchema>

/** `/reins yes`, a reply that picks an option, or `/reins approve`. One offer at a time waits for each. */
const ANSWERS = ['yes', 'pick', 'approve'] as const
type Answering = (typeof ANSWERS)[number]
type Offers = Partial<Record<Answering, Offer>>

/** Only an approval is still asked for once the person has moved on. */
const lasting = ({ offers }: { offers?: Offers }): { offers?: Offers } =>
  offers?.yes || offers?.pick ? { offers: offers.approve && { approve: offers.approve } } : { offers }

export const OFFERS = storedPart(
  { offers: v.optional(v.record(v.picklist(ANSWERS), OfferSchema)) },
  // Under `claude -p`, the answer to a list comes in another process.
  { afterClear: lasting, isWorthStoring: ({ offers }) => offers?.yes?.options !== undefined },
)

export const openOffer = (session: Reader, by: Answering = 'yes'): Offer | undefined =>
  session.read(OFFERS).offers?.[by]

export function offer(context: Context, offered: Offer, by: Answering = 'yes'): void {
  if (JSON.stringify(openOffer(context, by)) !== JSON.stringify(offered))
    context.update(OFFERS, ({ offers }) => ({ offers: { ...offers, [by]: offered } }))
}

/** Takes back the offer of a command, if it is open. */
export function withdrawOffer(context: Context, command: string): void {
  context.update(OFFERS, ({ offers = {} }) => {
    const left = Object.entries(offers).filter(([, each]) => each.command !== command)
    if (left.length === Object.keys(offers).length) return {}
    return { offers: left.length ? Object.fromEntries(left) : undefined }
  })
}

/** The person has written something else. */
export const dropOffers = (person: Person): void => person.update(OFFERS, lasting)

/**
 * Asks in a dialog of Reins' own, in the middle of one of the agent's calls. A pick of `yes` or `other` is the person's
 * word, so it gives a `Person`. A no, or no answer, gives the refusal `otherwise`. A host with no dialogs gives nothing.
 */
export async function confirm(
  context: Context,
  { question, yes, other, otherwise }: { question: string; yes: string; other?: string; otherwise: string },
): Promise<(Person & { picked: string }) | Refusal | undefined> {
  if (!context.ports.ask) return undefined
  await context.save()
  const picked = await context.ports.ask(question, [yes, 'No', ...(other ? [other] : [])])
  if (picked && (picked === yes || picked === other)) return { ...context.speakerOf([picked as Said]), picked }
  return refuse(paragraphs(otherwise, context.outcome.text('tell')))
}
