import * as v from 'valibot'
import { tellAgentLater } from '../../kernel/briefs.ts'
import type { Context, Person } from '../../kernel/context.ts'
import { offer, withdrawOffer } from '../../kernel/offer.ts'
import { livePart, type Reader, type SealedPart, storedPart } from '../../kernel/part.ts'
import { type Refusal, refuse, refuseUsage, type Verdict } from '../../kernel/verdict.ts'
import { isInPlace } from '../../run/control.ts'
import { holdAtLimit, stayHeld } from '../../run/holds.ts'
import { stepsLeft } from '../../run/steps.ts'
import { activeRunIn, holdIn, moveRun } from '../../session/run.ts'
import { listed } from '../../text/plain.ts'

// Limits on cost and time. Anything may reach one, and only the person sets, clears or renews one.

/** A limit of `amount` dollars or milliseconds. `from` is the session's cost, or the time, when it began. */
const LimitSchema = v.object({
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

const LIMITS = storedPart(
  { limits: v.optional(v.array(LimitSchema)) },
  { isWorthStoring: ({ limits }) => limits !== undefined, afterClear: ({ limits }) => ({ limits }) },
)
export const LIMITS_PART: SealedPart = LIMITS

export const METER = livePart<{
  /** The session's cost so far, by the client's estimate. A model of unknown price is counted at another's. */
  usd?: number
  hasUnknownPrice?: boolean
  /** While a limit is reached, the requests that are left for answering the person. */
  requests?: number
}>({})

const limitsIn = (session: Reader): Limit[] => session.read(LIMITS).limits ?? []

const changeLimits = (context: Context, change: (limit: Limit) => Limit): void =>
  context.update(LIMITS, ({ limits }) => ({ limits: limits?.map(change) }))

const meterNow = (context: Context, unit: Limit['unit']): number =>
  unit === 'usd' ? (context.read(METER).usd ?? 0) : context.project.files.now()

const estimate = (session: Reader, { unit }: Pick<Limit, 'unit'>): string =>
  unit === 'usd' ? byEstimate(session.read(METER).hasUnknownPrice) : ''

export const limitList = (session: Reader): string => limitsIn(session).map(amountText).join(' or ')

export const reachedLimit = (session: Reader): Limit | undefined => limitsIn(session).find(({ isReached }) => isReached)

export const clearLimits = (person: Person): void => person.update(LIMITS, { limits: undefined })

export function stopAfterCommand(args: string, person: Person): Verdict {
  const wanted = parseAmount(args)
  if (!wanted && !/^off$/i.test(args)) return refuseUsage(`${BAD_AMOUNT} /reins stop-after off clears it.`)
  if (wanted?.unit === 'usd' && person.read(METER).usd === undefined)
    return refuse('This client gives Reins no cost, so only a time can be set.')
  withdrawOffer(person, 'reins continue')
  if (!wanted) {
    clearLimits(person)
    return person.outcome.say('No limit on cost or time is set now.')
  }
  const limit = { ...wanted, from: meterNow(person, wanted.unit) }
  person.update(LIMITS, ({ limits = [] }) => ({ limits: [...limits.filter(({ unit }) => unit !== limit.unit), limit] }))
  person.outcome.say(`Stop point set: after ${amountText(wanted)} from now${estimate(person, wanted)}.`)
}

/** A cost that has gone down is being counted from zero again, as in a new process. What was spent before still counts. */
export async function readCost(context: Context): Promise<void> {
  const cost = await context.ports.cost?.()
  if (!cost) return
  const { usd, hasUnknownPrice } = cost
  context.update(METER, { usd, hasUnknownPrice })
  if (!limitsIn(context).some(({ unit, last }) => unit === 'usd' && last !== usd)) return
  changeLimits(context, (limit) => {
    const { unit, from, last = from } = limit
    return unit === 'usd' ? { ...limit, from: usd < last ? from - last : from, last: usd } : limit
  })
}

/** What a go-ahead would answer, while a limit is reached. */
export function limitQuestion(session: Reader): string | undefined {
  const limit = reachedLimit(session)
  return limit && `Allow another ${amountText(limit)}?`
}

/** For a report. */
export function limitLine(session: Reader): string | undefined {
  const limit = reachedLimit(session)
  return limit && `Stopped unfinished at your limit of ${amountText(limit)}`
}

const HOW_TO_GO_ON = 'Reply "go" to allow as much again.'

const ANSWER_ONLY =
  'the person\'s limit on cost or time is reached, and the work is unfinished. Answer them briefly, change nothing, and end your turn. They can allow more by saying "go".'

/** A held run has buttons of its own. */
function offerMore(context: Context): void {
  const question = limitQuestion(context)
  if (question && !holdIn(context)) offer(context, { question, command: 'reins continue' })
}

/** Holds the work where it is once a limit is reached. Returns whether the model request that is due must not be made. */
export async function stopsAtLimit(context: Context, isSubagent = false): Promise<boolean> {
  const over =
    reachedLimit(context) ??
    limitsIn(context).find(({ unit, amount, from }) => meterNow(context, unit) - from >= amount)
  if (!over) return false
  const { requests } = context.read(METER)
  if (over.isReached && requests && !isSubagent) {
    context.update(METER, { requests: requests - 1 })
    return false
  }
  if (!over.isReached) {
    changeLimits(context, (limit) =>
      limit.unit === over.unit && limit.from === over.from ? { ...limit, isReached: true } : limit,
    )
    endAnswering(context)
    await moveRun(context, holdAtLimit)
  }
  offerMore(context)

  const run = activeRunIn(context)
  const spent = amountText({ unit: over.unit, amount: meterNow(context, over.unit) - over.from })
  const titles = run && stepsLeft(run).map(({ title }) => title)
  const left = titles ? `Left: ${listed(titles, 5)}.` : 'The agent had not finished.'
  const text = isSubagent
    ? 'Stopped before finishing: the limit that the person set is reached.'
    : `Stopped at your limit of ${amountText(over)}: ${spent} spent${estimate(context, over)}. ${left} ${HOW_TO_GO_ON}`
  context.outcome.endTurn(text)
  return true
}

export const endAnswering = (context: Context): void => context.update(METER, { requests: 0 })

export const guardByLimit = (session: Reader): Refusal | undefined =>
  reachedLimit(session) && refuse(`Refused: ${ANSWER_ONLY}`, 'your limit is reached')

/** The person's message was no go-ahead, and the agent may answer it. */
export async function stayAtLimit(person: Person): Promise<void> {
  changeLimits(person, (limit) => (limit.isReached ? { ...limit, isDiscussed: true } : limit))
  person.update(METER, { requests: REQUESTS_TO_ANSWER })
  offerMore(person)
  person.outcome.say(`${limitLine(person)}. ${HOW_TO_GO_ON}`)
  person.outcome.tell(`Reins: ${ANSWER_ONLY} Their limit is ${limitList(person)}.`)
  await moveRun(person, stayHeld, 'question')
}

/**
 * Starts a reached limit again from now, with the same amount. Returns whether the work goes on: a step that was cut
 * short does, and any other hold has a question of its own, which this yes does not answer.
 */
export function goPastLimit(person: Person): boolean {
  const limit = reachedLimit(person)
  if (!limit) return true
  changeLimits(person, ({ isReached, isDiscussed: _isDiscussed, ...each }) =>
    isReached ? { ...each, from: meterNow(person, each.unit) } : each,
  )
  withdrawOffer(person, 'reins continue')
  person.outcome.say(`Another ${amountText(limit)} is allowed.`)
  tellAgentLater(person, 'Reins: the person has allowed as much again, so the limit no longer holds the work.')
  const hold = holdIn(person)
  return !hold || (isInPlace(hold) && !hold.gate)
}
