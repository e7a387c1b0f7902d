import type { Recorder } from '../history/recorder.ts'
import type { Context } from '../kernel/context.ts'
import type { Ports } from '../kernel/host.ts'
import type { Outcome } from '../kernel/outcome.ts'
import type { Project } from '../store/project.ts'
import type { Chores } from './effects.ts'
import type { Event } from './events.ts'
import type { Session, StoredSession } from './session.ts'

/** What a feature's `facts` and `chores` are given. */
export interface WorkContext extends Context {
  project: Project
  ports: Ports
  session: Session
  outcome: Outcome
  recorder: Recorder
  /** The latest session. `session` can be older, since the recorder adds to the history in the background. */
  current(): Session
  legacy(event: Event): Promise<undefined>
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
  facts?(event: Event, context: WorkContext): Learned | undefined
  chores?: { [K in keyof Chores]?: (chore: Chores[K], context: WorkContext) => Learned }
}

/** Runs a chore, and turns its failure into a refusal of the person's command. */
export const orRefusal = ({ outcome }: WorkContext, explain: (error: Error) => string, work: () => Learned): Learned =>
  work().catch((error) => void outcome.answers.push({ kind: 'refuse', text: explain(error) }))
