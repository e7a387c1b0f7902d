import { APPROVAL } from '../core/run/gate.ts'
import { proseLines, SET_ASIDE } from './prose.ts'

const LIST_ITEM = /^\s*(?:[-*•]|\d{1,2}[.)]|[a-d][.)])\s/i
const ASKS_FOR_REPLY =
  /\b(?:please (?:confirm|advise|choose|approve)|let me know (?:which|whether|how you|if i should)|(?:waiting|wait|awaiting) (?:for )?your)\b/i
const IRREVERSIBLE =
  /\b(?:permission|irreversibl\w+|permanently|force[- ]push|drop|delete|destroy|wipe|truncate|deploy|publish|release to)\b/i
const TO_THE_PERSON = /\b(?:you|your|(?:should|shall|can|may|do) (?:i|we)|want me|ok to)\b/i
const QUESTION_MARK = /[?？][\s*_)]{0,9}$/

/** The agent's last question to the person: the one that its answer ends on, or one to them further up. */
export function lastQuestion(answer: string): string | undefined {
  const tail = answer.slice(-4000)
  const prose = proseLines(tail).filter((line) => line.trim() && !line.startsWith('#'))
  const lastItem = tail.trimEnd().slice(-300).split('\n').at(-1) ?? ''
  const last = QUESTION_MARK.test(lastItem) ? lastItem : (prose.findLast((line) => !LIST_ITEM.test(line)) ?? '')
  const isAsked = (sentence: string) => QUESTION_MARK.test(sentence) && TO_THE_PERSON.test(sentence)
  const line =
    QUESTION_MARK.test(last.trimEnd()) || ASKS_FOR_REPLY.test(last)
      ? last
      : prose.findLast((each) => each.split(/(?<=[.!?？]\**)\s+/).some(isAsked))
  // The line as it was written, with the code and the quotes that were set aside.
  const end = line
    ?.split(SET_ASIDE)
    .findLast((part) => /\p{L}/u.test(part))
    ?.trim()
    .slice(-12)
  return line && (tail.split('\n').findLast((each) => end && each.includes(end)) ?? line).trim()
}

/** Whether a question asks for approval, or about something that cannot be taken back. */
export const isSignOff = (question: string): boolean => APPROVAL.test(question) || IRREVERSIBLE.test(question)

const GOING_ON =
  /\b(?:continue|proceed|go on|go ahead|carry on|move on|keep going|(?:start|begin|run|do|ready for) (?:the )?(?:next |first )?(?:phase|step))\b/i

/** Whether a yes to this means "go on". */
export const asksToGoOn = (question: string): boolean =>
  GOING_ON.test(question) && !/\b(?:not|stop|never|wait|pause|before)\b|n['’]t\b/i.test(question)

const EMPTY_WORDS =
  /^(?:user|from|before|with|that|this|what|which|they|want|should|would|like|have|your|shall|please)$/
const stems = (text: string): string[] =>
  (text.toLowerCase().match(/\p{L}{4,}/gu) ?? [])
    .filter((word) => !EMPTY_WORDS.test(word))
    .map((word) => word.slice(0, 4))

/** Whether two questions have a word of substance in common. */
export const sharesTopic = (a: string, b: string): boolean => stems(a).some((stem) => stems(b).includes(stem))

/** How the agent marks the option that it would take. */
export const RECOMMENDED = /\(recommended\)/i
