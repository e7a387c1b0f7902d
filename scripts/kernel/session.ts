import { causeOf } from '../store/causes.ts'
import type { Project } from '../store/project.ts'
import type { Formats, Written } from '../store/record.ts'
import { messageOf } from '../text/plain.ts'
import { Outcome } from './outcome.ts'
import type { Part, Reader } from './part.ts'
import { Records, readerOf, type SessionRecord, type SessionState, sessionPaths } from './records.ts'

/** What the kernel has to be told, to store sessions whose parts it does not know. */
export interface Storage {
  formats: Formats<SessionRecord>
  /** A session that has no record gets one only once this is so. */
  isWorthStoring(state: SessionState): boolean
  /** Keeps other files in step with a record. What it throws is shown to the person as it is. */
  afterSave(project: Project, saved: Reader, before: Reader | undefined): Promise<void>
}

/** Nothing is ever changed in place, so identity is enough. */
const isSame = (a: SessionState, b: SessionState): boolean =>
  Object.keys({ ...a, ...b }).every((key) => a[key] === b[key])

/** A session's state. It is written only when it has changed, and never over another process's newer record. */
export class Session implements Reader {
  state: SessionState
  /** The parts that are not stored. */
  live = new Map<Part<object>, object>()
  /** The record as it was last read or written. */
  record?: SessionRecord
  /** Counts the changes to `state`. */
  version = 0
  readonly #storage: Storage
  readonly #written: Written<SessionRecord> = {}
  /** The changes since the last save. If another process has saved meanwhile, they are played again on its record. */
  #unsaved: ((state: SessionState) => SessionState)[] = []
  /** What we last tried to write. A write that failed is not tried again until something changes. */
  #attempted?: { state: SessionState; isGuarded: boolean }
  /** The last write of the record failed. */
  #isBehind = false
  /** The person has been told of a failure, and there has been no success since. */
  #isFailing = false
  #saves: Promise<unknown> = Promise.resolve()

  constructor(storage: Storage, from: SessionState) {
    this.#storage = storage
    this.state = from
    if ('revision' in from) this.#adopt(from as SessionRecord)
  }

  get id(): string {
    return this.state.id
  }

  get hasChanges(): boolean {
    return this.#unsaved.length > 0
  }

  read<T extends object>(part: Part<T>): T {
    return (part.fields ? this.state : (this.live.get(part) ?? part.initial)) as T
  }

  update<T extends object>(part: Part<T>, change: Partial<T> | ((now: T) => Partial<T>)): void {
    const changed = <S extends object>(now: S): S => ({
      ...now,
      ...(typeof change === 'function' ? change(now as object as T) : change),
    })
    if (part.fields) this.#play(changed)
    else this.live.set(part, changed(this.read(part)))
  }

  /** Forgets everything, without asking any feature. */
  abandon(fresh: SessionState): void {
    this.state = fresh
    this.live.clear()
  }

  /** Takes in what another process has saved. */
  refresh(project: Project): Promise<void> {
    return this.#enqueue(async () => {
      const { record } = await new Records(project, this.#storage.formats, this.#written).read(this.id)
      if (record && record.revision > (this.record?.revision ?? 0)) this.#adopt(record)
    })
  }

  /** Returns false if the record could not be written. */
  save(project: Project, isGuarded: boolean, outcome: Outcome): Promise<boolean> {
    return this.#enqueue(async () => {
      for (;;) {
        const count = this.#unsaved.length
        const theirs = await this.#write(project, isGuarded, outcome)
        if (theirs) {
          this.#adopt(theirs)
          continue
        }
        this.#unsaved.splice(0, count)
        return !this.#isBehind
      }
    })
  }

  /** Marks the record as no longer guarded, unless another process has taken the session over. */
  release(project: Project): Promise<unknown> {
    return this.#enqueue(() => this.#write(project, false, new Outcome()))
  }

  #play(change: (state: SessionState) => SessionState): void {
    const next = change(this.state)
    if (isSame(this.state, next)) return
    this.state = next
    this.version++
    this.#unsaved.push(change)
  }

  #adopt(record: SessionRecord): void {
    const { revision: _revision, root: _root, isGuarded = false, ...state } = record
    this.record = record
    this.state = state
    this.version++
    this.#attempted = { state, isGuarded }
    for (const change of this.#unsaved.splice(0)) this.#play(change)
  }

  /** If another process has saved a newer record, writes nothing and returns that record. */
  async #write(project: Project, isGuarded: boolean, outcome: Outcome): Promise<SessionRecord | undefined> {
    const { state, record: before } = this
    const { formats, isWorthStoring, afterSave } = this.#storage
    if (this.#attempted?.isGuarded === isGuarded && isSame(this.#attempted.state, state)) return undefined
    if (!before && !isWorthStoring(state)) return undefined

    this.#attempted = { state, isGuarded }
    const record = { ...state, revision: (before?.revision ?? 0) + 1, root: project.root, isGuarded }
    try {
      const { theirs, backup } = await new Records(project, formats, this.#written).save(record).catch((error) => {
        this.#isBehind = true
        const [path] = sessionPaths(project, this.id)
        throw new Error(
          `Couldn't write ${path} (${causeOf(error)}), so this session's modes and run will not outlast it.`,
        )
      })
      this.#isBehind = false
      if (theirs) return theirs
      if (backup) outcome.warnings.push(`The damaged record of this session is kept as ${backup}.`)
      this.record = record
      await afterSave(project, readerOf(record), before && readerOf(before))
      this.#isFailing = false
    } catch (error) {
      if (!this.#isFailing) outcome.fail(messageOf(error))
      this.#isFailing = true
    }
    return undefined
  }

  #enqueue<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#saves.then(work)
    this.#saves = done.catch(() => {})
    return done
  }
}
