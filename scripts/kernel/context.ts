import type { Project } from '../store/project.ts'
import { pathWithin, resolvedPath } from '../text/paths.ts'
import type { Change, Notices, OtherEvents, PersonEvents, Tagged } from './events.ts'
import type { Host, Ports } from './host.ts'
import type { Outcome } from './outcome.ts'
import type { Part, Reader, SealedPart } from './part.ts'
import type { Records } from './records.ts'
import type { Verdict } from './verdict.ts'

// All that a feature is given.

export interface Context extends Reader {
  host: Host
  ports: Ports
  project: Project
  /** Where the agent works. It moves with a worktree, while the project stays. */
  folder: string
  /** What the person and the agent are to be told of the event in hand. */
  outcome: Outcome
  /** Every feature, in the order in which they see an event. */
  features: Feature[]
  /** The other sessions. */
  records: Records
  /**
   * Sets some fields of a part. If they depend on what is there, give a pure function: when another process has saved
   * the session meanwhile, it is played again on that record.
   */
  update<T extends object>(part: Part<T>, change: Partial<T> | ((now: T) => Partial<T>)): void
  /** It goes up whenever a stored part changes. */
  version(): number
  /** The session is saved after each event. This saves it at once, and says whether that worked. */
  save(): Promise<boolean>
  /** Lets every feature hear of something, in turn. */
  announce(notice: Tagged<Notices>): Promise<Verdict>
  /** Does work that no event waits for. What comes of it is saved, and shown to the person. */
  background(work: (context: Context) => Promise<unknown>): Promise<void>
  /** Warns only once for each topic, so that a lasting fault is not reported at every event. */
  warnOnce(warning: string | undefined, topic?: string): undefined
  /** For acting on words that the person said earlier, and that the judge has only now been asked about. */
  speakerOf(words: [Said, ...Said[]]): Person
}

/**
 * The context of code that handles the person's own words. Every function that loosens takes one, so nothing that the
 * agent or the host sets off can call it.
 */
export interface Person extends Context {
  isPerson: true
  announce(event: Tagged<Notices & PersonEvents>): Promise<Verdict>
  /** Marks words as theirs, to be kept. */
  said(words: string): Said
}

export type Said = string & { readonly isThePersons: true }

export const isPerson = (value: unknown): value is Person => Object(value).isPerson === true

/** Standing instructions for the agent, by topic. A default one is sent only to replace an earlier brief. */
export type Briefs = Record<string, { text: string; isDefault?: boolean } | undefined>

/** A prompt of the person's, and what it may answer. */
export interface Message {
  text: string
  /** What was last asked, by anyone, and how the agent's answer ended even if it asked nothing. */
  question?: string
  agentsWords?: string
  /** The text is the arguments of this command, such as the person's own /commit. */
  command?: string
  /** It was typed while the agent worked. */
  isMidTurn?: boolean
}

export type Command = (args: string, person: Person) => Verdict | Promise<Verdict>

type Handlers<Events, Given> = {
  [K in keyof Events]?: (event: Events[K], context: Given) => Verdict | Promise<Verdict>
}

export interface Feature {
  /** What it stores in the session's record. */
  parts?: SealedPart[]
  /** Judges a change before the agent makes it. */
  guard?(change: Change, context: Context): Verdict | Promise<Verdict>
  hear?(message: Message, person: Person): unknown
  /** By what the person types after the slash, such as `coach` or `reins forbid`. */
  commands?: Record<string, Command>
  briefs?(context: Context): Briefs
  /** Whether it needs snapshots now, even if the person has turned them off for ordinary work. */
  needsHistory?(session: Reader): boolean
  /** Whatever else concerns it. A refusal keeps the event from the features after this one. */
  on?: Handlers<PersonEvents, Person> & Handlers<OtherEvents & Notices, Context>
}

/** A path within the project or the session's worktree, if it is within either. */
export function projectPath({ folder, project }: Context, path: string): string | undefined {
  const full = resolvedPath(folder, path)
  return pathWithin(folder, full) ?? pathWithin(project.root, full)
}
