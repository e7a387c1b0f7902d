import { dirname } from 'pathe'
import { causeOf } from '../store/causes.ts'
import { type FileInfo, type Files, type FolderEntry, tryStat } from '../store/files.ts'
import { outputOf, type RunProgram } from '../store/programs.ts'
import { isBookkeeping, type Project } from '../store/project.ts'
import { caseKey, fingerprint, foldersOf, pathWithin } from '../text/paths.ts'
import type { Unrestorable } from './entries.ts'
import {
  asInput,
  askRepository,
  borrowing,
  headOf,
  inStore,
  MAX_FILE_BYTES,
  type Machine,
  pathsIn,
  type Recording,
  repositoryAt,
  type Store,
  TEMPORARY_FILE,
} from './store.ts'

/** Something that a snapshot does not hold. If its `stamp` differs from one scan to the next, it has changed. */
interface Watched {
  why: Unrestorable['why']
  size?: number
  mtimeMs?: number
  stamp?: string
}

/** How a folder differs from its store's index. */
export interface Scan {
  /** The new and changed files, with their sizes. */
  changed: Map<string, number>
  gone: string[]
  watched: Record<string, Watched>
}

export const MAX_NEW_FILES = 20_000
/** Changes are noticed in at most this many folders with ignored files, shallowest first, and nested repositories. */
const MAX_WATCHED_FOLDERS = 100
const MAX_REPOSITORIES = 30
const FEW = 10

/** Lets git tell `Readme.md` from `README.md` on a disk that does not. */
export const EXACT_CASE = ['-c', 'core.ignorecase=false']

/** The paths that git prints, when it is run in a store. */
const listedIn = async (run: RunProgram, store: Store, args: string[]): Promise<string[]> =>
  pathsIn(await outputOf(run, inStore(store, args)))

