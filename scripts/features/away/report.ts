import * as v from 'valibot'
import type { Context } from '../../kernel/context.ts'
import type { Notices } from '../../kernel/events.ts'
import { type Reader, storedPart } from '../../kernel/part.ts'
import { refuse, type Verdict } from '../../kernel/verdict.ts'
import { reportOn } from '../../run/report.ts'
import { isSkillRun, type Run, type Step, StepSchema, versionOf } from '../../run/run.ts'
import { failureSince } from '../../session/checks.ts'
import { historyIn, standing, totalOf } from '../../session/history.ts'
import { mayAskIn } from '../../session/modes.ts'
import { storedRunIn } from '../../session/run.ts'
import { latestRun, readRun } from '../../session/run-files.ts'
import { turnId } from '../../session/turn.ts'
import { replaceFile } from '../../store/atomic.ts'
import { causeOf } from '../../store/causes.ts'
import { OWN_FOLDER, ownPathToWrite } from '../../store/project.ts'
import { inline, paragraphs } from '../../text/markdown.ts'
import { fileName } from '../../text/paths.ts'
import { markdown } from '../../text/rows.ts'
import { type LogEntry, logSections, readEntries } from './decision-log.ts'
import { LOGGED } from './decisions.ts'
import { closeItems, findItem, readInbox } from './inbox-file.ts'
import { entryId } from './inbox-items.ts'
import { byEstimate, dollars, limitLine, METER } from './limits.ts'

// When the person gets a report, and what goes into it.

/** Runs that have made way for another. */
const EarlierSchema = v.array(
  v.object({ id: v.string(), steps: v.array(StepSchema as v.GenericSchema<unknown, Step>) }),
)
type Earlier = v.InferOutput<typeof EarlierSchema>

/** A period in which the agent may not ask. It begins with the first turn in that period. */
const AwaySchema = v.object({
  since: v.number(),
  /** The session's cost at the start, and as of the latest turn. */
  usd: v.optional(v.tuple([v.number(), v.number()])),
  hasUnknownPrice: v.optional(v.boolean()),
  /** The waits, and an error that ended the work. */
  notes: v.array(v.string()),
  /** The run and revision that the person had seen when they left, and the runs since, but for the latest. */
  seen: v.optional(v.string()),
  earlierRuns: v.optional(EarlierSchema),
})

type Away = v.InferOutput<typeof AwaySchema>

export const REPORTING = storedPart({
  away: v.optional(AwaySchema),
  /** The run and revision that the last report covered, and the runs that began and ended since. */
  reported: v.optional(v.string()),
  earlierRuns: v.optional(EarlierSchema),
})

export function trackAway(context: Context): void {
  if (mayAskIn(context)) return
  const { usd, hasUnknownPrice } = context.read(METER)
  const begun: Away = { since: context.project.files.now(), notes: [], seen: context.read(REPORTING).reported }
  context.update(REPORTING, ({ away = begun }) => {
    const cost: Away['usd'] = usd === undefined ? away.usd : [Math.min(away.usd?.[0] ?? usd, usd), usd]
    return { away: { ...away, hasUnknownPrice, usd: cost } }
  })
}

export const noteAway = (context: Context, note: string): void =>
  context.update(REPORTING, ({ away }) => ({ away: away && { ...away, notes: [...away.notes, note].slice(-20) } }))

const MAX_EARLIER = 50

const without = (run: Run | undefined, runs: Earlier = []): Earlier => runs.filter(({ id }) => id !== run?.id)

/** A run has made way for another. It is kept for the reports on the turn and on the absence, unless the person has seen it. */
export function keepForReport({ before: run }: Notices['run-began'], context: Context): void {
  if (!run) return
  trackAway(context)
  const kept = (runs: Earlier | undefined, seen: string | undefined): Earlier | undefined =>
    versionOf(run) === seen ? runs : [...without(run, runs), { id: run.id, steps: run.steps }].slice(-MAX_EARLIER)
  context.update(REPORTING, ({ away, reported, earlierRuns }) => ({
    earlierRuns: run.ended && !run.skill ? kept(earlierRuns, reported) : earlierRuns,
    away: away && { ...away, earlierRuns: kept(away.earlierRuns, away.seen) },
  }))
}

/** Whether the end of the turn may bring a report, or send the agent back. */
export function hasReportDue(session: Reader): boolean {
  const { run } = storedRunIn(session)
  return !mayAskIn(session) || (isSkillRun(run) && versionOf(run) !== session.read(REPORTING).reported)
}

export function isAllReported(session: Reader): boolean {
  const { run } = storedRunIn(session)
  return !session.read(LOGGED).unreported && (!run || versionOf(run) === session.read(REPORTING).reported)
}

interface Covered {
  run?: Run
  entries: LogEntry[]
  away?: Away
  earlier?: Step[]
  /** A failure of the last check or tests, the limit that was reached, and the total if there is no run to give it. */
  facts: (string | false | undefined)[]
}

