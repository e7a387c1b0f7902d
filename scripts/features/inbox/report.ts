import type { Chores } from '../../core/effects.ts'
import type { WorkContext } from '../../core/work.ts'
import { reportOn } from '../../run/report.ts'
import { standing } from '../receipts/selection.ts'
import { totalOf } from '../receipts/work.ts'
import { latestRun, readRun } from '../skill-run/run-files.ts'
import { awayLine } from '../unattended/away.ts'
import { type LogEntry, readEntries } from '../unattended/decision-log.ts'
import { limitLine } from '../unattended/limits.ts'
import { logSections } from '../unattended/log-texts.ts'
import { closeItems, findItem, readInbox } from './inbox-file.ts'
import { entryId } from './items.ts'

/** The report of an item of the inbox, of a time away, or else of the latest run. */
export async function fullReport(
  { id, away: given, isWelcome }: Chores['show-report'],
  context: WorkContext,
): Promise<string> {
  const { project } = context
  const item = id ? await findItem(project, id) : undefined
  if (item && !item.run) return item.detail
  const session = (item && (await context.sessions.byId(item.session))) || context.session
  const away = given ?? session.away
  const latest = item?.run
    ? await readRun(project, item.run)
    : (session.run ?? (away ? undefined : await latestRun(project)))
  const since = away?.since ?? latest?.startedAt ?? 0
  const changed = standing(session).filter((each) => (latest && each.run === latest.id) || (away && each.turn >= since))
  const total = changed.length ? await totalOf(context, changed) : undefined
  const run = latest && { ...latest, total: total ?? latest.total }
  const { entries } = await readEntries(project)
  const open = isWelcome ? (await readInbox(project)).items.map((each) => each.id) : undefined
  const isAnswered = (entry: LogEntry) => entry.kind === 'parked' && open && !open.includes(entryId(entry))
  const own = entries.filter(
    (each) => each.session === (run?.session ?? session.id) && each.at >= since && !isAnswered(each),
  )
  const limit = limitLine(session)
  if (!run && !own.length && !away && !limit) return 'There has been no run in this project.'
  // A decision that the person has now been shown waits for them no longer.
  const seen = isWelcome ? own.filter(({ kind }) => kind === 'decision').map(entryId) : []
  if (seen.length) await closeItems(project, seen)
  const facts = [limit, !run && total && `Total: ${total}`, awayLine(away)].filter(Boolean).join(' · ')
  return reportOn(run, { log: logSections(own, '###'), isShort: context.session.live.isTerminal, facts })
}
