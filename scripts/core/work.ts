import type { Scripts } from '../features/receipts/check-run.ts'
import type { SkillSource } from '../features/skill-run/work.ts'
import type { Recorder } from '../history/recorder.ts'
import type { RunProgram } from '../store/programs.ts'
import type { Project } from '../store/project.ts'
import type { Chores } from './effects.ts'
import type { Event } from './events.ts'
import type { SideQuestion } from './judge.ts'
import type { Outcome } from './outcome.ts'
import type { Session, StoredSession } from './session.ts'

/** What a host can reach beyond files. */
export interface Ports {
  run: RunProgram
  /** Tells the person at once of something that takes a while. */
  progress?(text: string): void
  /** One side question to the client's small model. It gives the answer's text, or rejects with the cause. */
  judge?(question: SideQuestion, timeoutMs: number): Promise<string>
  /** The session's cost so far in dollars, with its subagents'. A model of unknown price is counted at another's. */
  cost?(): Promise<{ usd: number; hasUnknownPrice?: boolean } | undefined>
  /** Where the shell of the agent that makes a call is, and the folders that the person has added to the session. */
  workplace?(): Promise<{ cwd: string; added: string[] }>
  /** What the agent has written since the person last spoke. */
  lastWords?(): Promise<string>
  /** Runs a script in the agent's own shell, environment and sandbox. It rejects if there is none. */
  shell(scripts: Scripts, timeoutMs: number): Promise<{ text: string; ending?: 'late' | 'interrupted' }>
  /** The subagents and teammates that are at work. One with `hasOwnPane` is another process, which no hook reaches. */
  agents?(): Promise<{ name: string; hasOwnPane: boolean; stop(): Promise<unknown> }[]>
  /** Waits for background work without the host taking the wait for a hang. */
  waitFor?(work: Promise<unknown>): Promise<unknown>
  skills: SkillSource
}

/** What a feature's `facts` and `chores` are given. */
export interface Context {
  project: Project
  ports: Ports
  session: Session
  outcome: Outcome
  recorder: Recorder
  /** The latest session. `session` can be older, since the recorder adds to the history in the background. */
  current(): Session
  /** Handles the event when `learning` gives it. The result resolves once all such background events are handled. */
  background(learning?: Learned): Promise<unknown>
  /** What other sessions have stored. */
  sessions: {
    byId(id: string | undefined): Promise<StoredSession | undefined>
    /** The project's most recently saved session that passes a test. */
    newest(isWanted: (session: StoredSession) => boolean): Promise<StoredSession | undefined>
    change(id: string, change: (session: StoredSession) => Partial<StoredSession> | undefined): Promise<void>
  }
  /** Whether the engine would refuse an event as things stand, so that no costly work is done for it. */
  wouldRefuse(event: Event): boolean
  /** Warns only once for each topic, so that a lasting fault is not reported at every event. */
  warnOnce(warning: string | undefined, topic?: string): undefined
}

/** What has been learned, as events for the engine. */
// biome-ignore lint/suspicious/noConfusingVoidType: most chores learn nothing, and simply return
export type Learned = Promise<Event | undefined | void>

/** The impure half of a feature. It fetches and stores, and never changes the session. */
export interface Work {
  /**
   * Looks up what the engine needs to decide on an event. A result of the same kind replaces the event, and one of
   * another kind is handled before it.
   */
  facts?(event: Event, context: Context): Learned | undefined
  chores?: { [K in keyof Chores]?: (chore: Chores[K], context: Context) => Learned }
}

/** Runs a chore, and turns its failure into a refusal of the person's command. */
export const orRefusal = ({ outcome }: Context, explain: (error: Error) => string, work: () => Learned): Learned =>
  work().catch((error) => void outcome.answers.push({ kind: 'refuse', text: explain(error) }))
