import { clausesOf } from './clauses.ts'
import * as lexicon from './lexicon/sign-offs.ts'
import { type Pattern, pattern } from './pattern.ts'
import { readReply } from './reply.ts'
import { spaced } from './words.ts'

/** `undecided` puts the decision off, or says both yes and no. */
export type SignOffReply = 'answer' | 'refusal' | 'undecided'

const APPROVES = pattern(lexicon.APPROVES)
const REFUSES = pattern(lexicon.REFUSES)
const FORBIDS = pattern(lexicon.FORBIDS)
const PUTS_OFF = pattern(lexicon.PUTS_OFF)
const DOUBTS = pattern(lexicon.DOUBTS)

/** Reads the reply to a sign-off. Words that it does not know are the answer, for the agent to make sense of. */
export function readSignOff(text: string): SignOffReply {
  const clauses = clausesOf(text).map(({ source, words }) => ({ reply: readReply(source).kind, words: spaced(words) }))
  const some = (phrases: Pattern) => clauses.some(({ words }) => phrases.foundIn(words))
  const isYes = clauses.some(
    ({ reply, words }) =>
      reply === 'go' || (APPROVES.foundIn(words) && !REFUSES.foundIn(words) && !DOUBTS.at(words, 0)),
  )

  if (some(PUTS_OFF)) return 'undecided'
  // Among words, a lone "n" is read as "and".
  if (readReply(text).kind === 'no' || /^n\W?$/i.test(text.trim())) return 'refusal'
  if (some(REFUSES) || clauses.some(({ reply }) => reply === 'no')) return isYes ? 'undecided' : 'refusal'
  if (isYes) return 'answer'
  return some(FORBIDS) ? 'refusal' : some(DOUBTS) ? 'undecided' : 'answer'
}

/** Whether a reply opens with a no, or asks for time, rather than supplying something. */
export function holdsBack(text: string): boolean {
  const clauses = clausesOf(text).map(({ words }) => spaced(words))
  const [first = ''] = clauses
  return REFUSES.foundIn(first) || FORBIDS.foundIn(first) || clauses.some((words) => PUTS_OFF.foundIn(words))
}
