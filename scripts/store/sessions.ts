import { fileName } from '../text/names.ts'
import type { Project } from './files.ts'
import { ownPath, ownPathToWrite } from './ignore.ts'
import { readRecord, type Stored, updateRecord } from './record.ts'
import { type SessionRecord, SessionSchema } from './schemas.ts'

const KEEP_MS = 30 * 24 * 60 * 60 * 1000
/** Pruning takes a bite at a time, so that a large backlog never delays anyone. */
const PRUNE_AT_ONCE = 100

export const sessionFile = (id: string): string => `sessions/${fileName(id)}.json`

export const readSession = (project: Project, id: string): Promise<Stored<SessionRecord>> =>
  readRecord(project.files, ownPath(project, sessionFile(id)), SessionSchema)

/** Returns the path of the backup, if the record that was there was broken. */
export async function saveSession(project: Project, record: SessionRecord): Promise<string | undefined> {
  return updateRecord(project.files, await ownPathToWrite(project, sessionFile(record.id)), SessionSchema, () => record)
}

export async function pruneSessions(project: Project): Promise<void> {
  const { files } = project
  const folder = ownPath(project, 'sessions')
  const old = (await files.list(folder)).filter(
    ({ kind, mtimeMs }) => kind === 'file' && files.now() - mtimeMs > KEEP_MS,
  )
  await Promise.all(
    old.slice(0, PRUNE_AT_ONCE).map(async ({ name }) => {
      const { kind } = await readRecord(files, `${folder}/${name}`, SessionSchema)
      if (kind !== 'newer') await files.remove(`${folder}/${name}`)
    }),
  )
}
