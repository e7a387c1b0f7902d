import { dirname } from 'pathe'
import { outputOf } from '../store/programs.ts'
import type { Entry, FolderChange, Unrestorable } from './entries.ts'
import type { Scan } from './scan.ts'
import type { Machine, Store } from './store.ts'

// The jobs that need Node, with what each is given and gives back.

/** A repository at one moment, apart from its files. */
export interface GitState {
  /** The commit that is checked out. It is empty before the first commit. */
  head: string
  /** Each branch and stash with its commit. `HEAD` has the full name of its branch, or a commit if it is detached. */
  refs: Record<string, string>
  /** The branches that other worktrees have checked out. What happens to those is not this folder's. */
  elsewhere: string[]
  /** The id of the `Staging` that the script has saved. It is empty if nothing is staged or in progress. */
  staging: string
  /** While this stays the same, so does the staging. */
  stamp: string
  /** The number of lines in git's log of `HEAD`. */
  logLength?: number
}

/** The copies of what lies at some full paths, at one moment. */
export interface Copies {
  store: Store
  roots: string[]
  tree: string
  bytes: number
  permissions: FolderChange['permissions']
  /** What was not copied. */
  left: Scan['watched']
}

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
  unrestorable: Unrestorable[]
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

/** What the script needs to bring the snapshots within their size limit. */
export interface TidyJob {
  /** Reins' folder in the user's Claude Code folder, and the folder of this session's snapshots within it. */
  home: string
  own: string
  maxBytes: number
  /** This session's stores, and the objects that each entry needs in them. */
  stores: { store: Store; needs: { id: number; object: string }[] }[]
}

/** The jobs of `history.mjs`. They need Node, since the mod cannot read or set a file's mode, or make a link. */
export interface Jobs {
  /** Saves what is staged and in progress, and returns its id. */
  saveStaging(job: { store: Store; head: string }): string
  /** Copies the files at and under these full paths, but for those in `except`. */
  copy(job: { store: Store; roots: string[]; except: string[]; maxBytes: number }): Omit<Copies, 'roots' | 'store'>
  /** Two trees whose difference is what these changes come to, less what others did between them. */
  netChange(job: { store: Store; others: string[]; changes: Pick<Entry, 'from' | 'to' | 'except'>[] }): {
    from: string
    to: string
  }
  /** Works out a revert, and saves all that it would replace. It changes nothing of the person's. */
  planRevert(job: RevertJob): RevertPlan
  applyRevert(job: Pick<RevertJob, 'places'> & Pick<RevertPlan, 'changes' | 'wanted'>): null
  /** Prunes snapshots. Returns the id of the oldest entry whose objects were kept, or 0 if all were. */
  tidy(job: TidyJob): number
}

/** Hands a job to `history.mjs`, which lies beside the Reins script. */
export async function runScript<Name extends keyof Jobs>(
  { run, bin }: Machine,
  name: Name,
  job: Parameters<Jobs[Name]>[0],
): Promise<ReturnType<Jobs[Name]>> {
  const argv = ['node', `${dirname(bin)}/history.mjs`, name]
  return JSON.parse(await outputOf(run, { argv, stdin: JSON.stringify(job), timeoutMs: 600_000 }))
}
