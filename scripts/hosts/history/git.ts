import { spawnSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import type { Differences, Version } from '../../history/revert-plan.ts'
import { EXACT_CASE } from '../../history/scan.ts'
import { asInput, borrowing, inStore, type Store } from '../../history/store.ts'
import { causeOf } from '../../store/causes.ts'
import type { Launch } from '../../store/programs.ts'

/** Runs git, and throws the first line of its error output if it fails. */
export function git({ argv, cwd, env }: Launch, input = ''): Buffer {
  const options = { cwd, env: { ...process.env, ...env }, input, maxBuffer: 2 ** 31 }
  const { status, stdout, stderr, error } = spawnSync('git', argv.slice(1), options)
  if (status === 0) return stdout
  const complaint = String(stderr ?? '').trim()
  throw new Error(complaint.split('\n')[0] || `git failed (${causeOf(error)})`)
}

/** The trees and files of a store, and of the stores that it borrows from. */
export class Objects {
  readonly #store: Store
  readonly #others: string[]

  constructor(store: Store, others: string[]) {
    this.#store = store
    this.#others = others
  }

  #read(args: string[], input?: string): Buffer {
    return git(borrowing(this.#store, args, this.#others), input)
  }

  compare(from: string, to: string): Differences {
    const raw = this.#read(['diff-tree', '-r', '-z', '--ignore-submodules', from, to]).toString()
    const version = (mode = '', id = ''): Version => (/^1[02]0/.test(mode) ? `${mode} ${id}` : undefined)
    return new Map(
      [...raw.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w\0([^\0]*)\0/g)].map(([, a, b, x, y, path = '']) => [
        path,
        [version(a, x), version(b, y)],
      ]),
    )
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
    const run = (args: string[], input?: string): Buffer =>
      git(inStore(this.#store, [...EXACT_CASE, ...args], { GIT_INDEX_FILE: index }), input)
    try {
      const entries = paths.filter(versionOf).map((path) => `${versionOf(path)}\t${path}`)
      run(['update-index', '-z', '--index-info'], asInput(entries))
      if (fromDisk.length) run(['update-index', '--add', '--replace', '-z', '--stdin'], asInput(fromDisk))
      return run(['write-tree', '--missing-ok']).toString().trim()
    } finally {
      rmSync(index, { force: true })
    }
  }

  /** The size of each of these objects that is still there. */
  sizesOf(ids: string[]): Map<string, number> {
    const listed = this.#read(['cat-file', '--batch-check'], ids.map((id) => `${id}\n`).join('')).toString()
    return new Map([...listed.matchAll(/^(\w+) blob (\d+)$/gm)].map(([, id = '', size]) => [id, Number(size)]))
  }

  /** The content of each object in turn, fetched about 64 MB at a time. */
  *contents(ids: string[], sizes: Map<string, number>): Generator<Buffer, undefined> {
    for (let start = 0, end = 0; start < ids.length; start = end) {
      for (let bytes = 0; end < ids.length && bytes < 2 ** 26; end++) bytes += sizes.get(ids[end] ?? '') ?? 0
      const batch = ids.slice(start, end)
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
