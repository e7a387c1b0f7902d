import { causeOf, isAborted } from '../store/causes.ts'
import { NoProgram } from '../store/programs.ts'
import { authorsOf, type Claims, publishClaims, unseenEdits } from './authors.ts'
import { isAgents, isSameLabel, type Label, type NewEntry, type Unkept } from './entries.ts'
import { unusualPermissions } from './scan.ts'
import { type Snapshot, takeSnapshot } from './snapshot.ts'
import { type Machine, storeOf, storesOf } from './store.ts'

/** A call that may change files. One that names no `path` is a command, or another tool that could change any. */
export interface Call {
  label: Label
  path?: string
}

export interface Listener {
  recorded(entries: NewEntry[]): Promise<unknown>
  /** The snapshots have grown, and may now be over their size limit. */
  grown(): Promise<unknown>
}

/** After this long with no call, the model is thinking, and a snapshot delays nobody. */
const THINKING_MS = 150
/** A folder whose snapshot fails this slowly is not tried again. */
const HOPELESS_MS = 30_000

/**
 * Takes one session's snapshots, and says who made each change. A command has a snapshot at each end. An edit names
 * its file, so it needs none of its own, and whatever else has changed by the next snapshot is someone else's.
 */
export class Recorder {
  readonly #machine: Machine
  readonly #owner: string
  readonly #maxBytes: number
  readonly #listener?: Listener
  #queue: Promise<unknown> = Promise.resolve()
  #queued = 0
  #tidying: Promise<unknown> = Promise.resolve()
  #folder = ''
  #last?: Snapshot
  /** Anyone may have changed anything since the last snapshot. */
  #isStale = true
  /** The calls under way, by their ids. */
  readonly #running = new Map<string, Call & { isBackground?: boolean }>()
  /** Every call that has run since the last snapshot. */
  #unmeasured: Call[] = []
  /** The files with unusual permissions. The list is made again once any file has changed. */
  #permissions?: Map<string, number>
  readonly #claims: Claims = new Map()
  #lastCallAt = 0
  /** Raising this cancels the snapshot that is scheduled for while the model thinks. */
  #scheduleId = 0
  #bytesSinceTidy = 0
  #wasAborted = false
  readonly #hopeless = new Map<string, unknown>()
  /** Why the last snapshot failed, if it did. */
  fault?: string

  /** One snapshot takes in at most `maxBytes`. */
  constructor(machine: Machine, owner: string, listener?: Listener, maxBytes = 250 * 2 ** 20) {
    this.#machine = machine
    this.#owner = owner
    this.#listener = listener
    this.#maxBytes = maxBytes
  }

  /** Whether Esc interrupted a snapshot, so that some of the agent's calls are not on record yet. */
  get isBehind(): boolean {
    return this.#wasAborted && this.#unmeasured.length > 0
  }

  /** The folders whose files the last snapshot did not look at. */
  get unread(): [path: string, why: Unkept['why']][] {
    return Object.entries(this.#last?.watched ?? {}).flatMap(([path, { why, stamp }]) =>
      path.endsWith('/') && !stamp ? [[path, why] as [string, Unkept['why']]] : [],
    )
  }

  /** A turn begins. Its first snapshot is taken while the model thinks. */
  beginTurn(folder: string): void {
    this.#isStale = true
    this.#measureWhileThinking(folder)
  }

