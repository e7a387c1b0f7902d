import { type Files, readIfThere, utf8 } from '../store/files.ts'
import { outputOf, type RunProgram } from '../store/programs.ts'
import { type Entry, isBuildOutput, type Unkept } from './entries.ts'
import { makeStore } from './new-store.ts'
import { EXACT_CASE, type Scan, scan, watchedAs } from './scan.ts'
import { asInput, headOf, inStore, type Machine, type Store } from './store.ts'

/** A folder at one moment. */
export interface Snapshot {
  store: Store
  /** When its scan began. */
  at: number
  tree: string
  head: string
  submodules: string[]
  watched: Scan['watched']
}

/** The part of a snapshot that one author made. */
type Difference = Pick<Entry, 'by' | 'from' | 'to' | 'head' | 'unkept'> & { paths: string[] }

const MAX_UNKEPT = 200
const PATHS_AT_ONCE = 5000

/** Keeps a snapshot's commit, submodules and watched files for the next process. A store without it is made again. */
const stateFile = ({ path }: Store): string => `${path}/ready`

/** Snapshots the files that git would not ignore, and says how they differ from `last`, author by author. */
export async function takeSnapshot(
  machine: Machine,
  store: Store,
  last: Snapshot | undefined,
  attribute: () => Promise<(path: string) => Entry['by']>,
  maxBytes: number,
): Promise<{ snapshot: Snapshot; differences: Difference[]; bytes: number; isNewStore: boolean }> {
  const { project, run } = machine
  const { files } = project
  const git = (args: string[], stdin?: string): Promise<string> => outputOf(run, { ...inStore(store, args), stdin })
  const writeTree = async (): Promise<string> => (await git(['write-tree', '--missing-ok'])).trim()
  const at = files.now()
  const headLookup = headOf(run, store)
  // Avoids an unhandled rejection. The error is thrown where this is awaited.
  headLookup.catch(() => {})
  const [state] = await Promise.all([
    readIfThere(files, stateFile(store)),
    // A lock here was left by a killed process, since one session writes to a store, one snapshot at a time.
    files.remove(`${store.path}/index.lock`),
  ])
  const empty = { tree: '', head: last?.head ?? (await headLookup), submodules: [], watched: {} }
  const made = state ? undefined : await makeStore(machine, store, await headLookup)
  const before: Omit<Snapshot, 'store' | 'at'> = made
    ? { ...empty, submodules: made.submodules }
    : (last ?? { ...empty, ...JSON.parse(utf8(state) || '{}'), tree: await writeTree() })
  const { changed, gone, watched } = await scan(machine, store, before, maxBytes)

  const [head] = await Promise.all([headLookup, made?.packed])
  const unkept = state ? await unkeptChanges(files, store, before.watched, watched) : []
  const hasChanged = gone.length || changed.size || unkept.length || head !== before.head
  const authorOf = state && hasChanged ? await attribute() : () => 'other'
  // A file that was there all along, and has only stopped being ignored, is not the agent's to take back.
  const ownerOf = (path: string): string => (watchedAs(before.watched, path) ? 'other' : authorOf(path))
  const packing = changed.size > 1000 && (await packsInBulk(run)) ? ['-c', 'core.bigFileThreshold=1'] : []

  async function updateIndex(flags: string[], paths: string[]): Promise<void> {
    const args = [...EXACT_CASE, ...packing, 'update-index', ...flags, '-z', '--stdin']
    for (let i = 0; i < paths.length; i += PATHS_AT_ONCE) await git(args, asInput(paths.slice(i, i + PATHS_AT_ONCE)))
  }

  // Each author's files go into the index in turn, so that there is a tree before and after each author.
  const differences: Difference[] = []
  let { tree } = before
  for (const by of ['other', 'edit', 'shell'] as const) {
    const removed = gone.filter((path) => ownerOf(path) === by)
    const added = [...changed.keys()].filter((path) => ownerOf(path) === by)
    await updateIndex(['--force-remove'], removed)
    await updateIndex(['--add', '--remove', '--replace'], added)
    const from = tree
    const paths = [...removed, ...added]
    if (paths.length || !tree) tree = await writeTree()
    const own = unkept.filter(({ path }) => authorOf(path) === by).slice(0, MAX_UNKEPT)
    const moved = head !== before.head && authorOf('.git') === by ? [before.head, head] : undefined
    if (from && (from !== tree || own.length || moved))
      differences.push({ by, from, to: tree, head: moved, unkept: own.length ? own : undefined, paths })
  }

  const lasting = { head, submodules: before.submodules, watched }
  const text = JSON.stringify(lasting)
  if (text !== utf8(state)) {
    const temporary = `${stateFile(store)}.tmp`
    await files.write(temporary, text.length < 2 ** 20 ? text : JSON.stringify({ ...lasting, watched: {} }))
    await files.rename(temporary, stateFile(store))
  }
  const bytes = [...changed.values()].reduce((sum, size) => sum + size, 0)
  return { snapshot: { store, at, tree, ...lasting }, differences, bytes, isNewStore: !state }
}

/** From git 2.37, files over `core.bigFileThreshold` go into one pack, which is far cheaper than a file for each. */
async function packsInBulk(run: RunProgram): Promise<boolean> {
  const version = /\d+\.\d+/.exec(await outputOf(run, { argv: ['git', 'version'] }))?.[0] ?? ''
  return version.localeCompare('2.37', 'en', { numeric: true }) >= 0
}

/** The changes to files and folders that are watched but not stored. Build output comes last. */
async function unkeptChanges(
  files: Files,
  { top }: Store,
  before: Scan['watched'],
  now: Scan['watched'],
): Promise<Unkept[]> {
  const [old, fresh] = [new Map(Object.entries(before)), new Map(Object.entries(now))]
  const changes: Unkept[] = []
  for (const [path, { why, size, mtimeMs, stamp }] of old) {
    const later = fresh.get(path)
    if (!later && !(await files.stat(`${top}/${path}`))) changes.push({ path, why, size, mtimeMs, change: 'deleted' })
    else if (later ? stamp && later.stamp && stamp !== later.stamp : why === 'a repository')
      changes.push({ path, why, size, change: (later?.size ?? 0) < (size ?? 0) ? 'shrunk' : 'changed' })
  }
  for (const [path, { why }] of fresh) if (!old.has(path)) changes.push({ path, why, change: 'new' })
  return changes.sort((a, b) => Number(isBuildOutput(a)) - Number(isBuildOutput(b)))
}
