import type { Project } from '../store/project.ts'
import type { Context, Feature, Person } from './context.ts'
import { type Event, PERSON_EVENTS } from './events.ts'
import type { Host, Ports } from './host.ts'
import { Outcome } from './outcome.ts'
import { Records, type SessionState } from './records.ts'
import { Session, type Storage } from './session.ts'
import { isRefusal, type Verdict } from './verdict.ts'

/** All that an event does to a session. */
type Transition = (context: Context, event: { kind: string }) => Promise<Verdict>

/** An event goes to each feature in turn, until one refuses it. */
function transitionBy(features: Feature[]): Transition {
  return async (context, event) => {
    let verdict: Verdict
    for (const { on = {} } of features) {
      const handler = Reflect.get(on, event.kind)
      if (handler) verdict = (await handler(event, context)) ?? verdict
      if (isRefusal(verdict)) break
    }
    return verdict
  }
}

export interface Setup {
  project: Project
  ports: Ports
  host: Host
  /** The host sees tool calls and enforces the rules, as the mod does and the command line does not. */
  isGuarding: boolean
  features: Feature[]
}

/** One session, for any host. It catches up with other processes, hands an event to the features, and saves. */
export class Runtime {
  readonly session: Session
  readonly host: Host
  project: Project
  readonly #setup: Setup
  readonly #storage: Storage
  readonly #transition: Transition
  /** This process has acted on the session. Until then it leaves the record as it found it. */
  #hasActed = false
  /** Something other than background work has changed the session, and the next event has to wait for its save. */
  #isSaveDue = false
  #saving?: Promise<unknown>
  readonly #warned = new Set<string>()

  constructor(setup: Setup, storage: Storage, from: SessionState) {
    this.session = new Session(storage, from)
    this.host = { ...setup.host }
    this.project = setup.project
    this.#setup = setup
    this.#storage = storage
    this.#transition = transitionBy(setup.features)
  }

  /** With `keep: false`, the save is left to a later event, if one comes. */
  async handle(event: Event, outcome = new Outcome(), { keep = true } = {}): Promise<Outcome> {
    if (event.kind === 'prompt' || event.kind === 'command') {
      this.#hasActed = true
      if (this.#setup.isGuarding && this.session.record) await this.session.refresh(this.project)
    }
    const isByPerson = PERSON_EVENTS.includes(event.kind)
    const verdict = await this.#transition(this.#contextFor(outcome, { keep, isByPerson }), event)
    if (verdict) outcome.add(verdict)
    this.#isSaveDue ||= isByPerson
    if (keep && this.#isSaveDue) {
      this.#isSaveDue = false
      this.#saving = this.save(outcome)
    }
    await this.#saving
    return outcome
  }

  /** A context for work that is no event, and that is saved with the next one. It can loosen nothing. */
  context(outcome = new Outcome()): Context {
    return this.#contextFor(outcome, { keep: false })
  }

  async save(outcome: Outcome): Promise<boolean> {
    if (this.host.isOff) return false
    this.#hasActed ||= this.session.hasChanges
    const isGuarded = this.#hasActed ? this.#setup.isGuarding : this.session.record?.isGuarded === true
    return this.session.save(this.project, isGuarded, outcome)
  }

  async close(): Promise<void> {
    if (this.host.isOff) return
    await this.context()
      .announce({ kind: 'closing' })
      .catch(() => {})
    if (this.#hasActed) await this.session.release(this.project)
  }

  #contextFor(outcome: Outcome, { keep = true, isByPerson = false, isBackground = false }): Context {
    const { session, host, project } = this
    const { ports, features } = this.#setup
    const context: Context = {
      id: session.id,
      host,
      ports,
      project,
      folder: host.folder ?? project.root,
      outcome,
      features,
      records: new Records(project, this.#storage.formats),
      read: (part) => session.read(part),
      update: (part, change) => {
        const { version } = session
        session.update(part, change)
        this.#isSaveDue ||= !isBackground && session.version !== version
      },
      version: () => session.version,
      save: async () => keep && this.save(outcome),
      announce: (notice) => this.#transition(context, notice),
      background: async (work) => {
        const own = this.#contextFor(new Outcome(), { isBackground: true })
        await work(own)
        await own.save()
        if (own.outcome.shown) ports.progress?.(own.outcome.shown)
      },
      warnOnce: (warning, topic = warning) => {
        if (!warning || !topic || this.#warned.has(topic)) return
        this.#warned.add(topic)
        outcome.warnings.push(warning)
      },
      speakerOf: () => this.#contextFor(outcome, { keep, isByPerson: true, isBackground }) as Person,
      ...(isByPerson && { isPerson: true, said: String }),
    }
    return context
  }
}
