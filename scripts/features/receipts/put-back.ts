import type { Shadow } from './shadow.ts'
import type { Snapshot, Stretch } from './trail.ts'

/** A revert or a restore, as it is handed to the script that touches the files. */
export interface PutBack {
  shadow: Shadow
  stretches: Stretch[]
  /** The files as they are. */
  now: Snapshot
  /** For a restore: the tree from just before the revert. */
  restores?: string
  force: boolean
  isDryRun?: boolean
}

export interface PutBackResult {
  changed: string[]
  /** Files that somebody else has changed since, and files that cannot be written without losing something. */
  conflicts: string[]
  obstacles: string[]
  /** Ignored and oversized files. */
  spared: string[]
}

/** A file in a tree, as git gives it: "<mode> <id>". An absent one is undefined. */
export type TreeEntry = string | undefined
export type Differences = Map<string, [from: TreeEntry, to: TreeEntry]>

/** What each file is to become, and which have changed in a way that no stretch accounts for. No tree is an empty one. */
export function planPutBack(
  job: PutBack,
  compare: (from?: string, to?: string) => Differences,
): { wanted: Map<string, TreeEntry>; conflicts: string[] } {
  const span: Differences = new Map()
  const interleaved = new Set<string>()
  for (const { from, to } of job.stretches) {
    for (const [path, [before, after]] of compare(from.tree, to?.tree)) {
      const earlier = span.get(path)
      if (earlier && earlier[1] !== before) interleaved.add(path)
      span.set(path, [earlier ? earlier[0] : before, after])
    }
  }
  const entryIn = (tree: string | undefined) => {
    const all = compare(undefined, tree)
    return (path: string): TreeEntry => all.get(path)?.[1]
  }
  const [now, saved] = [entryIn(job.now.tree), entryIn(job.restores ?? job.now.tree)]
  const wanted = new Map<string, TreeEntry>()
  const conflicts: string[] = []
  for (const [path, [before, after]] of span) {
    const [target, expected] = job.restores ? [saved(path), before] : [before, after]
    if (now(path) === target) continue
    wanted.set(path, target)
    if (now(path) !== expected || (!job.restores && interleaved.has(path))) conflicts.push(path)
  }
  return { wanted, conflicts }
}
