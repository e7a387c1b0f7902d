export interface FileInfo {
  kind: 'file' | 'dir' | 'other'
  size: number
  mtimeMs: number
  isLink: boolean
  /** Where a link leads, if it leads anywhere. */
  realPath?: string
}

export type FolderEntry = FileInfo & { name: string }

/** The little that the store needs of a file system and a clock. Writing creates missing folders. */
export interface Files {
  stat(path: string): Promise<FileInfo | undefined>
  /** Where a path leads, with every link on the way followed. */
  realPath(path: string): Promise<string | undefined>
  read(path: string): Promise<Uint8Array>
  /** Empty for a folder that is not there. */
  list(path: string): Promise<FolderEntry[]>
  write(path: string, content: string | Uint8Array): Promise<void>
  /** Writes only if nothing is there, and says whether it did. */
  create(path: string, content: string | Uint8Array): Promise<boolean>
  rename(from: string, to: string): Promise<void>
  /** Creates `to` with the permissions of `from`, if the host can. A read-only file is then never replaced. */
  copyPermissions(from: string, to: string): Promise<void>
  /** Does nothing if nothing is there. */
  remove(path: string): Promise<void>
  removeFolder(path: string): Promise<void>
  now(): number
  sleep(ms: number): Promise<void>
}

/** Reins' own files are always UTF-8. */
export const utf8 = (bytes: Uint8Array | undefined): string => new TextDecoder().decode(bytes)

/** The bytes of a file, or nothing if it is missing. A pipe or a huge file is refused, never waited for. */
export async function readIfThere(files: Files, path: string, megabytes = 64): Promise<Uint8Array | undefined> {
  const info = await files.stat(path)
  if (!info) return undefined
  if (info.kind !== 'file') throw new Error(info.kind === 'dir' ? 'it is a folder' : 'it is not a regular file')
  if (info.size > megabytes * 2 ** 20) throw new Error(`it is over the limit of ${megabytes} MB`)
  try {
    return await files.read(path)
  } catch (error) {
    if (await files.stat(path)) throw error
    return undefined
  }
}

/** What is at a path. One that cannot be looked at counts as not there. */
export const tryStat = (files: Files, path: string): ReturnType<Files['stat']> =>
  files.stat(path).catch(() => undefined)
