import { baseName } from '../text/names.ts'
import { type Entry, isBuildOutput, type Unkept } from './entries.ts'
import type { Store } from './store.ts'

/** The files that a revert replaced, as a tree in its session's store. */
export interface Saved {
  owner: string
  tree: string
  permissions?: Record<string, number>
}

/** A revert or a restore, as it is handed to the script that touches the files. */
export interface RevertJob {
  store: Store
  /** The stores of other sessions that some of the entries are in. */
  others: string[]
  entries: Entry[]
  /** What has been deleted or cut short since the first entry, and is in no snapshot. */
  lost: Unkept[]
  /** For a restore, what its revert saved. For a revert, what an interrupted attempt at it saved. */
  saved?: Saved
  isRestore: boolean
  /** The files to put back. By default, all that the entries changed. */
  only?: string[]
  /** The `tree` of the plan, once the session has saved it. Without this, the job only plans and writes no file. */
  planned?: string
}

/** The first few paths of a list, and its full length. */
export interface Paths {
  first: string[]
  total: number
}

export interface RevertPlan extends Omit<Saved, 'owner'> {
  changed: Paths
  /** Files that someone else has changed since. */
  conflicts: Paths
  /** Files that are left alone, each with its reason. */
  spared: Paths
  /** For a restore over conflicts: the trees of those files before and after it. */
  overwritten?: { from: string; to: string }
}

/** A file in a tree, as git gives it: "<mode> <id>". An absent one is undefined. */
export type Version = string | undefined
export type Differences = Map<string, [from: Version, to: Version]>

/** What some entries did to one file. */
interface NetChange {
  before: Version
  after: Version
  /** Someone else changed the file between two of the entries. */
  isInterleaved?: boolean
  isByShell?: boolean
}

export function netChangesOf(
  entries: Entry[],
  compare: (from: string, to: string) => Differences,
): Map<string, NetChange> {
  const changes = new Map<string, NetChange>()
  for (const { from, to, by, except } of entries) {
    for (const [path, [before, after]] of from && to && from !== to ? compare(from, to) : []) {
      if (except?.includes(path)) continue
      const earlier = changes.get(path)
      changes.set(path, {
        before: earlier ? earlier.before : before,
        after,
        isInterleaved: earlier && (earlier.isInterleaved || earlier.after !== before),
        isByShell: earlier?.isByShell || by === 'shell',
      })
    }
  }
  return changes
}

/**
 * The files that may be all that is left of something lost: `mv .env .env.local`, `gzip dump.sql`. They are those with
 * its size or its name. If there are none, any file that the shell made could be it.
 */
export function lastCopies(
  lost: Unkept,
  changes: Map<string, NetChange>,
  statOf: (path: string) => { size: number; mtimeMs: number } | undefined,
): string[] {
  if (lost.size === 0) return []
  const made = [...changes].filter(([, { after, isByShell }]) => after && isByShell)
  const name = baseName(lost.path)
  const alike = made.filter(([path, { before }]) => {
    const { size = -1, mtimeMs = 0 } = statOf(path) ?? {}
    // A file that was there before can only have been moved over, which keeps the time too.
    if (before) return size === lost.size && Math.abs(mtimeMs - (lost.mtimeMs ?? 0)) < 1
    return size === lost.size || (name && baseName(path).includes(name))
  })
  return (alike.length || isBuildOutput(lost) ? alike : made.filter(([, { before }]) => !before)).map(([path]) => path)
}
