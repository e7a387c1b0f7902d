import { clausesOf } from './clauses.ts'
import { pattern } from './pattern.ts'
import { readReply } from './reply.ts'
import { spaced } from './words.ts'

/** `undecided` puts the decision off, or says both yes and no. */
export type SignOffReply = 'answer' | 'refusal' | 'undecided'

const NOT = '(not|dont|doesnt|didnt|cant|couldnt|wont|wouldnt|shouldnt|mustnt|isnt|arent|havent|hasnt|never)'
const CONSENT =
  '(approved?|approves|approving|approval|sign off|signed off|signing off|signoff|authorized?|authorised?)'
/** What the person may say that they do not have. Denying one of these is consent. */
const OBJECTION =
  '(worries|problems?|issues?|objections?|concerns?|complaints|changes|comments|questions|blockers?|doubts?|reason)'

const APPROVES = pattern(`${CONSENT} | you (can|may) <not> | you have my | go ahead | go for it`)
const REFUSES = pattern(`(${NOT}|no|without) ~ ${CONSENT}
  | ${NOT} [i|im|really|be|to|think|thats|its|a] [i|im|be|thats|its|a] [a] (agree|ok|fine|good|happy|comfortable|safe|ready|allow|allowed|accept|acceptable|consent|permit|permitted|go ahead|proceed|continue|do (it|that|this))
  | (absolutely|definitely|certainly|of course|rather|better|lets|may) not | no (way|chance|go) | not a chance | out of the question
  | ^ [i|im|please|request|permission|thats|its] (reject|rejected|rejecting|deny|denied|decline|declined|refuse|refused|veto|vetoed|disagree|disapprove|object|negative|cancel|abort)`)
/** With no yes beside it, a reply that forbids anything forbids the deed. */
const FORBIDS = pattern(
  `^ [please|just|i|we|you|id] (${NOT}|no|nope|nah|stop|(must|may) not) <(have|see|got) [any|an|a] ${OBJECTION}|${OBJECTION}|mind|care|bad> | ^ (leave|keep) (it|that|them) [alone|as _ [_]] $`,
)
const PUTS_OFF =
  pattern(`(hold|hang) (on|off|up) | ^ [please|just] wait | not (yet|now|sure|until|before) | (one|a) (sec|second|moment|minute) | ^ (maybe|perhaps|later|hmm|hm|unsure)
  | (let me|(i|we) (need|have|want) to|ill) [first|just|double] (check|ask|think|look|see|review|talk|confirm|verify|read|get back) | dont know`)
const DOUBTS = pattern(`(${NOT}|no) <[have|see|got] [any|an|a] ${OBJECTION}|mind|care|bad>`)

/** Reads the reply to a sign-off. Any reply is the answer, but only a clear one may let the deed go ahead. */
export function readSignOff(text: string): SignOffReply {
  const clauses = clausesOf(text).map(({ source, words }) => ({ source, words: spaced(words) }))
  const some = (phrases: { foundIn(text: string): boolean }) => clauses.some(({ words }) => phrases.foundIn(words))
  const isYes = clauses.some(
    ({ source, words }) => !REFUSES.foundIn(words) && (APPROVES.foundIn(words) || readReply(source).kind === 'go'),
  )
  const whole = readReply(text).kind
  const isBareNo = clauses.some(({ source }) => readReply(source).kind === 'no')

  if (some(PUTS_OFF)) return 'undecided'
  if (whole === 'no') return 'refusal'
  if (some(REFUSES) || isBareNo) return isYes ? 'undecided' : 'refusal'
  if (isYes) return 'answer'
  return some(FORBIDS) ? 'refusal' : some(DOUBTS) ? 'undecided' : 'answer'
}

/** Whether a reply opens with a no, or asks for time, rather than supplying something. */
export function holdsBack(text: string): boolean {
  const clauses = clausesOf(text).map(({ words }) => spaced(words))
  const [first = ''] = clauses
  return REFUSES.foundIn(first) || FORBIDS.foundIn(first) || clauses.some((words) => PUTS_OFF.foundIn(words))
}
