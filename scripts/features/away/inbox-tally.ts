import * as v from 'valibot'
import { readRun } from '../../session/run-files.ts'
import { ownPath, type Project, projectHomePath } from '../../store/project.ts'
import { tryRecord, updateRecord } from '../../store/record.ts'
import { fingerprint } from '../../text/paths.ts'
import { inboxPaths, readInbox } from './inbox-file.ts'
import type { ItemKind } from './inbox-items.ts'

/** A cache of what waits in the inbox, so that a session need not read every record as it starts. */
const TallySchema = v.object({
  /** The modification times of the watched folders and files. The cache holds while they stay the same. */
  stamp: v.string(),
  kinds: v.array(v.picklist(['question', 'decision', 'job'])),
  runs: v.array(v.string()),
  isLong: v.optional(v.boolean()),
})
type Tally = v.InferOutput<typeof TallySchema>

/** Fewer records than this are read faster than a tally would be written. */
const TALLY_FROM = 100
/** With more files than this, the count waits until the session has started. */
const LONG_FROM = 300

/** The kind of each open item, leaving out this session's own run. `afterStart` is awaited before a long count. */
export async function whatWaits(
  project: Project,
  session: string,
  afterStart?: () => Promise<void>,
): Promise<ItemKind[]> {
  const { runs: ids = [], kinds = [] } = (await currentTally(project, afterStart)) ?? {}
  // A run can end without changing any folder that is watched.
  const runs = await Promise.all(ids.slice(0, TALLY_FROM).map((id) => readRun(project, id).catch(() => undefined)))
  const over = runs.filter(
    (run) => !run || run.session === session || run.ended === 'done' || run.ended === 'aborted',
  ).length
  return [...Array<ItemKind>(ids.length - over).fill('run'), ...kinds]
}

async function currentTally(project: Project, afterStart?: () => Promise<void>): Promise<Tally | undefined> {
  const { files } = project
  const folders = [
    ...['runs', 'decisions', 'dispatch'].map((name) => ownPath(project, name)),
    projectHomePath(project, 'runs'),
  ]
  const watched = [...folders, ...inboxPaths(project)]
  const times = await Promise.all(watched.map(async (path) => (await files.stat(path))?.mtimeMs))
  if (!times.some(Boolean)) return undefined
  const stamp = times.join()
  const path = projectHomePath(project, `tally-${fingerprint(project.root)}.json`)
  const keep = (tally: Tally) => updateRecord(files, path, TallySchema, () => tally).catch(() => {})
  const { value: stored } = await tryRecord(files, path, TallySchema)
  if (stored?.stamp === stamp) return stored

  const isLong = stored?.isLong || (await Promise.all(folders.map(files.list))).flat().length > LONG_FROM
  if (isLong && !stored?.isLong) await keep({ stamp: '', kinds: [], runs: [], isLong })
  if (isLong) await afterStart?.()
  const { items, records } = await readInbox(project)
  const tally: Tally = {
    stamp,
    kinds: items.flatMap(({ kind }) => (kind === 'run' ? [] : kind)),
    runs: items.flatMap(({ run }) => run ?? []),
    isLong: isLong && records > LONG_FROM,
  }
  if (records >= TALLY_FROM || stored) await keep(tally)
  return tally
}
