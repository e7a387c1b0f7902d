import { appendFileSync, writeFileSync } from 'node:fs'
import { fingerprint } from '../../scripts/text/paths.ts'
import { rowsOf } from './score.ts'

/** Who answers the side questions of an evaluation. */
export type Judge = (question) => Promise<string | undefined>

export const noJudge: Judge = async () => undefined

const idOf = ({ system, data }): string => fingerprint(system + JSON.stringify(data))

/** Writes each question that `known` cannot answer to a file, for any model to answer in lines of {"id", "answer"}. */
export function askingLater(path: string, known: Judge): Judge {
  const asked = new Set<string>()
  writeFileSync(path, '')
  return async (question) => {
    const [id, answer] = [idOf(question), await known(question)]
    if (!answer && !asked.has(id))
      appendFileSync(path, `${JSON.stringify({ id, system: question.system, data: question.data })}\n`)
    asked.add(id)
    return answer
  }
}

/** Plays those answers back. A question that has changed since has none. */
export function answeredIn(path: string): Judge {
  const answers = new Map(rowsOf(path).map(({ id, answer }) => [id, JSON.stringify(answer)]))
  return async (question) => answers.get(idOf(question))
}

/** Asks a model over the Messages API, with the key in ANTHROPIC_API_KEY. */
export const live =
  (model: string): Judge =>
  async ({ system, data, maxTokens }) => {
    const { ANTHROPIC_BASE_URL = 'https://api.anthropic.com', ANTHROPIC_API_KEY = '' } = process.env
    const response = await fetch(`${ANTHROPIC_BASE_URL}/v1/messages`, {
      method: 'POST',
      headers: {
        'x-api-key': ANTHROPIC_API_KEY,
        'anthropic-version': '2023-06-01',
        'content-type': 'application/json',
      },
      body: JSON.stringify({
        model,
        system,
        max_tokens: maxTokens,
        messages: [{ role: 'user', content: JSON.stringify(data) }],
      }),
    })
    if (!response.ok) throw new Error(`The API answered ${response.status}: ${await response.text()}`)
    return (await response.json()).content[0]?.text
  }

/** Reins takes a failure of the judge for no verdict, which would pass for a result here. So one ends the evaluation. */
export const failingLoudly =
  (judge: Judge): Judge =>
  (question) =>
    judge(question).catch((error) => {
      console.error(error)
      process.exit(1)
    })