/** Compares a folder with its store's index. What `before` left out for its size stays out. */
export async function scan(
  recording: Recording,
  store: Store,
  before: { watched: Scan['watched']; submodules: string[] },
): Promise<Scan> {
  const { project, run, maxBytes } = recording
  const tooLarge = Object.keys(before.watched).filter((path) => before.watched[path]?.why === 'too large')
  const largeFolders = tooLarge.filter((path) => path.endsWith('/'))
  const entryAt = lister(project.files, store.top)
  const [touched, tops, excluded] = await Promise.all([
    touchedFiles(run, store),
    listedIn(run, store, [...EXACT_CASE, 'ls-files', '-z', '--others', '--directory']),
    exclusions(project, store, largeFolders),
  ])
  const others = ['ls-files', '-z', '--others', ...excluded]
  // `tops` has the topmost paths that the index lacks. Git leaves out a folder that has taken a file's place.
  const kinds = await Promise.all(touched.map(async (path) => (await entryAt(path))?.kind))
  tops.push(...touched.flatMap((path, i) => (kinds[i] === 'dir' ? `${path}/` : [])))
  // To tell new from ignored, git walks only those paths, unless they are too many for a command line.
  const only = tops.join().length > 8000 ? [] : tops.map((path) => `:(literal)${path}`)
  const [untracked, ignoredOrAbove] = tops.length
    ? await Promise.all([
        listedIn(run, store, [...EXACT_CASE, ...others, '--', ...only]),
        listedIn(run, store, [...others, '--ignored', '--directory', '--', ...only]),
      ])
    : [[], []]

  // Git also lists a folder that merely has nothing but ignored files in it.
  const above = new Set(ignoredOrAbove.flatMap((path) => foldersOf(path.slice(0, -1)).map((each) => `${each}/`)))
  const ignored = ignoredOrAbove.filter((path) => !above.has(path) && !isOurs(project, store.top, path))
  const watched: Scan['watched'] = Object.create(null)
  for (const path of ignored) watched[path] = { why: largeFolders.includes(path) ? 'too large' : 'ignored' }
  // The only folders among the untracked files are nested repositories.
  const repositories = [
    ...before.submodules.map((path) => `${path}/`),
    ...untracked.filter((path) => path.endsWith('/')),
  ]
  let added = untracked.filter((path) => !path.endsWith('/') && !watchedAs(watched, path))
  if (added.length > MAX_NEW_FILES) {
    for (const path of largest(added, tops)) watched[path] = { why: 'too large' }
    added = added.filter((path) => !watchedAs(watched, path))
  }

  // Git has given the new files as the disk spells them, so a few are not worth the listing of a large folder.
  async function lookUp(path: string): Promise<{ path: string; entry?: FileInfo }> {
    const info = added.length <= FEW && added.includes(path) && (await tryStat(project.files, `${store.top}/${path}`))
    return { path, entry: info && !info.isLink ? info : await entryAt(path) }
  }
  const candidates = [...touched, ...added, ...(await caseTwins(recording, store, added))]
  const found = await Promise.all(candidates.map(lookUp))
  const result: Scan = { changed: new Map(), gone: [], watched }
  const wasTooLarge = new Set(tooLarge)
  let bytes = 0
  for (const { path, entry } of found.sort((a, b) => (a.entry?.size ?? 0) - (b.entry?.size ?? 0))) {
    bytes += entry?.size ?? 0
    // A name that is not UTF-8 cannot be handed back to git.
    if (path.includes('\ufffd')) continue
    if (!entry?.isLink && entry?.kind !== 'file') result.gone.push(path)
    else if (entry.size > MAX_FILE_BYTES || bytes > maxBytes || wasTooLarge.has(path))
      watched[path] = { why: 'too large' }
    else result.changed.set(path, entry.size)
  }

  const files = Object.keys(watched).filter((path) => !path.endsWith('/'))
  const folders = [...new Set(files.map((path) => dirname(path)))].sort(
    (a, b) => foldersOf(a).length - foldersOf(b).length,
  )
  const near = new Set(folders.slice(0, MAX_WATCHED_FOLDERS))
  await Promise.all([
    ...Object.entries(watched).map(async ([path, item]) => {
      const entry = (item.why === 'too large' || near.has(dirname(path))) && (await entryAt(path))
      if (entry) Object.assign(item, { size: entry.size, mtimeMs: entry.mtimeMs, stamp: stampOf(entry) })
    }),
    ...repositories.map(async (path, i) => {
      if (await project.files.stat(`${store.top}/${path}.git`))
        watched[path] = {
          why: 'a repository',
          stamp: i < MAX_REPOSITORIES ? await repositoryStamp(recording, store, path).catch(causeOf) : undefined,
        }
    }),
  ])
  return result
}

/** Takes out of a store's index the files that have come to be ignored, unless git tracks them. Says if there were any. */
export async function dropIgnored({ project, run }: Machine, store: Store): Promise<boolean> {
  const list = ['ls-files', '-z', '--cached']
  const ignored = await listedIn(run, store, [...list, '--ignored', ...(await exclusions(project, store, []))])
  const tracked = new Set(ignored.length && store.gitDir ? pathsIn(await askRepository(run, store, list)) : [])
  const stdin = asInput(ignored.filter((path) => !tracked.has(path)))
  if (stdin) await outputOf(run, { ...inStore(store, ['update-index', '--force-remove', '-z', '--stdin']), stdin })
  return stdin !== ''
}

/** The watched file or folder that covers a path. */
export const watchedAs = (watched: Scan['watched'], path: string): Watched | undefined =>
  [path, ...foldersOf(path).map((folder) => `${folder}/`)].flatMap((each) =>
    Object.hasOwn(watched, each) ? (watched[each] ?? []) : [],
  )[0]

