import type { EngineInterface, ModelCompleteResult } from 'claude-code'
import type { Ports } from '../../kernel/host.ts'

/** The build fills this in, from the questions' schemas. */
declare const ANSWER_SCHEMAS_JSON: string

const SMALL_MODEL = 'haiku'
/** In the small model's place, the session's own gets this many times as long, and room to think. */
const STAND_IN_PATIENCE = 3
const STAND_IN_TOKENS = 2000

/** Masks the passwords and keys in every text of a value. A mask could break JSON, so this comes first. */
async function redacted($: EngineInterface, value: unknown): Promise<unknown> {
  if (typeof value === 'string') return $.session.redact(value)
  if (Array.isArray(value)) return Promise.all(value.map((each) => redacted($, each)))
  if (!value || typeof value !== 'object') return value
  const entries = Object.entries(value).map(async ([key, each]) => [key, await redacted($, each)])
  return Object.fromEntries(await Promise.all(entries))
}

/** Whether the API, or a gateway before it, does not serve the model that was asked for. */
const isUnavailable = (answer: ModelCompleteResult): boolean =>
  !answer.isAnswered &&
  answer.reason === 'api-error' &&
  (answer.error === 'model_not_found' || answer.status === 403 || answer.status === 404)

function textOf(answer: ModelCompleteResult): string {
  if (answer.isAnswered) return answer.text
  if (answer.reason === 'api-error') throw new Error(`the API answered ${answer.status ?? 'nothing'}, ${answer.error}`)
  throw new Error(answer.reason === 'aborted' ? 'no answer in time' : 'an empty answer')
}

/** Puts side questions to the small model, or to the session's own if the account does not have that one. */
export function judgePort($: EngineInterface): NonNullable<Ports['judge']> {
  let hasSmallModel = true
  return async ({ name, system, data, maxTokens, needsCapableModel }, timeoutMs) => {
    const request = {
      effort: 'low',
      system,
      prompt: JSON.stringify(await redacted($, data)),
      schema: JSON.parse(ANSWER_SCHEMAS_JSON)[name],
      maxTokens,
      timeoutMs,
    } as const
    if (needsCapableModel) return textOf(await $.model.complete({ ...request, model: await $.session.model() }))
    if (hasSmallModel) {
      // The client rejects a model that its settings leave out.
      const answer = await $.model.complete({ ...request, model: SMALL_MODEL }).catch(() => undefined)
      if (answer && !isUnavailable(answer)) return textOf(answer)
    }
    const room = { maxTokens: maxTokens + STAND_IN_TOKENS, timeoutMs: timeoutMs * STAND_IN_PATIENCE }
    const text = textOf(await $.model.complete({ ...request, ...room, model: await $.session.model() }))
    hasSmallModel = false
    return text
  }
}
