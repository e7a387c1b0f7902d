import { isAtOrUnder, resolvedPath } from '../text/paths.ts'
import { isForeground, type StartedCall } from './calls.ts'
import { changesFiles, type NewEntry } from './entries.ts'
import { shownPath } from './shown-paths.ts'
import type { Found } from './tracker.ts'

// From what a measuring finds to entries of the history.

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
  const shown = unkept?.map((each) => ({ ...each, path: shownPath(place, each.path) || `${folder}/` }))
  if (!call || author === 'other') return { by: 'other', turn: 0, ...place, ...found, unkept: shown }
  const by = author !== 'unsure' ? author : isInTurn ? 'shell' : 'other'
  return { ...entryOf(owner, call), by, isUnsure: author === 'unsure' || undefined, ...place, ...found, unkept: shown }
}

/** Drops from an entry the changes that its snapshots lack, but that copies or another folder's snapshots hold. */
export function withoutCovered(entry: NewEntry, calls: StartedCall[]): NewEntry[] {
  if (!entry.unkept || entry.by === 'other') return [entry]
  const roots = calls.flatMap(({ copies }) => copies?.roots ?? [])
  const uncovered = entry.unkept.filter(({ path, why, change }) => {
    const full = resolvedPath(entry.base ?? entry.folder, path).replace(/\/$/, '')
    if (why === 'a repository') return change !== 'changed' || !calls.some(({ tops }) => tops.includes(full))
    return !roots.some((root) => isAtOrUnder(root, full))
  })
  if (uncovered.length) return [{ ...entry, unkept: uncovered }]
  const rest = { ...entry, unkept: undefined }
  return changesFiles(rest) ? [rest] : []
}
