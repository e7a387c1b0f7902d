import * as v from 'valibot'
import { type Draft, emit, say, setLive } from '../../core/draft.ts'
import { isAway, mayAsk } from '../../modes/in-force.ts'
import { byEstimate, dollars } from './limits.ts'

/** A period in which the agent may not ask. It begins with the first turn in that period. */
export const AwaySchema = v.object({
  since: v.number(),
  /** The session's cost at the start, and as of the latest turn. */
  usd: v.optional(v.tuple([v.number(), v.number()])),
  hasUnknownPrice: v.optional(v.boolean()),
  /** The waits, and an error that ended the work. */
  notes: v.array(v.string()),
})
export type Away = v.InferOutput<typeof AwaySchema>

export function trackAway(draft: Draft): void {
  if (mayAsk(draft.modes)) return
  const { usd, hasUnknownPrice } = draft.live
  const away = draft.away ?? { since: draft.at, notes: [] }
  draft.away = {
    ...away,
    hasUnknownPrice,
    usd: usd === undefined ? away.usd : [Math.min(away.usd?.[0] ?? usd, usd), usd],
  }
}

export function noteAway(draft: Draft, note: string): void {
  if (draft.away) draft.away = { ...draft.away, notes: [...draft.away.notes, note].slice(-20) }
}

export function awayLine(away: Away | undefined): string | undefined {
  const [from = 0, to = 0] = away?.usd ?? []
  const cost = away?.usd ? [`Cost: ${dollars(to - from)}${byEstimate(away.hasUnknownPrice)}`] : []
  return [...cost, ...(away?.notes ?? [])].join(' · ') || undefined
}

/** The agent may ask again, so the person gets the report of all that it did meanwhile. */
export function comeBack(draft: Draft): void {
  const { away } = draft
  if (!away || !mayAsk(draft.modes)) return
  draft.away = undefined
  if (draft.live.offer === BACK) setLive(draft, { offer: undefined })
  emit(draft, { kind: 'show-report', away, isWelcome: true })
}

const BACK = { question: 'Are you back, so that the agent may ask again?', args: 'back' }

/** Someone who writes after the agent has worked alone may well have come back. */
export function offerBack(draft: Draft): void {
  const { away, modes, live } = draft
  if (!away || !isAway(modes) || live.offer) return
  setLive(draft, { offer: BACK })
  if (!live.isTerminal) say(draft, 'If you are back, /reins back lets the agent ask again.')
}
