import * as v from 'valibot'
import type { Context } from '../../kernel/context.ts'
import { isRefusal } from '../../kernel/verdict.ts'
import { asPath, onlyIn, pathsOfScope, subjectOf } from '../../language/rule-words.ts'
import { defaultsPath, type SavedRules, type Scope } from '../../modes/defaults-file.ts'
import { PROJECT_DEFAULTS } from '../../store/project.ts'
import { listed, quoted } from '../../text/plain.ts'
import { MAX_BANS } from './bans.ts'
import { isBareWord, missingPaths } from './missing.ts'
import { allowsNewTests, banWord, isOnCodeOnly, kindOf, type Rule, RuleSchema } from './rule.ts'
import { rulesIn, usualName } from './words.ts'

// Rules as a file of defaults lists them.

export const SCOPES = ['user', 'project'] as const

/** An entry is the words that /reins forbid takes, or an object if those do not say it all. */
const EntrySchema = v.strictObject(v.omit(RuleSchema, ['source']).entries)

/** A path in a file does not depend on where the session was started. */
export const pathInFile = ({ project }: Context, path: string): string =>
  asPath(path.replace(/^\.\//, '/').replace(/^~(?=\/)/, () => project.home))

/** The rules that an entry stands for, or nothing if it has a mistake. */
export function rulesOfEntry(context: Context, entry: unknown): Rule[] | undefined {
  if (typeof entry !== 'string') return v.is(EntrySchema, entry) && entry.what.trim() ? [entry] : undefined
  const rules = rulesIn(entry, (word) => usualName(word) ?? pathInFile(context, word))
  // "npm install" would be two paths.
  return isRefusal(rules) || (rules.length > 1 && !/^(?:run|push to|commit on) |^\S+$/i.test(entry)) ? undefined : rules
}

export function entryOf(rule: Rule): unknown {
  const { what, quote, programs, except, leaves } = rule
  // The person's words go into a file only where the rule needs them.
  const needsWords = programs || isOnCodeOnly(rule) || allowsNewTests(rule)
  const entry = { what, quote: needsWords ? quote : undefined, programs, except, leaves }
  return needsWords || except || leaves ? entry : banWord(rule)
}

export const withTilde = ({ project }: Context, path: string): string =>
  path.startsWith(`${project.home}/`) ? `~${path.slice(project.home.length)}` : path

export const fileOf = (context: Context, scope: Scope): string =>
  scope === 'project' ? PROJECT_DEFAULTS : withTilde(context, defaultsPath(context.project, scope))

/** Several scopes in one file add up. Each by itself would forbid the others. */
function withOneScope(rules: Rule[]): Rule[] {
  const paths = rules.flatMap(({ what }) => (kindOf({ what }) === 'only' ? pathsOfScope(subjectOf(what).names) : []))
  const first = rules.findIndex((rule) => kindOf(rule) === 'only')
  return rules.flatMap((rule, i) => (i === first ? { what: onlyIn(paths) } : kindOf(rule) === 'only' ? [] : rule))
}

async function readScope(
  context: Context,
  kind: Scope,
  entries: unknown[],
): Promise<{ rules: Rule[]; faults: string[] }> {
  const file = fileOf(context, kind)
  const read = entries.slice(0, MAX_BANS).map((entry) => rulesOfEntry(context, entry))
  const rules = withOneScope(read.flatMap((each = []) => each))
  const wrong = entries
    .filter((_, i) => !read[i])
    .map((each) => (typeof each === 'string' ? each : JSON.stringify(each)))
  // The person's own file is for all their projects, so what it names need not be in this one.
  const words = kind === 'project' ? rules.filter((rule) => kindOf(rule) === 'path' && isBareWord(rule.what)) : []
  const missing = await missingPaths(context, words)
  const forms = `It takes up to ${MAX_BANS} rules such as "run npm install", "push to main" and "vendor/".`
  const faults = [
    ...(wrong.length ? [`In ${file}, Reins does not hold ${listed(wrong.map(quoted), MAX_BANS)}. ${forms}`] : []),
    ...(missing.length
      ? [`In ${file}, ${listed(missing.map(quoted), MAX_BANS)} is read as a path, and there is none. ${forms}`]
      : []),
  ]
  return { rules: rules.map((rule) => ({ ...rule, source: { kind, file } })), faults }
}

export async function savedRules(context: Context, saved: SavedRules): Promise<{ rules: Rule[]; faults: string[] }> {
  const read = await Promise.all(SCOPES.map((scope) => readScope(context, scope, saved[scope])))
  return { rules: read.flatMap(({ rules }) => rules), faults: read.flatMap(({ faults }) => faults) }
}
