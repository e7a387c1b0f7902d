import { bare, DONT, pathIn, withoutFiller } from './ban-words.ts'
import type { Clause } from './clauses.ts'
import { commandIn, PROGRAMS } from './command-names.ts'
import { withCodeShown } from './inline-code.ts'
import { onBranch, onlyIn } from './rule-words.ts'

// Reads the plain wordings of rules on branches, scope and commands. Each may list several, over several clauses.

/** The rules, and how many clauses say them. With no `whats`, it is such a rule, and only the judge can read it. */
interface Listed {
  whats: string[]
  length: number
}

const FOR_THE_JUDGE: Listed = { whats: [], length: 1 }
const MAX_LISTED = 12

export const wordsOfClause = (clause?: Clause): string => withCodeShown(withoutFiller(bare(clause?.source ?? '')))

/** What some clauses add to a list, up to the first that is no part of it. */
function moreIn(clauses: Clause[], links: RegExp, read: (words: string) => string | undefined): string[] {
  const names = clauses.map((clause) => (links.test(clause.link) && read(wordsOfClause(clause))) || '')
  return names.slice(0, [...names, ''].indexOf(''))
}

const ANY_LINK = /^(?:or|and|,)$/

const GIT = '(?:git )?(commit|push)(?:s|es|t?ing)?'
const NO_DEED = new RegExp(`^(?:${DONT}|no) ${GIT}`, 'i')
const ON_BRANCH = new RegExp(
  `^(?:${DONT} |no )?${GIT}(?: (?:anything|it|this))?(?: (?:directly|straight))? (?:to|on|onto) (.+?)(?: directly)?$`,
  'i',
)

