import { type Launch, outputOf } from '../store/programs.ts'
import type { Project } from '../store/project.ts'
import { listed, quoted } from '../text/plain.ts'
import { isBuildOutput, isSameSeries, type NewEntry, type Span, spansOf, type Unkept } from './entries.ts'
import { borrowing, existingStoreOf, type Machine } from './store.ts'

export interface FileChange {
  path: string
  /** What happened besides a change of lines: "new", "deleted", "renamed from a.ts", "mode". */
  note?: string
  renamedFrom?: string
  /** The ids of its content before and after. */
  ids: [string, string]
  /** Absent for a binary file. */
  lines?: [added: number, removed: number]
}

/** The path of a changed file, and its old path if it was renamed. */
export const pathsOf = ({ path, renamedFrom }: FileChange): string[] => (renamedFrom ? [path, renamedFrom] : [path])

/** Git's comparison of the two ends of a span. */
export async function comparing(
  project: Project,
  { owner, folder, from, to, except = [] }: Span,
  ...options: string[]
): Promise<Launch> {
  const store = await existingStoreOf(project, owner, folder)
  // Not every store has `quotePath` in its config, and without it git prints a name such as naïve.txt in octal.
  const diff = ['-c', 'core.quotePath=false', 'diff-tree', '-r', '-M', '--ignore-submodules']
  const excluded = except.map((path) => `:(top,literal,exclude)${path}`)
  return borrowing(store, [...diff, ...options, from, to, '--', ...excluded])
}

/** A comparison of these paths only. With none, it stays whole. */
export const limitedTo = (launch: Launch, paths: string[]): Launch => ({
  ...launch,
  argv: [...launch.argv, ...paths.map((path) => `:(top,literal)${path}`)],
})

/** The launches that print the patch of some entries, in an order that `git apply` takes. */
export async function patchLaunches(
  project: Project,
  entries: NewEntry[],
  options: string[] = [],
  only: string[] = [],
): Promise<Launch[]> {
  const launches = await Promise.all(spansOf(entries).map((span) => comparing(project, span, '-p', ...options)))
  return launches.map((each) => limitedTo(each, only))
}

/** The changed files that a person means by a path: that file with its old name, or those in that folder. */
export async function filesNamed(machine: Machine, entries: NewEntry[], typed: string): Promise<string[]> {
  const name = typed.replaceAll('\\', '/').replace(/^(?:\.\/|@)|\/$/g, '')
  const files = (await changesIn(machine, entries)).map(pathsOf)
  const whole = files.filter((names) => names.some((path) => path === typed || `${path}/`.startsWith(`${name}/`)))
  // The session's folder may be below the top of the repository, and a bare name is enough if it is clear.
  const ending = files.filter((names) => names.some((path) => path.endsWith(`/${name}`)))
  if (whole.length || ending.length === 1) return (whole.length ? whole : ending).flat()
  const options = listed((ending.length ? ending : files).map(([path = '']) => path))
  throw new Error(`${quoted(typed)} is not one of the files that changed there (${options || 'none'})`)
}

const NOTES: Record<string, string> = { A: 'new', D: 'deleted', T: 'link or file' }

async function changesInSpan({ project, run }: Machine, span: Span): Promise<FileChange[]> {
  const compare = async (...options: string[]): Promise<string> =>
    outputOf(run, await comparing(project, span, '-z', '--raw', ...options))
  // Where an object has gone from the repository, the files can still be named.
  return parseChanges((await compare('--numstat').catch(() => compare('--no-renames'))).split('\0'))
}

/** What changed in some entries, with each file once. */
export async function changesIn(machine: Machine, entries: NewEntry[]): Promise<FileChange[]> {
  const changes = new Map<string, FileChange>()
  const spans = spansOf(entries)
  /** The files that changed in several spans, and whether nobody else changed them in between. */
  const repeated = new Map<string, boolean>()
  for (const span of spans) {
    for (const change of await changesInSpan(machine, span)) {
      const earlier = changes.get(change.path)
      const { note = change.note, lines: [added, removed] = [0, 0] } = earlier ?? {}
      const lines = change.lines && ([added + change.lines[0], removed + change.lines[1]] as [number, number])
      // A file that was deleted and is back has only changed, and one that came and went has not.
      const keptNote = note === 'deleted' ? undefined : note
      const now = change.note === 'deleted' ? change.note : keptNote
      if (earlier) repeated.set(change.path, repeated.get(change.path) !== false && earlier.ids[1] === change.ids[0])
      if (earlier?.note === 'new' && now === 'deleted') changes.delete(change.path)
      else changes.set(change.path, { ...change, note: now, lines, ids: [(earlier ?? change).ids[0], change.ids[1]] })
    }
  }
  // Summed counts include a line twice if it was rewritten twice, so compare the first and last versions instead.
  const [first, last] = [spans[0], spans.at(-1)]
  if (first && last && repeated.size && spans.every((span) => isSameSeries(span, first)))
    for (const whole of await changesInSpan(machine, { ...first, to: last.to }))
      if (repeated.get(whole.path) && changes.get(whole.path)?.ids.join() === whole.ids.join())
        changes.set(whole.path, whole)
  return [...changes.values()]
}

/** What changed in some entries and is in no snapshot, with each path once. */
export function unkeptIn(entries: NewEntry[]): Unkept[] {
  const all = new Map<string, Unkept>()
  for (const item of entries.flatMap(({ unkept = [] }) => unkept)) {
    const wasNew = all.get(item.path)?.change === 'new'
    if (wasNew && item.change === 'deleted') all.delete(item.path)
    else if (!wasNew) all.set(item.path, item)
  }
  return [...all.values()]
}

/** The same without build output: the changes that a person would miss. */
export const notableUnkeptIn = (entries: NewEntry[]): Unkept[] =>
  unkeptIn(entries).filter((each) => !isBuildOutput(each))

/** Reads git's `--raw --numstat` output: an entry for every file, and then their line counts in the same order. */
function parseChanges(fields: string[]): FileChange[] {
  const changes: FileChange[] = []
  let at = 0
  while (fields[at]?.startsWith(':')) {
    const [oldMode, newMode, oldId = '', newId = '', status = ''] = fields[at++]?.slice(1).split(' ') ?? []
    const renamedFrom = status.startsWith('R') ? fields[at++] : undefined
    const renamed = renamedFrom && `renamed from ${renamedFrom}`
    const mode = oldMode === newMode ? undefined : newMode === '100755' ? 'now executable' : 'no longer executable'
    changes.push({ path: fields[at++] ?? '', renamedFrom, ids: [oldId, newId], note: renamed ?? NOTES[status] ?? mode })
  }
  for (const change of changes) {
    const [added = '', removed = '', path] = fields[at++]?.split('\t') ?? []
    if (path === '' && change.renamedFrom) at += 2
    if (/^\d/.test(added)) change.lines = [Number(added), Number(removed)]
  }
  return changes
}
