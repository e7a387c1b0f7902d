import { whenShutOut } from '../store/causes.ts'
import { homePath, ownPath, ownPathToWrite } from '../store/places.ts'
import type { Project } from '../store/project.ts'
import { listRecords, readRecord, tryRecord, updateRecord } from '../store/record.ts'
import { fileName } from '../text/names.ts'
import { SESSION_FORMATS, type SessionRecord } from './session-record.ts'

/** The id used when the host has none. Its record keeps the run, and its modes always come from the project's files. */
export const NO_SESSION = 'no-session'

const KEEP_MS = 30 * 24 * 60 * 60 * 1000
/** At most this many records of a folder are pruned at once, so that a large backlog never delays anyone. */
const PRUNE_AT_ONCE = 100

const sessionFile = (id: string): string => `sessions/${fileName(id)}.json`
const sessionFolders = (project: Project): string[] => [homePath(project, 'sessions'), ownPath(project, 'sessions')]

/** Where a record may be: the user's folder, or the project if it is in format 1 or a sandboxed shell wrote it. */
export function sessionPaths(project: Project, id: string): string[] {
  const inProject = ownPath(project, sessionFile(id))
  return id === NO_SESSION ? [inProject] : [homePath(project, sessionFile(id)), inProject]
}

interface FoundSession {
  record?: SessionRecord
  /** Why a record that exists could not be read. */
  fault?: string
}

export async function readSession(
  project: Project,
  id: string,
  paths = sessionPaths(project, id),
): Promise<FoundSession> {
  const copies = await Promise.all(paths.map((path) => tryRecord(project.files, path, SESSION_FORMATS)))
  const [record] = copies.flatMap(({ value }) => value ?? []).sort((a, b) => b.revision - a.revision)
  return { record, fault: copies.find(({ fault }) => fault)?.fault }
}

/** Format 1 kept a record under the folder that the client was started in. */
export async function findOldSession(project: Project, id: string): Promise<FoundSession> {
  for (const root of await project.client.ofSession(project, id)) {
    const { record, fault } = await readSession({ ...project, root }, id)
    if (record || fault) return { record: record && { ...record, root }, fault }
  }
  return {}
}

/** Saves a record, unless the stored one is newer than the one it was made from: that is returned as `theirs`. */
export async function saveSession(
  project: Project,
  record: SessionRecord,
): Promise<{ theirs?: SessionRecord; backup?: string }> {
  const paths = sessionPaths(project, record.id)
  let theirs: SessionRecord | undefined
  const saveAt = (path: string) =>
    updateRecord(project.files, path, SESSION_FORMATS, async (own) => {
      const otherPaths = paths.filter((each) => each !== path)
      const { record: other } = await readSession(project, record.id, otherPaths)
      theirs = [own, other].find((stored) => stored && stored.revision >= record.revision)
      return theirs ? undefined : record
    })
  const inProject = async () => saveAt(await ownPathToWrite(project, sessionFile(record.id)))
  const backup = await (paths.length > 1 ? saveAt(paths[0] ?? '').catch(whenShutOut(inProject)) : inProject())
  return { theirs, backup }
}

/** Changes another session's record. If its own process saves meanwhile, the change is made again on that. */
export async function changeSession(
  project: Project,
  id: string,
  change: (record: SessionRecord) => Partial<SessionRecord> | undefined,
): Promise<void> {
  let { record } = await readSession(project, id)
  while (record) {
    const changes = change(record)
    record = changes && (await saveSession(project, { ...record, ...changes, revision: record.revision + 1 })).theirs
  }
}

export async function pruneSessions(project: Project): Promise<void> {
  const { files } = project
  for (const folder of sessionFolders(project)) {
    const old = (await files.list(folder)).filter(
      ({ kind, mtimeMs }) => kind === 'file' && files.now() - mtimeMs > KEEP_MS,
    )
    await Promise.all(
      old.slice(0, PRUNE_AT_ONCE).map(async ({ name }) => {
        const { kind } = await readRecord(files, `${folder}/${name}`, SESSION_FORMATS)
        if (kind !== 'newer') await files.remove(`${folder}/${name}`)
      }),
    )
  }
}

/** The project's most recently saved session that passes a test. */
export async function newestSession(
  project: Project,
  isWanted: (record: SessionRecord) => boolean,
  since = 0,
): Promise<SessionRecord | undefined> {
  const all = (await Promise.all(sessionFolders(project).map((folder) => listRecords(project.files, folder)))).flat()
  for (const { id } of all.filter(({ mtimeMs }) => mtimeMs >= since).sort((a, b) => b.mtimeMs - a.mtimeMs)) {
    const { record } = await readSession(project, id)
    if (record?.root === project.root && isWanted(record)) return record
  }
  return undefined
}
