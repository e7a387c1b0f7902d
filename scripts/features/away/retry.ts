import type { Context, Person } from '../../kernel/context.ts'
import type { Failure, OtherEvents } from '../../kernel/events.ts'
import { livePart } from '../../kernel/part.ts'
import { mayAsk } from '../../modes/modes.ts'
import { holdOf, isAsked } from '../../run/control.ts'
import { holdIn, runIn } from '../../session/run.ts'
import { capitalised } from '../../text/plain.ts'
import { duration, reachedLimit } from './limits.ts'
import { noteAway, reportWork } from './report.ts'

// When a request fails with nobody there, Reins waits and tries again.

const MAX_TRIES = 12

const FIRST_WAIT_MS = 10_000

const LONGEST_WAIT_MS = 30 * 60_000

const LATEST_RESET_MS = 24 * 3_600_000

/** Extra wait after a usage limit resets, because in the terminal the client may resume the work by itself then. */
const AFTER_RESET_MS = 20_000

export const clockTime = (at: number): string => new Date(at).toTimeString().slice(0, 8)

/** The requests that have failed in a row, and when the next is due. */
export const RETRIES = livePart<{ failures: number; retryAt?: number }>({ failures: 0 })

function reasonToGiveUp({ cause, isTemporary }: Failure, failures: number, waitMs: number): string | undefined {
  if (!isTemporary) return cause
  if (failures >= MAX_TRIES) return `${cause}, after ${MAX_TRIES} more tries`
  return waitMs > LATEST_RESET_MS ? `${cause}, and it resets in more than a day` : undefined
}

/** Unattended work has been cut short. Reins waits and tries again, or ends the work with the cause. */
export async function afterFailure({ failure, stays }: OtherEvents['cut-short'], context: Context): Promise<void> {
  const state = runIn(context)
  if (mayAsk(state.modes)) return
  const hasWorkLeft = !holdOf(state) && !reachedLimit(context) && (!state.run?.ended || isAsked(state))
  if (!failure || !hasWorkLeft) return reportWork(context, 'say')

  const { cause, resetsAt = 0 } = failure
  const { failures } = context.read(RETRIES)
  const until =
    resetsAt > state.at
      ? resetsAt + AFTER_RESET_MS
      : state.at + Math.min(FIRST_WAIT_MS * 3 ** failures, LONGEST_WAIT_MS)
  const whyNot = reasonToGiveUp(failure, failures, until - state.at)
  if (whyNot) {
    context.outcome.say(`The work has ended: ${whyNot}.`)
    noteAway(context, `Ended: ${whyNot}`)
    return reportWork(context, 'say')
  }

  context.update(RETRIES, { failures: failures + 1, retryAt: until })
  // The report usually follows the last answer, but this session may end while it waits.
  if (!stays) await reportWork(context, 'say')
  context.outcome.say(
    `${capitalised(cause)}. Reins tries again at ${clockTime(until)}${stays ? '' : ', if this session is still open'}. Any message cancels that.`,
  )
  context.outcome.add({ kind: 'wait', until, cause })
}

export function retry({ until, cause, waitedMs }: OtherEvents['waited'], context: Context): void {
  if (context.read(RETRIES).retryAt !== until) return
  context.update(RETRIES, { retryAt: undefined })
  noteAway(context, `Waited ${duration(waitedMs)}: ${cause}`)
  if (!holdIn(context))
    context.outcome.add({ kind: 'wake', text: 'The last request failed. Go on from where you were.' })
}

export function cancelRetry(person: Person): void {
  if (!person.read(RETRIES).retryAt) return
  person.update(RETRIES, { retryAt: undefined, failures: 0 })
  person.outcome.say('The wait is cancelled.')
}
