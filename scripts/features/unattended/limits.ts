import * as v from 'valibot'
import { holdBehind, holdOf } from '../../core/control.ts'
import { type Draft, emit, isRunning, refuse, refuseUsage, say, setLive } from '../../core/draft.ts'
import type { HostEvents, PersonEvents } from '../../core/events.ts'
import { stepsLeft } from '../../core/run/tree.ts'
import { activeRun, type Session } from '../../core/session.ts'
import { readReply } from '../../language/reply.ts'
import { listed } from '../../text/plain.ts'
import { rowsOf } from '../../text/rows.ts'
import { beginHold, holdFor } from '../pace/holds.ts'

/** A limit of `amount` dollars or milliseconds. `from` is the session's cost, or the time, when it began. */
export const LimitSchema = v.object({
  unit: v.picklist(['usd', 'ms']),
  amount: v.number(),
  from: v.number(),
  isReached: v.optional(v.boolean()),
})
type Limit = v.InferOutput<typeof LimitSchema>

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

export const limitList = ({ limits }: Session): string | undefined => limits?.map(amountText).join(' or ')
export const reachedLimit = ({ limits }: Pick<Session, 'limits'>): Limit | undefined =>
  limits?.find(({ isReached }) => isReached)

export function stopAfterCommand(draft: Draft, args: string): void {
  if (/^off$/i.test(args)) {
    draft.limits = undefined
    return say(draft, 'No limit on cost or time is set now.')
  }
  const wanted = parseAmount(args) ?? refuseUsage(`${BAD_AMOUNT} /reins stop-after off clears it.`)
  if (wanted.unit === 'usd' && draft.live.usd === undefined)
    refuse('This client gives Reins no cost, so only a time can be set.')
  const others = (draft.limits ?? []).filter(({ unit }) => unit !== wanted.unit)
  draft.limits = [...others, { ...wanted, from: meterNow(draft, wanted.unit) }]
  say(
    draft,
    `Stop point set: after ${amountText(wanted)} from now${wanted.unit === 'usd' ? ", by the client's estimate" : ''}.`,
  )
}

/** A cost that has gone down is being counted from zero again, as in a new process. */
export function noteCost(draft: Draft, { usd }: HostEvents['spent']): void {
  setLive(draft, { usd })
  if (draft.limits?.some(({ unit, from }) => unit === 'usd' && from > usd))
    draft.limits = draft.limits.map((limit) => (limit.unit === 'usd' ? { ...limit, from: 0 } : limit))
}

/** Holds the work where it is once a limit is reached. Returns whether the model request that is due must not be made. */
export function stopsAtLimit(draft: Draft, isSubagent = false): boolean {
  const over = draft.limits?.find(
    ({ unit, amount, from, isReached }) => isReached || meterNow(draft, unit) - from >= amount,
  )
  // The person's question gets its answer, but nothing can change meanwhile.
  if (!over || (over.isReached && draft.live.isAnswering && !isSubagent)) return false
  const run = activeRun(draft)
  if (!over.isReached) {
    draft.limits = draft.limits?.map((limit) => (limit === over ? { ...limit, isReached: true } : limit))
    if (run) beginHold(draft, holdBehind(draft) ?? holdFor(run))
    else setLive(draft, { offer: { question: `Allow another ${amountText(over)}?`, args: 'continue' } })
    setLive(draft, { isAnswering: false })
  }
  const spent = amountText({ unit: over.unit, amount: meterNow(draft, over.unit) - over.from })
  const titles = run && stepsLeft(run).map(({ title }) => title)
  const left = titles ? `Left: ${listed(titles, 5)}.` : 'The agent had not finished.'
  const text = isSubagent
    ? 'Stopped before finishing: the limit that the person set is reached.'
    : `Stopped at your limit of ${amountText(over)}: ${spent} spent${over.unit === 'usd' ? ", by the client's estimate" : ''}. ${left} Reply "go" to allow as much again.`
  emit(draft, { kind: 'end-turn', text, rows: rowsOf(text), isRepeat: false })
  return true
}

export function guardByLimit(draft: Draft): void {
  if (reachedLimit(draft) && !holdOf(draft))
    refuse(
      "Refused: the person's limit on cost or time is reached. Answer them, and end your turn.",
      'your limit is reached',
    )
}

/** Starts a reached limit again from now, with the same amount. */
export function renewLimits(draft: Draft): void {
  const limit = reachedLimit(draft)
  if (!limit) return
  draft.limits = draft.limits?.map(({ unit, amount, from, isReached }) => ({
    unit,
    amount,
    from: isReached ? meterNow(draft, unit) : from,
  }))
  say(draft, `Another ${amountText(limit)} is allowed.`)
}

/**
 * Without a run, any reply but a question, a no or a "wait" renews a reached limit. With one, releasing its hold does.
 */
export function hearAtLimit(draft: Draft, { text, isEarly, isMidTurn }: PersonEvents['prompt']): void {
  if (!reachedLimit(draft) || isEarly || isMidTurn) return
  setLive(draft, { isAnswering: true })
  if (!isRunning(draft) && !['question', 'no', 'wait'].includes(readReply(text).kind)) renewLimits(draft)
}
