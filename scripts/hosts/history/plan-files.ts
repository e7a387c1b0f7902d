import ignore from 'ignore'
import { basename } from 'pathe'
import type { FolderChange } from '../../history/entries.ts'
import type { Place, RevertJob, Undoable } from '../../history/script.ts'
import { shownPath } from '../../history/shown-paths.ts'
import { MAX_FILE_BYTES } from '../../history/store.ts'
import { caseKey, foldersOf } from '../../text/paths.ts'
import { Folder } from './folder.ts'
import { idOf, type Objects } from './git.ts'
import { appendStep, type Step, undo, type Version } from './undo.ts'

/** What some changes did to one file. */
interface FileSteps {
  steps: Step[]
  isUnsure?: boolean
  isByShell?: boolean
}

/** One folder of a revert, with the changes to take back in it. */
export interface FolderJob {
  place: Place
  at: Pick<FolderChange, 'owner' | 'folder' | 'base' | 'isCopy'>
  objects: Objects
  changes: Undoable[]
  steps: Map<string, FileSteps>
}

const MAY_BE_YOURS = 'may be yours'
export const OVERLAPS = 'changed since'

export function fileStepsOf(
  objects: Objects,
  at: FolderJob['at'],
  changes: Undoable[],
  { only, keep, saved }: RevertJob,
): FolderJob['steps'] {
  const files = new Map<string, FileSteps>()
  const wanted = only && new Set(only)
  for (const { by, isUnsure, except, ...change } of changes) {
    for (const [path, [before, after]] of objects.compare(change)) {
      if (except?.includes(shownPath(at, path)) || wanted?.has(shownPath(at, path)) === false) continue
      const file = files.get(path) ?? { steps: [] }
      file.isUnsure ||= isUnsure
      file.isByShell ||= by === 'shell'
      if (!(isUnsure && keep)) appendStep(file.steps, { before, after })
      files.set(path, file)
    }
  }
  if (!saved) return files
  const replaced = objects.filesOf(saved.tree)
  for (const [path, { steps }] of files)
    files.set(path, { steps: [{ before: replaced.get(path), after: steps[0]?.before }] })
  return files
}

/** What goes back of one folder's files. `reasonToSpare` takes a shown path. */
export function planFiles(
  { place, at, objects, steps }: FolderJob,
  reasonToSpare: (path: string) => string | undefined,
  keep?: boolean,
): {
  change: Pick<FolderChange, 'from' | 'to' | 'permissions'>
  overwritten?: Pick<FolderChange, 'from' | 'to'>
  changed: string[]
  removed: string[]
  conflicts: string[]
  unsure: string[]
  spared: Map<string, string>
} {
  const folder = new Folder(place.store.top)
  const spared = new Map<string, string>()
  /** A large file that a revert itself brought back from a commit can go again. */
  function isTooLarge(path: string, expected: Version): boolean {
    const { size = 0 } = folder.entryAt(path) ?? {}
    return size > MAX_FILE_BYTES && !(expected && objects.sizesOf([idOf(expected)]).get(idOf(expected)) === size)
  }
  const paths = [...steps].flatMap(([path, { steps: own, isUnsure }]) => {
    const why =
      reasonToSpare(shownPath(at, path)) ??
      (isTooLarge(path, own.at(-1)?.after) ? 'too large' : undefined) ??
      (!at.isCopy && folder.isInRepository(path) ? 'a repository' : undefined)
    const hasChanged = own.some(({ before, after }) => before !== after)
    if (isUnsure && keep) spared.set(path, MAY_BE_YOURS)
    if (why && hasChanged) spared.set(path, why)
    return why || !hasChanged ? [] : path
  })

  const now = objects.onDisk(folder, paths, (path) => steps.get(path)?.steps.at(-1)?.after)
  const moves = new Map<string, Version>()
  const overlaps = new Set<string>()
  for (const path of paths) {
    const { version, isConflict } = undo(steps.get(path)?.steps ?? [], now.get(path), objects.merge)
    if (isConflict && keep) spared.set(path, OVERLAPS)
    else if (version !== now.get(path)) moves.set(path, version)
    if (isConflict) overlaps.add(path)
  }

  const removed = new Set([...moves].flatMap(([path, wanted]) => (wanted ? [] : caseKey(path))))
  const sizes = objects.sizesOf([...moves.values()].flatMap((wanted) => idOf(wanted) || []))
  function isInTheWay(other: string): boolean {
    // On a disk that ignores case, it may be there under another spelling.
    if (!folder.entryAt(other)) return !removed.has(caseKey(other))
    return !(now.has(other) && moves.has(other) && moves.get(other) === undefined)
  }
  const spare = (path: string, why: string): void => void (moves.delete(path) && spared.set(path, why))
  for (const [path, wanted] of [...moves]) {
    if (wanted && !sizes.has(idOf(wanted))) spare(path, 'the repository no longer has its old content')
    else if (wanted && !now.has(path) && folder.occupants(path).some(isInTheWay))
      spare(path, 'something else is in its way')
  }

  const changed = [...moves.keys()]
  // A file is replaced, never written into, since its other names may be anybody's.
  for (const path of folder.withOtherNames(changed))
    if (moves.get(path)) spared.set(path, 'its other hard links keep the change')
  const treesOf = (some: string[]) => ({
    from: objects.treeOf(some, (path) => now.get(path)),
    to: objects.treeOf(some, (path) => moves.get(path)),
  })
  const conflicts = changed.filter((path) => overlaps.has(path))
  return {
    change: { ...treesOf(changed), permissions: folder.permissionsOf(changed) },
    overwritten: conflicts.length ? treesOf(conflicts) : undefined,
    changed,
    removed: changed.filter((path) => !moves.get(path)),
    conflicts,
    unsure: keep ? [] : changed.filter((path) => steps.get(path)?.isUnsure),
    spared,
  }
}

/** The permissions and the folders from before the first change. A folder that the changes made is not among them. */
export function permissionsWanted({ objects, changes, steps }: FolderJob): FolderChange['permissions'] {
  const wanted = new Map<string, number>()
  const made = new Set<string>()
  for (const { permissions = {}, ...change } of changes) {
    for (const [path, mode] of Object.entries(permissions))
      if (!wanted.has(path) && !made.has(path)) wanted.set(path, mode)
    for (const [path, [before]] of objects.compare(change))
      if (!before && steps.has(path)) for (const folder of foldersOf(path)) made.add(`${folder}/`)
  }
  return Object.fromEntries(wanted)
}

/** Of these shown paths of build output, those that would show in `git status` once an ignore file has gone back. */
export function noLongerIgnored(
  { at, objects }: FolderJob,
  change: Pick<FolderChange, 'from' | 'to'>,
  output: string[],
): string[] {
  return [...objects.compare(change)].flatMap(([file, versions]) => {
    if (basename(file) !== '.gitignore') return []
    const [now, wanted] = versions.map((version) => ignore().add(version ? objects.read(idOf(version)).toString() : ''))
    const folder = shownPath(at, file.slice(0, -'.gitignore'.length))
    return output.filter((path) => {
      const inside = path.startsWith(folder) ? path.slice(folder.length) : ''
      return ignore.isPathValid(inside) && now?.ignores(inside) && !wanted?.ignores(inside)
    })
  })
}
