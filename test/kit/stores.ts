import { existsSync, lstatSync, mkdirSync, readdirSync, truncateSync, utimesSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Sandbox } from './sandbox.ts'

export const storesIn = (box: Sandbox): string => join(box.home, '.claude/reins/snapshots')

/** The sessions that have a store. */
export const storeOwners = (box: Sandbox): string[] =>
  existsSync(storesIn(box))
    ? readdirSync(storesIn(box), { withFileTypes: true })
        .filter((entry) => entry.isDirectory())
        .map(({ name }) => name)
        .sort()
    : []

/** All the stores together, by the sizes of their files. */
export const storedMegabytes = (box: Sandbox): number =>
  readdirSync(storesIn(box), { recursive: true, encoding: 'utf8' })
    .map((name) => lstatSync(join(storesIn(box), name)))
    .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0) /
  2 ** 20

/** The store of a session that ended some days ago. Its one file is sparse, so it takes no room. */
export function putOldStore(
  box: Sandbox,
  session: string,
  { megabytes, days }: { megabytes: number; days: number },
): void {
  const file = join(storesIn(box), session, 'folder/ballast')
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, '')
  truncateSync(file, megabytes * 2 ** 20)
  const then = Date.now() / 1000 - days * 24 * 60 * 60
  for (const path of [file, dirname(file), dirname(dirname(file))]) utimesSync(path, then, then)
}
