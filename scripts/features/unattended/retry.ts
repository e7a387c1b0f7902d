import { type Draft, emit, say, setLive } from '../../core/draft.ts'
import type { HostEvents } from '../../core/events.ts'
import { mayAsk } from '../../modes/in-force.ts'
import { holdOf, isAsked } from '../../run/control.ts'
import { capitalised, oneLine } from '../../text/plain.ts'
import { noteAway } from './away.ts'
import { duration, reachedLimit } from './limits.ts'
import { reportWork } from './report.ts'

/** The errors that waiting can cure, by the client's name for them. */
const TEMPORARY_ERRORS = new Map([
  ['overloaded', 'the API is overloaded'],
  ['server_error', 'the API failed'],
  ['rate_limit', 'a usage limit is reached'],
])

const MAX_TRIES = 12
const FIRST_WAIT_MS = 10_000
const LONGEST_WAIT_MS = 30 * 60_000
const LATEST_RESET_MS = 24 * 3_600_000
/** Extra wait after a usage limit resets, because in the terminal the client may resume the work by itself then. */
const AFTER_RESET_MS = 20_000

export const clockTime = (at: number): string => new Date(at).toTimeString().slice(0, 8)

function reasonToGiveUp(error: string, failures: number, waitMs: number): string | undefined {
  const cause = TEMPORARY_ERRORS.get(error)
  if (error === 'refusal') return 'the model refused to go on'
  if (!cause) return `${oneLine(error).replaceAll('_', ' ')}, which waiting cannot cure`
  if (failures >= MAX_TRIES) return `${cause}, after ${MAX_TRIES} more tries`
  return waitMs > LATEST_RESET_MS ? `${cause}, and it resets in more than a day` : undefined
}

/** An error of the API has ended a turn of unattended work. Reins waits and tries again, or ends the work with the cause. */
export function afterError(draft: Draft, { error = '', resetsAt, stays }: HostEvents['cut-short']): void {
  if (mayAsk(draft.modes)) return
  const { failures = 0 } = draft.live
  const cause = TEMPORARY_ERRORS.get(error) ?? ''
  const until =
    error === 'rate_limit' && resetsAt && resetsAt > draft.at
      ? resetsAt + AFTER_RESET_MS
      : draft.at + Math.min(FIRST_WAIT_MS * 3 ** failures, LONGEST_WAIT_MS)
  const hasWorkLeft = !holdOf(draft) && !reachedLimit(draft) && (!draft.run?.ended || isAsked(draft))
  const whyNot = reasonToGiveUp(error, failures, until - draft.at)
  if (error && hasWorkLeft && whyNot) {
    say(draft, `The work has ended: ${whyNot}.`)
    noteAway(draft, `Ended: ${whyNot}`)
  }
  const waits = hasWorkLeft && !whyNot
  // The report usually follows the last answer. Show it now if none will come, or the session may end while waiting.
  if (!waits || !stays) reportWork(draft, 'say')
  if (!waits) return
  setLive(draft, { failures: failures + 1, retryAt: until })
  say(
    draft,
    `${capitalised(cause)}. Reins tries again at ${clockTime(until)}${stays ? '' : ', if this session is still open'}. Any message cancels that.`,
  )
  emit(draft, { kind: 'wait', until, cause })
}

export function retry(draft: Draft, { until, cause, waitedMs }: HostEvents['waited']): void {
  if (draft.live.retryAt !== until) return
  setLive(draft, { retryAt: undefined })
  noteAway(draft, `Waited ${duration(waitedMs)}: ${cause}`)
  if (!holdOf(draft)) emit(draft, { kind: 'wake', text: 'The last request failed. Go on from where you were.' })
}

export function cancelRetry(draft: Draft): void {
  if (!draft.live.retryAt) return
  setLive(draft, { retryAt: undefined, failures: 0 })
  say(draft, 'The wait is cancelled.')
}
