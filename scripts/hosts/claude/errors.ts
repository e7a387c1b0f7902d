import type { Failure } from '../../kernel/events.ts'
import { oneLine } from '../../text/plain.ts'

/** The errors that waiting can cure, by the client's name for them. */
const TEMPORARY_ERRORS = new Map([
  ['overloaded', 'the API is overloaded'],
  ['server_error', 'the API failed'],
  ['rate_limit', 'a usage limit is reached'],
])

/** `resetsAt` is when the usage limit that is reached resets. */
export function failureOfRequest(error: string, resetsAt?: number): Failure {
  const cause = TEMPORARY_ERRORS.get(error)
  if (cause) return { cause, isTemporary: true, resetsAt }
  return {
    cause:
      error === 'refusal'
        ? 'the model refused to go on'
        : `${oneLine(error).replaceAll('_', ' ')}, which waiting cannot cure`,
  }
}
