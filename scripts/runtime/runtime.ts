import type { Answer, Chore, Output } from '../core/effects.ts'
import type { Event } from '../core/events.ts'
import type { Transition } from '../core/rules.ts'
import type { Live, Session } from '../core/session.ts'
import type { Learned, Work, WorkContext } from '../core/work.ts'
import { FEATURES } from '../engine/features.ts'
import { newSession } from '../engine/session.ts'
import { answerWork, inboxWork } from '../features/inbox/work.ts'
import { modeWork } from '../features/modes/work.ts'
import { agentWork } from '../features/pace/agents.ts'
import { isTheCheck } from '../features/receipts/check.ts'
import { revertWork, tidySnapshots } from '../features/receipts/revert-work.ts'
import { reviewWork } from '../features/receipts/review-work.ts'
import { isWorthKeeping } from '../features/receipts/selection.ts'
import { receiptWork } from '../features/receipts/work.ts'
import { planWork, skillWork } from '../features/skill-run/work.ts'
import { unattendedWork } from '../features/unattended/work.ts'
import { understandingWork } from '../features/understanding/side-question.ts'
import { type Listener, Recorder } from '../history/recorder.ts'
import { isChange } from '../kernel/action.ts'
import type { Person } from '../kernel/context.ts'
import type { Ports } from '../kernel/host.ts'
import { Outcome } from '../kernel/outcome.ts'
import { isRefusal, type Verdict } from '../kernel/verdict.ts'
import { isOwnReport } from '../language/shell/own-command.ts'
import { TURN } from '../session/turn.ts'
import type { Project } from '../store/project.ts'
import { Saver } from './saver.ts'
import { isSameWhenStored, type SessionRecord } from './session-record.ts'
import { changeSession, newestSession, readSession } from './sessions.ts'

export interface Setup {
  project: Project
  ports: Ports
  live: Partial<Live>
  /** The host sees tool calls and enforces the rules, as the mod does and the command line does not. */
  isGuarding: boolean
  transition: Transition
}

const WORK: Work[] = [
  modeWork,
  understandingWork,
  receiptWork,
  reviewWork,
  revertWork,
  agentWork,
  skillWork,
  planWork,
  unattendedWork,
  inboxWork,
  answerWork,
]

interface Applied {
  event: Event & { at: number }
  effects: Output[]
  change?(session: Session): Session
}

/**
 * One session, for any host. The order of an event is written here: catch up with other processes, look up facts,
 * decide, save, and only then do the chores and give the answers.
 */
export class Runtime {
  session: Session
  project: Project
  readonly #setup: Setup
  readonly #saver = new Saver()
  readonly #recorder: Recorder
  /** The events since the last save. If another process has saved meanwhile, they are played again on its record. */
  #unsaved: Applied[] = []
  #saves: Promise<unknown> = Promise.resolve()
  /** This process has acted on the session. Until then it leaves the record as it found it. */
  #hasActed = false
  readonly #live = new Map<object, object>()
  readonly #warned = new Set<string>()

