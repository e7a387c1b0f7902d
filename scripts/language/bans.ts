import { type Clause, clausesOf } from './clauses.ts'
import { proseLines } from './prose.ts'
import { isSource } from './source-files.ts'

/** A ban as it was said. `what` is "edits", "commit", "push", or a path. */
export interface SaidBan {
  what: string
  quote: string
}

const DONT = `(?:do ?nt|do not|never|(?:i )?dont want you to|lets not)(?: ever| actually)?`
const FILLER = /^(?:(?:ok|okay|oh|also|just|please|pls|plz|again|wait|now|for now|from now on|whatever you do) )+/i
const TAIL =
  /(?: (?:yet|just yet|for now|right now|now|today|please|pls|plz|though|tho|at all|either|at this (?:stage|point)))*(?: (?:until|till|unless|without asking|without my|before (?:i|we|asking))\b.*)?$/i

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
const FILE =
  /^(?:\S+\/\**|\S*\*\S*|\.{0,2}\/\S+|\.[a-z][\w./-]*|(?:src|lib|app|tests?|docs|packages|config)\/\S+|(?:Docker|Make|Gem)file|LICENSE|\S+\.(?:json|ya?ml|toml|lock|md|txt|ini|cfg|conf|xml|csv|mod|sum|env))$/
/** A sentence with one of these before the clause may be about software, someone else, or one case only. */
const OTHER_SUBJECT =
  /\b(?:should|shall|must|will|would|that|which|if|when|whenever|unless|sa(?:id|ys?)|told|means?|like|hook|script|flag|mode|option|prompt|rule)\b/i
const RULES_HEADING = /^(?:(?:ground )?rules|constraints?|notes?|important|btw|ps|remember|also|one thing)$/i

