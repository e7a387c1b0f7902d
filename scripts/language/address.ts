import type { Clause } from './clauses.ts'
import type { CompiledWording, Grammar } from './grammar.ts'
import { type ClauseOrders, ordersIn } from './orders.ts'
import { pattern } from './pattern.ts'
import { SET_ASIDE } from './prose.ts'
import { spaced } from './words.ts'

/** A clause with one of these is about somebody who is not in the conversation. */
const THIRD_PARTY = pattern(
  'users?|operators?|customers?|players?|students?|visitors?|admins?|developers|employees?|people|he|she|his|her|their',
)

/** Earlier in a clause, one of these makes the rest a description, a memory or a condition rather than a wish. */
const FRAMES =
  pattern(`(the|our|my|this|that|a|an|each|every) ~ (should|shouldnt|must|shall|will|can|has to|needs to|is supposed to|keeps|likes to|wants?) | (it|they) (should|must|will|can|keeps|needs|has|wont|doesnt)
  | _ (should|keeps) | ^ (it|they) _ | (which|who|whose) | _ that (_ [_] (to|me)|will|can|lets|tells|asks|shows|has|_ $) | (make|makes|have|get|let|tell|teach|configure|force|allow|set up) ((the|our|my|a|an) <input|opinion|take> _ |it|them) ~ $ | (want|need|get|tell|like|ask) (the|it|our|my|a|an|them) ~ to | (get|want|tell|need) _ to`)
const NOT_A_WISH = pattern(
  '^ if $|was|were told|had|did|used to|should have|shouldve|if (i|we) (had|were)|not asking|never said|didnt|how to|whether|about how|why|not saying|(they|you|it|this|that) were|id have|says|said|told|tells|wrote|asked|suggested|recommends',
)
/** A clause that opens like this is a statement about a thing or about the past, so a hint after the opening does not count. */
const STATES = pattern(
  '(the|my|our|a|an|that|this) _ _ | (someone|somebody|something|theyre|nobody _ _) | [before] i (left|tried|noticed|added|made|found|saw|ran|wrote|thought|spent|forgot|used|built|asked|started)',
)
const REQUIRES = pattern('(the|my|our|a|an|that|this) _ (has|needs|must)')
const ADDRESSED = pattern('(you|i|we) (should|must|keep)|(want|need|like|ask) (you|us) to|^ this (time|one)')
const NEGATES = pattern(
  '(dont|not|isnt|never|no|without|cant|neednt|than|instead of) [need|have|want|necessary|you|ever|even|more] [to] [you to] [wait|waiting|stop|stopping|pause|ask|asking|check|checking] $ | done with [the] $ | (dont|never|not|no need) ~ (switch|go|use|change|turn|put|enable|enter|set) ~ $',
)
const CEASES = pattern('(stop|quit) $')

/** The hints in a clause that is about the agent's own work. */
function hintsIn(text: string, hints: CompiledWording[]): CompiledWording[] {
  if (THIRD_PARTY.foundIn(text)) return []
  const counts = (start: number): boolean => {
    const before = text.slice(0, start)
    if (NEGATES.foundIn(before) || NOT_A_WISH.foundIn(before)) return false
    if ((STATES.at(before, 0) || REQUIRES.at(before, 0)) && !ADDRESSED.foundIn(before)) return false
    if (CEASES.foundIn(before) && /^\w+ing /.test(text.slice(start))) return false
    return !FRAMES.foundIn(before) || ADDRESSED.foundIn(before)
  }
  return hints.filter(({ pattern }) => pattern.starts(text).some(counts))
}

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