export const escapeGlob = (path: string): string => path.replace(/[\\*?[]/g, '\\$&')

export const stampOf = (entry: Pick<FolderEntry, 'size' | 'mtimeMs'> | undefined): string =>
  `${entry?.size} ${entry?.mtimeMs}`

/** The files of Reins and of the client, whose changes are never reported. */
export function isOurs(project: Project, top: string, path: string): boolean {
  return (
    isBookkeeping(project, `${top}/${path}`) ||
    `/${path}`.includes(`/${project.client.worktrees}`) ||
    /(?:^|\/)(?:working\/(?:reins\/|\.gitignore)|\.reins-put-back)/.test(path)
  )
}

async function exclusions(
  { files, configDir, client }: Project,
  { top, commonDir }: Store,
  more: string[],
): Promise<string[]> {
  const own = `${commonDir}/info/exclude`
  const config = pathWithin(top, configDir)
  const folders = [...more, ...(config ? [`${config}/`] : [])]
  return [
    '--exclude-standard',
    ...(commonDir && (await files.stat(own)) ? [`--exclude-from=${own}`] : []),
    ...[TEMPORARY_FILE, `**/${client.worktrees}`].map((pattern) => `--exclude=${pattern}`),
    ...folders.map((path) => `--exclude=/${escapeGlob(path)}`),
  ]
}

/** The files whose size or times have changed. Where many have, git first drops those that are the same inside. */
async function touchedFiles(run: RunProgram, store: Store): Promise<string[]> {
  const list = () => listedIn(run, store, ['diff-files', '-z', '--name-only', '--ignore-submodules'])
  const touched = await list()
  if (touched.length < 50) return touched
  await outputOf(run, borrowing(store, ['update-index', '-q', '--ignore-submodules', '--refresh']), [0, 1])
  return list()
}

/** The new folders, or else files, that must be left out for the rest to be within the limit. */
function largest(added: string[], tops: string[]): string[] {
  const counts = new Map(tops.map((path) => [path, 0]))
  for (const path of added) {
    const top = foldersOf(path).find((folder) => counts.has(`${folder}/`))
    const key = top ? `${top}/` : path
    counts.set(key, (counts.get(key) ?? 0) + 1)
  }
  let left = added.length
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .flatMap(([path, files]) => {
      if (left <= MAX_NEW_FILES) return []
      left -= files
      return path
    })
}

/** Indexed names that differ from a new file's only in case. If the disk ignores case, git misses their removal. */
async function caseTwins({ project, run }: Machine, store: Store, added: string[]): Promise<string[]> {
  const [first] = added
  const respelled = first === first?.toUpperCase() ? first?.toLowerCase() : first?.toUpperCase()
  if (!respelled || !(await project.files.stat(`${store.top}/${respelled}`))) return []
  const keys = new Set(added.map(caseKey))
  return (await listedIn(run, store, ['ls-files', '-z'])).filter((path) => keys.has(caseKey(path)))
}

/** Looks up paths by their exact spelling, with one listing for each folder. It never goes through a link. */
function lister(files: Files, top: string): (path: string) => Promise<FolderEntry | undefined> {
  const listings = new Map<string, Promise<Map<string, FolderEntry>>>()
  async function list(folder: string): Promise<Map<string, FolderEntry>> {
    const self = folder ? await entryAt(folder) : { kind: 'dir', isLink: false }
    const entries = self?.kind === 'dir' && !self.isLink ? await files.list(`${top}/${folder}`) : []
    // On macOS, git spells an accent as one character even where the disk has two.
    return new Map([
      ...entries.map((e) => [e.name.normalize(), e] as const),
      ...entries.map((e) => [e.name, e] as const),
    ])
  }
  async function entryAt(path: string): Promise<FolderEntry | undefined> {
    const cut = path.lastIndexOf('/')
    const folder = path.slice(0, Math.max(0, cut))
    if (!listings.has(folder)) listings.set(folder, list(folder))
    return (await listings.get(folder))?.get(path.slice(cut + 1))
  }
  return entryAt
}

/** A fingerprint of a nested repository's commit and changed files. Its own settings and filters are not used. */
async function repositoryStamp({ project: { files }, run }: Machine, store: Store, path: string): Promise<string> {
  const top = `${store.top}/${path.slice(0, -1)}`
  const nested = { ...store, top, ...(await repositoryAt(files, top)) }
  const args = ['ls-files', '-z', '--modified', '--others', '--exclude-standard']
  const [head, listed] = await Promise.all([
    headOf(run, nested),
    outputOf(run, inStore(nested, args, { GIT_INDEX_FILE: `${nested.gitDir}/index` })),
  ])
  const entries = await Promise.all(pathsIn(listed).slice(0, 1000).map(lister(files, top)))
  return fingerprint(`${head}${listed}${entries.map(stampOf)}`)
}
