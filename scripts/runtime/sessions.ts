import { whenShutOut } from '../store/causes.ts'
import { readIfThere, utf8 } from '../store/files.ts'
import { homePath, ownPath, ownPathToWrite } from '../store/places.ts'
import type { Project } from '../store/project.ts'
import { readRecord, tryRecord, updateRecord } from '../store/record.ts'
import { fileName } from '../text/names.ts'
import type { SessionRecord } from './session-record.ts'
import { SESSION_FORMATS } from './session-record.ts'

/** Keeps the run of a host that has no session id. Its modes always come from the files. */
export const NO_SESSION = 'no-session'

const KEEP_MS = 30 * 24 * 60 * 60 * 1000
/** Pruning takes a bite at a time, so that a large backlog never delays anyone. */
const PRUNE_AT_ONCE = 100

const sessionFile = (id: string): string => `sessions/${fileName(id)}.json`

/** A record is in the user's folder. The project has it if format 1 wrote it, or a shell that is shut out of there. */
export function sessionPaths(project: Project, id: string): string[] {
  const inProject = ownPath(project, sessionFile(id))
  return id === NO_SESSION ? [inProject] : [homePath(project, sessionFile(id)), inProject]
}

export interface FoundSession {
  record?: SessionRecord
  /** Why a record that is there gave nothing. */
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

/** Format 1 kept a record under the folder that the client was started in. The transcript names each such folder. */
export async function findOldSession(project: Project, id: string): Promise<FoundSession> {
  const { files, configDir } = project
  const transcripts = (await files.list(`${configDir}/projects`)).map(({ name }) =>
    readIfThere(files, `${configDir}/projects/${name}/${fileName(id)}.jsonl`).catch(() => undefined),
  )
  const text = (await Promise.all(transcripts)).map(utf8).join('')
  const folders = new Set([...text.matchAll(/"cwd":("(?:[^"\\]|\\.)*")/g)].map(([, path = '']) => path))
  for (const folder of folders) {
    const root: string = JSON.parse(folder)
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
      const { record: other } = await readSession(
        project,
        record.id,
        paths.filter((each) => each !== path),
      )
      theirs = [own, other].find((stored) => stored && stored.revision >= record.revision)
      return theirs ? undefined : record
    })
  const inProject = async () => saveAt(await ownPathToWrite(project, sessionFile(record.id)))
  const backup = await (paths.length > 1 ? saveAt(paths[0] ?? '').catch(whenShutOut(inProject)) : inProject())
  return { theirs, backup }
}

export async function pruneSessions(project: Project): Promise<void> {
  const { files } = project
  for (const folder of [homePath(project, 'sessions'), ownPath(project, 'sessions')]) {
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
