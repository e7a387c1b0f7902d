import { lstatSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { IN_PROGRESS } from '../../history/git-state.ts'
import type { Jobs } from '../../history/script.ts'
import { inRepository, inStore, pathsIn, type Store } from '../../history/store.ts'
import { copyObjects, git, Objects } from './git.ts'
import type { Version } from './undo.ts'

/** What a repository holds that is in no commit. It is kept in the store, as a blob of JSON. */
export interface Staging {
  /**
   * Where the index differs from the commit. A path has a version, or is `GONE` or `INTENDED`. In a conflict it has a
   * line for each side: "<mode> <id> <stage>".
   */
  index: [path: string, entry: string][]
  /** The files of a merge, rebase or the like that is in progress, with their content in base64, and `PICKED`. */
  inProgress: [path: string, content: string][]
}

export const GONE = ''
/** `git add -N` has announced the file. */
export const INTENDED = 'intended'

export const isUnmerged = (entry: Version): boolean => / \d$/.test(entry ?? '')

/** The objects that a staging needs. A submodule's commit is not in this repository. */
export const blobsIn = ({ index }: Staging): string[] =>
  index.flatMap(([, entry]) => entry.match(/(?<=^1[02]0\d+ )\w+/gm) ?? [])

/** Git leaves these behind, so they count only beside the others. */
const LEFT_BEHIND = /^(?:MERGE_RR|AUTO_MERGE|REBASE_HEAD)$/

/** These two are refs, which a repository need not keep as files. */
export const PICKED = ['CHERRY_PICK_HEAD', 'REVERT_HEAD']

function filesInProgress(store: Store): Staging['inProgress'] {
  const { gitDir = '' } = store
  const read = (path: string): Staging['inProgress'] =>
    lstatSync(join(gitDir, path)).isDirectory()
      ? readdirSync(join(gitDir, path)).flatMap((name) => read(`${path}/${name}`))
      : [[path, readFileSync(join(gitDir, path), 'base64')]]
  const names = readdirSync(gitDir)
  if (!names.some((name) => IN_PROGRESS.test(name))) return []
  const refs = PICKED.flatMap((name): Staging['inProgress'] => {
    const commit = git(inRepository(store, ['rev-list', '-1', '--ignore-missing', name, '--'])).trim()
    return commit ? [[name, commit]] : []
  })
  const files = names.filter((name) => (IN_PROGRESS.test(name) || LEFT_BEHIND.test(name)) && !PICKED.includes(name))
  return [...refs, ...files.flatMap(read)]
}

/** Reads the staging of the user's repository. */
export function stagingNow(store: Store, head: string): Staging {
  const list = (...args: string[]): string => git(inRepository(store, args))
  const base = head || list('hash-object', '-t', 'tree', '--stdin').trim()
  const staged = (...options: string[]): string => list('diff-index', '--cached', '-z', ...options, base, '--')
  const real = new Set(pathsIn(staged('--name-only', '--ita-invisible-in-index')))
  const index = new Map<string, string>()
  for (const [, mode, id, path = ''] of staged('--raw').matchAll(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]*)\0/g))
    index.set(path, !real.has(path) ? INTENDED : mode === '000000' ? GONE : `${mode} ${id}`)
  for (const [, side, path = ''] of list('ls-files', '-z', '--unmerged').matchAll(/([^\t\0]*)\t([^\0]*)\0/g))
    index.set(path, [index.get(path), side].filter(Boolean).join('\n'))
  return { index: [...index], inProgress: filesInProgress(store) }
}

/** Saves a staging and returns its id, which is empty if there is nothing in it. */
export function writeStaging(objects: Objects, { index, inProgress }: Staging): string {
  const sorted = (pairs: [string, string][]) => pairs.toSorted(([a], [b]) => (a < b ? -1 : 1))
  const text = JSON.stringify({ index: sorted(index), inProgress: sorted(inProgress) })
  return index.length || inProgress.length ? objects.write(text) : ''
}

export const readStaging = (objects: Objects, id: string): Staging =>
  id ? JSON.parse(objects.read(id).toString()) : { index: [], inProgress: [] }

/** The files of the merge or the like in a saved staging, by their paths. */
export const inProgressAt = (objects: Objects, id = ''): Map<string, string> =>
  new Map(readStaging(objects, id).inProgress)

export const saveStaging: Jobs['saveStaging'] = ({ store, head }) => {
  const staging = stagingNow(store, head)
  // What is only staged can be lost to `git gc`, so the store gets a copy.
  copyObjects(
    blobsIn(staging),
    (args) => inRepository(store, args),
    (args) => inStore(store, args),
  )
  return writeStaging(new Objects(store, []), staging)
}
