import { type Setting, setting, type Value } from '../modes/axes.ts'
import { type Heard, hear } from './address.ts'
import { clausesOf } from './clauses.ts'
import { grammar } from './grammar.ts'
import { type FoundMeaning, hasOnlyKnownWords, meaningsIn } from './meanings.ts'
import { pattern } from './pattern.ts'
import { SET_ASIDE } from './prose.ts'
import { spaced } from './words.ts'

export type Hit = Setting & {
  /** The person's words that asked for it. */
  words: string
  /** They asked to leave this value, so the hit applies only while it is the current one. */
  leaving?: Value
  /** The grammar accounts for every word of its sentences, as they were typed. Otherwise it is a guess. */
  isCertain: boolean
}

export interface ModeRequest {
  /** At most one for each axis, in the order said. */
  hits: Hit[]
  /** The prompt says nothing else, so it holds no job for the agent. */
  isWholePrompt: boolean
  /** Limited to "this time". */
  isForNow: boolean
}

const DISCLAIMS = pattern('[im] (just|only) (asking|curious|wondering) | out of curiosity | hypothetically')
const FOR_NOW = pattern(
  'this (time|once|one|session|task|job|run) | for (now|this|today|tonight) | (of|for) the (session|day)',
)

/** What a prompt asks of the agent's way of working. It takes linear time, and never throws. */
export function readRequest(text: string): ModeRequest {
  const heard = hear(clausesOf(text), grammar())
  const all = heard.map((clause) => clause.text).join('')
  const isWholePrompt = heard.every(
    (clause) => clause.isPlain || (clause.hints.length > 0 && hasOnlyKnownWords(clause, grammar())),
  )
  const found = DISCLAIMS.foundIn(all) ? [] : meaningsIn(heard, isWholePrompt, grammar())

  // The last thing said wins, except that "no more autopilot" gives way to whatever is asked for instead.
  const rank = ({ meaning, clauses }: FoundMeaning) => (meaning.leaving ? 0 : heard.length) + Math.max(...clauses)
  found.sort((a, b) => rank(a) - rank(b))
  const hits = found
    .filter((each) => found.findLast(({ meaning }) => meaning.axis === each.meaning.axis) === each)
    .map(({ meaning: { axis, value, leaving }, clauses }) => ({
      ...setting(axis, value),
      leaving,
      words: wordsAt(heard, clauses),
      isCertain: isAccountedFor(heard, clauses),
    }))
  return { hits, isWholePrompt, isForNow: hits.length > 0 && FOR_NOW.foundIn(all) }
}

function isAccountedFor(heard: Heard[], clauses: number[]): boolean {
  const sentences = new Set(clauses.map((i) => heard[i]?.sentence))
  const own = heard.filter(({ sentence }) => sentences.has(sentence))
  const isKnown = (clause: Heard) => clause.text === spaced(clause.words) && hasOnlyKnownWords(clause, grammar())
  // Beside a paste, even a plain order may be a part of it. A hint is certain only if the prompt says nothing else.
  if (heard.some(({ words }) => words[0] === SET_ASIDE) || !own.every(isKnown)) return false
  return (
    own.every(({ isPlain }) => isPlain) ||
    heard.every((clause) => clause.isPlain || (clause.hints.length > 0 && isKnown(clause)))
  )
}

function wordsAt(heard: Heard[], clauses: number[]): string {
  const span = heard.slice(Math.min(...clauses), Math.max(...clauses) + 1)
  const joint = ({ link }: Heard) => (/^[a-z]/.test(link) ? ` ${link} ` : `${link} `)
  return span
    .map((clause, i) => (i ? joint(clause) : '') + clause.source)
    .join('')
    .replace(/[.!]+$/, '')
}

/** A request as `reins parse` prints it: the value asked for on each axis. */
export const requestedValues = (text: string): Record<string, Value> =>
  Object.fromEntries(readRequest(text).hits.map(({ axis, value }) => [axis, value]))
