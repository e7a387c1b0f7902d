import type { Run } from '../../core/run/run.ts'
import { stepsLeft } from '../../core/run/tree.ts'
import { fingerprint } from '../../text/names.ts'
import { clip, lines, oneLine, quoted } from '../../text/plain.ts'
import { planListing } from '../pace/banners.ts'
import { progress, stepName } from '../pace/step-names.ts'
import type { LogEntry } from '../unattended/entry.ts'
import type { Job } from '../unattended/jobs.ts'

export type ItemKind = 'run' | 'question' | 'decision' | 'job'

/** Something that waits for the person. */
export interface Item {
  id: string
  kind: ItemKind
  /** One line, and all that there is to say. */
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

export function itemsOf(
  root: string,
  { runs, entries, jobs }: { runs: Run[]; entries: LogEntry[]; jobs: (Job & { log: string })[] },
): Item[] {
  const tasks = new Map(jobs.map(({ session, task }) => [session, task]))
  const origin = (session: string | undefined) => {
    const task = session && tasks.get(session)
    return {
      root,
      session,
      from: task ? `job ${quoted(clip(task, 40))}` : session ? `session ${oneLine(session).slice(0, 8)}` : 'a script',
    }
  }
  const ofRuns = runs.flatMap((run): Item[] => {
    const [next] = stepsLeft(run).filter(({ isParent }) => !isParent)
    const step = next ?? run.steps.find(({ status }) => status === 'rejected')
    if (!step || (run.ended && run.ended !== 'rejected')) return []
    const text = `${run.skill ? `${oneLine(run.skill.name)}: ` : ''}${run.ended ? 'rejected' : 'stopped'} at ${stepName(run, step)}, ${progress(run)}`
    // A run that is taken up and left again waits anew, even if it was dismissed before.
    return [
      {
        id: idOf(`run ${run.id} ${run.startedAt}`),
        kind: 'run',
        text,
        detail: lines(text, planListing(run)),
        at: run.startedAt ?? 0,
        run: run.id,
        ...origin(run.session),
      },
    ]
  })
  const ofEntries = entries.flatMap((entry): Item[] => {
    if (entry.kind === 'decision' && entry.isSeen) return []
    const text = oneLine(entry.kind === 'parked' ? entry.question : `Chose ${entry.chose} over ${entry.over}`)
    const more =
      entry.kind === 'parked'
        ? [
            entry.options.length > 0 && `Options: ${entry.options.join('; ')}`,
            entry.advised && `Taken meanwhile: ${entry.advised}`,
          ]
        : [`Because: ${entry.because}`, `Risk: ${entry.risk}`, `Fix if wrong: ${entry.fix}`]
    const detail = lines(text, ...more.map((line) => line && oneLine(line)))
    return [
      {
        id: idOf(`${entry.at} ${entry.session} ${text}`),
        kind: entry.kind === 'parked' ? 'question' : 'decision',
        text,
        detail,
        at: entry.at,
        ...origin(entry.session),
      },
    ]
  })
  const ofJobs = jobs.flatMap(({ id, state, task, cause, startedAt, session, log }): Item[] => {
    const text = `${state}: ${quoted(task)}${cause ? `, ${oneLine(cause)}` : ''}`
    return state === 'running'
      ? []
      : [
          {
            id: idOf(`job ${id}`),
            kind: 'job',
            text,
            detail: lines(text, `Log: ${oneLine(log)}`),
            at: startedAt,
            ...origin(session),
            from: `job ${id}`,
          },
        ]
  })
  return [...ofRuns, ...ofEntries, ...ofJobs].sort((a, b) => b.at - a.at)
}
