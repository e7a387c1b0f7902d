import { pattern, wordsIn } from './pattern.ts'
import { proseLines } from './prose.ts'
import { spaced, wordsOf } from './words.ts'

const ASSENT = `ok yes yeah yep sure right fine good great nice cool perfect lgtm looks sounds all that this me i you we it is are a an the and but so to of in on now got get understand understood see know think clear totally completely fully
  makes sense thanks thank please continue next piece go ahead keep going move do did already explained trust me accept mark just can lets write code one`
const MIN_WORDS = 5
const MIN_OWN_WORDS = 2
/** A short reply that gives a new order, or gives up, explains nothing. */
const NO_ATTEMPT = pattern(
  `^ [ok|yes|great|cool|good|thanks|fine] [and] [now|next|then] [please|just|can you|lets] (add|write|create|generate|implement|build|make|fix|do|give|show|skip|move) | no idea | no clue | dont (know|understand|get|care)`,
)

/** Whether a reply could be an explanation at all. Whether it is a good one is the agent's to judge. */
export function couldExplain(reply: string): boolean {
  const assent = new Set(wordsIn(ASSENT))
  const statements = proseLines(reply.slice(0, 5000))
    .join('\n')
    .split(/(?<=[.!?。\n])/)
    .filter((sentence) => !/^\s*(?:what|why|how|can you|could you)\b.*\?\s*$/i.test(sentence))
  const words = wordsOf(statements.join(' '))
  // Languages without spaces have long "words".
  const weight = (word: string) =>
    /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(word) ? word.length / 3 : 1
  const total = (list: string[]) => list.reduce((sum, word) => sum + weight(word), 0)
  const own = [...new Set(words)].filter((word) => !assent.has(word))
  return (
    total(words) >= MIN_WORDS &&
    total(own) >= MIN_OWN_WORDS &&
    !(words.length < 15 && NO_ATTEMPT.foundIn(spaced(words)))
  )
}
