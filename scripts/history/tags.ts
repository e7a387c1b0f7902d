import { readIfThere, tryStat, utf8 } from '../store/files.ts'
import { foldersOf } from '../text/paths.ts'
import type { FolderChange } from './entries.ts'
import { stampOf } from './scan.ts'
import { askRepository, type Machine, type Store } from './store.ts'

// A repository may have thousands of tags. They are kept in memory only, and listed again only if git's files for them change.

export const TAG = 'refs/tags/'
export const LIST_TAGS = ['for-each-ref', '--format=%(refname) %(objectname)', TAG]

export const tagsIn = (listed: string): Map<string, string> =>
  new Map([...listed.matchAll(/^(\S+) (\w+)$/gm)].map(([, name = '', id = '']) => [name, id]))

export interface Tags {
  ids: Map<string, string>
  /** Where git keeps them. While the stamp of those places stays the same, so do they. */
  places: string[]
  stamp: string
}

/** The tags as they are now, and those that have changed since `last`. What was fetched is no change. */
export async function readTags(
  { project: { files }, run }: Machine,
  store: Store,
  last?: Tags,
): Promise<{ tags?: Tags; moved?: FolderChange['refs'] }> {
  if (!store.gitDir) return {}
  const stampAt = async (places: string[]): Promise<string> =>
    (await Promise.all(places.map((place) => tryStat(files, `${store.commonDir}/${place}`)))).map(stampOf).join()
  if (last && last.stamp === (await stampAt(last.places))) return { tags: last }
  const ids = tagsIn(await askRepository(run, store, LIST_TAGS))
  const places = [...new Set(['packed-refs', 'reftable', 'refs/tags', ...[...ids.keys()].flatMap(foldersOf)])]
  const tags = { ids, places, stamp: await stampAt(places) }
  if (!last) return { tags }
  const fetched = utf8(await readIfThere(files, `${store.gitDir}/FETCH_HEAD`).catch(() => undefined))
  const moved = [...new Set([...last.ids.keys(), ...ids.keys()])].flatMap((name) => {
    const [before = '', after = ''] = [last.ids.get(name), ids.get(name)]
    const isSame = before === after || (!before && fetched.includes(`tag '${name.slice(TAG.length)}' of `))
    return isSame ? [] : [[name, [before, after]]]
  })
  return { tags, moved: moved.length ? Object.fromEntries(moved) : undefined }
}
