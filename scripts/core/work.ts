import type { RunProgram } from '../store/programs.ts'
import type { Project } from '../store/project.ts'
import type { Chores } from './effects.ts'
import type { Event } from './events.ts'
import type { Outcome } from './outcome.ts'
import type { Session } from './session.ts'
/** What a host can reach beyond files. Features add their own ports. */
export interface Ports {
  run: RunProgram
  /** Tells the person at once of something that takes a while. */
  progress?(text: string): void
}

/** What a feature's work on the outside world has to hand. */
export interface Context {
  project: Project
  ports: Ports
  session: Session
  outcome: Outcome
  /** For a fault that lasts, and would otherwise be reported at every event. */
  warnOnce(warning: string | undefined): undefined
}

/** What has been learned, as events for the engine. */
// biome-ignore lint/suspicious/noConfusingVoidType: most chores learn nothing, and simply return
export type Learned = Promise<Event | undefined | void>

/** The impure half of a feature. It fetches and stores, and never changes the session. */
export interface Work {
  /** Looks up what the engine has to know before it can decide this event. */
  facts?(event: Event, context: Context): Learned | undefined
  chores?: { [K in keyof Chores]?: (chore: Chores[K], context: Context) => Learned }
}

/** For a chore whose failure is the answer to the person's command. */
export const orRefusal = ({ outcome }: Context, explain: (error: Error) => string, work: () => Learned): Learned =>
  work().catch((error) => void outcome.answers.push({ kind: 'refuse', text: explain(error) }))
