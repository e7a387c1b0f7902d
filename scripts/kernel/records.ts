import { whenShutOut } from '../store/causes.ts'
import { homePath, ownPath, ownPathToWrite, type Project } from '../store/project.ts'
import { type Formats, listRecords, readRecord, tryRecord, updateRecord, type Written } from '../store/record.ts'
import { fileName } from '../text/paths.ts'
import type { Part, Reader } from './part.ts'

/** A session's stored parts, side by side. */
export type SessionState = { id: string } & Record<string, unknown>

/** A session as it is on disk. */
export type SessionRecord = SessionState & {
  /** Goes up with every save, so that a writer can tell whether another came between. */
  revision: number
  /** The project whose files the session uses. */
  root?: string
  /** The mod is running this session, or was until it was killed. */
  isGuarded?: boolean
}

export const readerOf = (state: SessionState): Reader => ({
  id: state.id,
  read: <T extends object>(part: Part<T>): T => (part.fields ? (state as T) : part.initial),
})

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

export interface FoundSession {
  record?: SessionRecord
  /** Why a record that exists could not be read. */
  fault?: string
}

/** The sessions that are stored for a project and its user. */
export class Records {
  readonly #project: Project
  readonly #formats: Formats<SessionRecord>
  readonly #written: Written<SessionRecord>

  constructor(project: Project, formats: Formats<SessionRecord>, written: Written<SessionRecord> = {}) {
    this.#written = written
    this.#project = project
    this.#formats = formats
  }

  async read(id: string, paths = sessionPaths(this.#project, id)): Promise<FoundSession> {
    const copies = await Promise.all(
      paths.map((path) => tryRecord(this.#project.files, path, this.#formats, this.#written)),
    )
    const [record] = copies.flatMap(({ value }) => value ?? []).sort((a, b) => b.revision - a.revision)
    return { record, fault: copies.find(({ fault }) => fault)?.fault }
  }

  async byId(id: string | undefined): Promise<Reader | undefined> {
    const record = id ? (await this.read(id)).record : undefined
    return record && readerOf(record)
  }

  /** The project's most recently saved session that passes a test. */
  async newest(isWanted: (session: Reader) => boolean, since = 0): Promise<Reader | undefined> {
    const { files, root } = this.#project
    const all = (await Promise.all(sessionFolders(this.#project).map((folder) => listRecords(files, folder)))).flat()
    for (const { id } of all.filter(({ mtimeMs }) => mtimeMs >= since).sort((a, b) => b.mtimeMs - a.mtimeMs)) {
      const { record } = await this.read(id)
      if (record?.root === root && isWanted(readerOf(record))) return readerOf(record)
    }
    return undefined
  }

  /** Saves a record, unless the stored one is newer than the one it was made from: that is returned as `theirs`. */
  async save(record: SessionRecord): Promise<{ theirs?: SessionRecord; backup?: string }> {
    const project = this.#project
    const paths = sessionPaths(project, record.id)
    let theirs: SessionRecord | undefined
    const saveAt = (path: string): Promise<string | undefined> => {
      const unlessNewer = async (own?: SessionRecord): Promise<SessionRecord | undefined> => {
        const otherPaths = paths.filter((each) => each !== path)
        const { record: other } = await this.read(record.id, otherPaths)
        theirs = [own, other].find((stored) => stored && stored.revision >= record.revision)
        return theirs ? undefined : record
      }
      return updateRecord(project.files, path, this.#formats, unlessNewer, this.#written)
    }
    const inProject = async (): Promise<string | undefined> =>
      saveAt(await ownPathToWrite(project, sessionFile(record.id)))
    const backup = await (paths.length > 1 ? saveAt(paths[0] ?? '').catch(whenShutOut(inProject)) : inProject())
    return { theirs, backup }
  }

  /** Sets fields of another session. If its own process saves meanwhile, the change is made again on that record. */
  async change(id: string, change: (session: Reader) => object | undefined): Promise<void> {
    let { record } = await this.read(id)
    while (record) {
      const changes = change(readerOf(record))
      record = changes && (await this.save({ ...record, ...changes, revision: record.revision + 1 })).theirs
    }
  }

  async prune(): Promise<void> {
    const { files } = this.#project
    for (const folder of sessionFolders(this.#project)) {
      const old = (await files.list(folder)).filter(
        ({ kind, mtimeMs }) => kind === 'file' && files.now() - mtimeMs > KEEP_MS,
      )
      await Promise.all(
        old.slice(0, PRUNE_AT_ONCE).map(async ({ name }) => {
          const { kind } = await readRecord(files, `${folder}/${name}`, this.#formats)
          if (kind !== 'newer') await files.remove(`${folder}/${name}`)
        }),
      )
    }
  }
}
