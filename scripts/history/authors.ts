import { homePath, type Project } from '../store/project.ts'
import { caseKey, fileName, fingerprint, foldersOf, pathWithin } from '../text/paths.ts'
import { hasRival, isForeground, type StartedCall } from './calls.ts'
import { listedByOthers } from './other-sessions.ts'
import type { Store } from './store.ts'

export const AUTHORS = ['other', 'unsure', 'edit', 'shell'] as const
export type Author = (typeof AUTHORS)[number]

/** Whether some calls plainly write a path of a store, or a folder that it is in. */
export function writtenBy({ top }: Store, calls: StartedCall[]): (path: string) => boolean {
  const paths = calls.flatMap(({ writes }) => writes.flatMap(({ path }) => pathWithin(top, path) ?? []))
  const keys = new Set(paths.map(caseKey))
  return (path) => [path, ...foldersOf(path)].some((each) => keys.has(caseKey(each)))
}

/**
 * Tells who changed a path. It is the agent only if one of its calls since the last snapshot could have made it. It is
 * unsure if that call ran in the background, or while another session's command did.
 */
export async function authorsOf(
  project: Project,
  store: Store,
  owner: string,
  calls: StartedCall[],
  since: number,
): Promise<(path: string) => Author> {
  const [edits, commands] = [calls.filter(({ isEdit }) => isEdit), calls.filter(isForeground)]
  const [isEdited, isNamed] = [writtenBy(store, edits), writtenBy(store, commands)]
  if (edits.length === calls.length) return (path) => (isEdited(path) ? 'edit' : 'other')
  const [claims, isShared] = await Promise.all([
    claimedSince(project, store, owner, since),
    hasRival(project, owner, store.top),
  ])
  return (path) => {
    if (isEdited(path)) return 'edit'
    if (claims.get(path) === 'sure') return 'other'
    return isNamed(path) || (commands.length && !isShared && !claims.has(path)) ? 'shell' : 'unsure'
  }
}

/**
 * Sessions in one folder tell each other which files they have changed, when, and whether they are sure of it.
 * Otherwise a command of one would be blamed for what another wrote while it ran.
 */
export type Claims = Map<string, [at: number, isUnsure?: boolean]>

const MAX_CLAIMS = 5000

const claimsFolder = (project: Project, { top }: Store): string => homePath(project, `writers/${fingerprint(top)}`)

export const publishClaims = (project: Project, store: Store, owner: string, claims: Claims): Promise<void> =>
  project.files.write(
    `${claimsFolder(project, store)}/${fileName(owner)}`,
    JSON.stringify([...claims].slice(-MAX_CLAIMS).map(([path, claim]) => [path, ...claim])),
  )

/** The paths that other sessions have changed since a time. */
async function claimedSince(
  project: Project,
  store: Store,
  owner: string,
  since: number,
): Promise<Map<string, 'sure' | 'unsure'>> {
  const folder = claimsFolder(project, store)
  // Some disks keep times in steps of two seconds.
  const listed = await listedByOthers<[string, number, boolean?]>(project, folder, owner, since - 2000)
  const claims = listed.filter(([, at]) => at > since)
  return new Map(claims.map(([path, , isUnsure]) => [path, isUnsure ? 'unsure' : 'sure']))
}