  constructor(setup: Setup, from: Session | SessionRecord) {
    const { live } = newSession(from.id, setup.live)
    this.#setup = setup
    this.project = setup.project
    this.session = 'revision' in from ? this.#saver.adopt(from, live) : { ...from, live }
    const listener: Listener = {
      recorded: (entries) => this.#handleInBackground({ kind: 'recorded', entries }),
      grown: () => tidySnapshots(this.context(new Outcome())).then((event) => this.#handleInBackground(event)),
    }
    const machine = { project: setup.project, run: setup.ports.run, bin: live.bin, waitFor: setup.ports.waitFor }
    this.#recorder = new Recorder(machine, from.id, listener, live.options.snapshotMegabytes * 250_000)
  }

  get record(): SessionRecord | undefined {
    return this.#saver.record
  }

  /** With `keep: false`, the save is left to a later event, if one comes. */
  async handle(given: Event, outcome = new Outcome(), { keep = true } = {}): Promise<Outcome> {
    let event = given
    if (event.kind === 'prompt' || event.kind === 'command') {
      this.#hasActed = true
      if (this.#setup.isGuarding && this.record) await this.#enqueue(() => this.#refresh())
    }
    for (const { facts } of this.session.live.isOff ? [] : WORK) {
      const looking = facts?.(event, this.context(outcome))
      const learned = looking && (await looking)
      if (learned && learned.kind === event.kind) event = learned
      else if (learned) await this.handle(learned, outcome, { keep: false })
    }
    const person = this.context(outcome) as unknown as Person
    if (event.kind === 'action' && isChange(event.action) && !this.session.live.isOff) {
      const isFree =
        isTheCheck(this.session, event.action) ||
        (event.action.kind === 'shell' && isOwnReport(event.action, person.host.bin))
      let verdict: Verdict
      for (const { guard } of isFree ? [] : FEATURES) verdict ??= await guard?.(event.action, person)
      event = { ...event, verdict }
    }

    const applied = this.#apply({ ...event, at: this.project.files.now() })
    for (const { on } of this.session.live.isOff || event.kind === 'reviewed' ? [] : FEATURES) {
      const verdict = await Object(on)[event.kind]?.(event, person)
      if (verdict) outcome.answers.push(verdict)
    }
    if (keep) await this.save(outcome)
    for (const effect of applied.effects) {
      const learned = await this.#perform(effect, outcome)
      if (learned) await this.handle(learned, outcome, { keep })
    }
    if (keep) await this.save(outcome)
    return outcome
  }

  context(outcome: Outcome): WorkContext {
    const warnOnce = (warning: string | undefined, topic = warning): undefined => {
      if (!warning || !topic || this.#warned.has(topic)) return
      this.#warned.add(topic)
      outcome.warnings.push(warning)
    }
    return {
      project: this.project,
      ports: this.#setup.ports,
      session: this.session,
      recorder: this.#recorder,
      outcome,
      warnOnce,
      current: () => this.session,
      id: this.session.id,
      host: { ...this.session.live, takesAgentsWord: this.session.live.isBlind },
      folder: this.session.live.folder ?? this.project.root,
      records: {},
      legacy: async (event) => void (await this.handle(event, outcome, { keep: false })),
      read: (part) =>
        (Object.is(part, TURN)
          ? this.session.live
          : part.fields
            ? this.session
            : (this.#live.get(part) ?? part.initial)) as never,
      update: (part, change) => {
        const changed = (now: object): never =>
          ({ ...now, ...(typeof change === 'function' ? change(now as never) : change) }) as never
        const event = { kind: 'can-brief', at: 0 } as const
        if (part.fields) this.#apply(event, { event, effects: [], change: changed })
        else this.#live.set(part, changed(this.#live.get(part) ?? part.initial))
      },
      save: () => this.save(outcome),
      announce: async () => {},
      background: async (work) => {
        const own = new Outcome()
        await work(this.context(own))
        await this.save(own)
        if (own.shown) this.#setup.ports.progress?.(own.shown)
      },
      speakerOf: () => this.context(outcome) as unknown as Person,
      ...{ said: String },
      sessions: {
        byId: async (id) => (id ? (await readSession(this.project, id)).record : undefined),
        newest: (isWanted) => newestSession(this.project, isWanted),
        change: (id, change) => changeSession(this.project, id, change),
      },
      wouldRefuse: (event) =>
        this.#setup.transition(this.session, { ...event, at: 0 }).effects.some(({ kind }) => kind === 'refuse'),
    }
  }

  /** Writes the session if it has changed. If another process wrote first, replays our events on its record. */
  save(outcome: Outcome): Promise<void> {
    return this.#enqueue(async () => {
      while (!this.session.live.isOff) {
        const count = this.#unsaved.length
        this.#hasActed ||= count > 0
        const isGuarded = this.#hasActed ? this.#setup.isGuarding : this.record?.isGuarded === true
        const theirs = await this.#saver.save(this.project, this.session, isGuarded, outcome)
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
  async close(): Promise<unknown> {
    if (this.session.live.isOff) return
    await this.#recorder.close(() => isWorthKeeping(this.session)).catch(() => {})
    return this.#enqueue(
      async () => this.#hasActed && this.#saver.save(this.project, this.session, false, new Outcome()),
    )
  }

  /** Handles an event that no hook is waiting on, and shows the person what came of it. */
  async #handleInBackground(event: Awaited<Learned>): Promise<void> {
    const shown = event && (await this.handle(event)).shown
    if (shown) this.#setup.ports.progress?.(shown)
  }

  #apply(event: Applied['event'], applied: Applied = { event, effects: [] }): Applied {
    const { session, effects } = applied.change
      ? { session: applied.change(this.session), effects: [] }
      : this.#setup.transition(this.session, event)
    if (!isSameWhenStored(this.session, session)) this.#unsaved.push(applied)
    this.session = session
    applied.effects = effects
    return applied
  }

  #rebase(theirs: SessionRecord): void {
    this.session = this.#saver.adopt(theirs, this.session.live)
    for (const applied of this.#unsaved.splice(0)) this.#apply(applied.event, applied)
  }

  async #refresh(): Promise<void> {
    const { record } = await readSession(this.project, this.session.id)
    if (record && record.revision > (this.record?.revision ?? 0)) this.#rebase(record)
  }

  async #perform(effect: Output, outcome: Outcome): Learned {
    if (effect.kind === 'features') {
      for (const feature of FEATURES) {
        const verdict = await effect.call(feature, this.context(outcome) as unknown as Person)
        if (isRefusal(verdict)) outcome.answers.push(verdict)
      }
      return
    }
    const chore = WORK.map(({ chores }) => chores?.[effect.kind as Chore['kind']]).find(Boolean)
    if (chore) return chore(effect as never, this.context(outcome))
    outcome.answers.push(effect as Answer)
  }

  #enqueue<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#saves.then(work)
    this.#saves = done.catch(() => {})
    return done
  }
}
