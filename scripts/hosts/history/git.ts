import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { EXACT_CASE } from '../../history/scan.ts'
import { asInput, borrowing, inStore, MAX_FILE_BYTES, type Store } from '../../history/store.ts'
import { causeOf } from '../../store/causes.ts'
import type { Launch } from '../../store/programs.ts'
import type { Folder } from './folder.ts'
import { type Merge, NO_MERGE, type Version } from './undo.ts'

type Differences = Map<string, [from: Version, to: Version]>

export const idOf = (version: Version): string => version?.slice(7) ?? ''

const spawned = ({ argv, cwd, env }: Launch, input: string | Buffer) =>
  spawnSync('git', argv.slice(1), { cwd, env: { ...process.env, ...env }, input, maxBuffer: 2 ** 31 })

/** Runs git, and throws the first line of its error output if it fails. */
function gitBytes(launch: Launch, input: string | Buffer = ''): Buffer {
  const { status, stdout, stderr, error } = spawned(launch, input)
  if (status === 0) return stdout
  const complaint = String(stderr ?? '').trim()
  throw new Error(complaint.split('\n')[0] || `git failed (${causeOf(error)})`)
}

export const git = (launch: Launch, input?: string | Buffer): string => gitBytes(launch, input).toString()

type GitIn = (args: string[]) => Launch

/** The size of each of these blobs that is there. */
function sizesIn(place: GitIn, ids: string[]): Map<string, number> {
  const listed = ids.length ? git(place(['cat-file', '--batch-check']), `${ids.join('\n')}\n`) : ''
  return new Map([...listed.matchAll(/^(\w+) blob (\d+)$/gm)].map(([, id = '', size]) => [id, Number(size)]))
}

/** Copies the blobs that one repository has and the other lacks, but for oversized ones. */
export function copyObjects(ids: string[], from: GitIn, to: GitIn): void {
  const there = sizesIn(to, ids)
  const lacking = ids.filter((id) => !there.has(id))
  const wanted = [...sizesIn(from, lacking)].flatMap(([id, size]) => (size <= MAX_FILE_BYTES ? `${id}\n` : []))
  if (wanted.length)
    git(to(['unpack-objects', '-q']), gitBytes(from(['pack-objects', '-q', '--window=0', '--stdout']), wanted.join('')))
}

/** The trees and files of a store, and of the stores that it borrows from. */
export class Objects {
  readonly #store: Store
  readonly #others: string[]
  readonly #compared = new Map<string, Differences>()

  constructor(store: Store, others: string[]) {
    this.#store = store
    this.#others = others
  }

