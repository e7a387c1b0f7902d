import { proseLines, SET_ASIDE } from './prose.ts'
import { wordsOf } from './words.ts'

export interface Clause {
  /** As the person typed it. */
  source: string
  words: string[]
  /** What joins it to the clause before: a conjunction, `,` or `:`. Empty at the start of a sentence. */
  link: string
  sentence: number
  line: number
  isListItem: boolean
  /** Its sentence ends in a question mark. */
  isAsked: boolean
  /** It ends in a colon, so it introduces what follows. */
  isHeading: boolean
}

const BULLET = /^\s{0,3}(?:[-*•]|\d{1,3}[.)])\s+/
const SENTENCE_END = /(?<=[.!?…。！？])(?:\s+|(?<=[!?。！？])(?=\p{L}))|(?<=\.\.)(?=\p{L})/u
const JOINT =
  /([,;，、；—–()]|(?<!pace|posture|intent|coach|level|mode|profile):(?!\d\d|\/)| --? |\b(?:and|but|so(?! far| much| many| on\b|\W*$)|then|because|or|plus)\b|&|\s\+\s)/i
/** No request runs this long without a break, and the bound keeps matching linear. */
const MAX_CLAUSE = 400

/** The link that a conjunction or a colon makes. Other punctuation makes none of its own. */
function linkOf(joint: string): string | undefined {
  if (/[&+]/.test(joint)) return 'and'
  return /^[a-z:]+$/i.test(joint) ? joint.toLowerCase() : undefined
}

/** Cuts the person's own words into sentences, and those into clauses. */
export function clausesOf(text: string): Clause[] {
  const clauses: Clause[] = []
  let sentence = 0
  proseLines(text).forEach((whole, line) => {
    const isListItem = BULLET.test(whole)
    for (const said of whole.replace(BULLET, '').split(SENTENCE_END)) {
      const parts = said.split(JOINT)
      const isAsked = /[?？؟]/.test(said.slice(-4))
      let link = ''
      sentence++
      parts.forEach((part, i) => {
        if (i % 2) {
          if (link !== ':') link = linkOf(part) ?? (link || ',')
          return
        }
        const words = part.length > MAX_CLAUSE ? [SET_ASIDE] : wordsOf(part)
        if (!words.length) return
        const isHeading = parts[i + 1] === ':'
        clauses.push({ source: part.trim(), words, link, sentence, line, isListItem, isAsked, isHeading })
        link = ''
      })
    }
  })
  return clauses
}
