import { proseLines } from './prose.ts'

const LIST_ITEM = /^\s*(?:[-*•]|\d{1,2}[.)]|[a-d][.)])\s/i
const ASKS_FOR_REPLY =
  /\b(?:please (?:confirm|advise|choose|approve)|let me know (?:which|whether|how you|if i should)|(?:waiting|wait|awaiting) (?:for )?your)\b/i
const SIGN_OFF =
  /\b(?:approv\w+|sign[- ]?off|authori[sz]e|permission|irreversibl\w+|permanently|force[- ]push|drop|delete|destroy|wipe|truncate|deploy|publish|release to)\b/i

/** The question that an agent's answer ends on, if it does. A list of options may follow the question. */
export function closingQuestion(answer: string): string | undefined {
  const last = proseLines(answer.slice(-4000)).findLast((line) => line.trim() && !LIST_ITEM.test(line))
  const lastItem = answer.trimEnd().slice(-300).split('\n').at(-1) ?? ''
  const line = /\?[\s*_)]{0,9}$/.test(lastItem) ? lastItem : last
  if (!line || !(/[?？][\s*_)]{0,9}$/.test(line.trimEnd()) || ASKS_FOR_REPLY.test(line))) return undefined
  return (
    answer
      .slice(-4000)
      .split('\n')
      .findLast((each) => each.includes(line.trim().slice(-12)))
      ?.trim() ?? line.trim()
  )
}

/** Whether a question asks for approval, or about something that cannot be taken back. */
export const isSignOff = (question: string): boolean => SIGN_OFF.test(question)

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
