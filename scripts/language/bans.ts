import { bare, DONT, isPathWord, pathIn, TAIL, withoutFiller } from './ban-words.ts'
import { type Clause, clausesOf } from './clauses.ts'
import { withCodeHidden, withCodeShown } from './inline-code.ts'
import { listedRuleAt, wordsOfClause } from './listed-rules.ts'
import { mayBan, NEGATION } from './may-ban.ts'
import { proseLines } from './prose.ts'

/** A ban as it was said. `what` is as `rule-words.ts` has it. */
export interface SaidBan {
  what: string
  quote: string
  leaves?: 'generators'
}

const CODE = '(?:(?:any|the) )?(?:code|files?|source)'
const NO_EDITS = new RegExp(
  `^(?:${[
    `${DONT} (?:write (?:any )?code|(?:change|edit|modify|touch) (?:anything|${CODE})|make any (?:code )?(?:changes|edits)|make (?:code )?(?:changes|edits)|(?:fix|implement|build) anything|start (?:coding|implementing)|code|implement|edit)`,
    'make no (?:code )?(?:changes|edits)|no (?:code|coding|edits|code changes)|hold off on (?:coding|implementing)',
  ].join('|')})$`,
)
/** These ban edits only together with "yet" or "for now". */
const NOT_YET = new RegExp(
  `^(?:${DONT} (?:(?:fix|implement|build|change) (?:it|this|that)|do anything)|no (?:changes|implementation))$`,
)
const ONLY_LOOK =
  /^(?:(?:just|only) (?:diagnose|investigate)(?: it| this)?|(?:diagnose|investigate|analysis|discussion|planning) only)$/
const NO_GIT = new RegExp(
  `^(?:${DONT} |no )(?:git )?(commit|push)(?:s|es|t?ing)?(?: (?:it|this|that|anything|the changes|to (?:github|origin|the remote)))?$`,
)
const NO_PATH = new RegExp(
  `^(?:(?:${DONT} (?:touch|edit|modify|change)(?: anything (?:in|under))?|no (?:changes|edits) to|(?:stay|keep) out of|hands off) (.+)|leave (.+) (?:alone|untouched))$`,
  'i',
)
/** A sentence with one of these before the clause may be about software, someone else, or one case only. */
const OTHER_SUBJECT =
  /\b(?:should|shall|must|will|would|that|which|if|when|whenever|unless|sa(?:id|ys?)|told|means?|like|hook|script|flag|mode|option|prompt|rule)\b/i
const RULES_HEADING = /^(?:(?:ground )?rules|constraints?|notes?|important|btw|ps|remember|also|one thing)$/i

/** `next` is the clause after it. */
function plainBan({ source, isAsked, sentence }: Clause, next?: Clause): string | undefined {
  const whole = bare(source)
  const words = withoutFiller(whole)
  const lower = words.toLowerCase()
  // "No commits?" asks. In "no code yet, why is it slow?" the question mark belongs to the rest.
  const leadsQuestion = next?.sentence === sentence && /^no (?:cod|edits).* (?:yet|now|please|pls)$/i.test(whole)
  if (isAsked && lower.startsWith('no ') && !leadsQuestion) return undefined
  if (NO_EDITS.test(lower) || ONLY_LOOK.test(whole.toLowerCase().replace(TAIL, ''))) return 'edits'
  if (NOT_YET.test(lower) && /\b(?:yet|for now)\b/i.test(whole)) return 'edits'
  const [, touched, left] = NO_PATH.exec(words) ?? []
  return NO_GIT.exec(lower)?.[1] ?? pathIn(touched ?? left ?? '')
}

/** The person's own words, with quotes, pasted text and all but short pieces of code set aside. */
export const ownWords = (text: string): string => withCodeShown(proseLines(withCodeHidden(text)).join('\n'))

const FORBIDS_RUNNING = new RegExp(`^(?:${DONT} (?:run (?:the|any)|deploy|install)\\b|install nothing|no new dep)`, 'i')
const BY_HAND = /^(?=.*\bedit\b).*(?:generated|lock)/i

