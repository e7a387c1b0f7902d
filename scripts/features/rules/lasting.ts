import * as v from 'valibot'
import { tellAgentLater } from '../../kernel/briefs.ts'
import type { Context, Person } from '../../kernel/context.ts'
import { offer, openOffer } from '../../kernel/offer.ts'
import { isRefusal, refuse, refuseUsage, type Verdict } from '../../kernel/verdict.ts'
import { asPath } from '../../language/rule-words.ts'
import { defaultsPath, readDefaults, type SavedRules, type Scope, saveDefaults } from '../../modes/defaults-file.ts'
import { type Checks, nobodyIsThere, PROJECT_DEFAULTS } from '../../modes/modes.ts'
import { keepDefaults, type RulesToSave } from '../../modes/saving.ts'
import { eachCheck } from '../../session/checks.ts'
import { checkoutOf } from '../../session/effects.ts'
import { modesIn, takeConfigured } from '../../session/modes.ts'
import { isSamePath } from '../../text/paths.ts'
import { count, listed, quoted } from '../../text/plain.ts'
import { changeStore, type Proposal, placeOf, readStore, stillSaid, storePath } from './adopted.ts'
import { bansIn, endBans, forgetLifting, MAX_BANS, takeLasting } from './bans.ts'
import { banWord, isOnCodeOnly, isOnFiles, kindOf, namesOf, type Rule, RuleSchema } from './rule.ts'
import { rulesIn, usualName } from './words.ts'

// Rules that outlast a session: those saved with the defaults, and those adopted from the instruction files.

const SCOPES = ['user', 'project'] as const

/** In a file, a rule is the words that /reins forbid takes, or an object if those do not say it all. */
const EntrySchema = v.strictObject(v.omit(RuleSchema, ['source']).entries)

