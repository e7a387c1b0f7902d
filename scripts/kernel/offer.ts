import * as v from 'valibot'
import { type Context, type Person, type Reader, storedPart } from './context.ts'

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
  { afterClear: lasting },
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
    return left.length < Object.keys(offers).length
      ? { offers: left.length ? Object.fromEntries(left) : undefined }
      : {}
  })
}

/** The person has written something else. */
export const dropOffers = (person: Person): void => person.update(OFFERS, lasting)