  #read(args: string[], input?: string): Buffer {
    return gitBytes(borrowing(this.#store, args, this.#others), input)
  }

  read(id: string): Buffer {
    return this.#read(['cat-file', 'blob', id])
  }

  /** Stores some bytes, and returns their id. */
  write(content: string | Buffer): string {
    return git(inStore(this.#store, ['hash-object', '-w', '--stdin']), content).trim()
  }

  /** The files that differ between two trees. A change that lacks its trees has none. */
  compare({ from, to }: { from?: string; to?: string }): Differences {
    if (!from || !to || from === to) return new Map()
    const known = this.#compared.get(from + to)
    if (known) return known
    const raw = this.#read(['diff-tree', '-r', '-z', '--ignore-submodules', from, to]).toString()
    const version = (mode = '', id = ''): Version => (/^1[02]0/.test(mode) ? `${mode} ${id}` : undefined)
    const differences: Differences = new Map(
      [...raw.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w\0([^\0]*)\0/g)].map(([, a, b, x, y, path = '']) => [
        path,
        [version(a, x), version(b, y)],
      ]),
    )
    this.#compared.set(from + to, differences)
    return differences
  }

  filesOf(tree: string): Map<string, Version> {
    const listed = this.#read(['ls-tree', '-r', '-z', tree]).toString()
    return new Map(
      [...listed.matchAll(/(\d+) blob (\w+)\t([^\0]*)\0/g)].map(([, mode, id, path = '']) => [path, `${mode} ${id}`]),
    )
  }

  /** Makes a tree with a version of each path. The files in `fromDisk` are copied into the store as they are now. */
  treeOf(paths: string[], versionOf: (path: string) => Version, fromDisk: string[] = []): string {
    const index = `${this.#store.path}/index-${process.pid}`
    const run = (args: string[], input?: string): string =>
      git(inStore(this.#store, [...EXACT_CASE, ...args], { GIT_INDEX_FILE: index }), input)
    try {
      const entries = paths.filter(versionOf).map((path) => `${versionOf(path)}\t${path}`)
      if (entries.length) run(['update-index', '-z', '--index-info'], asInput(entries))
      if (fromDisk.length) run(['update-index', '--add', '--replace', '-z', '--stdin'], asInput(fromDisk))
      return run(['write-tree', '--missing-ok']).trim()
    } finally {
      rmSync(index, { force: true })
    }
  }

  /** The size of each of these objects that is still there. */
  sizesOf(ids: string[]): Map<string, number> {
    return sizesIn((args) => borrowing(this.#store, args, this.#others), ids)
  }

  /** The versions of those paths that are files now. They are copied into the store. */
  onDisk(folder: Folder, paths: string[], expected: (path: string) => Version): Map<string, Version> {
    const present = paths.filter((path) => folder.entryAt(path)?.isFile() || folder.entryAt(path)?.isSymbolicLink())
    // Starting from the expected versions lets git keep their modes on a disk that has none.
    return present.length ? this.filesOf(this.treeOf(present, expected, present)) : new Map()
  }

  /** Git's merge of text files. */
  readonly merge: Merge = (now, step) => {
    const sides = [now, step.after, step.before]
    const ids = sides.map(idOf)
    if (!sides.every((side) => /^100\d+ \w+$/.test(side ?? ''))) return NO_MERGE(now, step)
    const [modeNow, modeAfter, modeBefore] = sides.map((side) => side?.slice(0, 6))
    const mode = modeNow === modeAfter ? modeBefore : modeNow
    // One side has changed only the mode.
    if (ids[0] === ids[1] || ids[1] === ids[2])
      return { version: `${mode} ${ids[ids[0] === ids[1] ? 2 : 0]}`, isConflict: false }
    if (this.sizesOf(ids).size < new Set(ids).size) return NO_MERGE(now, step)
    const scratch = mkdtempSync(`${this.#store.path}/merge-`)
    try {
      const files = ids.map((id, i) => {
        writeFileSync(`${scratch}/${i}`, this.read(id))
        return `${scratch}/${i}`
      })
      const merged = (...how: string[]) => spawned(inStore(this.#store, ['merge-file', '-p', ...how, ...files]), '')
      const plain = merged()
      const { status, stdout } = plain.status === 0 ? plain : merged('--theirs')
      // Git refuses to merge binary files.
      return status === 0
        ? { version: `${mode} ${this.write(stdout)}`, isConflict: plain.status !== 0 }
        : NO_MERGE(now, step)
    } finally {
      rmSync(scratch, { recursive: true, force: true })
    }
  };

  /** The content of each object in turn, fetched about 64 MB at a time. */
  *contents(ids: string[]): Generator<Buffer, undefined> {
    const sizes = this.sizesOf(ids)
    for (let start = 0, end = 0; start < ids.length; start = end) {
      for (let bytes = 0; end < ids.length && bytes < 2 ** 26; end++) bytes += sizes.get(ids[end] ?? '') ?? 0
      const batch = ids.slice(start, end)
      if (!batch.every((id) => sizes.has(id))) throw new Error('the repository has just lost the content of a file')
      const output = this.#read(['cat-file', '--batch'], `${batch.join('\n')}\n`)
      let at = 0
      for (const id of batch) {
        const from = output.indexOf('\n', at) + 1
        at = from + (sizes.get(id) ?? 0) + 1
        yield output.subarray(from, at - 1)
      }
    }
  }
}
