import { type Clause, clausesOf } from './clauses.ts'
import { commandIn, PROGRAMS } from './command-names.ts'
import { withCodeHidden, withCodeShown } from './inline-code.ts'
import { mayBan, NEGATION } from './may-ban.ts'
import { proseLines } from './prose.ts'
import { onBranch, onlyIn } from './rule-words.ts'
import { isSource } from './source-files.ts'

/** A ban as it was said. `what` is as `rule-words.ts` has it. */
export interface SaidBan {
  what: string
  quote: string
  leaves?: 'generators'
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

const RUNS = new RegExp(`^${DONT} (?:(run|execute)|use) (.+)$`, 'i')
const WHEREVER = / (?:here|again|ever|anymore|yourself|in this (?:repo|project))$/i

/** "Don't run npm install", "never use sudo". Of `use`, only a program is plain: "don't use `any`" is about code. */
function commandBanned(words: string): string | undefined {
  const [, runs, rest = ''] = RUNS.exec(words) ?? []
  const named = rest.replace(WHEREVER, '')
  return runs || new RegExp(`^\`?${PROGRAMS}(?: |\`|$)`).test(named) ? commandIn(named) : undefined
}

const ONLY = new RegExp(
  `^(?:only (?:change|edit|touch|modify)(?: (?:files|things) (?:in|under))?|(?:change|edit|touch|modify) only|(?:(?:change|touch|edit) )?nothing (?:outside(?: of)?|except)|(?:no (?:changes|edits)|${DONT} (?:touch|edit|change|modify) (?:anything|any files?|files)) (?:outside(?: of)?|except|other than|apart from)) (.+)$`,
  'i',
)
const ON_BRANCH = new RegExp(
  `^(?:${DONT} |no )?(?:git )?(commit|push)(?:s|es|t?ing)?(?: (?:anything|it|this))?(?: (?:directly|straight))? (?:to|on|onto) (.+?)(?: directly)?$`,
  'i',
)

/** The branch that some words name. "Production" may as well be a server. */
function branchIn(words: string): string | undefined {
  const [, named, inCode] = /^(?:the )?`?([\w./*-]+)`? branch$|^`([\w./*-]+)`$/.exec(words) ?? []
  const isUsual = /^(?:(?:origin\/)?(?:main|master|develop|trunk)|(?:release|hotfix|feature)\/[\w./*-]+)$/i.test(words)
  const name = named ?? inCode ?? (isUsual ? words.replace(/^\w+$/, (word) => word.toLowerCase()) : undefined)
  return name && /^(?:this|that|my|current|same|default|remote|wrong|origin)$/.test(name) ? undefined : name
}

const wordsIn = ({ source }: Clause): string => withCodeShown(withoutFiller(bare(source)))

/**
 * A rule on commands, branches or scope that begins at the first of a sentence's remaining clauses, and how many of
 * them it takes. It is plain only if all that is listed is understood.
 */
function listedRule(clauses: Clause[]): { whats: string[]; length: number } | undefined {
  const [words = '', second = ''] = clauses.slice(0, 2).map(wordsIn)
  const link = clauses[1]?.link
  /** The first name, and those that the next clauses add to it. */
  function list(start: number, first: string | undefined, read: (words: string) => string | undefined): string[] {
    const more = clauses.slice(start).map((clause) => /^(?:or|and|,)$/.test(clause.link) && read(wordsIn(clause)))
    const end = more.findIndex((name) => !name)
    return first ? [first, ...(more.slice(0, end < 0 ? undefined : end) as string[])] : []
  }
  const ruleOf = (start: number, names: string[], whats: string[]): ReturnType<typeof listedRule> =>
    names.length ? { whats, length: start + names.length - 1 } : undefined

  // "Don't commit or push to main"
  const other = link === 'or' && ON_BRANCH.test(second) ? NO_GIT.exec(words.toLowerCase())?.[1] : undefined
  const [, deed, where = ''] =
    (other || /^(?:do|no|never|lets|i )/i.test(words) ? ON_BRANCH.exec(other ? second : words) : null) ?? []
  if (deed) {
    const branches = list(other ? 2 : 1, branchIn(where), branchIn)
    const deeds = [other, deed.toLowerCase()].filter((each) => each === 'commit' || each === 'push')
    // With a branch that is not plain, "don't commit" must not be read by itself.
    return (
      ruleOf(
        other ? 2 : 1,
        branches,
        deeds.flatMap((each) => branches.map((branch) => onBranch(each, branch))),
      ) ?? (other ? { whats: [], length: 1 } : undefined)
    )
  }

  // "Don't touch anything but a.js"
  const isBut =
    / anything$/i.test(words) &&
    (link === 'but' || /^(?:except|other than|apart from) /i.test(second)) &&
    pathIn(second.replace(/^(?:except(?: for)?|other than|apart from) /i, ''))
  const paths = list(isBut ? 2 : 1, isBut || pathIn(ONLY.exec(words)?.[1] ?? ''), pathIn)
  const after = clauses[paths.length + (isBut ? 1 : 0)]
  // "Only change a.js and its test" has more to it.
  if (paths.length && /^(?:and|or|plus|but)$/.test(after?.link ?? '')) return { whats: [], length: 1 }
  if (paths.length) return ruleOf(isBut ? 2 : 1, paths, [onlyIn(paths)])

  // What follows may make an exception: "don't run pytest unless I ask" is read by the judge.
  const isWhole = !/ unless /i.test(clauses[0]?.source ?? '') && !/^(?:except|unless|only)\b/i.test(second)
  const names = list(1, isWhole ? commandBanned(words) : undefined, commandIn)
  // After a comma or an "and", a command may be the one to use in its place.
  const banned = names.slice(
    0,
    Math.max(1, clauses.slice(0, names.length).findLastIndex((each) => each.link === 'or') + 1),
  )
  return ruleOf(
    1,
    banned,
    banned.map((name) => `run ${name}`),
  )
}

/** The person's own words, with quotes, pasted text and all but short pieces of code set aside. */
export const ownWords = (text: string): string => withCodeShown(proseLines(withCodeHidden(text)).join('\n'))

/** Words with a space on each side, so that "npm" is not found in "pnpm". */
const spaced = (text: string): string => ` ${text.replace(/[^\w-]+/g, '  ')} `

const FORBIDS_RUNNING = new RegExp(`^(?:${DONT} (?:run (?:the|any)|deploy|install)\\b|install nothing|no new dep)`, 'i')
const BY_HAND = /^(?=.*\bedit\b).*(?:generated|lock)/i
const MAX_LISTED = 12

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
    const rest = clauses.slice(i, i + MAX_LISTED).filter((each) => each.sentence === sentence)
    const listed = isOwn && !clause.isAsked ? listedRule(rest) : undefined
    if (listed) {
      const said = rest
        .slice(0, listed.length)
        .map((each, n) => (n ? `${each.link} ` : '').replace(/^\w/, ' $&') + each.source)
      // If the command comes up again, some form of it may be the one to use.
      const isRepeated = listed.whats.some(
        (what) => what.startsWith('run ') && spaced(text).split(spaced(what.slice(4))).length > 2,
      )
      const whats = isRepeated ? [] : listed.whats
      bans.push(...whats.map((what) => ({ what, quote: withCodeShown(said.join('')) })))
      isDoubtful ||= !whats.length || rest[listed.length]?.link === 'or'
      forbidsRunning ||= isRepeated
      ;[next, last] = [i + listed.length, undefined]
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
    forbidsRunning ||= isOwn && FORBIDS_RUNNING.test(wordsIn(clause))
  }
  return { bans, isDoubtful: isDoubtful || forbidsRunning || others.some(mayBan), forbidsRunning }
}

/** Whether a message says that its rule is for later sessions too. */
export const isMeantToLast = (text: string): boolean =>
  /\b(?:from (?:now|here) on|going forwards?|in (?:the )?future|(?:n?ever)\b.{0,60}\bagain|permanently|for good|(?:every|any|all) (?:future )?sessions?|a partir de (?:ahora|agora)|ab (?:jetzt|sofort)|désormais)\b|以后|今後|отныне|впредь/i.test(
    ownWords(text),
  )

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
