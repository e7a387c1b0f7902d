import { clausesOf } from './clauses.ts'
import { proseLines } from './prose.ts'

const UNDO =
  /\b(?:un-?do|revert|roll ?back|restore|(?:put|change|roll|take|bring|get|set|switch)\b.{0,40}\bback|go back|back out|deshaz\w*|revierte|annule|desfa[zç]\w*|rückgängig)\b|撤销|撤回|回滚|元に戻|되돌|отмени|откати/i
/** "Add an undo button" is about the software. */
const AS_A_NOUN = /\b(?:an?|the|add|implement|support|for)\s+(?:un-?do|revert|rollback|restore)\b/i

const STOP =
  /^(?:(?:please|pls|ok|okay|no+|wait|just|hey|whoa|woah|oh|claude|i said|(?:can|could|would) you) )*(?:(?:sto+p+|halt|abort|cancel|pause|wait|hold on|hang on|hold up|hold it|enough|stopp|para|parar|pare|detente|alto|arr[eê]tez?|basta|стоп|остановись|хватит|停|停止|停下|ストップ|止めて|やめて|멈춰|그만) ?)+(?:(?:it|that|this|now|right now|right there|there|here|all|everything|everyone|them|working|editing|changing (?:things|files|stuff)|what you ?(?:re|are) doing|for now|for a|a|sec|second|moment|minute|immediately|the|work|agents?|subagents?|please|pls|thanks|claude) ?)*$/

/** Whether a prompt says to stop, and nothing else. */
export function isStop(text: string): boolean {
  if (text.length >= 60) return false
  const words = text.toLowerCase().replace(/\P{L}+/gu, ' ')
  return STOP.test(words.trim())
}

/** Whether it only asks for a moment, which is no reason to end a subagent. */
export const isPause = (text: string): boolean =>
  /pause|wait|hold|hang/i.test(text) && !/sto+p|halt|abort|cancel/i.test(text)

/** Whether a prompt says to stop beside something else: "stop, that is the wrong file". "…and then stop" is for later. */
export const mayBeStop = (text: string): boolean =>
  clausesOf(text).some(({ source, link }, i, all) => {
    const isLater =
      /^(?:and|then|or)$/.test(link) || (link && /^(?:when|once|if|after)$/.test(all[i - 1]?.words[0] ?? ''))
    return isStop(source) && !isLater && !/^\W*wait\W*$/i.test(source)
  })

const THIS_STEP = `(?:this|that|the current|the|your current)(?: (?:one|step|phase|task|part|bit))?`
const PAUSE = `(?:pause|stop|wait|hold|check in)(?: (?:there|for me|with me|for now))?`
const AFTER_STEP = new RegExp(
  [
    `(?:finish|complete|wrap up|finish up|do) (?:${THIS_STEP}|what you(?:re| are) (?:doing|on))(?: first)?(?: and| then| but)* ${PAUSE}`,
    `${PAUSE} (?:after|at the end of) ${THIS_STEP}`,
    `${PAUSE} (?:when|once) (?:${THIS_STEP} is (?:done|finished)|you(?:re| are) done with ${THIS_STEP}|you finish ${THIS_STEP})`,
    `(?:after|(?:when|once) you(?:re| are) done with) ${THIS_STEP} ${PAUSE}`,
    `(?:when|once) ${THIS_STEP} is (?:done|finished) ${PAUSE}`,
  ]
    .map((form) => `^(?:(?:ok|okay|yes|please|just|actually|can you|could you) )*${form}(?: please| pls| thanks)?$`)
    .join('|'),
)

/** Whether a sentence of a prompt says to finish the step in hand, and then to wait. */
export const pausesAfterStep = (text: string): boolean =>
  text.length < 400 &&
  proseLines(text)
    .flatMap((line) => line.toLowerCase().split(/[.!?](?:\s+|$)/))
    .some((sentence) =>
      AFTER_STEP.test(
        sentence
          .replace(/['’]/g, '')
          .replace(/\P{L}+/gu, ' ')
          .trim(),
      ),
    )

/** Whether a prompt may ask for work to be taken back. It is generous, since a false match only sends the agent a note. */
export const asksToUndo = (text: string): boolean =>
  proseLines(text).some((line) => UNDO.test(line) && !AS_A_NOUN.test(line))
