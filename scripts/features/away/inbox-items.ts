import { planListing, progress, stepName } from '../../run/banners.ts'
import { totalLine } from '../../run/report.ts'
import type { Run } from '../../run/run.ts'
import { stepsLeft } from '../../run/steps.ts'
import { fingerprint } from '../../text/paths.ts'
import { clip, count, lines, oneLine, quoted } from '../../text/plain.ts'
import type { LogEntry } from './decision-log.ts'
import type { JobWithLog } from './jobs.ts'

export type ItemKind = 'run' | 'question' | 'decision' | 'job'

/** Something that waits for the person. */
export interface Item {
  id: string
  kind: ItemKind
  /** One line for the list. `detail` is the whole item. */
  text: string
  detail: string
  at: number
  /** The job or the session that it came from, and its project. */
  from: string
  root: string
  /** The id of its run. */
  run?: string
  session?: string
}

const idOf = (key: string): string => Number.parseInt(fingerprint(key), 16).toString(36).padStart(6, '0').slice(-6)

const entryText = (entry: LogEntry): string =>
  oneLine(entry.kind === 'parked' ? entry.question : `Chose ${entry.chose} over ${entry.over}`)
export const entryId = (entry: LogEntry): string => idOf(`${entry.at} ${entry.session} ${entryText(entry)}`)

export function itemsOf(root: string, runs: Run[], entries: LogEntry[], jobs: JobWithLog[]): Item[] {
  const tasks = new Map(jobs.map(({ session, task }) => [session, task]))
  const origin = (session: string | undefined) => {
    const task = session && tasks.get(session)
    if (task) return { root, session, from: `job ${quoted(clip(task, 40))}` }
    return { root, session, from: session ? `session ${oneLine(session).slice(0, 8)}` : 'a script' }
  }
  const ofRuns = runs.flatMap((run): Item[] => {
    const [next] = stepsLeft(run).filter(({ isParent }) => !isParent)
    const step = next ?? run.steps.find(({ status }) => status === 'rejected')
    if (!step || (run.ended && run.ended !== 'rejected')) return []
    const text = `${run.skill ? `${oneLine(run.skill.name)}: ` : ''}${run.ended ? 'rejected' : 'stopped'} at ${stepName(run, step)}, ${progress(run)}`
    // The id includes the start time, so a dismissed run is listed again if it is resumed and left again.
    const id = idOf(`run ${run.id} ${run.startedAt}`)
    const detail = lines(text, planListing(run), totalLine(run))
    return [{ id, kind: 'run', text, detail, at: run.startedAt ?? 0, run: run.id, ...origin(run.session) }]
  })
  const ofEntries = entries.flatMap((entry): Item[] => {
    if (entry.kind === 'decision' && entry.isSeen) return []
    const text = entryText(entry)
    const more =
      entry.kind === 'parked'
        ? [
            entry.options.length > 0 && `Options: ${entry.options.join('; ')}`,
            entry.advised && `Taken meanwhile: ${entry.advised}`,
          ]
        : [`Because: ${entry.because}`, `Risk: ${entry.risk}`, `Fix if wrong: ${entry.fix}`]
    const detail = lines(text, ...more.map((line) => line && oneLine(line)))
    const kind = entry.kind === 'parked' ? 'question' : 'decision'
    return [{ id: entryId(entry), kind, text, detail, at: entry.at, ...origin(entry.session) }]
  })
  const ofJobs = jobs.flatMap(({ id, state, task, cause, startedAt, session, log, report }): Item[] => {
    if (state === 'running') return []
    const text = `${state}: ${quoted(task)}${cause ? `, ${oneLine(cause)}` : ''}`
    const detail = lines(text, report, `Log: ${oneLine(log)}`)
    return [{ id: idOf(`job ${id}`), kind: 'job', text, detail, at: startedAt, ...origin(session), from: `job ${id}` }]
  })
  return [...ofRuns, ...ofEntries, ...ofJobs].sort((a, b) => b.at - a.at)
}

export const LISTED = 15

function age(at: number, now: number): string {
  const minutes = Math.max(0, Math.floor((now - at) / 60_000))
  if (!at) return 'old'
  if (minutes < 60) return `${minutes}m`
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)}h` : `${Math.floor(minutes / 1440)}d`
}

export const itemLine = ({ id, kind, at, text }: Item, now: number): string =>
  `${id}  ${kind.padEnd(8)} ${age(at, now).padStart(3)}  ${text}`

export const originText = ({ from, root }: Item, withRoot: boolean): string =>
  `from ${from}${withRoot ? ` in ${oneLine(root)}` : ''}`

/** `command` is what a subcommand follows on this host: `/reins`, or `reins` on the command line. */
export function inboxText(
  items: Item[],
  now: number,
  { command = '/reins', limit = LISTED, withRoots = false },
): string {
  if (!items.length) return 'Nothing waits for you.'
  const more = items.length - limit
  return lines(
    ...items.slice(0, limit).flatMap((item) => [itemLine(item, now), `        ${originText(item, withRoots)}`]),
    more > 0 && `${more} older: ${command} inbox${withRoots ? ' --all' : ''} --limit ${items.length}`,
    `${command} answer <id> <words> · /reins resume <id> · ${command} dismiss <id|all>`,
  )
}

export function waitingLine(kinds: ItemKind[]): string | undefined {
  const counts = (['run', 'question', 'decision', 'job'] as const).flatMap((kind) => {
    const n = kinds.filter((each) => each === kind).length
    return n ? count(n, kind) : []
  })
  return counts.length
    ? `Waiting: ${counts.join(', ')}. See /reins inbox${kinds.includes('run') ? ' or /reins resume' : ''}`
    : undefined
}

export const answerBrief = ({ kind, detail }: Item, words: string): string =>
  lines(
    `Reins: the person has ${kind === 'question' ? 'answered a question that was parked' : 'overruled a decision that was made'} while they were away. Act on their answer.`,
    `<${kind}>\n${detail}\n</${kind}>`,
    `Their answer: ${words}`,
  )
