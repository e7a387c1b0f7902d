import { tryStat } from '../store/files.ts'
import type { Call, StartedCall } from './calls.ts'
import { isOfTurn, isSameLabel, type Label, type NewEntry, type Unrestorable } from './entries.ts'
import { entryFor, entryOf, withoutCovered } from './findings.ts'
import { saveCalls, savedCalls } from './other-sessions.ts'
import { writesOf } from './reach.ts'
import { Skipped } from './skipped.ts'
import type { Snapshot } from './snapshot.ts'
import { type Machine, type Recording, storeOf, storesOf } from './store.ts'
import type { Tracker } from './tracker.ts'
import { Trackers, type Workplace } from './trackers.ts'

export interface Listener {
  recorded(entries: NewEntry[]): Promise<unknown>
  /** The snapshots have grown, and may now be over their size limit. */
  grown(): Promise<unknown>
}

/** After this long with no call, the model is thinking, and a snapshot delays nobody. */
const THINKING_MS = 150

/**
 * Turns one session's calls into entries of the history. A command has a snapshot at each end. An edit names its file,
 * so it needs none of its own, and whatever else has changed by the next snapshot is someone else's.
 */
export class Recorder {
  readonly #recording: Recording
  readonly #listener?: Listener
  readonly #trackers: Trackers
  readonly #skipped: Skipped
  #queue: Promise<unknown> = Promise.resolve()
  #queued = 0
  #tidying: Promise<unknown> = Promise.resolve()
  #saving = Promise.resolve()
  #recovering?: Promise<void>
  /** The calls under way, by their ids. */
  readonly #running = new Map<string, StartedCall>()
  /** Every call whose changes are not all on record. */
  #unmeasured: StartedCall[] = []
  /** What the latest call was for. Until the agent has made one, nothing is copied unasked. */
  #label?: Label
  readonly #recordedTurns = new Set<number>()
  #isInTurn = true
  #lastCallAt = 0
  /** Raising this cancels the snapshot that is scheduled for while the model thinks. */
  #scheduleId = 0
  #wasAborted = false

  /** One snapshot takes in at most `maxBytes`. */
  constructor(machine: Machine, owner: string, listener?: Listener, maxBytes = 250 * 2 ** 20) {
    this.#recording = { ...machine, owner, maxBytes }
    this.#listener = listener
    this.#trackers = new Trackers(this.#recording)
    this.#skipped = new Skipped(this.#recording, this.#trackers)
  }

  /** Whether Esc interrupted a snapshot, so that some of the agent's calls are not on record yet. */
  get isBehind(): boolean {
    return this.#wasAborted && this.#unmeasured.length > 0
  }

  /** The folders in which a change would go unnoticed. */
  get unread(): [path: string, why: Unrestorable['why']][] {
    return this.#skipped.unread
  }

