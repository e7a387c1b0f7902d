import type { Context, Person } from '../../kernel/context.ts'
import { offer, openOffer } from '../../kernel/offer.ts'
import { refuse, refuseUsage, type Verdict } from '../../kernel/verdict.ts'
import { onlyIn, pathsOfScope, subjectOf } from '../../language/rule-words.ts'
import { type Scope, saveDefaults } from '../../modes/defaults-file.ts'
import { nobodyIsThere } from '../../modes/modes.ts'
import { keepDefaults, type RulesToSave } from '../../modes/saving.ts'
import { modesIn } from '../../session/modes.ts'
import { tryStat } from '../../store/files.ts'
import { PROJECT_DEFAULTS } from '../../store/project.ts'
import { pathWithin } from '../../text/paths.ts'
import { listed, quoted } from '../../text/plain.ts'
import { changeStore, type Proposal } from './adopted.ts'
import { bansIn, endBans, forgetLifting, MAX_BANS, takeLasting } from './bans.ts'
import { entryOf, fileOf, rulesOfEntry, SCOPES } from './entries.ts'
import { loadLasting } from './lasting.ts'
import { banWord, isOnFiles, kindOf, namesOf, type Rule } from './rule.ts'

// Makes rules last, and drops them for good.

/** A path that the person gave from the session's folder, as it is from the top of the project. */
async function fromTop({ project, folder }: Context, rule: Rule): Promise<Rule> {
  const below = pathWithin(project.root, folder)
  const isIn = async (base: string, path: string): Promise<boolean> =>
    Boolean(await tryStat(project.files, `${base}/${path.replace(/\/?[^/]*\*.*/, '')}`))
  async function moved(path: string): Promise<string> {
    const isOwn = /^[^*]*\/./.test(path) && (await isIn(folder, path)) && !(await isIn(project.root, path))
    return isOwn ? `${below}/${path.replace(/^\//, '')}` : path
  }
  const { kind, names } = subjectOf(rule.what)
  if (below && kind === 'only') return { ...rule, what: onlyIn(await Promise.all(pathsOfScope(names).map(moved))) }
  return below && kind === 'path' ? { ...rule, what: await moved(names) } : rule
}

/** The rules that were set in this session, or those of them that are `wanted`, to add to a file. */
export async function rulesToSave(person: Person, wanted?: string[]): Promise<RulesToSave> {
  const set = bansIn(person).filter(
    ({ what, source, wasSetHere }) => (!source || wasSetHere) && (wanted?.includes(what) ?? true),
  )
  const own = await Promise.all(
    [...new Map(set.map((ban) => [ban.what, ban])).values()].map((ban) => fromTop(person, ban)),
  )
  const hasScope = own.some((rule) => kindOf(rule) === 'only')
  const isReplaced = (rule: Rule): boolean =>
    own.some(({ what }) => what === rule.what) || (hasScope && kindOf(rule) === 'only')
  return {
    change: (stored) => [
      ...stored.filter((entry) => !rulesOfEntry(person, entry)?.every(isReplaced)),
      ...own.map(entryOf),
    ],
    names: namesOf(own).map((name) => `no ${name}`),
    async afterwards() {
      forgetLifting(person, own)
      takeLasting(person, (await loadLasting(person)).rules, own)
    },
  }
}

/** "From now on" offers to keep the rules. A path belongs to a project, and so does a rule that was said of this one. */
export function offerToSave(context: Context, rules: Rule[], words: string): void {
  if (nobodyIsThere(modesIn(context)) || openOffer(context)) return
  const isOwn = rules.some(isOnFiles) || /\bhere\b(?! on)|\b(?:repo\w*|project|codebase)\b/i.test(words)
  const kept = listed(
    namesOf(rules).map((name) => `"no ${name}"`),
    3,
  )
  const question = `Keep ${kept} for later sessions, ${isOwn ? `in ${PROJECT_DEFAULTS}` : 'in all your projects'}?`
  const args = JSON.stringify([isOwn ? 'project' : 'user', rules.map(({ what }) => what)])
  offer(context, { question, command: 'offered save', args })
  context.outcome.say(`${question} /reins yes does${isOwn ? '' : ', or /reins save project for this one'}.`)
}

export async function saveOffered(args: string, person: Person): Promise<Verdict> {
  const [scope, wanted]: [Scope, string[]] = JSON.parse(args)
  const rules = await rulesToSave(person, wanted)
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
  const lasting = await loadLasting(person)
  const adopted = [...lasting.adopted, ...lasting.lapsed]
  const rules = [...lasting.rules, ...lasting.lapsed.flatMap((each) => each.rules)]
  const kinds = adopted.flatMap(({ check }) => check?.kind ?? [])
  const choices = `Lasting now: ${listed([...new Set([...rules.map(banWord), ...kinds])], MAX_BANS) || 'nothing'}.`
  if (!args) return refuseUsage(`Say which: /reins rules drop <rule>, or all. ${choices}`)
  const checks = kinds.filter((kind) => args === kind || args === 'all')
  const meant = checks.length && args !== 'all' ? [] : pick(rules)
  if (!Array.isArray(meant) || !(meant.length + checks.length))
    return refuse(`${quoted(args)} is no lasting rule. ${choices}`)

  const isKept = ({ what }: Rule): boolean =>
    !meant.some((rule) => rule.what === what || (kindOf(rule) === 'only' && kindOf({ what }) === 'only'))
  const keptOf = (entry: unknown): unknown[] => {
    const own = rulesOfEntry(person, entry) ?? []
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
