import * as v from 'valibot'
import { inQuotesIfSpaced, pathsOfScope, subjectOf } from '../../language/rule-words.ts'
import { capitalised, clip, listed, oneLine, quoted } from '../../text/plain.ts'

// One rule, and how it is put to the person and the agent.

const texts = v.optional(v.array(v.string()))

export const LEAVES = ['generators', 'new files'] as const

export const RuleSchema = v.object({
  /** "edits", "tests", a path as .gitignore has it, "commit [on …]", "push [to …]", "run …" or "only …". */
  what: v.string(),
  /** The person's words, unless they typed the command. */
  quote: v.optional(v.string()),
  /** With these, the command is described and not named. The judge reads a command only if it runs one of them. */
  programs: texts,
  /** The commands or paths that stay free. Among commands, a name that ends in a slash is a folder in which all do. */
  except: texts,
  /** What a rule on a path leaves free: all but edits by hand, or also the files that git does not track yet. */
  leaves: v.optional(v.picklist(LEAVES)),
  /** It holds only for what is run in this folder of the project. */
  folder: v.optional(v.string()),
  /** Where a lasting rule is kept, and the file that the person knows it from. */
  source: v.optional(v.object({ kind: v.picklist(['user', 'project', 'adopted']), file: v.string() })),
})

export type Rule = v.InferOutput<typeof RuleSchema>

export const kindOf = ({ what }: Pick<Rule, 'what'>): ReturnType<typeof subjectOf>['kind'] => subjectOf(what).kind

export const isGitBan = (rule: Pick<Rule, 'what'>): boolean => ['commit', 'push'].includes(kindOf(rule))

export const isOnFiles = (rule: Pick<Rule, 'what'>): boolean => !isGitBan(rule) && kindOf(rule) !== 'run'

/** Two sources can hold the same rule, and neither takes anything from the other. */
export const keyOf = ({ what, folder, source }: Rule): string => JSON.stringify([what, folder, source?.kind])

/** "No code yet" leaves the docs free. "Make no changes" and `/reins forbid edits` leave only notes and plans. */
export const isOnCodeOnly = ({ what, quote = '' }: Rule): boolean =>
  what === 'edits' && /\bc[oó]d(?:e|ing|ig|ice)|\bimplement|\bsource\b|\bkod|код|コード|代码|代碼|코드/i.test(quote)

/** "Leave the existing tests alone" allows new ones. */
export const allowsNewTests = ({ what, quote = '' }: Rule): boolean => what === 'tests' && /\bexisting\b/i.test(quote)

function deedOf(rule: Rule): string {
  const { kind, names } = subjectOf(rule.what)
  const changes = rule.leaves ? 'edits by hand' : 'changes'
  switch (kind) {
    case 'edits':
      return `changes to the ${isOnCodeOnly(rule) ? 'code' : 'project'}`
    case 'commit':
      return names ? `commits on ${names}` : 'commits'
    case 'push':
      return names ? `pushes to ${names}` : 'pushes'
    case 'run':
      return rule.programs ? `running ${names}` : `running \`${names}\``
    case 'only':
      return `changes outside ${listed(pathsOfScope(names))}`
    default:
      return `${changes} to ${rule.leaves === 'new files' ? 'existing files in ' : ''}${names || 'the tests'}`
  }
}

/** What it forbids, to follow a "no". */
export const banName = (rule: Rule): string =>
  oneLine(
    `${deedOf(rule)}${rule.folder ? ` in ${rule.folder}/` : ''}${rule.except ? ` (except ${listed(rule.except, 4)})` : ''}`,
  )

export const namesOf = (rules: Rule[]): string[] => [...new Set(rules.map(banName))]

/** "No commits, no running `a`, `b`" */
export const noMore = (rules: Rule[]): string =>
  capitalised(
    listed(
      namesOf(rules).map((name) => `no ${name}`),
      30,
    ),
  ).replace(/(?<=`), no running (?=`[^`]*`(?:,|$))/g, ', ')

/** The rule as an argument of /reins allow. */
export const banWord = (rule: Pick<Rule, 'what'>): string =>
  oneLine(kindOf(rule) === 'path' ? inQuotesIfSpaced(rule.what) : rule.what)

/** Where it comes from: the person's words, their command, or a file. */
export function banReason(rule: Rule): string {
  const { quote, source } = rule
  if (source) return `${oneLine(source.file)}${quote ? `: "${clip(oneLine(quote), 200)}"` : ''}`
  return quote ? quoted(quote) : `/reins ${kindOf(rule) === 'only' ? '' : 'forbid '}${banWord(rule)}`
}

/** What a confirmation has to add, for its words to be true. */
export function smallPrint(rules: Rule[]): string {
  const has = (...kinds: string[]): boolean => rules.some((rule) => kinds.includes(kindOf(rule)))
  const limits = [
    has('only') ? 'notes and what git ignores stay free' : has('edits', 'tests') && 'what git ignores stays free',
    has('run') ? 'a command inside a script is not seen' : has('push') && "a script's push is not seen",
    rules.some((rule) => !['push', 'run'].includes(kindOf(rule)) && !rule.leaves) &&
      `a script${has('run') ? "'s change" : ''} is caught only afterwards`,
    rules.some(({ leaves }) => leaves) && 'a generator may still write its files',
  ]
  return `${capitalised(limits.filter(Boolean).join('; '))}.`
}
