import type { Stats } from 'node:fs'
import { basename } from 'pathe'
import { isBuildOutput, type Unrestorable } from '../../history/entries.ts'
import { shownPath } from '../../history/shown-paths.ts'
import { Folder } from './folder.ts'
import { idOf } from './git.ts'
import type { FolderJob } from './plan-files.ts'
import type { Version } from './undo.ts'

/** A changed file, by its shown path. */
interface Changed {
  path: string
  before: Version
  after: Version
  /** Whether what it was before can still be read. */
  isKept: boolean
  /** Set if a command made or changed it, and it is there now. */
  stats?: Stats
}

function changedIn({ place, at, objects, steps }: FolderJob): Changed[] {
  const folder = new Folder(place.store.top)
  const sizes = objects.sizesOf([...steps.values()].flatMap(({ steps: [first] }) => idOf(first?.before) || []))
  return [...steps].map(([path, { steps: own, isByShell }]) => {
    const [before, after] = [own[0]?.before, own.at(-1)?.after]
    const stats = after && isByShell ? folder.entryAt(path) : undefined
    return { path: shownPath(at, path), before, after, stats, isKept: sizes.has(idOf(before)) }
  })
}

/** The files that a command moved in from a place that no snapshot holds. */
function movedIn(folders: FolderJob[], all: Changed[]): Changed[] {
  /** For each content, when the turn began in which it first appeared. */
  const appeared = new Map<string, number>()
  for (const { objects, changes } of folders)
    for (const { turn = 0, ...change } of changes)
      for (const [, after] of objects.compare(change).values())
        appeared.set(idOf(after), Math.min(turn, appeared.get(idOf(after)) ?? turn))
  const kept = new Set(all.flatMap(({ before, isKept }) => (isKept ? idOf(before) : [])))
  // Moving a file keeps the time of its birth, which copying and unpacking do not.
  return all.filter(
    ({ after, stats }) =>
      stats?.birthtimeMs &&
      stats.nlink === 1 &&
      Math.max(stats.birthtimeMs, stats.mtimeMs) < (appeared.get(idOf(after)) ?? 0) &&
      !kept.has(idOf(after)),
  )
}

/** The files that could have been made from a lost one. */
function madeFrom(lost: Unrestorable, made: Changed[]): Changed[] {
  // `gzip dump.sql` leaves a file with its name, and a move one with its size. Failing those, any new file could be it.
  const name = !lost.path.endsWith('/') && basename(lost.path)
  const alike = made.filter(({ path, before, stats }) => {
    // A file that was there before can only have been moved over, which keeps the time too.
    if (before) return stats?.size === lost.size && Math.abs((stats?.mtimeMs ?? 0) - (lost.mtimeMs ?? 0)) < 1
    return stats?.size === lost.size || (name && basename(path).includes(name))
  })
  return alike.length || isBuildOutput(lost) ? alike : made.filter(({ before }) => !before)
}

/** The files that may be all that is left of something, by their shown paths, each with the reason to spare it. */
export function lastCopiesIn(folders: FolderJob[], lost: Unrestorable[]): Map<string, string> {
  const all = folders.flatMap(changedIn)
  const spared = new Map(movedIn(folders, all).map(({ path }) => [path, 'was moved here, and may be the only copy']))
  // A file whose old content the repository has dropped is as lost as one that was never stored.
  const dropped = all.flatMap(({ path, before, after, isKept }): Unrestorable[] =>
    before && !isKept && !after ? [{ path, why: 'too large', change: 'deleted' }] : [],
  )
  const made = all.filter(({ stats }) => stats)
  for (const each of [...lost, ...dropped].filter(({ size }) => size !== 0))
    for (const { path } of madeFrom(each, made)) spared.set(path, `may be all that is left of ${each.path}`)
  return spared
}
