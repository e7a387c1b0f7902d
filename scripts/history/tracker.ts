import { basename } from 'pathe'
import { causeOf, isAborted } from '../store/causes.ts'
import { NoProgram } from '../store/programs.ts'
import { type Author, authorsOf, writtenBy } from './authors.ts'
import type { StartedCall } from './calls.ts'
import type { Entry, Unrestorable } from './entries.ts'
import { unusualPermissions } from './find.ts'
import { type Claims, publishClaims } from './other-sessions.ts'
import { dropIgnored } from './scan.ts'
import { type Difference, type Snapshot, takeSnapshot } from './snapshot.ts'
import { MAX_PERMISSIONS, type Recording, type Store, storeOf } from './store.ts'

/** A folder whose snapshot fails this slowly is not tried again. */
const HOPELESS_MS = 30_000

/** A change that a tracker has found, with its paths from the top of that folder. */
export type Found = Partial<Omit<Difference, 'author'>> & Pick<Entry, 'permissions' | 'fault'> & { author: Author }

/** Takes the snapshots of one folder for one session, and says who changed what between them. */
export class Tracker {
  readonly top: string
  readonly #recording: Recording
  readonly #claims: Claims = new Map()
  /** The files and folders with unusual permissions, as they were when the work in hand began. */
  #permissions?: Promise<Map<string, number>>
  #hopeless?: unknown
  #fault?: string
  #isNewWorktree = false
  /** An ignore file has changed, perhaps in an earlier process, so the store may hold what is ignored by now. */
  #hasNewRules = true
  #hasMet = false
  last?: Snapshot
  /** Every call that has run here since the last snapshot. */
  calls: StartedCall[] = []
  /** Anyone may have changed anything since the last snapshot. */
  isStale = true
  isGone = false
  /** Resolves once other sessions can read which files this one has changed. */
  publishing = Promise.resolve()
  /** How much the snapshots have grown. A new store counts as much, so that old ones are pruned when it is made. */
  grownBy = 0

  constructor(recording: Recording, top: string) {
    this.top = top
    this.#recording = recording
  }

  /** The folder is a worktree that this call has just made, so its first snapshot may hold the call's work. */
  wasMadeBy(call: StartedCall): void {
    this.#isNewWorktree = true
    this.calls.push(call)
  }

  /** New work begins, which may meet other permissions. */
  forgetPermissions(): void {
    this.#permissions = undefined
  }

  async listPermissions(): Promise<void> {
    const { last } = this
    if (last) this.#permissions ??= unusualPermissions(this.#recording.run, last).catch(() => new Map())
    await this.#permissions
  }

  /** Takes a snapshot. If that fails, the calls' changes are unknown, and the result says why. It rejects on Esc. */
  async measure(claimedAt: number): Promise<Found[]> {
    const { files } = this.#recording.project
    const began = files.now()
    try {
      if (this.#hopeless) throw this.#hopeless
      const found = await this.#compare(claimedAt)
      this.#fault = undefined
      this.isStale = false
      this.isGone = false
      return found
    } catch (error) {
      // Git may have been stopped half-way, so the next snapshot starts from what the store has.
      const { last } = this
      this.last = undefined
      if (isAborted(error)) throw error
      this.isGone = !(await files.stat(this.top).catch(() => true))
      if (this.isGone) return last && this.calls.length ? [GONE] : []
      this.#fault = causeOf(error)
      if (files.now() - began > HOPELESS_MS || error instanceof NoProgram) this.#hopeless = error
      return this.calls.length ? [{ author: 'shell', fault: this.#fault }] : []
    }
  }

  async #compare(claimedAt: number): Promise<Found[]> {
    const { project, owner, maxBytes } = this.#recording
    const { calls, last } = this
    const store = await storeOf(project, owner, this.top)
    if (store.top !== this.top) throw new Error(`${this.top} is no longer a repository of its own`)
    // If the snapshot before the agent's calls failed, their changes cannot be told from earlier ones.
    const missed = calls.length ? this.#fault : undefined
    const attribute = async (isNewStore: boolean): Promise<(path: string) => Author> => {
      if (!isNewStore) return authorsOf(this.#recording, this.top, missed ? [] : calls, last?.at ?? 0)
      const isWritten = writtenBy(this.top, this.#isNewWorktree ? calls : [])
      return (path) => (isWritten(path) ? 'shell' : 'other')
    }
    const taken = await takeSnapshot(this.#recording, store, last, attribute)
    this.last = taken.snapshot
    this.grownBy += taken.isNewStore ? maxBytes : taken.bytes

    const found: Found[] = []
    for (const difference of taken.differences) {
      const { author, paths } = difference
      if (author !== 'other') for (const path of paths) this.#claims.set(path, [claimedAt, author === 'unsure'])
      const permissions = author === 'other' ? undefined : await this.#permissionsFor(difference)
      found.push({ ...difference, permissions })
    }
    if (found.some(({ author }) => author !== 'other'))
      this.publishing = this.publishing
        .then(() => publishClaims(this.#recording, this.top, this.#claims))
        .catch(() => {})
    if (await this.#isMadeBy(calls[0], store)) found.push({ author: 'shell', unkept: [{ ...WHOLE, change: 'new' }] })
    if (calls.length && !this.#isNewWorktree && (missed || taken.isNewStore))
      found.push({ author: 'shell', fault: missed ?? 'the earlier snapshots were pruned' })
    this.#isNewWorktree = false

    const paths = taken.differences.flatMap((each) => each.paths)
    this.#hasNewRules =
      !taken.isNewStore && (this.#hasNewRules || paths.some((path) => basename(path) === '.gitignore'))
    // Not between the two ends of a call, to which such a file would seem new.
    if (this.#hasNewRules && calls.every(({ isBackground, writes }) => isBackground && !writes.length)) {
      this.#hasNewRules = false
      if (await dropIgnored(this.#recording, store))
        this.last = (await takeSnapshot(this.#recording, store, undefined, async () => () => 'other')).snapshot
    }
    return found
  }

  /** Whether the folder is a worktree that was made in the turn of its first call, by the agent or by the client. */
  async #isMadeBy(call: StartedCall | undefined, { gitDir, commonDir }: Store): Promise<boolean> {
    if (!call || this.#hasMet) return false
    this.#hasMet = true
    const link = gitDir !== commonDir && (await this.#recording.project.files.stat(`${gitDir}/commondir`))
    return this.#isNewWorktree || Boolean(link && call.label.turn && link.mtimeMs >= call.label.turn)
  }

  /** What a revert has to know of the changed files, the folders that they are in, and the folders that went too. */
  async #permissionsFor({ paths, hasRemoved }: Difference): Promise<Entry['permissions']> {
    const { files } = this.#recording.project
    const changed = new Set(paths)
    const listed = [...((await this.#permissions) ?? [])].map(async ([path, mode], i) => {
      if (!path.endsWith('/')) return changed.has(path) ? [[path, mode]] : []
      const isAbove = paths.some((each) => each.startsWith(path))
      const isGone = async () => hasRemoved && i < MAX_PERMISSIONS && !(await files.stat(`${this.top}/${path}`))
      return isAbove || (await isGone().catch(() => false)) ? [[path, mode]] : []
    })
    const kept = (await Promise.all(listed)).flat().slice(0, MAX_PERMISSIONS)
    return kept.length ? Object.fromEntries(kept) : undefined
  }
}

const WHOLE: Omit<Unrestorable, 'change'> = { path: '', why: 'a repository' }
const GONE: Found = { author: 'shell', unkept: [{ ...WHOLE, change: 'deleted' }] }
