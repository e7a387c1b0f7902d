import ignore from 'ignore'
import { basename, dirname, join } from 'pathe'
import type { Target } from '../language/shell/effects.ts'
import { type Files, tryStat } from '../store/files.ts'
import { isBookkeeping, type Project } from '../store/project.ts'
import { isAtOrUnder, pathWithin, resolvedPath } from '../text/paths.ts'
import type { Call } from './calls.ts'
import { hasBuildName } from './entries.ts'
import { watchedAs } from './scan.ts'
import type { Snapshot } from './snapshot.ts'
import { type Recording, type Store, storeOf } from './store.ts'

// Which files and folders a call reaches.

const GLOB = /[*?[]/
/** Every program keeps its scratch files here, so it is nobody's folder to put back. */
const TEMPORARY_FOLDER = /^(?:\/private)?(?:\/var)?\/tmp$/
const SCRATCH = /^(?:\/private)?(?:\/var)?\/tmp\/[^/]+$/
/** Of one call, at most this many paths are checked for being links, and for being in other folders. */
const MAX_LOOKUPS = 30

/** Where a path leads, even if its last parts are not there yet. */
export async function realPathOf(files: Files, path: string): Promise<string> {
  const real = await files.realPath(path).catch(() => undefined)
  if (real) return real.replace(/^\w:.*/, (windows) => windows.replaceAll('\\', '/'))
  return dirname(path) === path ? path : join(await realPathOf(files, dirname(path)), basename(path))
}

/** The paths that a glob stands for, as the shell finds them. A name such as `app/[id]` also stands for itself. */
async function expanded(files: Files, path: string): Promise<string[]> {
  if (!GLOB.test(path) || (await tryStat(files, path))) return [path]
  const part = basename(path)
  const pattern = ignore({ ignorecase: false, allowRelativePaths: true }).add(part.replace(/^[#!]/, '\\$&'))
  const found = (await expanded(files, dirname(path))).map(async (folder) => {
    const names = GLOB.test(part) ? (await files.list(folder).catch(() => [])).map(({ name }) => name) : []
    const matches = names.filter((name) => (part.startsWith('.') || !name.startsWith('.')) && pattern.ignores(name))
    return (matches.length ? matches : [part]).map((name) => resolvedPath(folder, name))
  })
  return (await Promise.all(found)).flat()
}

/** The files that a call is about to write or remove: each with its real path, and as the call `named` it. */
export async function targetsOnDisk(
  files: Files,
  { targets = [], isEdit }: Pick<Call, 'targets' | 'isEdit'>,
): Promise<(Target & { named: string })[]> {
  const all = async (paths: string[]): Promise<string[]> =>
    isEdit ? paths : (await Promise.all(paths.map((path) => expanded(files, path)))).flat()
  const named = targets.map(async ({ path, sources, ...rest }) => {
    const isInto = sources && (await tryStat(files, path))?.kind === 'dir'
    const paths = isInto ? (await all(sources)).map((source) => `${path}/${basename(source)}`) : await all([path])
    return paths.map((each) => ({ ...rest, path: each }))
  })
  const folders = new Map<string, Promise<string>>()
  const real = (await Promise.all(named)).flat().map(async ({ path, isRemoved, except }, i) => {
    // Writing goes through a link, and removing takes the link itself.
    if (!isRemoved && i < MAX_LOOKUPS) return { path: await realPathOf(files, path), named: path }
    const folder = dirname(path)
    if (!folders.has(folder)) folders.set(folder, realPathOf(files, folder))
    return { path: join((await folders.get(folder)) ?? folder, basename(path)), named: path, isRemoved, except }
  })
  return Promise.all(real)
}

/** The real paths that a call is about to write or remove, apart from the client's own files and new scratch files. */
export async function writesOf(project: Project, call: Call): Promise<Target[]> {
  const { files, client } = project
  const wanted = (await targetsOnDisk(files, call)).map(async ({ named, ...target }) => {
    const isScratch =
      (SCRATCH.test(named) || client.scratch.test(named)) && (hasBuildName(named) || !(await tryStat(files, named)))
    const isSystems = /^\/(?:dev|proc|sys)\/|\/\.git(?:\/.*\.lock)?$|^\/?$/.test(target.path)
    return isScratch || isSystems || isBookkeeping(project, target.path) ? [] : target
  })
  return (await Promise.all(wanted)).flat()
}

/**
 * The stores of the other folders that a call works in: added folders, worktrees, repositories inside the project, and
 * any repository or linked folder that it runs in.
 */
export async function foldersReached(
  { project, owner }: Recording,
  { store: own, watched }: Snapshot,
  added: string[],
  { folders = [], mentions = [], writes, entersSubmodules }: Call & { writes: Target[] },
): Promise<Store[]> {
  const roots = [own.top, ...added]
  const isKnown = (path: string): boolean => roots.some((root) => isAtOrUnder(root, path))
  function mayBeElsewhere(path: string): boolean {
    const inside = pathWithin(own.top, `${path}/`)
    if (inside === undefined) return true
    return (
      (watchedAs(watched, inside) !== undefined && !hasBuildName(inside)) || inside.includes(project.client.worktrees)
    )
  }
  async function storeToMeasure(path: string, entered?: string): Promise<Store | undefined> {
    const store = await storeOf(project, owner, path)
    if (store.gitDir) return entered || isKnown(path) || store.commonDir === own.commonDir ? store : undefined
    const root = roots.find((each) => isAtOrUnder(each, path))
    if (root) return storeOf(project, owner, root)
    return entered && isKnown(entered) ? store : undefined
  }
  const entered = [...new Set(folders)]
    .filter((folder) => folder !== own.top)
    .slice(0, MAX_LOOKUPS)
    .map(async (folder) => {
      const real = await realPathOf(project.files, folder)
      return mayBeElsewhere(real) ? storeToMeasure(real, folder) : undefined
    })
  const nested = Object.keys(entersSubmodules ? watched : {}).filter((path) => watched[path]?.why === 'a repository')
  const named = [
    ...new Set([
      ...writes.map(({ path }) => path),
      ...nested.map((path) => `${own.top}/${path.slice(0, -1)}`),
      ...mentions,
    ]),
  ]
    .filter(mayBeElsewhere)
    .sort((a, b) => Number(isKnown(b)) - Number(isKnown(a)))
    .slice(0, MAX_LOOKUPS)
    .map((path) => storeToMeasure(path))
  const stores = await Promise.all([...entered, ...named].map((lookup) => lookup.catch(() => undefined)))
  return stores.flatMap((store) => (store && store.top !== own.top && mayBeMeasured(project, store.top) ? store : []))
}

export const mayBeMeasured = ({ configDir }: Project, folder: string): boolean =>
  !TEMPORARY_FOLDER.test(folder) && !isAtOrUnder(configDir, folder)
