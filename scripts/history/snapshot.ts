import { type Files, readIfThere, utf8 } from '../store/files.ts'
import { outputOf, type RunProgram } from '../store/programs.ts'
import { AUTHORS, type Author } from './authors.ts'
import { type Entry, isBuildOutput, type Unrestorable } from './entries.ts'
import { gitChange, gitLogBetween, readGitState, stagingPair } from './git-state.ts'
import { fillStore, makeStore } from './new-store.ts'
import { EXACT_CASE, type Scan, scan, watchedAs } from './scan.ts'
import type { GitState } from './script.ts'
import { asInput, inStore, type Recording, type Store, stateFile } from './store.ts'
import { readTags, type Tags } from './tags.ts'

/** A folder at one moment. */
export interface Snapshot {
  store: Store
  /** When its scan began. */
  at: number
  tree: string
  git?: GitState
  tags?: Tags
  submodules: string[]
  watched: Scan['watched']
}

/** The part of a snapshot that one author made. */
export type Difference = Pick<Entry, 'from' | 'to' | 'commit' | 'head' | 'refs' | 'staging' | 'gitLog' | 'unkept'> & {
  author: Author
  paths: string[]
  hasRemoved: boolean
}

const MAX_UNRESTORABLE = 200
const PATHS_AT_ONCE = 5000

/**
 * Snapshots the files that git would not ignore and the state of the repository, and says how they differ from `last`,
 * author by author. A first snapshot is compared with the commit that is checked out.
 */
export async function takeSnapshot(
  recording: Recording,
  store: Store,
  last: Snapshot | undefined,
  attribute: (isNewStore: boolean) => Promise<(path: string) => Author>,
): Promise<{ snapshot: Snapshot; differences: Difference[]; bytes: number; isNewStore: boolean }> {
  const { project, run } = recording
  const { files } = project
  const inOwn = (args: string[], stdin?: string): Promise<string> => outputOf(run, { ...inStore(store, args), stdin })
  const writeTree = async (): Promise<string> => (await inOwn(['write-tree', '--missing-ok'])).trim()
  const at = files.now()
  const isNewStore = !(await files.stat(stateFile(store)))
  // A lock here was left by a killed process, since one session writes to a store, one snapshot at a time.
  if (!last) await files.remove(`${store.path}/index.lock`)
  const settings = isNewStore ? await makeStore(recording, store) : undefined
  const known = isNewStore ? undefined : last
  const gitLookup = Promise.all([readGitState(recording, store, known?.git), readTags(recording, store, known?.tags)])
  // Avoids an unhandled rejection. The error is thrown where this is awaited.
  gitLookup.catch(() => {})
  const made = settings && (await fillStore(recording, store, settings))
  const empty = { tree: '', submodules: made?.submodules ?? [], watched: {} }
  const stored = async () => JSON.parse(utf8(await readIfThere(files, stateFile(store))) || '{}')
  const before: Omit<Snapshot, 'store' | 'at'> =
    known ?? (made ? empty : { ...empty, ...(await stored()), tree: await writeTree() })
  const { changed, gone, watched } = await scan(recording, store, before)

  const [[git, { tags, moved }]] = await Promise.all([gitLookup, made?.packed])
  const inGit = gitChange(before.git, git, moved)
  const unrestorable = made ? [] : await unrestorableChanges(files, store, before.watched, watched)
  if (known && !known.git !== !git)
    unrestorable.push({ path: '.git/', why: 'a repository', change: git ? 'new' : 'deleted' })
  const hasChanged = gone.length || changed.size || unrestorable.length || inGit
  const authorOf = hasChanged ? await attribute(isNewStore) : (): Author => 'other'
  // A file that was there all along, and has only stopped being ignored, is not the agent's to take back.
  const ownerOf = (path: string): Author => (watchedAs(before.watched, path) ? 'other' : authorOf(path))
  const packing = changed.size > 1000 && (await packsInBulk(run)) ? ['-c', 'core.bigFileThreshold=1'] : []

  async function updateIndex(flags: string[], paths: string[]): Promise<void> {
    const args = [...EXACT_CASE, ...packing, 'update-index', ...flags, '-z', '--stdin']
    for (let i = 0; i < paths.length; i += PATHS_AT_ONCE) await inOwn(args, asInput(paths.slice(i, i + PATHS_AT_ONCE)))
  }

  // Each author's files go into the index in turn, so that there is a tree before and after each author.
  const differences: Difference[] = []
  let { tree } = before
  for (const author of AUTHORS) {
    const removed = gone.filter((path) => ownerOf(path) === author)
    const added = [...changed.keys()].filter((path) => ownerOf(path) === author)
    await updateIndex(['--force-remove'], removed)
    await updateIndex(['--add', '--remove', '--replace'], added)
    const from = tree
    const paths = [...removed, ...added]
    if (paths.length || !tree) tree = await writeTree()
    const own = unrestorable.filter(({ path }) => authorOf(path) === author).slice(0, MAX_UNRESTORABLE)
    const ownInGit = authorOf('.git') === author ? inGit : undefined
    if (!from || (from === tree && !own.length && !ownInGit)) continue
    differences.push({
      author,
      from,
      to: tree,
      commit: (ownInGit ? before.git : git)?.head,
      ...(ownInGit ?? (author !== 'other' && { staging: stagingPair(git, git) })),
      gitLog: ownInGit?.refs ? await gitLogBetween(recording, store, before.git, git) : undefined,
      unkept: own.length ? own : undefined,
      paths: ownInGit ? [...paths, '.git'] : paths,
      hasRemoved: removed.length > 0,
    })
  }

  const lasting = { git, submodules: before.submodules, watched }
  const text = JSON.stringify(lasting)
  if (!known || text !== JSON.stringify({ git: known.git, submodules: known.submodules, watched: known.watched })) {
    const temporary = `${stateFile(store)}.tmp`
    await files.write(temporary, text.length < 2 ** 20 ? text : JSON.stringify({ submodules: before.submodules }))
    await files.rename(temporary, stateFile(store))
  }
  const bytes = [...changed.values()].reduce((sum, size) => sum + size, 0)
  return { snapshot: { store, at, tree, tags, ...lasting }, differences, bytes, isNewStore }
}

/** From git 2.37, files over `core.bigFileThreshold` go into one pack, which is far cheaper than a file for each. */
async function packsInBulk(run: RunProgram): Promise<boolean> {
  const version = /\d+\.\d+/.exec(await outputOf(run, { argv: ['git', 'version'] }))?.[0] ?? ''
  return version.localeCompare('2.37', 'en', { numeric: true }) >= 0
}

/** The changes to files and folders that are watched but not stored. Build output comes last. */
export async function unrestorableChanges(
  files: Files,
  { top }: Store,
  before: Scan['watched'],
  now: Scan['watched'],
): Promise<Unrestorable[]> {
  const [old, fresh] = [new Map(Object.entries(before)), new Map(Object.entries(now))]
  const changes: Unrestorable[] = []
  for (const [path, { why, size, mtimeMs, stamp }] of old) {
    const later = fresh.get(path)
    if (!later && !(await files.stat(`${top}/${path}`))) changes.push({ path, why, size, mtimeMs, change: 'deleted' })
    else if (later ? stamp && later.stamp && stamp !== later.stamp : why === 'a repository')
      changes.push({ path, why, size, change: (later?.size ?? 0) < (size ?? 0) ? 'shrunk' : 'changed' })
  }
  for (const [path, { why }] of fresh) if (!old.has(path)) changes.push({ path, why, change: 'new' })
  return changes.sort((a, b) => Number(isBuildOutput(a)) - Number(isBuildOutput(b)))
}