/** The rules that an entry of a file stands for, or nothing if it has a mistake. */
function rulesOfEntry(entry: unknown): Rule[] | undefined {
  if (typeof entry !== 'string') return v.is(EntrySchema, entry) && entry.what.trim() ? [entry] : undefined
  const rules = rulesIn(entry, (word) => usualName(word) ?? asPath(word.replace(/^\.\//, '/')))
  // "npm install" would be two paths.
  return isRefusal(rules) || (rules.length > 1 && !/^(?:run|push to|commit on) /i.test(entry)) ? undefined : rules
}

function entryOf(rule: Rule): unknown {
  const { what, quote, programs, except, leaves } = rule
  // The person's words go into a file only where the rule needs them.
  const needsWords = programs || isOnCodeOnly(rule) || (what === 'tests' && /existing/i.test(quote ?? ''))
  return needsWords || except || leaves
    ? { what, quote: needsWords ? quote : undefined, programs, except, leaves }
    : banWord(rule)
}

const fileOf = ({ project }: Context, scope: Scope): string =>
  scope === 'project' ? PROJECT_DEFAULTS : defaultsPath(project, scope).replace(project.home, '~')

function savedRules(context: Context, saved: SavedRules): { rules: Rule[]; faults: string[] } {
  const faults: string[] = []
  const rules = SCOPES.flatMap((kind) => {
    const file = fileOf(context, kind)
    const read = saved[kind].slice(0, MAX_BANS).map(rulesOfEntry)
    const wrong = saved[kind]
      .filter((_, i) => !read[i])
      .map((entry) => quoted(typeof entry === 'string' ? entry : JSON.stringify(entry)))
    const forms = `It takes up to ${MAX_BANS} rules such as "run npm install", "push to main" and "vendor/".`
    if (wrong.length) faults.push(`In ${file}, Reins does not hold ${listed(wrong, 3)}. ${forms}`)
    return read.flatMap((each = []) => each.map((rule) => ({ ...rule, source: { kind, file } })))
  })
  return { rules, faults }
}

const adoptedRules = ({ rules, file }: Proposal, home: string): Rule[] =>
  rules.map((rule) => ({ ...rule, source: { kind: 'adopted', file: file.replace(home, '~') } }))

/** An instruction file gives its commands as they are run at the top of the project. */
async function adoptedChecks(context: Context, adopted: Proposal[]): Promise<Checks | undefined> {
  const checks = adopted.flatMap(({ check }) => check ?? [])
  const top = checks.length ? (await checkoutOf(context, context.folder))?.top : undefined
  const isBelow = top && !isSamePath(context.folder, context.project.root) && !isSamePath(context.folder, top)
  const joined = eachCheck((kind) => {
    const commands = new Set(checks.flatMap((check) => (check.kind === kind ? check.command : [])))
    return commands.size
      ? [...(isBelow ? ['cd "$(git rev-parse --show-toplevel)"'] : []), ...commands].join(' && ')
      : undefined
  })
  return checks.length ? joined : undefined
}

export interface Lasting {
  /** Every lasting rule, also those that are lifted for this session. */
  rules: Rule[]
  adopted: Proposal[]
  lapsed: Proposal[]
  faults: string[]
  /** /reins rules has been used or offered in this project. */
  isKnown: boolean
}

/** Puts the lasting rules in force, as their files are now. */
export async function loadLasting(context: Context, saved?: SavedRules): Promise<Lasting> {
  const [defaults, { value: store, fault }] = await Promise.all([
    saved ? undefined : readDefaults(context.project),
    readStore(context),
  ])
  const own = savedRules(context, saved ?? defaults?.rules ?? { user: [], project: [] })
  const { held, lapsed } = await stillSaid(context, store?.adopted ?? [])
  const rules = [...own.rules, ...held.flatMap((each) => adoptedRules(each, context.project.home))]
  takeLasting(context, rules)
  takeConfigured(context, { adopted: await adoptedChecks(context, held) })
  const unreadable = fault ? [`The rules that you adopted are not held. ${storePath(context)}: ${fault}.`] : []
  const faults = [...(defaults?.warnings ?? []), ...own.faults, ...unreadable]
  return { rules, adopted: held, lapsed, faults, isKnown: Boolean(store ?? fault) }
}

/** Says what a session starts with, and what has been lost. `warnings` is what the person has been told of the files. */
export async function announceLasting(
  context: Context,
  { adopted, lapsed, faults }: Lasting,
  warnings: string[],
): Promise<void> {
  const { outcome, host } = context
  outcome.warnings.push(...faults)
  // The command line opens a session for each command.
  if (host.takesAgentsWord) return
  // Plain `claude -p` shows no warning, so there only the agent can pass it on.
  const lost = [...warnings, ...faults].join(' ')
  if (lost && !host.isTerminal) tellAgentLater(context, `Reins: mention this in your answer. ${lost}`)

  const held = bansIn(context).filter(({ source }) => source)
  const checks = adopted.filter(({ check }) => check)
  const files = new Set([...held.map(({ source }) => source?.file ?? ''), ...checks.map(({ file }) => file)])
  const what = [held.length > 0 && count(held.length, 'rule'), checks.length > 0 && 'the check'].filter(Boolean)
  if (files.size) outcome.say(`Holding ${what.join(' and ')} from ${listed([...files], 3)}. See /reins rules.`)

  const news = lapsed.filter(({ isLapsed }) => !isLapsed)
  if (news.length) outcome.warnings.push(`${lapsedLine(news)} /reins rules reads the files again.`)
  if (!news.length && !adopted.some(({ isLapsed }) => isLapsed)) return
  const places = lapsed.map(placeOf)
  const marked = (each: Proposal): Proposal => ({ ...each, isLapsed: places.includes(placeOf(each)) || undefined })
  await changeStore(context, (store) => ({ adopted: store.adopted?.map(marked) })).catch(() => {})
}

export function lapsedLine(lapsed: Proposal[]): string {
  const names = lapsed.flatMap(({ rules, check }) =>
    check ? `the check ${check.command}` : namesOf(rules).map((name) => `no ${name}`),
  )
  return `No longer held, since its line in ${listed([...new Set(lapsed.map(({ file }) => file))])} has changed: ${listed(names)}.`
}

/** Adds the session's own rules to a file, or those of them that are `wanted`. From then on they are that file's. */
export function rulesToSave(person: Person, wanted?: string[]): RulesToSave {
  const own = bansIn(person).filter(({ what, source }) => !source && (wanted?.includes(what) ?? true))
  const isOwn = ({ what }: Rule): boolean => own.some((ban) => ban.what === what)
  const hasScope = own.some((ban) => kindOf(ban) === 'only')
  const isReplaced = (rule: Rule): boolean => isOwn(rule) || (hasScope && kindOf(rule) === 'only')
  return {
    change: (stored) => [...stored.filter((entry) => !rulesOfEntry(entry)?.every(isReplaced)), ...own.map(entryOf)],
    names: namesOf(own).map((name) => `no ${name}`),
    async afterwards() {
      forgetLifting(person, own)
      const { rules } = await loadLasting(person)
      endBans(person, (ban) => !ban.source && isOwn(ban) && rules.some(({ what }) => what === ban.what))
    },
  }
}

/** "From now on" offers to keep the rules. A path belongs to a project, and so does a rule that was said of this one. */
export function offerToSave(context: Context, rules: Rule[], words: string): void {
  if (nobodyIsThere(modesIn(context)) || openOffer(context)) return
  const isOwn = rules.some(isOnFiles) || /\bhere\b|\b(?:repo\w*|project|codebase)\b/i.test(words)
  const question = `Keep that for later sessions, ${isOwn ? `in ${PROJECT_DEFAULTS}` : 'in all your projects'}?`
  const args = JSON.stringify([isOwn ? 'project' : 'user', rules.map(({ what }) => what)])
  offer(context, { question, command: 'offered save', args })
  context.outcome.say(`${question} /reins yes does${isOwn ? '' : ', or /reins save project for this one'}.`)
}

export function saveOffered(args: string, person: Person): Verdict | Promise<Verdict> {
  const [scope, wanted]: [Scope, string[]] = JSON.parse(args)
  const rules = rulesToSave(person, wanted)
  return rules.names.length
    ? keepDefaults(person, scope, {}, rules)
    : refuse('That rule is no longer one of this session.')
}

/** Takes rules out of the files that hold them. `pick` gives those that the person means. */
export async function dropLasting(
  person: Person,
  args: string,
  pick: (rules: Rule[]) => Rule[] | Verdict,
): Promise<Verdict> {
  const { rules, adopted } = await loadLasting(person)
  const kinds = adopted.flatMap(({ check }) => check?.kind ?? [])
  const choices = `Lasting now: ${listed([...new Set([...rules.map(banWord), ...kinds])], MAX_BANS) || 'nothing'}.`
  if (!args) return refuseUsage(`Say which: /reins rules drop <rule>, or all. ${choices}`)
  const checks = kinds.filter((kind) => args === kind || args === 'all')
  const meant = checks.length && args !== 'all' ? [] : pick(rules)
  if (!Array.isArray(meant) || !(meant.length + checks.length))
    return refuse(`${quoted(args)} is no lasting rule. ${choices}`)

  const isKept = ({ what }: Rule): boolean => !meant.some((rule) => rule.what === what)
  const keptOf = (entry: unknown): unknown[] => {
    const own = rulesOfEntry(entry) ?? []
    return own.every(isKept) ? [entry] : own.filter(isKept).map(entryOf)
  }
  const leftOf = (each: Proposal): Proposal[] =>
    (each.check ? !checks.includes(each.check.kind) : each.rules.some(isKept))
      ? [{ ...each, rules: each.rules.filter(isKept) }]
      : []
  const scopes = SCOPES.filter((scope) => meant.some(({ source }) => source?.kind === scope))
  const names = [...namesOf(meant).map((name) => `no ${name}`), ...(checks.length ? ['the adopted check'] : [])]
  await person.outcome.attempt(
    async () => {
      for (const scope of scopes) await saveDefaults(person.project, scope, {}, (stored) => stored.flatMap(keptOf))
      if (adopted.length) await changeStore(person, (store) => ({ adopted: store.adopted?.flatMap(leftOf) }))
      forgetLifting(person, meant)
      endBans(person, (ban) => !ban.source && !isKept(ban))
      const files = scopes.map((scope) => fileOf(person, scope))
      return `Dropped for good: ${listed(names)}.${files.length ? ` That has changed ${listed(files)}.` : ''}`
    },
    (cause) => `That could not be dropped (${cause}). /reins allow lifts it for this session.`,
  )
  await loadLasting(person)
}
