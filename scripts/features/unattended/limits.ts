import * as v from 'valibot'
import { addNews, type Draft, emit, reject, rejectUsage, say, setLive, tell } from '../../core/draft.ts'
import type { HostEvents } from '../../core/events.ts'
import type { Session } from '../../core/session.ts'
import { holdBehind, holdOf, isInPlace } from '../../run/control.ts'
import { beginHold, holdFor, stayHeld } from '../../run/holds.ts'
import { activeRun } from '../../run/run.ts'
import { stepsLeft } from '../../run/tree.ts'
import { listed } from '../../text/plain.ts'
import { rowsOf } from '../../text/rows.ts'

/** A limit of `amount` dollars or milliseconds. `from` is the session's cost, or the time, when it began. */
export const LimitSchema = v.object({
  unit: v.picklist(['usd', 'ms']),
  amount: v.number(),
  from: v.number(),
  /** The session's cost when it was last read. */
  last: v.optional(v.number()),
  isReached: v.optional(v.boolean()),
  /** The person has written since it was reached. */
  isDiscussed: v.optional(v.boolean()),
})
type Limit = v.InferOutput<typeof LimitSchema>

/** Past a limit, an answer to the person may take this many requests. */
const REQUESTS_TO_ANSWER = 6

export const BAD_AMOUNT = 'Give a cost or a time above zero, such as $5, 2h or 1h30m.'

export function parseAmount(text: string): Pick<Limit, 'unit' | 'amount'> | undefined {
  const words = text.toLowerCase().replace(/\s+/g, '')
  const [, before, after] = /^(?:\$(\d*\.?\d+)|(\d*\.?\d+)(?:\$|usd|dollars?))$/.exec(words) ?? []
  const [, hours = 0, minutes = 0, seconds = 0] =
    /^(?:(\d*\.?\d+)h(?:rs?|ours?)?)?(?:(\d*\.?\d+)m(?:ins?|inutes?)?)?(?:(\d*\.?\d+)s(?:ecs?|econds?)?)?$/.exec(
      words,
    ) ?? []
  const usd = Number(before ?? after ?? 0)
  const amount = usd || (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) * 1000
  return amount > 0 && amount < 1e12 ? { unit: usd ? 'usd' : 'ms', amount } : undefined
}

export const byEstimate = (hasUnknownPrice?: boolean): string =>
  `, by the client's estimate${hasUnknownPrice ? ", which has no price for this model and uses another's" : ''}`

export const dollars = (usd: number): string => `$${usd.toFixed(usd > 0 && usd < 0.01 ? 4 : 2)}`

export function duration(ms: number): string {
  const minutes = Math.round(ms / 60_000)
  if (ms < 59_500) return `${Math.round(ms / 1000)} s`
  return [minutes >= 60 && `${Math.floor(minutes / 60)} h`, minutes % 60 > 0 && `${minutes % 60} min`]
    .filter(Boolean)
    .join(' ')
}

const amountText = ({ unit, amount }: Pick<Limit, 'unit' | 'amount'>): string =>
  unit === 'usd' ? dollars(amount) : duration(amount)
const meterNow = (draft: Draft, unit: Limit['unit']): number => (unit === 'usd' ? (draft.live.usd ?? 0) : draft.at)

const estimate = ({ live }: Draft, { unit }: Pick<Limit, 'unit'>): string =>
  unit === 'usd' ? byEstimate(live.hasUnknownPrice) : ''

export const limitList = ({ limits }: Session): string | undefined => limits?.map(amountText).join(' or ')
export const reachedLimit = ({ limits }: Pick<Session, 'limits'>): Limit | undefined =>
  limits?.find(({ isReached }) => isReached)

export function stopAfterCommand(draft: Draft, args: string): void {
  if (draft.live.offer?.question === limitQuestion(draft)) setLive(draft, { offer: undefined })
  if (/^off$/i.test(args)) {
    draft.limits = undefined
    return say(draft, 'No limit on cost or time is set now.')
  }
  const wanted = parseAmount(args) ?? rejectUsage(`${BAD_AMOUNT} /reins stop-after off clears it.`)
  if (wanted.unit === 'usd' && draft.live.usd === undefined)
    reject('This client gives Reins no cost, so only a time can be set.')
  const others = (draft.limits ?? []).filter(({ unit }) => unit !== wanted.unit)
  draft.limits = [...others, { ...wanted, from: meterNow(draft, wanted.unit) }]
  say(draft, `Stop point set: after ${amountText(wanted)} from now${estimate(draft, wanted)}.`)
}

