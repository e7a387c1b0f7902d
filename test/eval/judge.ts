import { appendFileSync, writeFileSync } from 'node:fs'
import type { SideQuestion } from '../../scripts/core/judge.ts'
import { fingerprint } from '../../scripts/text/names.ts'
import { rowsOf } from './score.ts'

/** Who answers the side questions of an evaluation. */
export type Judge = (question: SideQuestion) => Promise<string | undefined>

export const noJudge: Judge = async () => undefined

const idOf = ({ system, data }: SideQuestion): string => fingerprint(system + JSON.stringify(data))

/** Writes each question to a file, for any model to answer in lines of {"id", "answer"}. */
export function askingLater(path: string): Judge {
  writeFileSync(path, '')
  return async (question) =>
    void appendFileSync(
      path,
      `${JSON.stringify({ id: idOf(question), system: question.system, data: question.data })}\n`,
    )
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

/** An evaluation keeps no count of the judge's failures. */
const noDisk = new Proxy(
  {},
  { get: (_, name) => (name === 'now' ? Date.now : () => Promise.reject(new Error('no disk'))) },
)

export const contextWith = (session, judge: Judge, lastWords = '') => ({
  session,
  project: { files: noDisk },
  warnOnce() {},
  ports: { judge: async (question) => (await judge(question)) ?? '', lastWords: async () => lastWords },
})

/** Sends an event to an engine, and carries out the side questions of one feature's `work`. Gives all the effects. */
export async function withJudge(reins, event, work, judge: Judge, lastWords = '') {
  const effects = reins.decide((await work.facts?.(event, contextWith(reins.session, judge, lastWords))) ?? event)
  const failures: unknown[] = []
  const ask = async (question) => (await judge(question).catch((error) => void failures.push(error))) ?? ''
  for (const effect of effects) {
    const context = contextWith(reins.session, ask, lastWords)
    const learned = effect.kind.startsWith('judge') && (await work.chores[effect.kind]?.(effect, context))
    if (learned) effects.push(...reins.decide(learned))
  }
  // Reins takes a failure for no verdict, which would pass for a result here.
  if (failures.length) throw failures[0]
  return effects
}