/** The bans that a message plainly sets, and whether it may hold others. With `forbidsRunning`, it surely does. */
export function readBans(text: string): { bans: SaidBan[]; isDoubtful: boolean; forbidsRunning: boolean } {
  const clauses = clausesOf(withCodeHidden(text))
  const bans: SaidBan[] = []
  const others: string[] = []
  let heading: Clause | undefined
  let last: SaidBan | undefined
  let [next, isDoubtful, forbidsRunning] = [0, false, false]
  for (const [i, clause] of clauses.entries()) {
    if (i < next) continue
    const { source, link, sentence, isListItem } = clause
    const before = clauses.slice(Math.max(0, i - 8), i).filter((each) => each.sentence === sentence)
    const isUnderHeading =
      heading && (isListItem || clause.line <= heading.line + 1) && !RULES_HEADING.test(heading.source)
    const isOwn = !isUnderHeading && !before.some((each) => OTHER_SUBJECT.test(each.source))
    if (clause.isHeading) heading = clause
    const listed = isOwn && !clause.isAsked ? listedRuleAt(clauses, i, text) : undefined
    if (listed) {
      next = i + listed.length
      const said = clauses.slice(i + 1, next).map((each) => `${each.link.replace(/^\w/, ' $&')} ${each.source}`)
      bans.push(...listed.whats.map((what) => ({ what, quote: withCodeShown(source + said.join('')) })))
      isDoubtful ||= !listed.whats.length || clauses[next]?.link === 'or'
      last = undefined
      continue
    }
    const plain = plainBan(clause, clauses[i + 1])
    // "don't commit or push", "don't touch a.ts or b.ts"
    const more = last && link && last.what !== 'edits' && withoutFiller(bare(source))
    const what = isOwn && (plain ?? (more && (link === 'or' && /^(?:commit|push)$/.test(more) ? more : pathIn(more))))
    const quote = plain ? withCodeShown(source) : `${last?.quote} ${link} ${withCodeShown(source)}`
    last = what ? { what, quote, ...(isPathWord(what) && BY_HAND.test(quote) && { leaves: 'generators' }) } : undefined
    // In "don't merge or push", the negation reaches over the "or".
    const negated = link === 'or' ? [...before, clause] : [clause]
    if (last) bans.push(last)
    else others.push(bare(negated.map((each) => each.source).join(' ')).toLowerCase())
    forbidsRunning ||= isOwn && FORBIDS_RUNNING.test(wordsOfClause(clause))
  }
  isDoubtful ||= forbidsRunning || others.some((words) => mayBan(words, clauses.length === 1))
  return { bans, isDoubtful, forbidsRunning }
}

const LASTS =
  /\b(?:from (?:now|here) on|going forwards?|in (?:the )?future|n?ever\b.{0,60}\bagain|permanently|for good|(?:every|any|all) (?:future )?sessions?|a partir de (?:ahora|agora)|ab (?:jetzt|sofort)|désormais)\b|以后|今後|отныне|впредь/i
const PASSES = /\b(?:yet|today|for now|right now|this (?:task|time|session|one)|until|till)\b/i

/** Whether a message says that the rule in `quote` is for later sessions too. */
export function isMeantToLast(text: string, quote: string): boolean {
  const sentences = ownWords(text).split(/(?<=[.!?])\s+|\n/)
  const flat = (words: string): string => words.replace(/\W+/g, '').toLowerCase() || words
  const at = sentences.findIndex((each) => flat(each).includes(flat(quote)))
  const isUnderHeading = sentences.slice(0, Math.max(0, at)).some((each) => LASTS.test(each) && each.endsWith(':'))
  return (isUnderHeading || LASTS.test(sentences[at] ?? '')) && !PASSES.test(quote)
}

const NOT_NOW = new RegExp(
  String.raw`${NEGATION}\b|\b(?:if|when|once (?:i|we|you|it|the)|after|later|tomorrow|not|nor|or|unless|until|ill|let me|going to|want to|should|will|would|must|sa(?:id|ys))\b|\bno \w`,
  'i',
)

/** Whether a message has a no, a condition or another doer in it, so that no part of it can be taken for an order by itself. */
export const isNegated = (text: string): boolean => NOT_NOW.test(bare(text))

const PADDING = /^(?:(?:yes|ok|okay|now|please|pls|just|lets|this once) )+|(?: (?:now|then|please|pls))+$/gi

/** The clauses of a short message, without the words that only lead in or trail off. */
export const plainClauses = (text: string): string[] =>
  clausesOf(withCodeHidden(text)).flatMap(
    ({ source }) => withCodeShown(bare(source).replace(PADDING, '')).replaceAll('`', '') || [],
  )
