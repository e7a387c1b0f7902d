import { clausesOf } from './clauses.ts'
import { proseLines } from './prose.ts'

const UNDO =
  /\b(?:un-?do|revert|roll ?back|restore|(?:put|change|roll|take|bring|get|set|switch)\b.{0,40}\bback|go back|back out|deshaz\w*|revierte|annule|desfa[zç]\w*|rückgängig)\b|撤销|撤回|回滚|元に戻|되돌|отмени|откати/i
/** "Add an undo button" is about the software. */
const AS_A_NOUN = /\b(?:an?|the|add|implement|support|for)\s+(?:un-?do|revert|rollback|restore)\b/i

const LEAD_IN =
  '(?:(?:please|pls|ok|okay|no+|wait|just|hey|whoa|woah|oh|omg|wtf|ugh|dude|actually|now|claude|let ?s|i said|(?:can|could|would) you) )*'
const STOP_WORD =
  '(?:sto+p+|halt|abort|cancel|pause|wait|hold on|hang on|hold up|hold it|enough|stopp|para|parar|pare|detente|alto|arr[eê]tez?|basta|стоп|остановись|хватит|停|停止|停下|ストップ|止めて|やめて|멈춰|그만)'
const THE_WORK =
  '(?:it|that|this|now|right|there|here|all|everything|everyone|them|working|doing|editing|changing|making changes|things|files|stuff|what you ?(?:re|are) doing|for|a|sec|second|moment|minute|immediately|the|work|task|agents?|subagents?|please|pls|thanks|claude)'
const STOP = new RegExp(`^${LEAD_IN}(?:${STOP_WORD} ?)+(?:${THE_WORK} ?)*$`)
/** "Stop wrong branch" runs on without a comma. "Stop the server" and "stop using yarn" are jobs. */
const STOP_AND_MORE = new RegExp(
  `^${LEAD_IN}sto+p+ (?!(?:the|a|an|all|any|my|our|your|that|those|these|after|before|when|once|at|if|on|by|\\w+ing)\\b)\\S+ ?`,
)

const plainWords = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\P{L}+/gu, ' ')
    .trim()

/** Whether a prompt says to stop, and nothing else. */
export const isStop = (text: string): boolean => text.length < 60 && STOP.test(plainWords(text))

const NEEDS_TIME = new RegExp(
  `^${LEAD_IN}(?:(?:let me|lemme|i (?:need|have) to|i ll|i will) (?:check|think|look|see|ask|find out|get back)(?: (?:it|that|first|up|about it|to you|with \\w+|(?:the|my) \\w+))*|(?:(?:give me|i need) )?(?:a|one|a few) (?:sec|second|moment|min|minute)s?|not (?:yet|now)|(?:not sure|no idea|(?:i )?don ?t know) yet|brb|hm+|sorry)$`,
)

/** Whether a message only says to stop, or asks for time: "wait, let me check". */
export const putsOff = (text: string): boolean =>
  [[text], text.split(/[,;.!]\s/)].some((parts) =>
    parts.every((part) => isStop(part) || NEEDS_TIME.test(plainWords(part))),
  )

/** Whether it only asks for a moment, which is no reason to end a subagent. */
export const isPause = (text: string): boolean =>
  /pause|wait|hold|hang/i.test(text) && !/sto+p|halt|abort|cancel/i.test(text)

/** Whether a prompt says to stop beside something else: "stop, that is the wrong file". "…and then stop" is for later. */
export const mayBeStop = (text: string): boolean =>
  clausesOf(text).some(({ source, link }, i, all) => {
    const isLater =
      /^(?:and|then|or)$/.test(link) || (link && /^(?:when|once|if|after)$/.test(all[i - 1]?.words[0] ?? ''))
    const saysStop = isStop(source) || (i === 0 && STOP_AND_MORE.test(plainWords(source)))
    return saysStop && !isLater && !/^\W*wait\W*$/i.test(source)
  })

const THIS_STEP = `(?:(?:step|phase) \\d+|(?:this|that|the current|the|your current)(?: (?:one|step|phase|task|part|bit))?)`
const PAUSE = `(?:pause|stop|wait|hold|check in)(?: (?:there|for me|with me|for now))?`
const AFTER_STEP = new RegExp(
  [
    `(?:finish|complete|wrap up|finish up|do) (?:${THIS_STEP}|what you(?:re| are) (?:doing|on))(?: first)?(?: and| then| but)* ${PAUSE}`,
    `${PAUSE} (?:after|at the end of) ${THIS_STEP}`,
    `${PAUSE} (?:when|once) (?:${THIS_STEP} is (?:done|finished)|you(?:re| are) done with ${THIS_STEP}|you finish ${THIS_STEP})`,
    `(?:after|(?:when|once) you(?:re| are) done with) ${THIS_STEP} ${PAUSE}`,
    `(?:when|once) ${THIS_STEP} is (?:done|finished) ${PAUSE}`,
    `(?:${PAUSE} before|(?:dont|do not) (?:start|go on to)) the next (?:one|step|phase|task)(?: yet)?`,
  ]
    .map((form) => `^(?:(?:ok|okay|yes|please|just|actually|can you|could you) )*${form}(?: please| pls| thanks)?$`)
    .join('|'),
)

/** If a sentence of a prompt says to finish a step and then wait: that step's number, or "" for the one in hand. */
export function stepToPauseAfter(text: string): string | undefined {
  const sentences = text.length < 400 ? proseLines(text).flatMap((line) => line.split(/[.!?](?:\s+|$)/)) : []
  const said = sentences
    .map((each) =>
      each
        .toLowerCase()
        .replace(/['’]/g, '')
        .replace(/[^\p{L}\d]+/gu, ' ')
        .trim(),
    )
    .find((each) => AFTER_STEP.test(each))
  return said && (/\d+/.exec(said)?.[0] ?? '')
}

/** Whether a prompt may ask for work to be taken back. It is generous, since a false match only sends the agent a note. */
export const asksToUndo = (text: string): boolean =>
  proseLines(text).some((line) => UNDO.test(line) && !AS_A_NOUN.test(line))
