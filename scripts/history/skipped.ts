import { causeOf } from '../store/causes.ts'
import { isAtOrUnder, pathWithin } from '../text/paths.ts'
import { isForeground, type StartedCall } from './calls.ts'
import { copyAfter, copyBefore, isOutputAt } from './copies.ts'
import { hasBuildName, type NewEntry, type Unrestorable } from './entries.ts'
import { filesIn } from './find.ts'
import { entryOf } from './findings.ts'
import { callsFile } from './other-sessions.ts'
import { mayBeMeasured } from './reach.ts'
import { isOurs, MAX_NEW_FILES } from './scan.ts'
import type { Recording } from './store.ts'
import type { Trackers } from './trackers.ts'

const MAX_NAMED = 20

/**
 * Looks after what snapshots skip. A file that a call names is copied, so that it can be put back. The files in ignored
 * folders, and in added folders that have no snapshot, are only listed, so that a change to them can be named.
 */
export class Skipped {
  readonly #recording: Recording
  readonly #trackers: Trackers
  /** For each running command, the folders that were listed before it, with their files. */
  readonly #listings = new WeakMap<StartedCall, Map<string, Set<string>>>()
  /** The folders that are too large or too slow to list. */
  readonly #unlisted = new Set<string>()

  constructor(recording: Recording, trackers: Trackers) {
    this.#recording = recording
    this.#trackers = trackers
  }

  /** The folders of the project in which a change would go unnoticed. */
  get unread(): [path: string, why: Unrestorable['why']][] {
    const { top = '', last } = this.#trackers.own ?? {}
    const listed = this.#foldersToList([top])
    return Object.entries(last?.watched ?? {}).flatMap(([path, { why, stamp }]): Skipped['unread'] =>
      path.endsWith('/') && !stamp && !listed.includes(`${top}/${path.slice(0, -1)}`) ? [[path, why]] : [],
    )
  }

  async before(call: StartedCall): Promise<void> {
    const listing = call.isEdit ? undefined : this.#list(this.#foldersToList(call.tops))
    const snapshots = this.#trackers.snapshotsOf(call.tops)
    try {
      // Without its folder's snapshot, nobody can say whether a file is ignored.
      if (call.writes.length && snapshots.length < call.tops.length) throw new Error('a snapshot failed')
      call.copies = await copyBefore(this.#recording, snapshots, call)
    } catch (error) {
      call.copyFault = causeOf(error)
    }
    if (listing) this.#listings.set(call, (await listing).all)
  }

  /** The entry for the ignored and outside files that a call has named and changed. The snapshots come first. */
  async copied(call: StartedCall): Promise<NewEntry[]> {
    const entry = { ...entryOf(this.#recording.owner, call), isUnsure: call.isBackground || undefined }
    const snapshots = this.#trackers.all.flatMap(({ last }) => last ?? [])
    try {
      // With no copy from before, every file would seem new.
      if (call.copyFault) throw new Error(call.copyFault)
      const copied = await copyAfter(this.#recording, snapshots, call)
      if (!copied) return []
      const { copies, change } = copied
      call.copies = copies
      if (change.from === change.to && !change.unkept) return []
      this.#trackers.at(call.tops[0] ?? '').grownBy += copies.bytes
      return [{ ...entry, ...change }]
    } catch (error) {
      Object.assign(call, { writes: [], copies: undefined, copyFault: undefined })
      return [{ ...entry, fault: `an ignored or outside file could not be copied: ${causeOf(error)}` }]
    }
  }

  /** The entry for what a call has changed that can only be named. */
  async noticed(call: StartedCall): Promise<NewEntry[]> {
    const [own = ''] = call.tops
    const snapshots = this.#trackers.snapshotsOf(call.tops)
    const named = call.isBackground ? [] : call.writes
    // Git's own files and build output are not copied.
    const changes = named.flatMap(({ path }): Unrestorable[] => {
      if (path.includes('/.git/')) return [{ path, why: 'a repository', change: 'changed' }]
      return isOutputAt(snapshots, path) ? [{ path, why: 'ignored', change: 'changed' }] : []
    })
    const unrestorable = [...changes, ...(isForeground(call) ? await this.#listedChanges(call) : [])]
      .map((each) => ({ ...each, path: pathWithin(own, each.path) ?? each.path }))
      .filter(({ path }) => !isOurs(this.#recording.project, own, path))
    return unrestorable.length
      ? [{ ...entryOf(this.#recording.owner, call), unkept: unrestorable.slice(0, MAX_NAMED) }]
      : []
  }

  async #listedChanges(call: StartedCall): Promise<Unrestorable[]> {
    const before = this.#listings.get(call) ?? new Map<string, Set<string>>()
    const { all, newer } = await this.#list([...before.keys()], callsFile(this.#recording))
    this.#listings.set(call, all)
    const isCopied = (path: string) => call.copies?.roots.some((root) => isAtOrUnder(root, path))
    return [...all].flatMap(([folder, now]) => {
      const was = before.get(folder) ?? new Set()
      const why = this.#trackers.added.includes(folder) ? 'outside the project' : 'ignored'
      const isMeasured = (path: string) => call.tops.some((top) => isAtOrUnder(folder, top) && isAtOrUnder(top, path))
      return [
        ...[...was].flatMap((path): Unrestorable[] => (now.has(path) ? [] : [{ path, why, change: 'deleted' }])),
        ...[...now].flatMap((path): Unrestorable[] =>
          was.has(path) && !newer.has(path) ? [] : [{ path, why, change: was.has(path) ? 'changed' : 'new' }],
        ),
      ].filter(({ path }) => !isMeasured(path) && !isCopied(path) && !hasBuildName(path.slice(folder.length)))
    })
  }

  #foldersToList(tops: string[]): string[] {
    const { project } = this.#recording
    const ignored = this.#trackers.snapshotsOf(tops).flatMap(({ store, watched }) =>
      Object.keys(watched)
        .filter((path) => path.endsWith('/') && watched[path]?.why === 'ignored' && !hasBuildName(path))
        .map((path) => `${store.top}/${path.slice(0, -1)}`),
    )
    const apart = this.#trackers.added.filter(
      (folder) =>
        mayBeMeasured(project, folder) &&
        !isAtOrUnder(folder, project.home) &&
        !tops.some((top) => isAtOrUnder(top, folder) || isAtOrUnder(folder, top)),
    )
    return [...apart, ...ignored].filter((folder) => !this.#unlisted.has(folder)).slice(0, 100)
  }

  /** The files of each folder, and those of them that are newer than the file `mark`. */
  async #list(folders: string[], mark?: string): Promise<{ all: Map<string, Set<string>>; newer: Set<string> }> {
    const found = await filesIn(this.#recording.run, folders, mark).catch(() => undefined)
    const all = new Map<string, Set<string>>()
    for (const folder of folders) {
      const files = found?.files.filter((path) => path.startsWith(`${folder}/`))
      if (files && files.length <= MAX_NEW_FILES) all.set(folder, new Set(files))
      else this.#unlisted.add(folder)
    }
    return { all, newer: new Set(found?.newer) }
  }
}
