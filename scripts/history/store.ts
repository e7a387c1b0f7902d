import { type Files, readIfThere, utf8 } from '../store/files.ts'
import { type Launch, outputOf, type RunProgram } from '../store/programs.ts'
import { homePath, type Project } from '../store/project.ts'
import {
  fileName,
  fingerprint,
  foldersUp,
  isAtOrUnder,
  isSamePath,
  isWindowsPath,
  resolvedPath,
} from '../text/paths.ts'

/** What the history needs from its host: files, and a way to run programs. */
export interface Machine {
  project: Project
  run: RunProgram
  /** The path of the Reins script. */
  bin: string
  /** Tells the host that Reins is waiting for a background snapshot, so that it does not take the wait for a hang. */
  waitFor?(work: Promise<unknown>): Promise<unknown>
}

/** A machine, as one session takes snapshots on it. */
export interface Recording extends Machine {
  /** The session's id. */
  owner: string
  /** The most that one snapshot takes in. */
  maxBytes: number
}

/**
 * A private git directory that holds one session's snapshots of one folder. It has an index and objects of its own,
 * runs no hook or filter, and takes bytes as they are. The user's repository is only ever read.
 */
export interface Store {
  /** The folder that it takes snapshots of: the top of the checkout, if there is one. */
  top: string
  path: string
  /** The user's git directory for this checkout, and the one that it shares with its worktrees. */
  gitDir?: string
  commonDir?: string
}

export const MAX_FILE_BYTES = 10 * 2 ** 20
export const MAX_PERMISSIONS = 1000
export const TEMPORARY_FILE = '.reins-put-back.tmp'

export const storesOf = (project: Project, owner: string): string => homePath(project, `snapshots/${fileName(owner)}`)

/** The git directories of the checkout whose top is `top`, if it is one. */
export async function repositoryAt(
  files: Files,
  top: string,
): Promise<Pick<Store, 'gitDir' | 'commonDir'> | undefined> {
  const textAt = async (path: string): Promise<string> => utf8(await readIfThere(files, path, 1)).trim()
  const kind = (await files.stat(`${top}/.git`))?.kind
  if (!kind) return undefined
  if (kind === 'dir') return { gitDir: `${top}/.git`, commonDir: `${top}/.git` }
  // A worktree or a submodule has a file that says where its git directory is.
  const gitDir = resolvedPath(top, (await textAt(`${top}/.git`)).replace(/^gitdir: /, ''))
  const common = await textAt(`${gitDir}/commondir`)
  return { gitDir, commonDir: common ? resolvedPath(gitDir, common) : gitDir }
}

/** Keeps all of a snapshot but its tree for the next process. A store without it is made again. */
export const stateFile = ({ path }: Store): string => `${path}/ready`

/** The store of exactly this folder, as if it were no repository. */
export const storeAt = (project: Project, owner: string, top: string): Store => ({
  top,
  path: `${storesOf(project, owner)}/${fingerprint(top)}`,
})

/** The store of the checkout that a path is in, or else of that folder. */
export async function storeOf(project: Project, owner: string, folder: string): Promise<Store> {
  const { files, home } = project
  for (const top of foldersUp(folder)) {
    if (isSamePath(top, home)) break
    const repository = await repositoryAt(files, top)
    if (repository) return { ...storeAt(project, owner, top), ...repository }
  }
  if (isAtOrUnder(folder, home)) throw new Error('this is your home folder, or above it')
  return storeAt(project, owner, folder)
}

/** The store that holds a change's snapshots, unless its folder is gone. Throws if the store has been removed. */
export async function existingStoreOf(
  project: Project,
  { owner, folder }: { owner: string; folder: string },
): Promise<Store | undefined> {
  const { files } = project
  const exact = storeAt(project, owner, folder)
  const [isThere, isExact, repository] = await Promise.all([
    files.stat(folder),
    files.stat(exact.path),
    repositoryAt(files, folder),
  ])
  if (isExact) return isThere && { ...exact, ...repository }
  // Before format 4, an entry named the session's folder, which may be below the top.
  const store = await storeOf(project, owner, folder)
  if (!(await files.stat(store.path))) throw new Error('those snapshots have been pruned')
  return store
}

/** A host may be unable to unset a variable, so every one that could lead git elsewhere is given a value. */
const environment = (top: string, gitDir: string, commonDir: string): Record<string, string> => ({
  GIT_DIR: gitDir,
  GIT_COMMON_DIR: commonDir,
  GIT_WORK_TREE: top,
  GIT_INDEX_FILE: `${gitDir}/index`,
  GIT_OBJECT_DIRECTORY: `${commonDir}/objects`,
  GIT_ALTERNATE_OBJECT_DIRECTORIES: '',
  GIT_CONFIG_COUNT: '0',
  GIT_CONFIG_PARAMETERS: '',
  GIT_OPTIONAL_LOCKS: '0',
})

/** Git in the store, with the store's own objects only. */
export const inStore = ({ top, path }: Store, args: string[], env: Launch['env'] = {}): Launch => ({
  argv: ['git', ...args],
  cwd: top,
  env: { ...environment(top, path, path), GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: `${path}/none`, ...env },
})

/**
 * Git in the store, also reading the objects of the user's repository and of the stores in `others`.
 * Never use it to write an object: if the user's repository has that object, git updates the time of their file.
 */
export const borrowing = (store: Store, args: string[], others: string[] = []): Launch =>
  inStore(store, args, {
    GIT_ALTERNATE_OBJECT_DIRECTORIES: [store.commonDir ?? [], others]
      .flat()
      .map((path) => JSON.stringify(`${path}/objects`))
      .join(isWindowsPath(store.top) ? ';' : ':'),
  })

/**
 * Git in the user's repository, with none of their hooks. An empty `core.fsmonitor` turns it off, whereas old git runs
 * `false` as a program.
 */
export const inRepository = ({ top, path, gitDir = path, commonDir = path }: Store, args: string[]): Launch => ({
  argv: ['git', '-c', 'core.fsmonitor=', '-c', 'core.hooksPath=/dev/null', ...args],
  cwd: top,
  env: environment(top, gitDir, commonDir),
})

/** What git prints in the user's repository. */
export const askRepository = (run: RunProgram, store: Store, args: string[], okCodes?: number[]): Promise<string> =>
  outputOf(run, inRepository(store, args), okCodes)

export const headOf = async (run: RunProgram, store: Store): Promise<string> =>
  store.gitDir ? (await askRepository(run, store, ['rev-parse', '-q', '--verify', 'HEAD'], [0, 1])).trim() : ''

/** Git's `-z` format, in which each path ends in a NUL. */
export const pathsIn = (output: string): string[] => output.split('\0').filter(Boolean)
export const asInput = (paths: string[]): string => paths.map((path) => `${path}\0`).join('')