  /** Resolves once the files are on record as they are before this call. */
  start(id: string, call: Call, folder: string): Promise<void> {
    this.#scheduleId++
    return this.#enqueue(async () => {
      const [earlier] = this.#unmeasured
      const isOtherWork = folder !== this.#folder || (earlier && !isSameLabel(earlier.label, call.label))
      if (this.#isStale || isOtherWork || !call.path || (!earlier && (await this.#isNewerThanSnapshot(call.path))))
        await this.#measureOrGiveUp(folder)
      if (!call.path) await this.#listPermissions()
      this.#running.set(id, call)
      this.#unmeasured.push(call)
    })
  }

  /** A call has returned. A command that goes on in the background counts as running until the turn ends. */
  async end(id: string, isBackground = false): Promise<void> {
    const call = this.#running.get(id)
    if (!call) return
    this.#lastCallAt = this.#machine.project.files.now()
    if (isBackground) call.isBackground = true
    else this.#running.delete(id)
    // The agent waits for the snapshot, but not for its entries to be saved. A failed snapshot is tried again later.
    if (!call.path)
      await new Promise<void>((onTaken) =>
        this.#enqueue(() => this.#measure(this.#folder, { onTaken })).then(onTaken, () => onTaken()),
      )
    this.#measureWhileThinking(this.#folder)
  }

  /** Puts on record all that the agent has done so far. */
  settle(): Promise<void> {
    return this.#enqueue(async () => {
      if (this.#unmeasured.length) await this.#measureOrGiveUp(this.#folder)
    })
  }

  async endTurn(): Promise<void> {
    this.#scheduleId++
    for (const [id, { isBackground }] of this.#running) if (isBackground) this.#running.delete(id)
    // Until the agent has made a change, a first snapshot that is still under way is not waited for.
    if (this.#unmeasured.length || this.#lastCallAt) await Promise.all([this.settle(), this.#tidying])
    this.#isStale = true
  }

  /** Takes a snapshot now. With `label`, all that has changed is the agent's. */
  snapshot(folder: string, label?: Label): Promise<void> {
    return this.#enqueue(() => {
      if (label) this.#unmeasured.push({ label })
      return this.#measure(folder).catch(async (error) => {
        await this.#giveUp()
        throw error
      })
    })
  }

  /** Lets Reins itself change files, as in a revert, without the changes becoming an entry. */
  unrecorded<T>(folder: string, work: () => Promise<T>): Promise<T> {
    return this.#enqueue(async () => {
      await this.#measureOrGiveUp(folder)
      return work().finally(() => this.#measureOrGiveUp(folder, { isSilent: true }))
    })
  }

  /** Removes the snapshots of a session that has no entries. If a call is still unmeasured, records that instead. */
  async discard(): Promise<void> {
    this.#scheduleId++
    const { project } = this.#machine
    if (this.#unmeasured.length) await this.settle()
    else if (this.#last) await this.#enqueue(() => project.files.removeFolder(storesOf(project, this.#owner)))
  }

  #enqueue<T>(work: () => Promise<T>): Promise<T> {
    if (this.#queued++) this.#machine.waitFor?.(this.#queue).catch(() => {})
    const done = this.#queue.then(work)
    this.#queue = done.catch(() => {}).then(() => this.#queued--)
    return done
  }

  #measureWhileThinking(folder: string): void {
    const scheduleId = ++this.#scheduleId
    const measure = async (): Promise<void> => {
      if (scheduleId === this.#scheduleId && (this.#isStale || this.#unmeasured.length)) await this.#measure(folder)
      if (scheduleId === this.#scheduleId) await this.#listPermissions()
    }
    this.#machine.project.files
      .sleep(THINKING_MS)
      .then(() => this.#enqueue(measure))
      .catch(() => {})
  }

  async #listPermissions(): Promise<void> {
    const last = this.#last
    if (last)
      this.#permissions ??= await unusualPermissions(this.#machine.run, last.store, last.watched).catch(() => new Map())
  }

  async #isNewerThanSnapshot(path: string): Promise<boolean> {
    const info = await this.#machine.project.files.stat(path).catch(() => undefined)
    return !this.#last || (info !== undefined && info.mtimeMs > this.#last.at - 20)
  }

  #measureOrGiveUp(folder: string, options?: { isSilent: boolean }): Promise<void> {
    return this.#measure(folder, options).catch(() => this.#giveUp())
  }

  /** After a failed snapshot, records that the agent's changes since the last one are unknown. */
  async #giveUp(): Promise<void> {
    // Esc cuts short whatever runs for the turn. The calls stay unmeasured, and the next snapshot takes them in.
    if (this.#wasAborted) return
    const calls = this.#unmeasured
    this.#unmeasured = [...this.#running.values()]
    this.#last = undefined
    if (calls[0]) await this.#listener?.recorded([this.#entry({ by: 'shell', fault: this.fault }, calls[0].label)])
  }

  #entry(fields: Omit<NewEntry, 'turn' | 'owner' | 'folder'>, label: Label = { turn: 0 }): NewEntry {
    return { ...fields, ...label, owner: this.#owner, folder: this.#folder }
  }

  /** Takes a snapshot, and gives the listener an entry for each author's changes, unless `isSilent`. */
  async #measure(folder: string, { isSilent = false, onTaken = (): void => {} } = {}): Promise<void> {
    if (folder !== this.#folder && this.#folder) {
      if (this.#unmeasured.length) await this.#measureOrGiveUp(this.#folder)
      this.#last = undefined
    }
    this.#folder = folder
    const { project } = this.#machine
    const calls = this.#unmeasured
    const stillRunning = [...this.#running.values()]
    const began = project.files.now()
    // If the snapshot before the agent's calls failed, their changes are unknown, and this says why.
    const missed = calls.length && !this.#last ? this.fault : undefined
    let entries: NewEntry[]
    try {
      if (this.#hopeless.has(folder)) throw this.#hopeless.get(folder)
      const store = await storeOf(project, this.#owner, folder)
      const last = this.#last?.store.path === store.path ? this.#last : undefined
      const since = last?.at ?? began
      const attribute = () => authorsOf(project, store, this.#owner, missed ? [] : calls, since)
      const taken = await takeSnapshot(this.#machine, store, last, attribute, this.#maxBytes)
      const { snapshot, differences, bytes, isNewStore } = taken
      onTaken()
      const unseen = await unseenEdits(project, snapshot, calls, since)
      const tree = snapshot.tree
      if (unseen.length) differences.push({ by: 'edit', from: tree, to: tree, unkept: unseen, paths: [] })
      entries = differences.map(({ paths, ...difference }) => {
        if (difference.by === 'other') return this.#entry(difference)
        for (const path of paths) this.#claims.set(path, this.#lastCallAt)
        const known = paths.flatMap((path) =>
          this.#permissions?.has(path) ? [[path, this.#permissions.get(path)]] : [],
        )
        const kept = known.length ? Object.fromEntries(known.slice(0, 1000)) : undefined
        return this.#entry({ ...difference, permissions: kept }, calls[0]?.label)
      })
      const fault = missed ?? (isNewStore ? 'the earlier snapshots were pruned' : undefined)
      if (calls[0] && fault) entries.push(this.#entry({ by: 'shell', fault }, calls[0].label))
      if (bytes || differences.length || !last) this.#permissions = undefined
      if (entries.some(isAgents)) await publishClaims(project, store, this.#owner, this.#claims).catch(() => {})
      this.#last = snapshot
      this.#bytesSinceTidy += bytes
      if (isNewStore) this.#tidying = this.#listener?.grown().catch(() => {}) ?? this.#tidying
    } catch (error) {
      this.fault = causeOf(error)
      this.#wasAborted = isAborted(error)
      if (project.files.now() - began > HOPELESS_MS || error instanceof NoProgram) this.#hopeless.set(folder, error)
      throw error
    }
    this.fault = undefined
    this.#wasAborted = false
    this.#isStale = false
    this.#unmeasured = stillRunning
    if (entries.length && !isSilent) await this.#listener?.recorded(entries)
    if (this.#bytesSinceTidy < this.#maxBytes / 10) return
    this.#bytesSinceTidy = 0
    await this.#listener?.grown().catch(() => {})
  }
}
