import { clausesOf } from './clauses.ts'

export interface SpokenStop {
  /** What the run is to stop before. */
  words: string
  isCertain: boolean
}

const ORDER =
  /^(?:(?:please|just|but|do|always|can you|could you|make sure (?:you|to)) +)*(?:stop|pause|halt|wait for me|check (?:in )?with me|ask me)(?: and \w+(?: me)?)? +(?:right |just )?before +(.+?)[.!?]*$/i
/** These ask for a pace or a posture, or name no place in the work. */
const GENERAL =
  /\b(?:each|every|any|anything|next|continu\w+|proceed\w*|(?:go|going|move|moving) (?:on|further|ahead))\b|^(?:it|they|that|this)\b/i

/** Reads "…but stop before you drop the old table" and "pause before phase 4". */
export function readStopPoint(text: string): SpokenStop | undefined {
  if (!/before/i.test(text)) return undefined
  const clauses = clausesOf(text)
  for (const { source, link, sentence } of clauses) {
    const what = ORDER.exec(source)?.[1]
    if (!what || GENERAL.test(what)) continue
    const isCertain = /^(?:you|(?:phase|step) \d+$)/i.test(what)
    // "Walk the list and stop before the last item" is about the code.
    const isOfCode = link === 'and' && !/^\w+ing\b/.test(what)
    const isDescribed = clauses.some(
      (each) =>
        each.sentence === sentence &&
        /\b(?:should|must|says?|said|script|loop)\b/i.test(each.source.split(/\bbefore\b/i)[0] ?? ''),
    )
    if (isCertain || !(isOfCode || isDescribed))
      return { words: what.replace(/^you +/i, ''), isCertain: isCertain && !isDescribed }
  }
  return undefined
}
