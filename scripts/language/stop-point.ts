import { quoted } from '../text/plain.ts'
import { clausesOf } from './clauses.ts'

export interface SpokenStop {
  /** What the run is to stop before. */
  words: string
  isCertain: boolean
}

const ORDER =
  /^(?:(?:please|just|but|do|always|can you|could you|make sure (?:you|to)) +)*(?:stop|pause|halt|(wait for me|check (?:in )?with me|ask me))(?: and \w+(?: me)?)? +(?:right |just )?(?:before +(.+?)|after (?:phase|step|task) (\d+))[.!?]*$/i
/** These ask for a pace or a posture, or name no place in the work. */
const GENERAL =
  /\b(?:each|every|next(?: one| step| phase| task| part| thing|$)|continu\w+|proceed\w*|(?:go|going|move|moving) (?:on|further|ahead))\b|^(?:it|they|that|this)\b/i
const ANY_WORK =
  /^(?:you )?(?:(?:do|mak|tak|chang|edit|touch|writ|modify|start|decid|run)\w* )?any(?:thing|(?: \w+)? (?:change|edit|step|phase|decision|action|file|code|work|command)s?)\b/i

/** These are for a case that may never come, so no plan can mark them. The judge may make a ban of one. */
const CONDITION = /^(?:if|when|whenever|next time|in (?:the )?future|from now on)\b/i
const INDEFINITE = /^(?:you )?(?:\w+ ){1,2}(?:an?|any(?:thing)?|some|new)\b/i
const OWN_ORDER = /\w (?:run|read|check|make sure|update)\b/i

/** A stop after a step is one before these words, and the step's number. */
export const WHAT_FOLLOWS = 'what follows phase '

/** A stop point's place, as the person is told of it. */
export const stopName = (words: string): string =>
  words.startsWith(WHAT_FOLLOWS)
    ? `after phase ${words.slice(WHAT_FOLLOWS.length)}`
    : `before ${/^\d+$/.test(words) ? `phase ${words}` : quoted(words)}`

/** Reads "…but stop before you drop the old table", "pause before phase 4" and "stop after phase 2". */
export function readStopPoints(text: string): SpokenStop[] {
  const clauses = /before|after/i.test(text) ? clausesOf(text) : []
  let order = ''
  return clauses.flatMap(({ source, link, sentence }, i) => {
    // "…and before you push" goes on with the order before it, unless it has one of its own.
    const isBare = clauses[i + 1]?.sentence !== sentence && !OWN_ORDER.test(source.replace(/^before you /i, ''))
    const said = link && isBare && /^before /i.test(source) ? order + source : source
    const [whole, asks, what = '', after] = ORDER.exec(said) ?? []
    order = whole?.split(/before |after /i)[0] ?? ''
    if (!whole || GENERAL.test(what) || ANY_WORK.test(what)) return []
    const isConditional = clauses.some((each) => each.sentence === sentence && CONDITION.test(each.source))
    if (/\bsomething\b/i.test(what) || (asks && (isConditional || INDEFINITE.test(what)))) return []
    const isDescribed = clauses.some(
      (each) =>
        each.sentence === sentence &&
        /\b(?:should|must|says?|said|script|loop)\b/i.test(each.source.split(/\bbefore\b/i)[0] ?? ''),
    )
    // "Make it read the rows and stop after step 3" may be about the software.
    if (after) return isDescribed ? [] : { words: WHAT_FOLLOWS + after, isCertain: !/^(?:and|then|:)$/.test(link) }
    const isCertain = /^(?:you|(?:phase|step) \d+$)/i.test(what)
    // "Walk the list and stop before the last item" is about the code.
    const isOfCode = link === 'and' && !/^\w+ing\b/.test(what)
    if (!isCertain && (isOfCode || isDescribed)) return []
    return { words: what.replace(/^you +/i, ''), isCertain: isCertain && !isDescribed }
  })
}
