import { proseLines } from './prose.ts'

const UNDO =
  /\b(?:un-?do|revert|roll ?back|restore|(?:put|change|roll|take|bring|get|set|switch)\b.{0,40}\bback|go back|back out|deshaz\w*|revierte|annule|desfa[zç]\w*|rückgängig)\b|撤销|撤回|回滚|元に戻|되돌|отмени|откати/i
/** "Add an undo button" is about the software. */
const AS_A_NOUN = /\b(?:an?|the|add|implement|support|for)\s+(?:un-?do|revert|rollback|restore)\b/i

const STOP =
  /^(?:(?:please|pls|ok|okay|no|wait|just|hey) )*(?:(?:stop|halt|abort|cancel) ?)+(?:(?:it|that|this|now|right now|all|everything|everyone|them|working|the|work|agents?|subagents?|please|pls) ?)*$/

/** Whether a prompt says to stop, and nothing else. */
export function isStop(text: string): boolean {
  if (text.length >= 60) return false
  const words = text.toLowerCase().replace(/\P{L}+/gu, ' ')
  return STOP.test(words.trim())
}

/** Whether a prompt may ask for work to be taken back. It is generous, since a false match only sends the agent a note. */
export const asksToUndo = (text: string): boolean =>
  proseLines(text).some((line) => UNDO.test(line) && !AS_A_NOUN.test(line))
