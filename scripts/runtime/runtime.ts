import type { Answer, Chore, Effect } from '../core/effects.ts'
import type { Event } from '../core/events.ts'
import { Outcome } from '../core/outcome.ts'
import type { Transition } from '../core/rules.ts'
import type { Live, Session } from '../core/session.ts'
import type { Context, Learned, Ports, Work } from '../core/work.ts'
import { newSession } from '../engine/session.ts'
import { coachWork, sourceWork } from '../features/coach/work.ts'
import { inboxWork } from '../features/inbox/work.ts'
import { modeWork } from '../features/modes/work.ts'
import { receiptWork } from '../features/receipts/work.ts'
import { skillWork } from '../features/skill-run/work.ts'
import { unattendedWork } from '../features/unattended/work.ts'
import { understandingWork } from '../features/understanding/work.ts'
import type { Project } from '../store/project.ts'
import { Keeper } from './keeper.ts'
import type { SessionRecord } from './session-record.ts'
import { lastsTheSame } from './session-record.ts'
import { readSession } from './sessions.ts'
export interface Setup {
  project: Project
  ports: Ports
  live: Partial<Live>
  /** The host enforces the rules. */
  isGuarding: boolean
  transition: Transition
}

const WORK: Work[] = [
  modeWork,
  understandingWork,
  receiptWork,
  skillWork,
  unattendedWork,
  inboxWork,
  sourceWork,
  coachWork,
]

interface Applied {
  event: Event & { at: number }
  effects: Effect[]
}

/**
 * One session, for any host. The order of an event is written here: catch up with other processes, look up facts,
 * decide, save, and only then do the chores and give the answers.
 */
export class Runtime {
  session: Session
  project: Project
  readonly #setup: Setup
  readonly #keeper = new Keeper()
  /** The events since the last save. If another process has saved meanwhile, they are played again on its record. */
  #unsaved: Applied[] = []
  #saves: Promise<unknown> = Promise.resolve()
  /** This process has acted on the session. Until then it leaves the record as it found it. */
  #hasActed = false
  readonly #warned = new Set<string>()

  constructor(setup: Setup, from: Session | SessionRecord) {
    const { live } = newSession(from.id, setup.live)
    this.#setup = setup
    this.project = setup.project
    this.session = 'revision' in from ? this.#keeper.adopt(from, live) : { ...from, live }
  }

  get record(): SessionRecord | undefined {
    return this.#keeper.record
  }

  /** With `keep: false`, the save is left to a later event, if one comes. */
  async handle(event: Event, outcome = new Outcome(), { keep = true } = {}): Promise<Outcome> {
    if (event.kind === 'prompt' || event.kind === 'command') {
      this.#hasActed = true
      if (this.#setup.isGuarding && this.record) await this.#inTurn(() => this.#refresh())
    }
    for (const { facts } of WORK) {
      const looking = facts?.(event, this.context(outcome))
      const learned = looking && (await looking)
      if (learned) await this.handle(learned, outcome, { keep: false })
    }
    const applied = this.#apply({ ...event, at: this.project.files.now() })
    if (keep) await this.save(outcome)
    for (const effect of applied.effects) {
      const learned = await this.#perform(effect, outcome)
      if (learned) await this.handle(learned, outcome, { keep })
    }
    return outcome
  }

  context(outcome: Outcome): Context {
    const warnOnce = (warning: string | undefined): undefined => {
      if (!warning || this.#warned.has(warning)) return
      this.#warned.add(warning)
      outcome.warnings.push(warning)
    }
    const otherSession = async (id: string) => (await readSession(this.project, id)).record
    return { otherSession, project: this.project, ports: this.#setup.ports, session: this.session, outcome, warnOnce }
  }

  /** An event that changed nothing lasting touches no file. */
  save(outcome: Outcome): Promise<void> {
    return this.#inTurn(async () => {
      for (;;) {
        const count = this.#unsaved.length
        this.#hasActed ||= count > 0
        const isGuarded = this.#hasActed ? this.#setup.isGuarding : this.record?.isGuarded === true
        const theirs = await this.#keeper.keep(this.project, this.session, isGuarded, outcome)
        if (!theirs) return void this.#unsaved.splice(0, count)
        this.#rebase(theirs)
      }
    })
  }

  /** Forgets everything of the session, without asking the engine. */
  abandon(): void {
    this.session = newSession(this.session.id, this.#setup.live)
  }

  /** Marks the record as no longer guarded, if it is still this process's. */
  close(): Promise<unknown> {
    return this.#inTurn(
      async () => this.#hasActed && this.#keeper.keep(this.project, this.session, false, new Outcome()),
    )
  }

  #apply(event: Applied['event'], applied: Applied = { event, effects: [] }): Applied {
    const { session, effects } = this.#setup.transition(this.session, event)
    if (!lastsTheSame(this.session, session)) this.#unsaved.push(applied)
    this.session = session
    applied.effects = effects
    return applied
  }

  #rebase(theirs: SessionRecord): void {
    this.session = this.#keeper.adopt(theirs, this.session.live)
    for (const applied of this.#unsaved.splice(0)) this.#apply(applied.event, applied)
  }

  async #refresh(): Promise<void> {
    const { record } = await readSession(this.project, this.session.id)
    if (record && record.revision > (this.record?.revision ?? 0)) this.#rebase(record)
  }

  async #perform(effect: Effect, outcome: Outcome): Learned {
    const chore = WORK.map(({ chores }) => chores?.[effect.kind as Chore['kind']]).find(Boolean)
    if (chore) return chore(effect as never, this.context(outcome))
    outcome.answers.push(effect as Answer)
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#saves.then(work)
    this.#saves = done.catch(() => {})
    return done
  }
}
