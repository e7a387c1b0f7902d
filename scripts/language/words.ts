import { distance } from 'fastest-levenshtein'

/** Other spellings of the same thing, so that each phrase is written once. */
const SPELLINGS: Record<string, string> = {
  u: 'you',
  ur: 'your',
  pls: 'please',
  plz: 'please',
  thx: 'thanks',
  ty: 'thanks',
  okay: 'ok',
  okey: 'ok',
  k: 'ok',
  kk: 'ok',
  wanna: 'want to',
  gonna: 'going to',
  gotta: 'have to',
  lemme: 'let me',
  gimme: 'give me',
  til: 'until',
  till: 'until',
  cannot: 'cant',
  thru: 'through',
  b4: 'before',
  abt: 'about',
  w: 'with',
  n: 'and',
  nvm: 'never mind',
  judgement: 'judgment',
  lvl: 'level',
  nxt: 'next',
  wat: 'what',
  wen: 'when',
  tho: 'though',
  cuz: 'because',
  bc: 'because',
  eachtime: 'each time',
  everytime: 'every time',
  alot: 'a lot',
}

const JOINED: [RegExp, string][] = [
  [/\b(do|does|did|is|are|was|should|would|could|have) not\b/g, '$1nt'],
  [/\bw\/o\b/g, 'without'],
  [/\bwill not\b/g, 'wont'],
  [/\bcan not\b/g, 'cant'],
  [/\bi am\b/g, 'im'],
  [/\bi will\b/g, 'ill'],
  [/\bi would\b/g, 'id'],
  [/\b(you|we) are\b/g, '$1re'],
  [/\b(it|that|there) is\b/g, '$1s'],
  [/\blet us\b/g, 'lets'],
  [/\b(sub|trade|auto|any|my|your) (agents?|offs?|pilot|more|self)\b/g, '$1$2'],
  [/\b(level|lvl)(\d)\b/g, 'level $2'],
]

/** Latin letters without their accents, which people often leave out, and every other letter in one form. */
export const folded = (text: string): string =>
  /[^\0-\x7f]/.test(text)
    ? text
        .normalize('NFKD')
        .replace(/(?<=[a-z])\p{M}+/giu, '')
        .normalize('NFC')
    : text

/** The words of some prose: lower case, without apostrophes. A path or a dotted name stays one word. */
export function wordsOf(text: string): string[] {
  let plain = folded(text.replace(/['’‘´]/g, ''))
    .toLowerCase()
    .replace(/(?<=\p{L})-(?=\p{L})/gu, ' ')
    .replace(/\s+/g, ' ')
  for (const [apart, together] of JOINED) plain = plain.replace(apart, together)
  const words = plain.match(/(?:--|[/@$])?[\p{L}\d§](?:[\p{L}\p{M}\d_/@]|\.(?=[\p{L}\d]))*/gu) ?? []
  return words.flatMap((word) => (Object.hasOwn(SPELLINGS, word) ? (SPELLINGS[word]?.split(' ') ?? []) : word))
}

/** Words followed by one space each, as patterns expect. */
export const spaced = (words: string[]): string => words.map((word) => `${word} `).join('')

const sorted = (word: string): string => [...word].sort().join('')

/** A slip of the fingers: two letters swapped, or in a longer word one letter dropped, doubled or changed. */
function isTypoOf(word: string, known: string): boolean {
  if (Math.abs(word.length - known.length) > 1 || word[0] !== known[0]) return false
  // An ending changes the grammar ("pauses", "paused"), so it is never a typo.
  if (/^[sdr]$/.test(word.slice(known.length)) && word.startsWith(known) && word.at(-1) !== known.at(-1)) return false
  const edits = distance(word, known)
  if (word.length !== known.length) return edits === 1 && known.length >= 5
  return (
    (edits === 2 && sorted(word) === sorted(known)) || (edits === 1 && word.length >= 7 && word.at(-1) === known.at(-1))
  )
}

/** Returns a function that mends typos of the `known` words, and leaves every other word alone. */
export function speller(known: Iterable<string>): (word: string) => string {
  const exact = new Set(known)
  const byInitial = new Map<string, string[]>()
  for (const word of exact) if (!byInitial.get(word.charAt(0))?.push(word)) byInitial.set(word.charAt(0), [word])
  const seen = new Map<string, string>()
  return (word) => {
    if (word.length < 4 || word.length > 16 || exact.has(word)) return word
    if (seen.size > 20_000) seen.clear()
    const mended =
      seen.get(word) ?? byInitial.get(word.charAt(0))?.find((candidate) => isTypoOf(word, candidate)) ?? word
    seen.set(word, mended)
    return mended
  }
}