/** The steps of the runs before `latest`, and one total for them, for `latest` and for every turn from `since` on. */
async function workOf(
  context: Context,
  session: Reader,
  latest: Run | undefined,
  earlierRuns: Earlier | undefined,
  since?: number,
): Promise<Pick<Covered, 'run' | 'earlier'> & { total?: string }> {
  const runs = without(latest, earlierRuns)
  const changed = standing(historyIn(session)).filter(
    ({ run, turn }) => (run && [...runs, latest].some((each) => each?.id === run)) || (since && turn >= since),
  )
  const total = changed.length ? await totalOf(context, changed) : undefined
  const run = latest && { ...latest, total: total ?? latest.total }
  return { run, total, earlier: runs.flatMap((each) => each.steps) }
}

const costOf = (away: Away | undefined): string | undefined =>
  away?.usd && `Cost: ${dollars(away.usd[1] - away.usd[0])}${byEstimate(away.hasUnknownPrice)}`

function reportText({ host }: Context, { run, entries, away, earlier, facts }: Covered): string {
  // A run's total has its last check.
  const line = [...facts, costOf(away), ...(away?.notes ?? [])]
    .filter((fact) => fact && fact !== run?.lastCheck?.line)
    .join(' · ')
  return paragraphs(
    isSkillRun(run) && Boolean(earlier?.length) && reportOn(undefined, { earlier }),
    reportOn(run, { isShort: host.isTerminal, earlier, log: logSections(entries, '###'), facts: line }),
  )
}

/** Reports what no report has covered yet: in a row of its own, or under the agent's last words. */
export async function reportWork(context: Context, kind: 'say' | 'append'): Promise<void> {
  const { project, outcome } = context
  const { away, reported, earlierRuns } = context.read(REPORTING)
  const { unreported: entries = [] } = context.read(LOGGED)
  const latest = storedRunIn(context).run
  const version = latest && versionOf(latest)
  const run = version === reported ? undefined : latest
  const limit = limitLine(context)
  if (!mayAskIn(context)) outcome.add({ kind: 'notify', text: limit ?? 'The unattended work has ended' })
  const failure = mayAskIn(context) ? undefined : failureSince(context, turnId(context))
  if (!run && !entries.length && !failure) return

  context.update(REPORTING, { reported: version, earlierRuns: undefined })
  context.update(LOGGED, { unreported: undefined })
  const work = earlierRuns ? await workOf(context, context, run, earlierRuns) : { run }
  const text = reportText(context, { ...work, entries, away, facts: [failure, limit] })
  if (kind === 'say') outcome.say(markdown(text))
  else outcome.add({ kind, text })

  // A skill run has its summary on disk already.
  if (isSkillRun(run)) return
  const name = `reports/${fileName(context.id)}-${project.files.now()}.md`
  await outcome.attempt(
    async () => replaceFile(project.files, await ownPathToWrite(project, name), () => `${text}\n`),
    (cause) => `Couldn't write ${OWN_FOLDER}/${name} (${cause}).`,
  )
}

/**
 * Shows the report on an item of the inbox, or else on the latest run. With `back`, the person has just ended that time
 * away, and with `hasRead` they get only its total and its cost.
 */
export const showReport = (context: Context, id: string, back?: Away, hasRead = false): Promise<Verdict> =>
  wholeReport(context, id, back, hasRead).then(
    (text) => context.outcome.say(markdown(text)),
    (error) => refuse(`There is no report: ${causeOf(error)}.`),
  )

async function wholeReport(context: Context, id: string, back?: Away, hasRead = false): Promise<string> {
  const { project } = context
  const item = id ? await findItem(project, id) : undefined
  if (item && !item.run) return item.detail
  const session = (item && (await context.records.byId(item.session))) || context
  const away = back ?? session.read(REPORTING).away
  const latest = item?.run
    ? await readRun(project, item.run)
    : (storedRunIn(session).run ?? (away ? undefined : await latestRun(project)))
  const since = away?.since ?? latest?.startedAt ?? 0
  const isOld = latest?.ended && versionOf(latest) === back?.seen
  const { run, earlier, total } = await workOf(
    context,
    session,
    isOld ? undefined : latest,
    item ? [] : away?.earlierRuns,
    away?.since,
  )

  const open = back && (await readInbox(project)).items.map((each) => each.id)
  const isAnswered = (entry: LogEntry): boolean => entry.kind === 'parked' && open?.includes(entryId(entry)) === false
  const entries = (await readEntries(project)).entries.filter(
    (each) => each.session === (run?.session ?? session.id) && each.at >= since && !isAnswered(each),
  )
  const limit = limitLine(session)
  if (!run && !entries.length && !away && !limit) return 'There has been no run in this project.'

  // A decision that the person has now been shown waits for them no longer.
  const seen = back ? entries.filter(({ kind }) => kind === 'decision').map(entryId) : []
  if (seen.length) await closeItems(project, seen)
  if (hasRead) return inline([total && `Total: ${total}`, costOf(away)].filter(Boolean).join(' · '))
  return reportText(context, {
    run,
    earlier,
    entries,
    away,
    facts: [away && failureSince(session, since), limit, !run && total && `Total: ${total}`],
  })
}
