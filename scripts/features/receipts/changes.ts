import type { Context } from '../../core/work.ts'
import type { Launch } from '../../store/programs.ts'
import { outputOf } from '../../store/programs.ts'
import type { Project } from '../../store/project.ts'
import type { Shadow } from './shadow.ts'
import { inShadow, shadowOf } from './shadow.ts'
import type { Stretch } from './trail.ts'

export interface FileChange {
  path: string
  /** What happened besides a change of lines: "new", "deleted", "renamed from a.ts", "mode". */
  note?: string
  /** Absent for a binary file. */
  lines?: [added: number, removed: number]
}

/** Git's comparison of the two ends of a stretch. */
export const comparing = (shadow: Shadow, { from, to }: Stretch, ...options: string[]): Launch =>
  inShadow(shadow, ['diff-tree', '-r', '--ignore-submodules', ...options, from.tree ?? '', to?.tree ?? ''], true)

/** The launches that print the patch of some stretches, in an order that `git apply` takes. */
export const patchLaunches = (
  project: Project,
  owner: string,
  stretches: Stretch[],
  ...options: string[]
): Promise<Launch[]> =>
  Promise.all(
    stretches.map(async (each) => comparing(await shadowOf(project, owner, each.folder), each, '-p', '-M', ...options)),
  )

const NOTES: Record<string, string> = { A: 'new', D: 'deleted', T: 'link or file' }

/** What changed in some stretches, with each file once. */
export async function changesIn(
  { project, ports }: Context,
  owner: string,
  stretches: Stretch[],
): Promise<FileChange[]> {
  const changes = new Map<string, FileChange>()
  for (const stretch of stretches.filter(({ from, to }) => from.tree !== to?.tree)) {
    const launch = comparing(await shadowOf(project, owner, stretch.folder), stretch, '-z', '-M', '--raw', '--numstat')
    for (const change of parsed((await outputOf(ports.run, launch)).split('\0'))) {
      const { note = change.note, lines: [added, removed] = [0, 0] } = changes.get(change.path) ?? {}
      const lines = change.lines && ([added + change.lines[0], removed + change.lines[1]] as [number, number])
      // A file that was deleted and is back has only changed.
      const now = change.note === 'deleted' ? change.note : note === 'deleted' ? undefined : note
      changes.set(change.path, { path: change.path, note: now, lines })
    }
  }
  for (const path of leftOutIn(stretches)) changes.set(path, { path, note: 'too large to keep' })
  return [...changes.values()]
}

/** The files that changed, but that a snapshot does not hold. */
export const leftOutIn = (stretches: Stretch[]): string[] =>
  stretches.flatMap(({ from, to }) =>
    from.tree && to?.tree
      ? Object.keys({ ...from.leftOut, ...to.leftOut }).filter((path) => from.leftOut[path] !== to.leftOut[path])
      : [],
  )

/** Git prints a raw entry for every file, and then their line counts in the same order. */
function parsed(fields: string[]): FileChange[] {
  const changes: FileChange[] = []
  let at = 0
  while (fields[at]?.startsWith(':')) {
    const [oldMode, newMode, , , status = ''] = fields[at++]?.slice(1).split(' ') ?? []
    const renamed = status.startsWith('R') ? `renamed from ${fields[at++]}` : undefined
    const mode = oldMode === newMode ? undefined : newMode === '100755' ? 'now executable' : 'no longer executable'
    changes.push({ path: fields[at++] ?? '', note: renamed ?? NOTES[status] ?? mode })
  }
  for (const change of changes) {
    const [added = '', removed = '', path] = fields[at++]?.split('\t') ?? []
    if (path === '' && change.note?.startsWith('renamed')) at += 2
    if (added !== '-') change.lines = [Number(added), Number(removed)]
  }
  return changes
}
