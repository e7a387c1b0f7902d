import type { Clause } from './clauses.ts'
import type { Grammar } from './grammar.ts'
import { type Parsed, parseClause } from './parse-clause.ts'
import { pattern } from './pattern.ts'
import { spaced } from './words.ts'

export type Heard = Clause & Parsed & { text: string }

const REPORTS = pattern('says|said|saying|wrote|writes|reads|told|tells|telling|asked|asks|replied|yelled')
/** Before a colon, these announce a text to work on. */
const ANNOUNCES =
  pattern(`prints|printed|quote|translate|rephrase|reword|rewrite|proofread|summarize|summarise|classify|typos?|grammar|wording
  |message|text|label|copy|prompt|error|output|log|comment|title|subject|email|ticket|sentence|phrases?|lines?|string|slogan|tagline|feedback|transcript|examples?|lyrics|from`)
const REMINDS = pattern('[as|like] i [already|just] (said|told you) $')
const SUPPOSES = pattern(
  'if (i|we) (told|said|asked|were|had|typed|say|tell|ask|type|switch|switched|set)|suppose|supposing|imagine|pretend|hypothetically|what if|lets say|in theory|(when|whenever) (i|people|users?|someone|they) (say|says|type|types|tell)|yesterday|last (time|week|night)|used to|someday|some day|might|wish',
)
/** A verb that is joined to one of these shares its subject, which is not the agent. */
const DESCRIBES = pattern(
  'should|shall|must|(needs|has|supposed|meant|able) to|that|which|wants|likes|(make|have|get|let|tell|teach|configure|want|need) (the|it|our|my|a|an|them|users?)|(it|they|he|she) (will|can|would)',
)
const QUESTION = pattern('what|whats|why|how|which|who|where|does|did|is|are|was|should|do (i|you|we)|can i|am i')

/**
 * Decides for each clause whether it is said to the agent about its own work, and finds the cues
 * in those that are. A clause that reports, supposes or describes takes what hangs on it out of play.
 */
export function hear(clauses: Clause[], grammar: Grammar): Heard[] {
  let silenced: ((clause: Clause) => boolean) | undefined
  return clauses.map((clause, i) => {
    const text = spaced(clause.words.map(grammar.spell))
    if (silenced?.(clause)) return { ...clause, text, cues: [], isPlain: false }
    const heard = { ...clause, text, ...parseClause(text, grammar) }
    silenced = heard.cues.length && heard.isPlain ? undefined : scopeOf(heard, clauses[i + 1])
    return heard
  })
}

/** Which of the following clauses belong to this one. The test is asked of each in turn, until it says no. */
function scopeOf(heard: Heard, next: Clause | undefined): ((clause: Clause) => boolean) | undefined {
  const { text, sentence, line } = heard
  const inSentence = (clause: Clause) => clause.sentence === sentence
  const reports = REPORTS.foundIn(text) && !REMINDS.at(text, 0)
  const isReport = reports || ANNOUNCES.foundIn(text)
  if (heard.isHeading && (isReport || !heard.isPlain) && !isLabel(heard, next)) {
    if (next?.line === line) return isReport ? (clause) => clause.line === line : inSentence
    let last = next?.line ?? line
    return (clause) => {
      const belongs = clause.line <= last + 1 && (isReport || clause.isListItem || clause.line === next?.line)
      last = clause.line
      return belongs
    }
  }
  if (reports || SUPPOSES.foundIn(text)) {
    return (clause) => inSentence(clause) && clause.link !== 'but' && clause.link !== 'so'
  }
  if (heard.isAsked && QUESTION.at(text, 0)) return inSentence
  if (!heard.isPlain && DESCRIBES.foundIn(text)) {
    return (clause) =>
      inSentence(clause) &&
      !(/^(?:but|so|,)$/.test(clause.link) && clause.words.some((word) => /^(?:me|my|i|im|ill|you|lets)$/.test(word)))
  }
  return undefined
}

const LABEL = pattern(
  'rules?|note|important|reminder|heads up|ps|fyi|btw|request|instructions?|constraints?|condition|preference|plan|warning|update|caveat|favor|favour',
)

/** "Ground rule:" introduces the person's own wish, where "Wizard rules:" introduces a specification. */
const isLabel = ({ text, words }: Heard, next: Clause | undefined): boolean =>
  next !== undefined && words.length <= 5 && LABEL.foundIn(text) && !/ (?:for (?:the|our|my)|of|from) /.test(text)
