import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { MAX_PERMISSIONS, TEMPORARY_FILE } from '../../history/store.ts'
import { ifThere } from '../../store/causes.ts'
import { foldersOf } from '../../text/paths.ts'

/** The user's files, by their paths from the top. Nothing here goes through a link. */
export class Folder {
  readonly #top: string
  readonly #names = new Map<string, Set<string>>()
  readonly #entries = new Map<string, fs.Stats | undefined>()

  constructor(top: string) {
    this.#top = top
  }

  #lstat(path: string): fs.Stats | undefined {
    return ifThere(() => fs.lstatSync(join(this.#top, path)))
  }

  /** Looks up a path by its exact spelling. What it finds is cached, so do not use it once files have been written. */
  entryAt(path: string): fs.Stats | undefined {
    const cut = path.lastIndexOf('/')
    const folder = path.slice(0, Math.max(0, cut))
    if (!this.#names.has(folder)) {
      const names = !folder || this.entryAt(folder)?.isDirectory() ? fs.readdirSync(join(this.#top, folder)) : []
      this.#names.set(folder, new Set(names.flatMap((name) => [name, name.normalize()])))
    }
    if (!this.#entries.has(path))
      this.#entries.set(path, this.#names.get(folder)?.has(path.slice(cut + 1)) ? this.#lstat(path) : undefined)
    return this.#entries.get(path)
  }

  isInRepository(path: string): boolean {
    return foldersOf(path).some((folder) => this.entryAt(`${folder}/.git`))
  }

  /** What writing a file would destroy: a file where a folder belongs, or whatever has its name in any spelling. */
  occupants(path: string): string[] {
    const notFolder = foldersOf(path).find((folder) => this.#lstat(folder)?.isDirectory() === false)
    if (notFolder) return [notFolder]
    const there = this.#lstat(path)
    if (!there?.isDirectory()) return there ? [path] : []
    return fs.readdirSync(join(this.#top, path)).flatMap((name) => this.occupants(`${path}/${name}`))
  }

  /** The paths whose files have other hard links than those among these paths. */
  withOtherNames(paths: string[]): string[] {
    const linked = paths.filter((path) => (this.entryAt(path)?.nlink ?? 0) > 1 && this.entryAt(path)?.isFile())
    const names = new Map<number | undefined, number>()
    for (const path of linked) names.set(this.entryAt(path)?.ino, (names.get(this.entryAt(path)?.ino) ?? 0) + 1)
    return linked.filter((path) => (this.entryAt(path)?.nlink ?? 0) > (names.get(this.entryAt(path)?.ino) ?? 0))
  }

  /** What git would not record of some paths: unusual permissions, and the nearest folder of each that is there. */
  permissionsOf(paths: string[]): Record<string, number> {
    const found = new Map<string, number>()
    for (const path of paths) {
      const stats = this.entryAt(path)
      if (stats?.isFile() && (stats.mode & 0o244) !== 0o244) found.set(path, stats.mode & 0o777)
      const folders = foldersOf(path).filter((folder) => this.entryAt(folder)?.isDirectory())
      for (const folder of folders) {
        const mode = (this.entryAt(folder)?.mode ?? 0) & 0o777
        if ((mode & 0o055) !== 0o055 || (!stats && folder === folders.at(-1))) found.set(`${folder}/`, mode)
      }
    }
    return Object.fromEntries([...found].slice(0, MAX_PERMISSIONS))
  }

  /** Makes a folder, unless something is in its place or in the way to it. Its owner can always write in it. */
  make(path: string, mode: number): void {
    if (this.#lstat(path) || this.occupants(path).length) return
    fs.mkdirSync(join(this.#top, dirname(path)), { recursive: true })
    fs.mkdirSync(join(this.#top, path), { mode: mode | 0o700 })
  }

  /** Removes a file, and the folders that it leaves empty, up to the first that `stays`. */
  remove(path: string, stays = (_folder: string): boolean => false): void {
    fs.rmSync(join(this.#top, path), { force: true })
    for (const folder of foldersOf(path).reverse()) {
      if (stays(folder)) return
      try {
        fs.rmdirSync(join(this.#top, folder))
      } catch {
        return
      }
    }
  }

  /** The file is made beside its place and renamed into it, so that a kill leaves it old or new. */
  write(path: string, mode: string, content: Buffer, permissions?: number): void {
    const target = join(this.#top, path)
    const temporary = join(dirname(target), TEMPORARY_FILE)
    const there = this.#lstat(path)
    const isExecutable = mode === '100755'
    // Git records only whether a file is executable. Without recorded `permissions`, keep its read and write bits.
    const kept = there?.isFile() ? there.mode & 0o666 : undefined
    const bits = permissions ?? (kept !== undefined && isExecutable ? kept | ((kept & 0o444) >> 2) : kept)
    // A folder in the file's place holds no files by now: the revert has removed them.
    if (there?.isDirectory()) fs.rmSync(target, { recursive: true })
    fs.mkdirSync(dirname(target), { recursive: true })
    try {
      fs.rmSync(temporary, { force: true })
      if (mode === '120000') fs.symlinkSync(content, temporary)
      else fs.writeFileSync(temporary, content, { flag: 'wx', mode: bits ?? (isExecutable ? 0o777 : 0o666) })
      if (mode !== '120000' && bits !== undefined && (fs.statSync(temporary).mode & 0o777) !== bits)
        fs.chmodSync(temporary, bits)
      fs.renameSync(temporary, target)
    } catch (error) {
      fs.rmSync(temporary, { force: true })
      throw error
    }
  }
}
