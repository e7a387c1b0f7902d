import { NO_MEMORY } from '../../coach/memory.ts'
import { needsMemory } from '../../engine/coach-commands.ts'
import type { Effect } from '../../engine/effects.ts'
import type { Event } from '../../engine/events.ts'
import type { Transition } from '../../engine/rules.ts'
import { activeRun, type Live, newSession, type Session } from '../../engine/session.ts'
import { parseValue } from '../../modes/axes.ts'
import { causeOf } from '../../store/causes.ts'
import { readMemory } from '../../store/coach-memory.ts'
import { readIntent } from '../../store/intent-file.ts'
import { faultOf } from '../../store/record.ts'
import { readRun } from '../../store/runs.ts'
import type { SessionRecord } from '../../store/schemas.ts'
import { readSession } from '../../store/sessions.ts'
import { readPace } from '../../store/state-file.ts'
import { messageOf, quoted } from '../../text/plain.ts'
import { type Places, perform } from './chores.ts'
import { Keeper } from './keeper.ts'
import { Outcome } from './outcome.ts'
import { fetchSkill, type SkillSource } from './skill-source.ts'

export interface Setup extends Places {
  live: Partial<Live>
  /** The host enforces the rules. */
  isGuarded: boolean
  skills: SkillSource
  transition: Transition
}

const SEES_RUN: Event['kind'][] = ['phase', 'prompt', 'command']

/** One session: events go through the engine, and the result goes to disk before anyone is told. */
export class Runtime {
  session: Session
  readonly setup: Setup
  /** What was on disk when the session was opened. */
  readonly record: SessionRecord | undefined
  readonly #keeper: Keeper
  #intentWarning: string | undefined
  #writes: Promise<unknown> = Promise.resolve()

  constructor(setup: Setup, id: string, record?: SessionRecord) {
    const { isGuarded: _isGuarded, ...lasting } = record ?? {}
    this.setup = setup
    this.record = record
    this.session = { ...newSession(id, setup.live), ...lasting }
    this.#keeper = new Keeper(setup.project, record)
  }

  /** Opens a session from its record. One that cannot be read starts afresh, with a warning. */
  static async open(setup: Setup, id: string, outcome: Outcome): Promise<Runtime> {
    let fault: string | undefined
    try {
      const stored = await readSession(setup.project, id)
      if (stored.kind === 'found') return new Runtime(setup, id, stored.value)
      fault = faultOf(stored)
    } catch (error) {
      fault = causeOf(error)
    }
    if (fault)
      outcome.warnings.push(`The record of this session could not be read (${fault}). Its modes and run start afresh.`)
    return new Runtime(setup, id)
  }

  /** Takes the project's saved pace, as a session does once, when it starts. */
  async readSavedPace(outcome: Outcome): Promise<void> {
    const { pace, warning } = await readPace(this.setup.project)
    if (warning) outcome.warnings.push(warning)
    await this.settle(this.decide({ kind: 'given', given: { pace } }), outcome, false)
  }

  /** Takes the posture from the value of REINS_POSTURE. */
  readEnvironment(text: string | undefined, outcome: Outcome): void {
    const posture = parseValue('posture', text ?? '')
    if (text?.trim() && !posture)
      outcome.warnings.push(`REINS_POSTURE has the unknown value ${quoted(text)}, so it is ignored.`)
    this.decide({ kind: 'given', given: { posture } })
  }

  /** Reads the intent file, as a session does at each prompt and before each subagent. */
  async readIntentFile(outcome: Outcome): Promise<void> {
    const { given, warning } = await readIntent(this.setup.project)
    if (warning && warning !== this.#intentWarning) outcome.warnings.push(warning)
    this.#intentWarning = warning
    await this.settle(this.decide({ kind: 'given', given }), outcome, false)
  }

  /** Applies an event in memory. */
  decide(event: Event): Effect[] {
    const { session, effects } = this.setup.transition(this.session, { ...event, at: this.setup.project.files.now() })
    this.session = session
    return effects
  }

  /** Applies an event, and writes what it changed. An event that changes nothing lasting touches no file. */
  async send(event: Event, outcome = new Outcome(), shouldKeep = true): Promise<Outcome> {
    return this.settle(await this.prepare(event, outcome), outcome, shouldKeep)
  }

  /** Applies an event in memory, with whatever it needs read before and fetched after. */
  async prepare(event: Event, outcome: Outcome): Promise<Effect[]> {
    if (SEES_RUN.includes(event.kind)) await this.#readSharedRun(outcome)
    if (needsMemory(this.session, event)) await this.#readMemory(outcome)
    return this.#fetchFor(this.decide(event))
  }

  async #readMemory(outcome: Outcome): Promise<void> {
    const { project, configDir } = this.setup
    const { memory, warning } = await readMemory(project.files, configDir).catch((error) => ({
      memory: NO_MEMORY,
      warning: `Couldn't read the coach's memory (${causeOf(error)}).`,
    }))
    if (warning) outcome.warnings.push(warning)
    this.decide({ kind: 'memory', memory })
  }

  /** Workers and other sessions can change a skill run too. */
  async #readSharedRun(outcome: Outcome): Promise<void> {
    const own = activeRun(this.session)
    const run = own?.skill && (await readRun(this.setup.project, own.id).catch(() => undefined))
    if (run) await this.settle(this.decide({ kind: 'run-changed', run }), outcome, false)
  }

  /** Fetches the skill that some effects ask for, if they do, and adds the effects of its arrival. */
  async #fetchFor(effects: Effect[]): Promise<Effect[]> {
    const request = effects.find((effect) => effect.kind === 'load-skill')?.request
    if (!request) return effects
    const more = await fetchSkill(request, this.setup.project, this.setup.skills).then(
      (event) => this.decide(event),
      (error): Effect[] => [{ kind: 'refuse', text: messageOf(error) }],
    )
    return [...effects, ...more]
  }

  /** Does the work of some effects. Writes keep the order of their events. */
  settle(effects: Effect[], outcome: Outcome, shouldKeep = true): Promise<Outcome> {
    const work = this.#writes.then(async () => {
      for (const effect of effects)
        if (effect.kind !== 'load-skill') await perform(effect, this.setup, this.session.id, outcome)
      if (shouldKeep) await this.#keeper.keep(this.session, this.setup.isGuarded, outcome)
      return outcome
    })
    this.#writes = work.catch(() => {})
    return work
  }

  /** Forgets everything of the session, without asking the engine. */
  abandon(): void {
    this.session = newSession(this.session.id, this.setup.live)
  }

  /** Marks the record as no longer guarded. */
  async close(): Promise<void> {
    await this.#writes
    await this.#keeper.keep(this.session, false, new Outcome())
  }
}
