import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { TEMPORARY_FILE } from '../../history/store.ts'
import { unlessMissing } from '../../store/causes.ts'
import { foldersOf } from '../../text/names.ts'

/** The user's files, by their paths from the top. Nothing here goes through a link. */
export class Folder {
  readonly #top: string
  readonly #names = new Map<string, Set<string>>()

  constructor(top: string) {
    this.#top = top
  }

  #lstat(path: string): fs.Stats | undefined {
    try {
      return fs.lstatSync(join(this.#top, path))
    } catch (error) {
      return unlessMissing(undefined)(error)
    }
  }

  /** Looks up a path by its exact spelling. Folder listings are cached, so do not use it once files have been written. */
  entryAt(path: string): fs.Stats | undefined {
    const cut = path.lastIndexOf('/')
    const folder = path.slice(0, Math.max(0, cut))
    if (!this.#names.has(folder)) {
      const names = !folder || this.entryAt(folder)?.isDirectory() ? fs.readdirSync(join(this.#top, folder)) : []
      this.#names.set(folder, new Set(names.flatMap((name) => [name, name.normalize()])))
    }
    return this.#names.get(folder)?.has(path.slice(cut + 1)) ? this.#lstat(path) : undefined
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

  /** Removes a file, and the folders that it leaves empty. */
  remove(path: string): void {
    fs.rmSync(join(this.#top, path), { force: true })
    for (const folder of foldersOf(path).reverse()) {
      try {
        fs.rmdirSync(join(this.#top, folder))
      } catch {
        return
      }
    }
  }

  /** The file is made beside its place and renamed into it, so that a kill leaves it old or new. */
  write(path: string, mode: string, content: Buffer, permissions: number | undefined): void {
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
