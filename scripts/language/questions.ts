import { APPROVAL } from '../extract/skill.ts'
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

const NEEDS_FROM_PERSON = /\bplease (?:paste|provide|send|share|give|tell)\b|\bi need (?:you to|your)\b/i

/** Whether an answer's last paragraph, with any options under it, waits for the person. */
export function endsOnQuestion(answer: string): boolean {
  const paragraphs = answer
    .slice(-4000)
    .trim()
    .split(/\n\s*\n/)
  const lastProse = paragraphs.findLastIndex((each) => !LIST_ITEM.test(each))
  const ending = paragraphs.slice(Math.max(0, lastProse)).join('\n')
  return lastQuestion(ending) !== undefined || NEEDS_FROM_PERSON.test(ending)
}

const ASKS_LEAVE = /\b(?:(?:shall|should|can|may) (?:i|we)|(?:want|like|ready for) me to|(?:ok|okay|ready|safe) to) /i
const OFFERS = new RegExp(`${ASKS_LEAVE.source}|\\b(?:i (?:can|could)|next,? i(?:['’]ll| will)) `, 'i')
const LEAD_IN = /^(?:(?:now|also|just|then|go ahead and) )+/i
const STARTS =
  /^(?:continue|proceed|go on|go ahead|carry on|move on|keep going|start|begin|ready for)\b(?: (?:with|to|on)\b)?:? ?/i
/** "The plan", "phase 2" and the like name no proposal of their own. */
const THE_WORK =
  /^(?:(?:do |run )?(?:the |this |that )?(?:next |first )?(?:it|this|that|plan|(?:phase|step)\b.*)|now|then|)$/i
const ENDING = 600

const sentencesIn = (text: string): string[] =>
  text
    .replace(/[*`"]/g, '')
    .split(/(?<=[.!?？])\s+|\n/)
    .filter((each) => each.trim())

/** How the agent's answer ends, or else a question of its further up. That is what the person replies to. */
export function endingOf(answer: string): string {
  // Where only text is shown, Reins adds a line under the agent's answer to say that the run is still held.
  const own = answer.slice(-8000).replace(/\n+The run is still held\b.*\s*$/, '')
  const prose = own.replace(/^```[\s\S]*?^```/gm, '').trim()
  const ending = prose.length > ENDING ? prose.slice(-ENDING).replace(/^\S*\s/, '') : prose
  return asksOrOffers(ending) ? ending : (lastQuestion(own) ?? ending)
}

/** Whether a yes after these words of the agent's could be meant for them. */
export function asksOrOffers(words: string): boolean {
  const sentences = sentencesIn(words)
  const last = sentences.at(-1) ?? ''
  return sentences.some((each) => QUESTION_MARK.test(each)) || OFFERS.test(last) || ASKS_FOR_REPLY.test(last)
}

/** Whether the agent asks if it may do something, as against asking for a fact or an opinion. */
export const asksLeave = (words: string): boolean =>
  sentencesIn(words).some((each) => QUESTION_MARK.test(each) && ASKS_LEAVE.test(each))

interface Offer {
  /** What would be done. It is empty if the question only asks to go on, or for approval. */
  proposal: string
  /** It is put as going on: "Shall I move on to the index?" */
  goesOn: boolean
  /** The sentence before it. */
  before: string
}

/** The one thing that a yes to these words would agree to. A choice, or several questions, have none. */
export function offerIn(words: string): Offer | undefined {
  const sentences = sentencesIn(words)
  const [asked = sentences.at(-1) ?? '', another] = sentences.filter((each) => QUESTION_MARK.test(each))
  const isHedged = /\b(?:or|not|stop|never|wait|pause|instead)\b|n['’]t\b/i.test(asked.replace(/ or not\b/, ''))
  if (another || isHedged) return undefined
  const before = sentences[sentences.indexOf(asked) - 1] ?? ''
  if (APPROVAL.test(asked) && !OFFERS.test(asked)) return { proposal: '', goesOn: false, before }
  const offered = (asked.split(OFFERS)[1] ?? asked).replace(/,? if you .*|[.!?？\s]+$/g, '').replace(LEAD_IN, '')
  const proposal = offered.replace(STARTS, '')
  return { proposal: THE_WORK.test(proposal) ? '' : proposal, goesOn: proposal !== offered, before }
}

const OPTION = /^\W{0,3}(?:\d{1,2}|[a-d])[.)]/i

/** All that the judge is told of the agent's words: the lines that ask, their options, and what a bare "Go on?" follows. */
export function questionsIn(words: string): string | undefined {
  const asking = words.split('\n').filter((line) => asksOrOffers(line) || OPTION.test(line))
  const { proposal, before = '' } = offerIn(words) ?? {}
  const lead = proposal === '' && asking.length > 0 && sentencesIn(asking.join('\n')).length === 1 ? before : ''
  return [lead, ...asking].join('\n').trim() || undefined
}

/** "Or keep it?", "If so, when?" and "(19% or 21%?)" go on with the question before them. */
const GOES_ON = /^\W*(?:or|if (?:so|not|yes|no)|otherwise|i\.e|e\.g|that is|is it)\b|^\((?!\w\))|^\S+$/i
const ASKS = '(?:which|what|when|where|who|how|should|shall|may|can|do|does|is|are) '
/** Between questions: a question mark outside quotes, the next number of a list, or a comma before a new question. */
const AFTER_MARK = /(?<=[^\s?][?？][)*]{0,2})\s+(?![^"`]*["`](?:[^"`]*["`][^"`]*["`])*[^"`]*$)/
const BEFORE_NUMBER = /[,;]?(?: and)?\s+(?=\(?[2-9]\) )/
const BEFORE_CLAUSE = new RegExp(`[,;](?: and)? (?=(?!which )${ASKS})|,? and (?=${ASKS})`, 'i')
const PLAIN_QUESTION = new RegExp(`^(?!when )${ASKS}[^.]*\\?$`, 'i')

/** The separate questions in a text, each with the words that lead up to it. Text after the last stays with that. */
export function separateQuestions(text: string): string[] {
  if (text.length > 2000) return [text]
  if (/(?:^|[\s(])1\) /.test(text)) return text.split(BEFORE_NUMBER)
  const questions: string[] = []
  for (const part of text.split(AFTER_MARK)) {
    if (questions.length && (GOES_ON.test(part) || !/[?？]/.test(part))) questions.push(`${questions.pop()} ${part}`)
    else if (!PLAIN_QUESTION.test(part)) questions.push(part)
    else questions.push(...part.split(BEFORE_CLAUSE).map((clause) => clause.replace(/\??$/, '?')))
  }
  return questions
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
