import { notableUnkeptIn } from '../../history/changes.ts'
import {
  lastCopies,
  netChangesOf,
  type Paths,
  type RevertJob,
  type RevertPlan,
  type Version,
} from '../../history/revert-plan.ts'
import { MAX_FILE_BYTES } from '../../history/store.ts'
import { caseKey } from '../../text/names.ts'
import { Folder } from './folder.ts'
import { Objects } from './git.ts'

const shortened = (paths: string[]): Paths => ({ first: paths.slice(0, 50), total: paths.length })
const idOf = (version: Version): string => version?.slice(7) ?? ''

/**
 * Plans a revert or a restore, and carries it out if the job is `planned`. Every file that it would replace
 * or remove is first copied into the store, and one that cannot be is left alone.
 */
export function applyRevert(job: RevertJob): RevertPlan {
  const objects = new Objects(job.store, job.others)
  const folder = new Folder(job.store.top)
  const changes = netChangesOf(job.entries, (from, to) => objects.compare(from, to))
  const saved = job.saved && objects.filesOf(job.saved.tree)

  /** What each file is to become, and what it should be now. A restore skips those that its revert did not write. */
  const moves = new Map<string, { wanted: Version; expected: Version }>()
  for (const [path, { before, after }] of changes) {
    const move = job.isRestore ? { wanted: saved?.get(path), expected: before } : { wanted: before, expected: after }
    if (move.wanted !== move.expected && (job.only?.includes(path) ?? true)) moves.set(path, move)
  }

  const spared = new Map<string, string>()
  const spare = (path: string, why: string): void => void (moves.delete(path) && spared.set(path, why))
  if (!job.isRestore && !job.only) for (const { path, why } of notableUnkeptIn(job.entries)) spared.set(path, why)
  for (const lost of job.isRestore ? [] : job.lost)
    for (const path of lastCopies(lost, changes, (each) => folder.entryAt(each)))
      spare(path, `may be all that is left of ${lost.path}`)
  for (const path of [...moves.keys()]) {
    if (spared.has(path)) moves.delete(path)
    else if ((folder.entryAt(path)?.size ?? 0) > MAX_FILE_BYTES) spare(path, 'too large')
    else if (folder.isInRepository(path)) spare(path, 'a repository')
  }

  const isOnDisk = (path: string) => folder.entryAt(path)?.isFile() || folder.entryAt(path)?.isSymbolicLink()
  const present = [...moves.keys()].filter(isOnDisk)
  // Starting from the expected versions lets git keep their modes on a disk that has none.
  const now = objects.filesOf(objects.treeOf(present, (path) => moves.get(path)?.expected, present))
  for (const [path, { wanted }] of moves) if (now.get(path) === wanted) moves.delete(path)

  const removals = [...moves].flatMap(([path, { wanted }]) => (wanted ? [] : path))
  const removed = new Set(removals.map(caseKey))
  const sizes = objects.sizesOf([...moves.values()].flatMap(({ wanted }) => idOf(wanted) || []))
  function isInTheWay(other: string): boolean {
    // On a disk that ignores case, it may be there under another spelling.
    if (!folder.entryAt(other)) return !removed.has(caseKey(other))
    const willBeRemoved = now.has(other) && moves.has(other) && moves.get(other)?.wanted === undefined
    return !willBeRemoved
  }
  for (const [path, { wanted }] of [...moves]) {
    if (wanted && !sizes.has(idOf(wanted))) spare(path, 'the repository no longer has its old content')
    else if (wanted && !now.has(path) && folder.occupants(path).some(isInTheWay))
      spare(path, 'something else is in its way')
  }

  const conflicts = [...moves].flatMap(([path, { expected }]) =>
    now.get(path) !== expected || (!job.isRestore && changes.get(path)?.isInterleaved) ? path : [],
  )
  // The tree that a restore goes back to. An untouched file gets its `before` version, so that a restore skips it.
  const tree = objects.treeOf([...changes.keys()], (path) => {
    if (moves.has(path)) return now.get(path)
    return saved ? saved.get(path) : changes.get(path)?.before
  })
  const permissions = [...moves.keys()].flatMap((path) => {
    const entry = folder.entryAt(path)
    return entry?.isFile() && (entry.mode & 0o244) !== 0o244 ? [[path, entry.mode & 0o777]] : []
  })
  const plan: RevertPlan = {
    tree,
    permissions: { ...job.saved?.permissions, ...Object.fromEntries(permissions.slice(0, 1000)) },
    // When single files are put back, the history has to know each one.
    changed: job.only ? { first: [...moves.keys()], total: moves.size } : shortened([...moves.keys()]),
    conflicts: shortened(conflicts),
    spared: shortened([...spared].map(([path, why]) => `${path} (${why})`)),
  }
  if (job.isRestore && conflicts.length) {
    const from = objects.treeOf(conflicts, (path) => now.get(path))
    plan.overwritten = { from, to: objects.treeOf(conflicts, (path) => moves.get(path)?.wanted) }
  }
  if (!job.planned) return plan
  if (job.planned !== tree) throw new Error('the files changed just now, and none was touched')

  const recorded = job.isRestore ? [job.saved?.permissions] : job.entries.map((each) => each.permissions).reverse()
  const earlier = new Map(recorded.flatMap((each) => Object.entries(each ?? {})))
  const writes = [...moves].flatMap(([path, { wanted }]) => (wanted ? { path, wanted } : []))
  const ids = writes.map(({ wanted }) => idOf(wanted))
  const contents = objects.contents(ids, sizes)
  for (const path of removals) folder.remove(path)
  for (const { path, wanted } of writes)
    folder.write(path, wanted.slice(0, 6), contents.next().value ?? Buffer.alloc(0), earlier.get(path))
  return plan
}