/** The branch that some words name. "Production" may as well be a server, and `items` an array. */
function branchIn(words: string): string | undefined {
  const name = words.replaceAll('`', '')
  if (/^(?:origin\/)?(?:main|master|develop|trunk)$/i.test(name)) return name.toLowerCase()
  const [, called, withSlash] =
    /^(?:the )?([\w./*-]+) branch$|^((?:release|hotfix|feat|feature)\/[\w./*-]+)$/.exec(name) ?? []
  return /^(?:the|this|that|my|any|current|same|default|remote|wrong)$/.test(called ?? '')
    ? undefined
    : (called ?? withSlash)
}

/** "Never push to main", "don't commit or push to main or develop" */
function branchRule(clauses: Clause[]): Listed | undefined {
  const [first, second] = clauses
  const [whole, deed] = NO_DEED.exec(wordsOfClause(first)) ?? []
  const isPair = whole === wordsOfClause(first) && second?.link === 'or'
  const [, last, where = ''] = ON_BRANCH.exec(wordsOfClause(isPair ? second : first)) ?? []
  if (!deed || !last) return undefined
  const start = isPair ? 2 : 1
  const branch = branchIn(where)
  // Read by itself, the "don't commit" of a pair would forbid too much.
  if (!branch) return isPair ? FOR_THE_JUDGE : undefined
  const more = moreIn(clauses.slice(start), ANY_LINK, branchIn)
  const deeds = [...new Set([deed, last].map((each) => (/push/i.test(each) ? 'push' : 'commit')))]
  return {
    whats: deeds.flatMap((each) => [branch, ...more].map((name) => onBranch(each, name))),
    length: start + more.length,
  }
}

const ONLY = new RegExp(
  `^(?:only (?:change|edit|touch|modify)(?: (?:files|things) (?:in|under))?|(?:change|edit|touch|modify) only|(?:(?:change|touch|edit) )?nothing (?:outside(?: of)?|except)|(?:no (?:changes|edits)|${DONT} (?:touch|edit|change|modify) (?:anything|any files?|files)) (?:outside(?: of)?|except|other than|apart from)) (.+)$`,
  'i',
)
const EXCEPT = /^(?:except(?: for)?|other than|apart from) /i

/** "Only change a.js and b.js", "don't touch anything but a.js". `later` is the rest of the message. */
function scopeRule(clauses: Clause[], later: Clause[]): Listed | undefined {
  const [words = '', second = ''] = clauses.slice(0, 2).map(wordsOfClause)
  const isBut = / anything$/i.test(words) && (clauses[1]?.link === 'but' || EXCEPT.test(second))
  const first = pathIn(isBut ? second.replace(EXCEPT, '') : (ONLY.exec(words)?.[1] ?? ''))
  if (!first) return undefined
  const start = isBut ? 2 : 1
  const paths = [first, ...moreIn(clauses.slice(start), ANY_LINK, pathIn)]
  const length = start + paths.length - 1
  // "…and its test" and "Then update the docs" ask for more, and /checkout may be a route.
  const asksForMore = [...clauses.slice(length), ...later].some(
    ({ link, source }) => /^(?:and|or|plus|but|then)$/.test(link) || /^(?:also|and|in|for)\b/i.test(source),
  )
  return asksForMore || paths.some((path) => /^\/|[{}]/.test(path)) ? FOR_THE_JUDGE : { whats: [onlyIn(paths)], length }
}

const RUNS = new RegExp(`^${DONT} (?:(run|execute)|use) (.+)$`, 'i')
const WHEREVER = / (?:here|again|ever|anymore|yourself|in this (?:repo|project))$/i
const STARTS_WITH_PROGRAM = new RegExp(`^\`?${PROGRAMS}(?: |\`|$)`)

/** Words with a space on each side, so that "npm" is not found in "pnpm". */
const spaced = (text: string): string => ` ${text.replace(/[^\w-]+/g, '  ')} `

/** "Don't run npm install", "never use sudo". `text` is the whole message. */
function commandRule([clause, ...rest]: Clause[], text: string): Listed | undefined {
  const [, runs, named = ''] = RUNS.exec(wordsOfClause(clause).replace(WHEREVER, '')) ?? []
  // "Don't use `any`" is about code.
  const first = runs || STARTS_WITH_PROGRAM.test(named) ? commandIn(named) : undefined
  if (!first) return undefined
  // After a comma or an "and", a command may be the one to use in its place.
  const more = moreIn(rest.slice(0, rest.findLastIndex(({ link }) => link === 'or') + 1), /^(?:or|,)$/, commandIn)
  const commands = [first, ...more]
  // If the command comes up again, some form of it may be the one to use.
  const hasException =
    / unless /i.test(clause?.source ?? '') ||
    /^(?:except|unless|only)\b/i.test(wordsOfClause(rest[more.length])) ||
    commands.some((command) => spaced(text).split(spaced(command)).length > 2)
  return hasException ? FOR_THE_JUDGE : { whats: commands.map((command) => `run ${command}`), length: commands.length }
}

/** Software that runs commands and pushes too. Once it is the subject, a rule may be for it and not for the agent. */
const AUTOMATION = /\b(?:CI|workflow|pipeline|Dockerfile|hook|codemod|cron)\b/i
const SOME_CASES = /^(?:in|on|for|after|during|inside) (?!(?:this|the future|future|now|today|the rest|general)\b)/i

/** The rule that begins at one of a message's clauses, if any. */
export function listedRuleAt(clauses: Clause[], at: number, text: string): Listed | undefined {
  const { sentence, line = 0 } = clauses[at] ?? {}
  const [earlier, later] = [clauses.slice(Math.max(0, at - 20), at), clauses.slice(at, at + MAX_LISTED)]
  const own = later.filter((each) => each.sentence === sentence)
  const listed = branchRule(own) ?? scopeRule(own, later.slice(own.length)) ?? commandRule(own, text)
  const isOfSomethingElse = earlier.some(
    (each) =>
      AUTOMATION.test(each.source) ||
      (each.sentence === sentence && SOME_CASES.test(each.source)) ||
      // "Add this to the README:" and "Here is Bob's message:" lead to text that is not the person's.
      (each.isHeading && each.line < line && each.words.length > 1),
  )
  return listed && isOfSomethingElse ? { ...listed, whats: [] } : listed
}
