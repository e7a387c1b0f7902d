import type { Entry, FolderChange, Unrestorable } from './entries.ts'
import type { GitState } from './git-state.ts'
import type { Store } from './store.ts'

/** A folder that a revert works in. */
export interface Place {
  /** This session's store for it. */
  store: Store
  isCopy?: boolean
  /** The names that the changes have for it, and the stores that hold their snapshots. */
  folders: string[]
  others: string[]
  /** Its repository as it is now. */
  git?: GitState
}

/** A change to take back: an entry, or for a restore what its revert did. */
export type Undoable = FolderChange & Partial<Pick<Entry, 'by' | 'turn' | 'isUnsure' | 'except'>>

export interface RevertJob {
  /** The session that reverts. */
  owner: string
  places: Place[]
  /** Oldest first. */
  changes: Undoable[]
  /** What the same work changed that is in no snapshot. */
  unkept: Unrestorable[]
  /** The build output that it made. */
  output: string[]
  /** What has been deleted or cut short since the first change, and is in no snapshot. */
  lost: Unrestorable[]
  /** The files to put back. By default, all that were changed, and git's state with them. */
  only?: string[]
  /** Leave alone what overlaps with someone else's edits, and what may be theirs. */
  keep?: boolean
  /** An earlier attempt may have been interrupted. */
  isRetry?: boolean
  /**
   * Formats 2 and 3 kept of a revert only this tree of the files that it replaced. To restore it, `changes` are the
   * entries that it took back.
   */
  saved?: { tree: string; permissions?: FolderChange['permissions'] }
}

/** The first few paths of a list, and its full length. */
export interface Paths {
  first: string[]
  total: number
}

export interface RevertPlan {
  /** What the revert does to each folder. A restore is the revert of these. */
  changes: FolderChange[]
  /** For each of them, the permissions to give. */
  wanted: FolderChange['permissions'][]
  changed: Paths
  /** Those of the changed files that go away. */
  removed: Paths
  /** Files where someone else's later edits overlap with what goes back. */
  conflicts: Paths
  /** Files that may be someone else's work. */
  unsure: Paths
  /** What is left alone, each with its reason. */
  spared: Paths
  /** What happens in git, a line for each thing, and what cannot. */
  git: string[]
  gitLeft: string[]
  /** The part of `changes` that replaces the conflicts. */
  overwritten: FolderChange[]
}
