import { utf8 } from '../store/files.ts'
import { homePath } from '../store/places.ts'
import type { Project } from '../store/project.ts'
import { caseKey, fileName, fingerprint, parentOf, pathWithin } from '../text/names.ts'
import type { Entry, Unkept } from './entries.ts'
import type { Call } from './recorder.ts'
import { watchedAs } from './scan.ts'
import type { Snapshot } from './snapshot.ts'
import type { Store } from './store.ts'

/** The path of an edited file within a store's folder, if it is in there. The agent may have named it through a link. */
async function editedPath({ files }: Project, { top }: Store, path: string): Promise<string | undefined> {
  const [realTop = top, real = path] = await Promise.all([files.realPath(top), files.realPath(path)])
  return pathWithin(realTop, real) ?? pathWithin(top, path)
}

const editedFiles = (calls: Call[]): string[] => [...new Set(calls.flatMap(({ path }) => path ?? []))]

/** Tells who changed a path. It is the agent only if one of its calls since the last snapshot could have made it. */
export async function authorsOf(
  project: Project,
  store: Store,
  owner: string,
  calls: Call[],
  since: number,
): Promise<(path: string) => Entry['by']> {
  const hasShell = calls.some(({ path }) => !path)
  const [claimed, ...paths] = await Promise.all([
    hasShell ? claimedSince(project, store, owner, since) : undefined,
    ...editedFiles(calls).map((path) => editedPath(project, store, path)),
  ])
  const edited = new Set(paths.map((path = '') => caseKey(path)))
  return (path) => (edited.has(caseKey(path)) ? 'edit' : hasShell && !claimed?.has(path) ? 'shell' : 'other')
}

/** The agent's edits where a snapshot does not look: in an ignored folder, a nested repository, or outside the project. */
export async function unseenEdits(
  project: Project,
  { store, watched }: Snapshot,
  calls: Call[],
  since: number,
): Promise<Unkept[]> {
  const found = editedFiles(calls).map(async (full): Promise<Unkept[]> => {
    const path = await editedPath(project, store, full)
    const why = path === undefined ? 'outside the project' : watchedAs(watched, `${parentOf(path)}/`)?.why
    if (!why || pathWithin(project.configDir, full) !== undefined) return []
    const isWritten = ((await project.files.stat(full))?.mtimeMs ?? 0) > since - 2000
    return isWritten ? [{ path: path ?? full, why, change: 'changed' }] : []
  })
  return (await Promise.all(found)).flat()
}

/**
 * Sessions in one folder tell each other which files they have changed, and when. Otherwise a command of one would be
 * blamed for what another wrote while it ran.
 */
export type Claims = Map<string, number>

const MAX_CLAIMS = 5000

const claimsFolder = (project: Project, { top }: Store): string => homePath(project, `writers/${fingerprint(top)}`)

export const publishClaims = (project: Project, store: Store, owner: string, claims: Claims): Promise<void> =>
  project.files.write(
    `${claimsFolder(project, store)}/${fileName(owner)}`,
    JSON.stringify([...claims].slice(-MAX_CLAIMS)),
  )

/** The paths that other sessions have changed since a time. */
async function claimedSince(project: Project, store: Store, owner: string, since: number): Promise<Set<string>> {
  const folder = claimsFolder(project, store)
  const recent = (await project.files.list(folder)).filter(
    // Some disks keep times in steps of two seconds.
    ({ name, mtimeMs }) => name !== fileName(owner) && mtimeMs > since - 2000,
  )
  const lists = recent.map(({ name }) =>
    project.files
      .read(`${folder}/${name}`)
      .then((bytes): [string, number][] => JSON.parse(utf8(bytes)))
      .catch(() => []),
  )
  return new Set((await Promise.all(lists)).flat().flatMap(([path, at]) => (at > since ? path : [])))
}
