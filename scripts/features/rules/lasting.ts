import { tellAgentLater } from '../../kernel/briefs.ts'
import type { Context } from '../../kernel/context.ts'
import { readDefaults, type SavedRules } from '../../modes/defaults-file.ts'
import type { Checks } from '../../modes/modes.ts'
import { eachCheck } from '../../session/checks.ts'
import { checkoutOf } from '../../session/effects.ts'
import { takeConfigured } from '../../session/modes.ts'
import { isSamePath } from '../../text/paths.ts'
import { count, listed } from '../../text/plain.ts'
import { changeStore, mayOfferRules, type Proposal, placeOf, readStore, stillSaid, storePath } from './adopted.ts'
import { bansIn, takeLasting } from './bans.ts'
import { savedRules, withTilde } from './entries.ts'
import { namesOf, type Rule } from './rule.ts'

// Rules that outlast a session: those saved with the defaults, and those adopted from the instruction files.

const adoptedRules = (context: Context, { rules, file }: Proposal): Rule[] =>
  rules.map((rule) => ({ ...rule, source: { kind: 'adopted', file: withTilde(context, file) } }))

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
  mayOffer: boolean
}

/** Puts the lasting rules in force, as their files are now. */
export async function loadLasting(context: Context, saved?: SavedRules): Promise<Lasting> {
  const [defaults, { value: store, fault }] = await Promise.all([
    saved ? undefined : readDefaults(context.project),
    readStore(context),
  ])
  const own = await savedRules(context, saved ?? defaults?.rules ?? { user: [], project: [] })
  const { held, lapsed } = await stillSaid(context, store?.adopted ?? [])
  const rules = [...own.rules, ...held.flatMap((each) => adoptedRules(context, each))]
  takeLasting(context, rules)
  takeConfigured(context, { adopted: await adoptedChecks(context, held) })
  const unreadable = fault ? [`The rules that you adopted are not held. ${storePath(context)}: ${fault}.`] : []
  const faults = [...(defaults?.warnings ?? []), ...own.faults, ...unreadable]
  return { rules, adopted: held, lapsed, faults, mayOffer: !fault && mayOfferRules(context, store) }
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
  const files = new Set([
    ...held.map(({ source }) => source?.file ?? ''),
    ...checks.map(({ file }) => withTilde(context, file)),
  ])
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
