import { lstatSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { storeFiles } from '../../history/new-store.ts'
import { MAX_NEW_FILES, type Scan, stampOf } from '../../history/scan.ts'
import type { Jobs } from '../../history/script.ts'
import { MAX_FILE_BYTES, type Store } from '../../history/store.ts'
import { Folder } from './folder.ts'
import { Objects } from './git.ts'

/** Makes the store for copies, if it is not there. Only its owner can read it. */
export function makePrivateStore({ path }: Store): void {
  if (lstatSync(join(path, 'refs/.keep'), { throwIfNoEntry: false })) return
  for (const [name, text] of Object.entries(storeFiles('sharedRepository = 0600\n'))) {
    mkdirSync(dirname(join(path, name)), { recursive: true, mode: 0o700 })
    writeFileSync(join(path, name), text, { mode: 0o600 })
  }
}

/** Even inside a folder that is copied, these hold nothing that cannot be made again. */
const GENERATED = /\/(?:node_modules|__pycache__)$/

export const copy: Jobs['copy'] = ({ store, roots, except, maxBytes }) => {
  const folder = new Folder(store.top)
  const left: Scan['watched'] = {}
  const [files, folders]: [Map<string, number>, string[]] = [new Map(), []]
  function leave(path: string, why: Scan['watched'][string]['why']): void {
    const stats = folder.entryAt(path.replace(/\/$/, ''))
    left[path] = { why, ...(stats?.isFile() && { size: stats.size, mtimeMs: stats.mtimeMs, stamp: stampOf(stats) }) }
  }
  function walk(path: string, found: string[]): void {
    const stats = folder.entryAt(path)
    if (!stats || GENERATED.test(path) || found.length > MAX_NEW_FILES) return
    if (stats.isFile() || stats.isSymbolicLink()) found.push(path)
    else if (!stats.isDirectory()) return
    else if (folder.entryAt(`${path}/.git`)) leave(`${path}/`, 'a repository')
    else if (except.includes(`${path}/`)) leave(`${path}/`, 'too large')
    else {
      const names = readdirSync(join(store.top, path))
      if (!names.length) folders.push(`${path}/`)
      for (const name of names) walk(`${path}/${name}`, found)
    }
  }

  const paths = roots.flatMap((root) => (root.startsWith(store.top) ? root.slice(store.top.length) : []))
  for (const root of paths) {
    const found: string[] = []
    walk(root, found)
    if (files.size + found.length > MAX_NEW_FILES) leave(`${root}/`, 'too large')
    else for (const path of found) files.set(path, folder.entryAt(path)?.size ?? 0)
  }
  let bytes = 0
  const excepted = new Set(except)
  for (const [path, size] of [...files].sort(([, a], [, b]) => a - b)) {
    if (size <= MAX_FILE_BYTES && bytes + size <= maxBytes && !excepted.has(path)) bytes += size
    else if (files.delete(path)) leave(path, 'too large')
  }
  makePrivateStore(store)
  const copied = [...files.keys()]
  const tree = new Objects(store, []).treeOf([], () => undefined, copied)
  return { tree, bytes, left, permissions: folder.permissionsOf([...paths, ...copied, ...folders]) }
}
