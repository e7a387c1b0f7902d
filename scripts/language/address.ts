import type { Clause } from './clauses.ts'
import type { CompiledWording, Grammar } from './grammar.ts'
import { hintsIn } from './hints.ts'
import { type ClauseOrders, ordersIn } from './orders.ts'
import { pattern } from './pattern.ts'
import { SET_ASIDE } from './prose.ts'
import { spaced } from './words.ts'

/** A clause with the wordings found in it. `text` is its words with their typos mended. */
export type Heard = Clause & ClauseOrders & { text: string; hints: CompiledWording[] }

/** What follows these is somebody else's words. */
const REPORTS = pattern(
  'says|said|saying|wrote|writes|reads|told|tells|telling (the|them|him|her|my|everyone)|asked (me|us|you|for)|asks|replied|yelled|claims',
)
const REMINDS = pattern('[as|like] i [already|just] (said|told you) $')
/** Before a colon, these announce a text to work on, or a specification. */
const ANNOUNCES =
  pattern(`prints|printed|quote|translate|rephrase|reword|rewrite|proofread|summarize|summarise|classify|typos?|grammar|wording|draft|write ~ [_] [_] (note|post|bio|status)
  |message|text|label|copy|prompt|error|output|log|comment|title|subject|email|ticket|sentence|phrases?|lines?|string|slogan|tagline|feedback|transcript
  |examples?|lyrics|(note|notes|review) from|requirements?|spec|criteria|story|headings?|options|cases?|toast|tooltip|banner|rules for`)
/** At the end of a line, these announce a paste even without a colon. */
const PASTES = pattern(
  '(output|log|logs|prints|shows|error|terminal|console|stdout|trace) ~ $ | (get|got|see|seeing|getting) this $',
)
const SUPPOSES =
  pattern(`if (i|we) (told|said|asked|were|had|typed|say|tell|ask|type|switch|switched|set)|suppose|supposing|imagine|pretend|hypothetically
  |if (this|it|that) (were|was)|what if|lets say|in theory|(when|whenever) (i|people|[the|a] users?|someone|they) (say|says|type|types) [_] $|yesterday|last (time|week|night)|used to|someday|some day|might|wish`)
/** Before "but", these make an exception: "anything but autopilot". */
const EXCLUDES = pattern('(anything|everything|any _|all|whatever) $')
const USER_STORY = pattern('^ as (a|an) _')
/** After DESCRIBES or CAUSES, a further verb shares a subject that is not the agent: "the job should retry and pause". */
const DESCRIBES = pattern(
  'should|shall|must|(needs|has|supposed|meant|able) to|that _ _|which|wants|likes|(it|they|he|she) (will|can|would)',
)
const CAUSES = pattern('(make|have|get|let|tell|teach|configure|want|need) (the|it|our|my|a|an|them|users?)')
const QUESTION =
  pattern(`what|whats|why|how (do|does|did|can|would|should|many|much|is|to|come)|which|who|where (is|do|did|are)|does|did
  |is (it|this|that|there|the|_ mode)|are (you|we|there)|was|should|do (i|you|we)|can i|am i`)
const BETWEEN_US = pattern('me|my|i|im|ill|you|your|lets|mode|pace|posture|intent|level')

type ClauseTest = (clause: Clause) => boolean

/**
 * Decides for each clause whether it is said to the agent about its own work, and finds the wordings
 * in those that are. After a clause that reports, supposes or describes, the clauses that depend on it are ignored.
 */
export function hear(clauses: Clause[], grammar: Grammar): Heard[] {
  let isIgnored: ClauseTest | undefined
  return clauses.map((clause, i) => {
    const text = spaced(clause.words.map(grammar.spell))
    if (isIgnored?.(clause)) return { ...clause, text, orders: [], hints: [], isPlain: false }
    const isAside = SUPPOSES.foundIn(text) || (QUESTION.at(text, 0) && (clause.isAsked || !clause.link))
    const heard = { ...clause, text, ...ordersIn(text, grammar), hints: isAside ? [] : hintsIn(text, grammar.hints) }
    isIgnored = heard.orders.length && heard.isPlain ? undefined : dependentsOf(heard, clauses[i + 1])
    return heard
  })
}

const isBetweenUs = ({ words }: Clause): boolean => BETWEEN_US.foundIn(spaced(words))

/** Which of the following clauses belong to this one. The test is asked of each in turn, until it says no. */
function dependentsOf(heard: Heard, next: Clause | undefined): ClauseTest | undefined {
  // Use the words as typed, or "staying" would be mended to "saying".
  const text = spaced(heard.words)
  const inSentence: ClauseTest = (clause) => clause.sentence === heard.sentence
  const reports = REPORTS.foundIn(text) && !REMINDS.at(text, 0)
  const introducesPaste =
    next && next.line > heard.line && !/[.!?]$/.test(heard.source) && (reports || PASTES.foundIn(text))
  if (next && (introducesPaste || (heard.isHeading && (reports || ANNOUNCES.foundIn(text)))))
    return introducedBy(heard, next)
  if (reports || SUPPOSES.foundIn(text))
    return (clause) => inSentence(clause) && clause.link !== 'but' && clause.link !== 'so'
  if (heard.isAsked && QUESTION.at(text, 0)) return inSentence
  if (USER_STORY.at(text, 0) && /^i (?:want|need) /.test(spaced(next?.words ?? []))) return inSentence
  if (next?.link === 'but' && next.words.length < 3 && EXCLUDES.foundIn(text)) return (clause) => clause === next
  if (heard.isPlain || (heard.hints.length && isBetweenUs(heard))) return undefined
  if (heard.isHeading && !isBetweenUs(heard) && !heard.hints.length)
    return (clause) => clause.isListItem && !isBetweenUs(clause)
  if (DESCRIBES.foundIn(text))
    return (clause) => inSentence(clause) && !(/^(?:but|so|,)$/.test(clause.link) && isBetweenUs(clause))
  if (CAUSES.foundIn(text)) return (clause) => inSentence(clause) && /^(?:and|or|then)$/.test(clause.link)
  return undefined
}

/** What a colon introduces: the rest of its line, or else the paragraph below. */
function introducedBy(heading: Clause, first: Clause): ClauseTest {
  if (first.line === heading.line) return (clause) => clause.line === heading.line
  if (first.words[0] === SET_ASIDE) return (clause) => clause.line === first.line
  let last = first.line
  return (clause) => {
    const belongs = clause.line <= last + 1
    last = clause.line
    return belongs
  }
}
