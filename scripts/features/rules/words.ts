import { parse } from 'shell-quote'
import { type Context, projectPath } from '../../kernel/context.ts'
import { type Refusal, refuseUsage } from '../../kernel/verdict.ts'
import { asPath, onBranch, onlyIn, pathsOfScope, subjectOf } from '../../language/rule-words.ts'
import { isCommandName, isNamedCommand } from '../../language/shell/named.ts'
import { commandWords, type Invocation, parseCommand } from '../../language/shell/parse.ts'
import { withoutBraces } from '../../language/shell/read.ts'
import { checksIn } from '../../session/checks.ts'
import { resolvedPath } from '../../text/paths.ts'
import { oneLine, quoted } from '../../text/plain.ts'
import { MAX_BANS } from './bans.ts'
import { isBranchName } from './judging.ts'
import { type Rule, smallPrint } from './rule.ts'

// Reads the words that stand for a rule, as they are typed after /reins forbid or written in a file.

const SYNONYMS = new Map(
  Object.entries({ edit: 'edits', changes: 'edits', code: 'edits', commits: 'commit', pushes: 'push' }),
)

/** A path as it is stored: relative to the project, if it is inside it. */
export function storedPath(context: Context, word: string): string {
  const path = oneLine(word)
    .replace(/(?<=\.\w+)(?::\d+(?:-\d+)?|\.)$/, '')
    .replaceAll('\\', '/')
    .replace(/^~(?=\/)/, () => context.project.home)
  if (!/^(?:\.{0,2}\/|[a-z]:|\.$)/i.test(path)) return path
  const own = projectPath(context, path === '.' ? './' : path)
  if (own === '') return '*'
  return own ? `${own.replace(/\/$/, '').includes('/') ? '' : '/'}${own}` : resolvedPath(context.folder, path)
}

/** What a word bans, as it is stored: the usual name for a synonym, or a path. */
export const normalised = (context: Context, word: string): string =>
  usualName(word) ?? asPath(storedPath(context, word))

export const usualName = (word: string): string | undefined =>
  SYNONYMS.get(word.toLowerCase()) ?? /^(?:edits|commit|push)$/i.exec(word)?.[0].toLowerCase()

/** A rule that was read from the person's words, with its paths as they are stored. */
export function withStoredPaths(context: Context, rule: Rule): Rule {
  const { kind, names } = subjectOf(rule.what)
  if (kind === 'only') return { ...rule, what: onlyIn(pathsOfScope(names).map((path) => storedPath(context, path))) }
  return kind === 'path' ? { ...rule, what: normalised(context, names) } : rule
}

export function wordsIn(args: string): string[] {
  const entries = parse(
    args.replaceAll('\\', '/').replace(/[()#&;|<>](?=(?:[^"]*"[^"]*")*[^"]*$)/g, '\\$&'),
    (name) => `$${name}`,
  )
  return entries
    .flatMap((entry) => (typeof entry === 'string' ? entry : 'pattern' in entry ? entry.pattern : []))
    .flatMap((word) => word.replace(/^`|`?,?$/g, '').replace(/^@(?!.*\/)/, '') || [])
    .filter((word) => word !== 'and' && word !== 'or')
    .flatMap(withoutBraces)
}

export const FORMS =
  '/reins forbid takes edits, commit, push, a path such as vendor/, run <command>, push to <branch> or commit on <branch>.'

/** The rules that some words stand for. `asStored` reads each path. */
export function rulesIn(text: string, asStored: (word: string) => string): Rule[] | Refusal {
  const args = oneLine(text).replace(/\s+/g, ' ')
  if (args.length > 4000 || args.split(' ').length > MAX_BANS)
    return refuseUsage(`That is over the limit of ${MAX_BANS} bans and 4,000 characters. Use a folder or a glob.`)
  const [, start = '', rest = ''] = /^(run|only|(?:push|commit)(?:e?s)? (?:to|on))(?: |$)(.*)/i.exec(args) ?? []
  const form = /^(?:run|only|push|commit)/.exec(start.toLowerCase())?.[0]
  if (form === 'run') {
    const commands = rest
      .replace(/,? please$|(?<=\w)\.$/, '')
      .split(/(?:,? (?:or|and)|,)\s+(?=(?:[^"']*["'][^"']*["'])*[^"']*$)/)
      .map(commandIn)
    const wrong = commands.find((command) => !isCommandName(command))
    if (wrong === undefined) return commands.map((command) => ({ what: `run ${command}` }))
    const why = wrong ? `${quoted(wrong)} is not one program with its words.` : 'Name the command.'
    return refuseUsage(`${why} For example: /reins forbid run git push --force`)
  }
  const words = wordsIn(form ? rest : args)
  if (form === 'only')
    return words.length
      ? [{ what: onlyIn(words.map(asStored)) }]
      : refuseUsage('Name what may change: /reins only src/price.js docs/')
  if (form === 'push' || form === 'commit') {
    const branches = words
      .flatMap((word) => word.replace(/\.$/, '').split(','))
      .filter((word) => !/^(?:the|branch|origin)$/.test(word))
    return branches.length && branches.every(isBranchName)
      ? branches.map((branch) => ({ what: onBranch(form, branch) }))
      : refuseUsage(`Name the branch: /reins forbid ${onBranch(form, 'main')}`)
  }
  return words.length ? words.map((word) => ({ what: asStored(word) })) : refuseUsage(`Say what. ${FORMS}`)
}

const commandIn = (text: string): string => text.trim().replace(/^([`"'])([^`"']*)\1$/, '$2')

/** Whether a command is one that a rule names. */
export function isForbiddenBy(rules: Rule[], command: string): boolean {
  const { invocations } = parseCommand({ command })
  return rules.some(({ what, programs, except = [] }) => {
    const { kind, names } = subjectOf(what)
    const isCaught = (run: Invocation): boolean =>
      isNamedCommand(commandWords(names), run) && !except.some((each) => isNamedCommand(commandWords(each), run))
    return kind === 'run' && !programs && invocations.some(isCaught)
  })
}

/** The small print of some new rules, and that Reins' own run of the check is not bound by them. */
export function limitsOf(context: Context, rules: Rule[]): string {
  const suspects = rules.flatMap((rule) => rule.programs?.map((each) => ({ what: `run ${each}` })) ?? rule)
  const check = checksIn(context).find((command) => isForbiddenBy(suspects, command))
  return `${smallPrint(rules)}${check ? ` Reins itself still runs your check, ${oneLine(check)}, until /reins check off.` : ''}`
}