/** Takes the quotes off paths, which would otherwise be set aside as quotations. */
const unquoted = (text: string): string =>
  text.replace(/([`"'])@?([\w*./@~-]{1,200})\1/g, (all, _, path) => (/[./*]/.test(path) ? path : all))
const bare = (source: string): string =>
  source
    .replace(/['’]|[.!?…]+$/g, '')
    .replace(/\s+/g, ' ')
    .trim()
const withoutFiller = (words: string): string => words.replace(FILLER, '').replace(TAIL, '')

const isPathWord = (word: string): boolean =>
  FILE.test(word) || (isSource(word) && !/^(?:node|next|vue|react|three)\.js$/i.test(word))

/** The path that some words name: "the config folder", "a.ts", "the tests". */
export function pathIn(words: string): string | undefined {
  const name = words.replace(/^(?:(?:any|the|my|our|existing) )+|^@/gi, '')
  if (/^test(?:s| files)$/i.test(name)) return 'tests'
  const [, path = '', kind = ''] = /^(\S+)(?: (files?|folder|dir|directory))?$/.exec(name) ?? []
  if (isPathWord(path)) return path
  return /^(?:folder|dir)/.test(kind) && !/^(?:that|this|other)$/i.test(path) ? `${path}/` : undefined
}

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

const ACT = String.raw`(?:t[ou]+ch|chang|edit|modif|alter|mess|rewrit|overwrit|regenerat|delet|cod(?:e|ing)|implement|fix|patch|appl(?:y|i)|build|writ|start|refactor|go near|com+it|pus+h|do (?:it|anything)|act\b|make (?:any|the|changes))`
const NEGATION = String.raw`\b(?:do ?nt|dotn|dnt|do not|never|without|w/o|stop|quit|refrain|resist|hold off|avoid|before|lets not|(?:were|we are|youre|are|is|must|may|do) not|not (?:to|be|ready|asking|allowed|looking)|mustnt|no need|didnt ask|rather than|instead of)`
/** Wordings that may hold a ban, in several languages. It is wide on purpose, since a match only sends the message to a model. */
const MAY_BAN = new RegExp(
  [
    String.raw`${NEGATION} (?:\S+ ){0,4}?${ACT}`,
    String.raw`\b(?:no|zero|not a) (?:\S+ ){0,2}?(?:${ACT}|pr\b|diff|line of)|\bnothing (?:\w+ ){0,2}?(?:${ACT}|goes|leaves|gets|yet|in\b|under)`,
    String.raw`\b(?:just|only|purely) (?:\S+ ){0,3}?(?:diagnos|investigat|analy[sz]|plan|discuss|review|research|brainstorm|explain|tell|look|read|think|talk|answer|ask|report|list|describe|explor|stage|understand|curious|advi[cs]e|opinion)`,
    String.raw`\b(?:read|report|plan|planning|review|research|analysis|discussion|questions?|investigat\w+|implementation|docs?|answer|words|advice|design|diagnosis|locally|local|ideas|thoughts)[ -](?:only|mode|phase|first)\b`,
    String.raw`\b(?:leave|keep|stays?|remains?) (?:\S+ ){0,5}?(?:alone|as[ -]is|as (?:it is|they are)|be\b|to me|intact|unchanged|local|staged|unstaged|exactly|the same|put)`,
    String.raw`\b(?:untouched|uncommitted|unpushed|unmodified|off[ -]limits|out of (?:bounds|scope)|hands off|frozen|freeze|sacred|no[ -]go|is mine|are mine|(?:stay|keep|steer) (?:out|away|clear|off)|not yet|hold your|hold the)\b`,
    String.raw`\b(?:ill|i will|i want to|let me|i do|i handle) (?:\S+ ){0,3}?(?:com+it|push|git\b|(?:fix|change|edit|apply) (?:\S+ ){0,2}myself)|\b(?:com+it|push|cod(?:e|ing)|implement)\w* (?:\S+ ){0,2}?(?:is not|later|comes|can wait|only (?:after|when|once)|until|needs my|(?:is|are) (?:mine|my|off|forbidden))|\b(?:wait for|until|till) (?:i|my|me|we)\b`,
    String.raw`\b(?:no|sin|não|nao|sem|non|senza|nada de) (?:\S+ ){0,2}?(?:cambi|toqu|toc|modifi|escrib|escrev|scriv|hagas|mex|alter|subas|fa[cç]a|c[oó]di)|\b(?:ne|sans|pas de) (?:\S+ )?(?:modifi|touch|chang|commit|push|pouss|cod|[ée]cri)|\btouche pas`,
    String.raw`\b(?:nichts?|kein\w*|ohne|niet|niks|geen|nie|inte|ikke) (?:\S+ ){0,2}?(?:änder|anfass|commit|push|code|implement|aanpas|wijzig|zmieniaj|ruszaj|ändra)|\b(?:änder|fass)\w* (?:\S+ ){0,3}nicht|in ruhe|finger weg|\b(?:jangan|dokunma|değiştirme|đừng|mat karo)`,
    '不要|[别別][改写寫动動提推碰]|先不|不许|不用改|ないで|禁止|지 ?[마말]|не (?:трога|меня|пиши|правь|комм?ит|пуш|надо|нужно|чіпай)|без (?:изменений|правок|кода|комм?ит)',
  ].join('|'),
)

/** The person's own words, with code, quotes and pasted text set aside. */
export const ownWords = (text: string): string => proseLines(unquoted(text)).join('\n')

/** The bans that a message plainly sets, and whether it may hold others. */
export function readBans(text: string): { bans: SaidBan[]; isDoubtful: boolean } {
  const clauses = clausesOf(unquoted(text))
  const bans: SaidBan[] = []
  const others: string[] = []
  let heading: Clause | undefined
  let last: SaidBan | undefined
  for (const [i, clause] of clauses.entries()) {
    const { source, link, sentence, isListItem } = clause
    const before = clauses.slice(Math.max(0, i - 8), i).filter((each) => each.sentence === sentence)
    const isUnderHeading =
      heading && (isListItem || clause.line <= heading.line + 1) && !RULES_HEADING.test(heading.source)
    const isOwn = !isUnderHeading && !before.some((each) => OTHER_SUBJECT.test(each.source))
    const plain = plainBan(clause, clauses[i + 1])
    // "don't commit or push", "don't touch a.ts or b.ts"
    const more = last && link && last.what !== 'edits' && withoutFiller(bare(source))
    const what = isOwn && (plain ?? (more && (link === 'or' && /^(?:commit|push)$/.test(more) ? more : pathIn(more))))
    last = what ? { what, quote: plain ? source : `${last?.quote} ${link} ${source}` } : undefined
    // In "don't merge or push", the negation reaches over the "or".
    const negated = link === 'or' ? [...before, clause] : [clause]
    if (last) bans.push(last)
    else others.push(bare(negated.map((each) => each.source).join(' ')).toLowerCase())
    if (clause.isHeading) heading = clause
  }
  return { bans, isDoubtful: others.some((words) => MAY_BAN.test(words)) }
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
  clausesOf(unquoted(text)).flatMap(({ source }) => bare(source).replace(PADDING, '') || [])
