import type { Project } from '../store/project.ts'
import { isAtOrUnder, parentOf, pathWithin, resolvedPath } from '../text/names.ts'
import { callsFile, isForeground, type StartedCall } from './calls.ts'
import { changesFiles, hasBuildName, type NewEntry, type Unkept } from './entries.ts'
import { changedSince } from './find.ts'
import { mayBeMeasured } from './reach.ts'
import { isOurs } from './scan.ts'
import { shownPath } from './shown-paths.ts'
import type { Snapshot } from './snapshot.ts'
import type { Machine } from './store.ts'
import type { Found } from './tracker.ts'

// From what a measuring finds to entries of the history.

const MAX_UNSEEN = 20

/** An entry that says no more than that this call was made. */
export const entryOf = (
  owner: string,
  { mainCall, label, prompt, isEdit, tops: [folder = ''] }: StartedCall,
): NewEntry => ({
  by: isEdit ? 'edit' : 'shell',
  ...label,
  prompt,
  call: mainCall,
  owner,
  folder,
})

/**
 * The entry for what was found in a folder while these calls ran. What a background command may have done is its
 * turn's, even a turn that is over. Outside a turn it is taken for the person's work, but for the doubt.
 */
export function entryFor(
  owner: string,
  [folder, ownTop]: [string, string],
  { author, paths: _paths, hasRemoved: _hasRemoved, unkept, ...found }: Found,
  calls: StartedCall[],
  isInTurn: boolean,
): NewEntry {
  const active = calls.filter(({ isBackground }) => !isBackground)
  const call =
    (author === 'unsure' ? active.find(isForeground) : active[0]) ?? calls.findLast(({ isBackground }) => isBackground)
  const [own = ownTop] = call?.tops ?? []
  const place = { owner, folder, base: own === folder ? undefined : own }
  const shown = unkept?.map((each) => ({ ...each, path: shownPath(place, each.path) || './' }))
  if (!call || author === 'other') return { by: 'other', turn: 0, ...place, ...found, unkept: shown }
  const by = author !== 'unsure' ? author : isInTurn ? 'shell' : 'other'
  return { ...entryOf(owner, call), by, isUnsure: author === 'unsure' || undefined, ...place, ...found, unkept: shown }
}

/** Drops from an entry the changes that its snapshots lack, but that copies or another folder's snapshots hold. */
export function withoutCovered(entry: NewEntry, calls: StartedCall[]): NewEntry[] {
  if (!entry.unkept || entry.by === 'other') return [entry]
  const roots = calls.flatMap(({ copies }) => copies?.roots ?? [])
  const unkept = entry.unkept.filter(({ path, why, change }) => {
    const full = resolvedPath(entry.base ?? entry.folder, path).replace(/\/$/, '')
    if (why === 'a repository') return change !== 'changed' || !calls.some(({ tops }) => tops.includes(full))
    return !roots.some((root) => isAtOrUnder(root, full) || (change === 'changed' && parentOf(root) === full))
  })
  if (unkept.length) return [{ ...entry, unkept }]
  const rest = { ...entry, unkept: undefined }
  return changesFiles(rest) ? [rest] : []
}

/** What a command has changed inside ignored folders, and in added folders that have no snapshot. */
export async function unseenChanges(
  { project, run }: Machine,
  owner: string,
  call: StartedCall,
  snapshots: Snapshot[],
  added: string[],
): Promise<NewEntry[]> {
  const [own = '', ...others] = call.tops
  const ignored = snapshots.flatMap(({ store, watched }) =>
    Object.keys(watched)
      .filter((path) => path.endsWith('/') && watched[path]?.why === 'ignored' && !hasBuildName(path))
      .map((path) => `${store.top}/${path.slice(0, -1)}`),
  )
  const outside = added.filter((folder) => isApart(project, folder, call.tops))
  const changed = await changedSince(run, [...ignored, ...outside], callsFile(project, owner))
  const unkept = changed.flatMap((full): Unkept[] => {
    const folder = [...ignored, ...outside].find((each) => isAtOrUnder(each, full)) ?? ''
    const isMeasured = others.some((top) => isAtOrUnder(folder, top) && isAtOrUnder(top, full))
    if (isMeasured || hasBuildName(pathWithin(folder, full) ?? '') || isOurs(project, own, pathWithin(own, full) ?? ''))
      return []
    const why = outside.includes(folder) ? 'outside the project' : 'ignored'
    return [{ path: pathWithin(own, full) ?? full, why, change: 'changed' }]
  })
  return unkept.length ? [{ ...entryOf(owner, call), unkept: unkept.slice(0, MAX_UNSEEN) }] : []
}

const isApart = (project: Project, folder: string, tops: string[]): boolean =>
  mayBeMeasured(project, folder) &&
  !isAtOrUnder(folder, project.home) &&
  !tops.some((top) => isAtOrUnder(top, folder) || isAtOrUnder(folder, top))
