import { existsSync, lstatSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { TidyJob } from '../../history/script.ts'
import { inStore, type Store, stateFile } from '../../history/store.ts'
import { git } from './git.ts'

const KEEP_MS = 14 * 24 * 60 * 60 * 1000

function usageOf(path: string): { bytes: number; usedAt: number } {
  const stats = lstatSync(path, { throwIfNoEntry: false })
  if (!stats?.isDirectory()) return { bytes: stats?.size ?? 0, usedAt: stats?.mtimeMs ?? 0 }
  const inside = readdirSync(path).map((name) => usageOf(join(path, name)))
  return {
    bytes: inside.reduce((sum, { bytes }) => sum + bytes, 0),
    usedAt: inside.reduce((latest, { usedAt }) => Math.max(latest, usedAt), 0),
  }
}

const pathsUnder = (folder: string): string[] =>
  lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(folder).map((name) => join(folder, name))
    : []

/** Removes the oldest snapshots until all fit in `maxBytes`. Returns the id of this session's oldest kept entry, or 0. */
export function tidy({ home, own, maxBytes, stores }: TidyJob): number {
  for (const path of pathsUnder(join(home, 'writers')).flatMap(pathsUnder))
    if (Date.now() - usageOf(path).usedAt > KEEP_MS) rmSync(path, { force: true })

  const sessions = pathsUnder(join(home, 'snapshots')).map((path) => ({ path, ...usageOf(path) }))
  let total = sessions.reduce((sum, { bytes }) => sum + bytes, 0)
  for (const { path, bytes, usedAt } of sessions.sort((a, b) => a.usedAt - b.usedAt)) {
    if (path === join(own) || !bytes || (total <= maxBytes && Date.now() - usedAt < KEEP_MS)) continue
    rmSync(path, { recursive: true, force: true })
    total -= bytes
  }

  // While this session is over the limit by itself, drop the older half of its entries, but never the last one.
  let ids = [...new Set(stores.flatMap(({ needs }) => needs.map(({ id }) => id)))].sort((a, b) => a - b)
  let firstKept = 0
  while (total > maxBytes && ids.length > 1) {
    ids = ids.slice(Math.floor(ids.length / 2))
    firstKept = ids[0] ?? 0
    for (const { store, needs } of stores) {
      const kept = new Set(needs.flatMap(({ id, object }) => (id >= firstKept ? object : [])))
      keepOnly(store, [...kept])
    }
    total = usageOf(own).bytes
  }
  return firstKept
}

/** Packs what these objects and the index need, and removes every other object. */
function keepOnly(store: Store, kept: string[]): void {
  const objects = join(store.path, 'objects')
  const old = [...pathsUnder(objects).filter((path) => /[\\/]\w\w$/.test(path)), ...pathsUnder(join(objects, 'pack'))]
  const run = (args: string[], input?: string): string => git(inStore(store, args), input)
  // The next change to what is staged is going to be compared with this.
  const state = stateFile(store)
  const staging = existsSync(state) && JSON.parse(readFileSync(state, 'utf8')).git?.staging
  const roots = [...kept, ...(staging ? [staging] : []), run(['write-tree', '--missing-ok']).trim()]
  const needed = run(
    ['rev-list', '--objects', '--missing=allow-any', '--ignore-missing', '--stdin'],
    `${roots.join('\n')}\n`,
  )
  const pack = run(['pack-objects', '-q', '--window=0', join(objects, 'pack/pack')], needed).trim()
  for (const path of old) if (!path.includes(pack)) rmSync(path, { recursive: true, force: true })
}