/** A cost that has gone down is being counted from zero again, as in a new process. What was spent before still counts. */
export function noteCost(draft: Draft, { usd, hasUnknownPrice }: HostEvents['spent']): void {
  setLive(draft, { usd, hasUnknownPrice })
  if (!draft.limits?.some(({ unit, last }) => unit === 'usd' && last !== usd)) return
  draft.limits = draft.limits.map((limit) => {
    const { unit, from, last = from } = limit
    return unit === 'usd' ? { ...limit, from: usd < last ? from - last : from, last: usd } : limit
  })
}

/** What a go-ahead would answer, while a limit is reached. */
export function limitQuestion(session: Pick<Session, 'limits'>): string | undefined {
  const limit = reachedLimit(session)
  return limit && `Allow another ${amountText(limit)}?`
}

/** For a report. */
export function limitLine(session: Pick<Session, 'limits'>): string | undefined {
  const limit = reachedLimit(session)
  return limit && `Stopped unfinished at your limit of ${amountText(limit)}`
}

const HOW_TO_GO_ON = 'Reply "go" to allow as much again.'

/** A held run has buttons of its own. */
function offerMore(draft: Draft): void {
  const question = limitQuestion(draft)
  if (question && !holdOf(draft)) setLive(draft, { offer: { question, args: 'continue' } })
}

/** Holds the work where it is once a limit is reached. Returns whether the model request that is due must not be made. */
export function stopsAtLimit(draft: Draft, isSubagent = false): boolean {
  const over =
    reachedLimit(draft) ?? draft.limits?.find(({ unit, amount, from }) => meterNow(draft, unit) - from >= amount)
  if (!over) return false
  const { requestsToAnswer = 0 } = draft.live
  if (over.isReached && requestsToAnswer && !isSubagent) {
    setLive(draft, { requestsToAnswer: requestsToAnswer - 1 })
    return false
  }
  const run = activeRun(draft)
  if (!over.isReached) {
    draft.limits = draft.limits?.map((limit) => (limit === over ? { ...limit, isReached: true } : limit))
    if (run) beginHold(draft, holdBehind(draft) ?? holdFor(run))
    setLive(draft, { requestsToAnswer: 0 })
  }
  offerMore(draft)
  const spent = amountText({ unit: over.unit, amount: meterNow(draft, over.unit) - over.from })
  const titles = run && stepsLeft(run).map(({ title }) => title)
  const left = titles ? `Left: ${listed(titles, 5)}.` : 'The agent had not finished.'
  const text = isSubagent
    ? 'Stopped before finishing: the limit that the person set is reached.'
    : `Stopped at your limit of ${amountText(over)}: ${spent} spent${estimate(draft, over)}. ${left} ${HOW_TO_GO_ON}`
  emit(draft, { kind: 'end-turn', text, rows: rowsOf(text), isRepeat: false })
  return true
}

const ANSWER_ONLY =
  'the person\'s limit on cost or time is reached, and the work is unfinished. Answer them briefly, change nothing, and end your turn. They can allow more by saying "go".'

export function guardByLimit(draft: Draft): void {
  if (reachedLimit(draft)) reject(`Refused: ${ANSWER_ONLY}`, 'your limit is reached')
}

/** The person's message was no go-ahead. The agent may answer it, unless it was typed before the limit was shown. */
export function stayAtLimit(draft: Draft, isUnseen: boolean): void {
  if (isUnseen) return
  draft.limits = draft.limits?.map((limit) => (limit.isReached ? { ...limit, isDiscussed: true } : limit))
  setLive(draft, { requestsToAnswer: REQUESTS_TO_ANSWER })
  stayHeld(draft, 'question')
  offerMore(draft)
  say(draft, `${limitLine(draft)}. ${HOW_TO_GO_ON}`)
  tell(draft, `Reins: ${ANSWER_ONLY} Their limit is ${limitList(draft)}.`)
}

/**
 * Starts a reached limit again from now, with the same amount. Returns whether the work goes on: a step that was cut
 * short does, and any other hold has a question of its own, which this yes does not answer.
 */
export function goPastLimit(draft: Draft): boolean {
  const limit = reachedLimit(draft)
  if (!limit) return true
  draft.limits = draft.limits?.map(({ isReached, isDiscussed: _isDiscussed, ...each }) =>
    isReached ? { ...each, from: meterNow(draft, each.unit) } : each,
  )
  say(draft, `Another ${amountText(limit)} is allowed.`)
  const hold = holdOf(draft)
  addNews(draft, 'Reins: the person has allowed as much again, so the limit no longer holds the work.')
  return !hold || (isInPlace(hold) && !hold.gate)
}
