import type { Control } from './control.ts'
import type { Run } from './run/run.ts'

export interface Options {
  /** Guided holds a phase in place after this many changes. */
  changesPerPhase: number
  readPrompts: boolean
  /** How long the judge is waited for. With 0 it is never asked. */
  judgeSeconds: number
  alwaysSnapshot: boolean
  checkSeconds: number
}

export const DEFAULT_OPTIONS: Options = {
  changesPerPhase: 20,
  readPrompts: true,
  judgeSeconds: 3,
  alwaysSnapshot: false,
  checkSeconds: 300,
}

/** What does not outlast the process. It may change on every tool call without a write. Features add fields. */
export interface Live {
  options: Options
  /** The path of the Reins script. */
  bin: string
  /** Where the agent works. It moves with a worktree, while the project stays. */
  folder?: string
  root?: string
  /** How the agent calls one of our tools on this host. */
  toolName(tool: 'phase' | 'mode' | 'decide'): string
  /** The screen is small, and a long text has a short form for it. */
  isTerminal?: boolean
  isWorking?: boolean
  permissionMode?: string
}

/** Each feature adds its own fields to this, from its own folder. */
export interface Session {
  id: string
  control: Control
  /** The run under way, or the last one if it has ended. */
  run?: Run
  /** For each topic, the fingerprint of the brief that the agent has. */
  told: Record<string, string>
  /** What has happened that the agent is to be told once, at the next chance. */
  news?: string[]
  live: Live
}

/** Standing instructions on one topic. A default one is sent only to take back another. */
export interface Brief {
  text: string
  isDefault?: boolean
}

/** A session without what lasts only as long as its process. */
export type StoredSession = Omit<Session, 'live'>

export type Briefs = Record<string, Brief | undefined>

export const activeRun = (session: Pick<Session, 'run'>): Run | undefined =>
  session.run?.ended ? undefined : session.run
