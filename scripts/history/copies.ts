import ignore from 'ignore'
import { basename, dirname } from 'pathe'
import type { Target } from '../language/shell/effects.ts'
import { tryStat } from '../store/files.ts'
import { isAtOrUnder, pathWithin, resolvedPath } from '../text/paths.ts'
import type { StartedCall } from './calls.ts'
import { type FolderChange, hasBuildName, type Unrestorable } from './entries.ts'
import { watchedAs } from './scan.ts'
import { type Copies, runScript } from './script.ts'
import { shownPath } from './shown-paths.ts'
import { type Snapshot, unrestorableChanges } from './snapshot.ts'
import { askRepository, pathsIn, type Recording, storeAt } from './store.ts'

// Snapshots skip ignored and outside files. Those that a call is about to change are copied before it and after it, to
// a store of their own whose folder is the whole disk. To a revert, that is a folder like any other.

/** The innermost of the snapshots' folders that holds a path. */
const snapshotAt = (snapshots: Snapshot[], path: string): Snapshot | undefined =>
  snapshots
    .filter(({ store }) => isAtOrUnder(store.top, path))
    .sort((a, b) => b.store.top.length - a.store.top.length)[0]

/** The ignored files and folders at or under a path, apart from build output. */
function ignoredAt(snapshots: Snapshot[], { path, isRemoved, except = [] }: Target): string[] {
  const { store, watched } = snapshotAt(snapshots, path) ?? {}
  if (!store || !watched) return []
  const inside = pathWithin(store.top, path) ?? ''
  const covering = [inside, `${inside}/`].find((each) => watchedAs(watched, each)?.why === 'ignored')
  // `data/train.log` is no build output if `data/` is what is ignored, though a log that is written to is.
  const isInData = isRemoved && covering && watchedAs(watched, `${dirname(inside)}/`)
  const nameOf = (each: string): string => (isInData ? `${each}/` : each)
  const under = Object.keys(watched).filter(
    (each) => watched[each]?.why === 'ignored' && (!inside || each.startsWith(`${inside}/`)),
  )
  return (covering ? [covering] : under)
    .filter((each) => !hasBuildName(nameOf(each)) && !(except.length && ignore().add(except).ignores(each)))
    .map((each) => `${store.top}/${each}`.replace(/\/$/, ''))
}

/** Copies what lies at these paths, if there are any. What was left out `before` stays out. */
async function copy(recording: Recording, paths: string[], before?: Copies): Promise<Copies | undefined> {
  const { project, owner, maxBytes } = recording
  // Git stores no path that leads through a `.git`.
  const roots = [...new Set(paths)].filter((path) => !path.includes('/.git/'))
  const [first] = roots
  if (!first) return undefined
  const store = before?.store ?? storeAt(project, owner, first.slice(0, first.indexOf('/') + 1))
  const except = Object.keys(before?.left ?? {})
  return { store, roots, ...(await runScript(recording, 'copy', { store, roots, except, maxBytes })) }
}

/** Whether a path is ignored, and is taken for build output by its name. */
export function isOutputAt(snapshots: Snapshot[], path: string): boolean {
  const { store, watched = {} } = snapshotAt(snapshots, path) ?? {}
  const inside = (store && pathWithin(store.top, path)) ?? ''
  return watchedAs(watched, inside)?.why === 'ignored' && hasBuildName(inside)
}

/** What is not committed in the worktrees that a call removes. One that was made in this turn has nothing to go back to. */
async function uncommittedAt(
  { project, run }: Recording,
  snapshots: Snapshot[],
  { writes, label }: StartedCall,
): Promise<string[]> {
  const lists = snapshots.map(async ({ store }) => {
    const { top, gitDir } = store
    const isRemoved = writes.some(({ path, isRemoved }) => isRemoved && isAtOrUnder(path, top))
    const link = isRemoved && top !== snapshots[0]?.store.top && (await project.files.stat(`${gitDir}/commondir`))
    if (!link || link.mtimeMs >= label.turn) return []
    const listings = [
      ['ls-files', '-z', '--modified', '--others', '--exclude-standard'],
      ['diff-index', '-z', '--cached', '--name-only', 'HEAD', '--'],
    ].map((args) => askRepository(run, store, args))
    return pathsIn((await Promise.all(listings)).join('')).map((path) => resolvedPath(top, path))
  })
  return (await Promise.all(lists)).flat()
}

/** Copies what a call is about to change, as far as no snapshot holds it. */
export async function copyBefore(
  recording: Recording,
  snapshots: Snapshot[],
  call: StartedCall,
): Promise<Copies | undefined> {
  const skipped = call.writes.map(async (target) => {
    const { path, isRemoved } = target
    // A file that is written over by name may be a person's own, even in a folder such as `build/`.
    const mayBeOwn = !isRemoved && isOutputAt(snapshots, path) && !hasBuildName(basename(path))
    const isOwn = mayBeOwn && (await tryStat(recording.project.files, path))?.kind === 'file'
    return isOwn || !snapshotAt(snapshots, path) ? path : ignoredAt(snapshots, target)
  })
  return copy(recording, (await Promise.all([...skipped, uncommittedAt(recording, snapshots, call)])).flat())
}

/** Copies the same paths again, and the ignored files that the call has made. `change` is how they differ. */
export async function copyAfter(
  recording: Recording,
  snapshots: Snapshot[],
  { writes, copies: before, tops }: { writes: Target[]; copies?: Copies; tops: string[] },
): Promise<{ copies: Copies; change: FolderChange & { unkept?: Unrestorable[] } } | undefined> {
  // A path that was outside may be in a worktree by now, whose snapshots hold it.
  const isInNewFolder = (path: string): boolean =>
    !tops.includes(snapshotAt(snapshots, path)?.store.top ?? `${tops[0]}`)
  const all = [...(before?.roots ?? []), ...writes.flatMap((target) => ignoredAt(snapshots, target))]
  const paths = all.filter((path) => !isInNewFolder(path))
  const copies = await copy(recording, paths, before)
  if (!copies) return undefined
  const { project, owner } = recording
  const { store } = copies
  const from = before?.tree ?? EMPTY_TREE
  const { permissions } = before ?? {}
  const change = { owner, folder: store.top, base: tops[0], isCopy: true, from, to: copies.tree, permissions }
  const unrestorable = await unrestorableChanges(project.files, store, before?.left ?? {}, copies.left)
  const shown = unrestorable.map((each) => ({ ...each, path: shownPath(change, each.path) }))
  return { copies, change: { ...change, unkept: shown.length ? shown : undefined } }
}

/** Git knows this tree without having stored it. */
const EMPTY_TREE = '4b825dc642cb6eb9a060e54bf8d69288fbee4904'
