import { clausesOf } from './clauses.ts'
import { expanded } from './lexicon.ts'
import { type Pattern, pattern, wordsIn } from './pattern.ts'
import phrases from './phrases/replies.json' with { type: 'json' }
import { spaced, speller, wordsOf } from './words.ts'

export type Reply =
  /** With `all` or `step`, the person also waives the pauses up to there. `isPraise` is a bare "nice", which is not enough for a sign-off. */
  | { kind: 'go'; all?: boolean; step?: string; stopsBefore?: boolean; isPraise?: boolean }
  | { kind: 'skip'; step?: string; goesOn?: boolean }
  /** `fix` is to correct something and then go on, and `other` any other job or remark. */
  | { kind: 'retry' | 'question' | 'no' | 'wait' | 'fix' | 'other' }

/** `isGuess` marks a reply that the phrases do not settle. It is never set on a `go`. */
export type ReadReply = Reply & { isGuess?: true }

type Said = keyof typeof phrases.said

const IN_FAVOUR: Said[] = ['go', 'yes', 'praise', 'all', 'until', 'through', 'retry', 'skip']
const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']
/** Nobody says "go on" at this length. */
const MAX_REPLY = 600
const ASKS = pattern(expanded(phrases.question))
const ASKS_FOR_WORK = pattern('(can|could|would|will) you')
const ADVISES = pattern(phrases.advice)

let vocabulary: { patterns: [Said, Pattern][]; spell(word: string): string } | undefined

function compiled(): NonNullable<typeof vocabulary> {
  const sources = Object.entries(phrases.said).map(
    ([name, each]) => [name as Said, expanded(each, phrases.terms)] as const,
  )
  return {
    patterns: sources.map(([name, source]) => [name, pattern(source)]),
    spell: speller(sources.flatMap(([, source]) => wordsIn(source)).filter((word) => word.length > 6)),
  }
}

/**
 * Reads what the person said at a hold. It is certain only if the phrases account for every word.
 * `next` is the title of what would open: after "Add the index", "yes, add it" is a go-ahead.
 */
export function readReply(text: string, next = ''): ReadReply {
  if (text.length > MAX_REPLY) return { kind: 'other', isGuess: true }
  // A dictation that was cut off: "Go ahead and".
  if (/\b(?:and|but|or|and then)[\s,.…-]*$/i.test(text)) return { kind: 'wait' }
  // Among words, a lone "n" is read as "and".
  if (/^\s*n\W?\s*$/i.test(text)) return { kind: 'no' }
  const clauses = clausesOf(
    text
      .replace(/👍|✅|👌|🚀|▶|⏭|^\s*\+1\b/gu, ' ok ')
      .replace(/👎|❌|🛑|✋/gu, ' no ')
      .replace(/🤔|\.\.\.|…/gu, ' hmm '),
  )
  const typed = clauses.map(({ words }) =>
    words.map((word) => word.replace(/^(ok)k+$|^(yes)s+$|^(go)o+$|^(yep)p+$/, '$1$2$3$4')),
  )
  vocabulary ??= compiled()
  const { spell } = vocabulary
  const asTyped = takePhrases(typed, next)
  // Use the mended words only if a yes was typed correctly, so that a typo never becomes the yes.
  const hasYes = asTyped.said.has('yes') || asTyped.said.has('go')
  const mended = () => typed.map((words) => words.map(spell))
  const { said, rests } = hasYes ? takePhrases(mended(), next) : asTyped

  const isPoliteOrder = ASKS_FOR_WORK.foundIn(spaced(typed.flat()))
  if (rests.some((rest) => ASKS.at(rest, 0)) || (/[?？؟]/.test(text) && !isPoliteOrder))
    return { kind: 'question', isGuess: true }
  const isInFavour = IN_FAVOUR.some((name) => said.has(name))
  const against = said.has('wait') ? 'wait' : said.has('no') ? 'no' : undefined
  if (against && !isInFavour && !rests.length) return { kind: against }
  if (against || rests.length)
    return { kind: against && !isInFavour && asTyped.opensWithNo ? 'no' : 'other', isGuess: true }
  return meaningOf(said)
}

/** Takes known phrases off the front of each clause, the longest first. `rests` is what is left over. */
function takePhrases(
  clauses: string[][],
  next: string,
): { said: Map<Said, string>; rests: string[]; opensWithNo: boolean } {
  const said = new Map<Said, string>()
  const doesNext = new RegExp(`^${wordsOf(next)[0]?.replace(/\W/g, '.') ?? '$.'} (?:it|that|them) (?:please )?$`)
  let opensWithNo = false
  const rests = clauses.flatMap((words, i) => {
    const clause = spaced(words)
    let at = 0
    while (at < clause.length) {
      const isAfterYes = said.has('yes') || said.has('go') || said.has('praise')
      if (isAfterYes && (doesNext.test(clause.slice(at)) || ADVISES.at(clause, at))) return []
      const matches = (vocabulary?.patterns ?? []).map(([name, each]) => ({ name, words: each.at(clause, at) ?? '' }))
      const best = matches.reduce((a, b) => (b.words.length > a.words.length ? b : a))
      if (!best.words || (ASKS.at(clause, at) ?? '').length > best.words.length) return clause.slice(at)
      said.set(best.name, best.words)
      at += best.words.length
    }
    opensWithNo ||= i === 0 && said.has('no')
    return []
  })
  return { said, rests, opensWithNo }
}

function meaningOf(said: Map<Said, string>): ReadReply {
  const stepIn = (name: Said): string | undefined => {
    const words = said.get(name) ?? ''
    const number = /(?:phase|step|part|stage) (\S+) $/.exec(words)?.[1] ?? /(\d\S*) $/.exec(words)?.[1]
    return number && NUMBER_WORDS.includes(number) ? String(NUMBER_WORDS.indexOf(number)) : number
  }
  if (said.has('skip')) return { kind: 'skip', step: stepIn('skip'), goesOn: said.has('go') }
  if (said.has('retry')) return { kind: 'retry' }
  if (said.has('before'))
    return said.has('go') || said.has('yes') || said.has('all')
      ? { kind: 'go', step: stepIn('before'), stopsBefore: true }
      : { kind: 'wait' }
  if (said.has('until')) return { kind: 'go', step: stepIn('until'), stopsBefore: true }
  if (said.has('through')) return { kind: 'go', step: stepIn('through') }
  if (said.has('all')) return { kind: 'go', all: true }
  if (said.has('go')) return { kind: 'go' }
  // "Ok, I see" only takes note.
  if (said.has('remark') || !(said.has('yes') || said.has('praise'))) return { kind: 'other', isGuess: true }
  return said.has('yes') ? { kind: 'go' } : { kind: 'go', isPraise: true }
}

export const isClearYes = (reply: Reply): boolean => reply.kind === 'go' && !reply.isPraise