  /** Finishes the measuring of the calls that an earlier process was killed in. */
  recover(): Promise<void> {
    this.#recovering ??= this.#enqueue(async () => {
      const calls = await savedCalls(this.#recording)
      for (const call of calls) this.#note({ ...call, isBackground: !call.isEdit })
      if (calls.length) await this.#measure()
    })
    return this.#recovering
  }

  /** A turn begins. Its first snapshot is taken while the model thinks. */
  beginTurn(): void {
    this.#markStale(true)
    if (this.#label) this.#measureWhileThinking(Promise.resolve())
  }

  /** Resolves once all that this call could change is on record as it is before the call. */
  start(id: string, call: Call, workplace: Workplace): Promise<void> {
    this.#scheduleId++
    const trackers = this.#trackers
    return this.#enqueue(async () => {
      const [own, writes] = await Promise.all([trackers.enter(workplace), writesOf(this.#recording.project, call)])
      const started: StartedCall = { ...call, id, writes, tops: [] }
      const isNextStep = this.#label?.turn === call.label.turn && !isSameLabel(this.#label, call.label)
      this.#label = call.label

      const first = call.isEdit ? [own] : [own, ...trackers.recent]
      if (!call.isEdit || own.isStale || isNextStep || (await this.#isOutdatedFor(own, started)))
        await Promise.all([this.#measure(first), own.listPermissions()])
      const more = (await trackers.reachedBy(started)).filter((each) => !first.includes(each))
      if (more.length) await this.#measure(more)
      if (isNextStep) for (const each of trackers.all) each.forgetPermissions()

      const all = [...first, ...more].filter((each) => each === own || !each.isGone)
      started.tops = all.map(({ top }) => top)
      await Promise.all([this.#skipped.before(started), ...all.map((each) => each.listPermissions())])
      this.#running.set(id, started)
      this.#note(started)
      const saved = this.#saveCalls()
      // A command is measured against that file's time, and copies must not be forgotten. A plain edit need not wait.
      if (!call.isEdit || started.copies) await saved
    })
  }

  /** A call has returned. With `isBackground`, its command goes on. */
  async end(id: string, isBackground = false): Promise<void> {
    const call = this.#running.get(id)
    if (!call) return
    this.#lastCallAt = this.#recording.project.files.now()
    const goesOn = isBackground || call.detaches
    if (!goesOn) this.#running.delete(id)
    // The agent waits for the snapshot, but not for its entries to be saved.
    if (!call.isEdit)
      await new Promise<void>((onTaken) =>
        this.#enqueue(async () => {
          for (const tracker of await this.#trackers.reachedBy(call, true)) tracker.wasMadeBy(call)
          await this.#measure([], { onTaken })
          call.isBackground = goesOn
          if (goesOn) await this.#saveCalls()
        }).then(onTaken, () => onTaken()),
      )
    this.#measureWhileThinking()
  }

  /** The host has no background task left. A command that detached itself in this turn is watched for one more. */
  endBackground(turn: number): void {
    for (const [id, { isBackground, detaches, label }] of this.#running)
      if (isBackground && !(detaches && label.turn === turn)) this.#running.delete(id)
  }

  /** Puts on record all that the agent has done so far. */
  settle(): Promise<void> {
    return this.#enqueue(async () => {
      if (this.#unmeasured.length) await this.#measure()
    })
  }

  async endTurn(): Promise<void> {
    this.#scheduleId++
    if (this.#label) await this.settle().then(() => this.#tidying)
    this.#markStale(false)
  }

  /** Takes a snapshot of the session's folder now. With `label`, all that has changed is the agent's. */
  snapshot(folder: string, label?: Label): Promise<void> {
    return this.#enqueue(async () => {
      const own = await this.#trackers.enter({ folder })
      if (label) this.#note({ id: '', label, writes: [], tops: [own.top] })
      await this.#measure([own])
    })
  }

  /** A snapshot of the checkout that `folder` is in, as it is now. `own` is the session's folder. */
  snapshotAt(folder: string, own: string): Promise<Snapshot | undefined> {
    const { project, owner } = this.#recording
    return this.#enqueue(async () => {
      let tracker = await this.#trackers.enter({ folder: own })
      if (folder !== own) tracker = this.#trackers.at((await storeOf(project, owner, folder)).top)
      await this.#measure([tracker])
      return tracker.last
    })
  }

  /** Takes a snapshot of each of these folders now. Those that fail are left out. */
  async snapshotsOf(tops: string[]): Promise<Snapshot[]> {
    await this.#enqueue(() => this.#measure(tops.map((top) => this.#trackers.at(top))))
    return this.#trackers.snapshotsOf(tops)
  }

  /** Lets Reins itself change these folders, as in a revert, without the changes becoming an entry. */
  unrecorded<T>(tops: string[], work: () => Promise<T>): Promise<T> {
    return this.#enqueue(async () => {
      const trackers = tops.map((top) => this.#trackers.at(top))
      await this.#measure(trackers)
      return work().finally(() => this.#measure(trackers, { isSilent: true }))
    })
  }

  /** This process is done with the session. Its snapshots are removed if they turn out to be of no use. */
  async close(isOfUse: () => boolean): Promise<void> {
    this.#scheduleId++
    this.#running.clear()
    const { project, owner } = this.#recording
    await this.settle()
    if (this.#trackers.all.length && !isOfUse()) await project.files.removeFolder(storesOf(project, owner))
  }

  #enqueue<T>(work: () => Promise<T>): Promise<T> {
    if (this.#queued++) this.#recording.waitFor?.(this.#queue).catch(() => {})
    const done = this.#queue.then(work)
    this.#queue = done.catch(() => {}).then(() => this.#queued--)
    return done
  }

  #markStale(isInTurn: boolean): void {
    this.#isInTurn = isInTurn
    for (const tracker of this.#trackers.all) {
      tracker.isStale = true
      tracker.forgetPermissions()
    }
  }

  /** Whether the last snapshot will not do for an edit: someone has changed its file since, or copies are open. */
  async #isOutdatedFor({ last, calls }: Tracker, { writes: [target] }: StartedCall): Promise<boolean> {
    if (!last || calls.some(({ copies, isEdit }) => copies && isEdit)) return true
    if (!target || calls.some(({ writes }) => writes.some(({ path }) => path === target.path))) return false
    const info = await tryStat(this.#recording.project.files, target.path)
    return info !== undefined && info.mtimeMs > last.at - 20
  }

  #note(call: StartedCall): void {
    this.#unmeasured = [...this.#unmeasured, call]
    for (const top of call.tops) this.#trackers.at(top).calls.push(call)
  }

  #saveCalls(): Promise<void> {
    const save = () => saveCalls(this.#recording, this.#unmeasured).catch(() => {})
    this.#saving = this.#saving.then(save)
    return this.#saving
  }

  #measureWhileThinking(pause = this.#recording.project.files.sleep(THINKING_MS)): void {
    const scheduleId = ++this.#scheduleId
    const measure = async (): Promise<void> => {
      const { own } = this.#trackers
      if (scheduleId !== this.#scheduleId) return
      if (own?.isStale) await Promise.all([this.#measure([own]), own.listPermissions()])
      else if (this.#unmeasured.some(({ isEdit }) => isEdit)) await this.#measure()
    }
    pause.then(() => this.#enqueue(measure)).catch(() => {})
  }

  /** Snapshots these folders and all that a call has run in, and gives the listener what changed, unless `isSilent`. */
  async #measure(wanted: Tracker[] = [], { isSilent = false, onTaken = (): void => {} } = {}): Promise<void> {
    const calls = this.#unmeasured
    const running = calls.filter(({ id }) => this.#running.has(id))
    const trackers = [...new Set([...wanted, ...this.#trackers.all.filter((each) => each.calls.length)])]
    const entriesIn = async (tracker: Tracker): Promise<NewEntry[]> => {
      const [own, isInTurn] = [tracker.calls, this.#isInTurn && !tracker.isStale]
      const found = await tracker.measure(this.#lastCallAt)
      tracker.calls = own.filter((call) => running.includes(call))
      const ownTop = this.#trackers.own?.top ?? tracker.top
      return found.map((each) => entryFor(this.#recording.owner, [tracker.top, ownTop], each, own, isInTurn))
    }
    const results = await Promise.allSettled([
      ...trackers.map(entriesIn),
      ...calls.map((call) => this.#skipped.noticed(call)),
    ])
    const found = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []))
    // Esc cuts short whatever runs for the turn. The calls stay unmeasured, and the next snapshot takes them in.
    this.#wasAborted = results.some(({ status }) => status === 'rejected')
    const copied: NewEntry[] = []
    for (const call of this.#wasAborted ? [] : calls) copied.push(...(await this.#skipped.copied(call)))
    if (!this.#wasAborted) this.#unmeasured = running
    onTaken()

    const entries = [...found.flatMap((entry) => withoutCovered(entry, calls)), ...copied]
    // A turn is an entry even if nothing was seen in it, so that no revert passes over it unawares.
    for (const { turn } of entries.filter(isOfTurn)) this.#recordedTurns.add(turn)
    const unrecorded = calls.find(({ label }) => !this.#recordedTurns.has(label.turn))
    if (unrecorded) {
      entries.push(entryOf(this.#recording.owner, unrecorded))
      this.#recordedTurns.add(unrecorded.label.turn)
    }
    if (entries.length && !isSilent) await this.#listener?.recorded(entries)
    await Promise.all(trackers.map(({ publishing }) => publishing))
    if (calls.length > this.#unmeasured.length) await this.#saveCalls()

    if (trackers.every(({ grownBy }) => grownBy < this.#recording.maxBytes / 10)) return
    for (const tracker of trackers) tracker.grownBy = 0
    this.#tidying = this.#listener?.grown().catch(() => {}) ?? this.#tidying
    // Before a first call, nothing of this session's can be pruned, so the call need not wait.
    if (calls.length) await this.#tidying
  }
}
