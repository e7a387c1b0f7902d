import type * as v from 'valibot'
import type { RunProgram } from '../store/programs.ts'

// What a host tells the features of itself, and does for them.

export interface Options {
  /** At the guided pace, a phase is held after this many changes, even if it is not finished. */
  changesPerPhase: number
  readPrompts: boolean
  /** How long to wait for the judge, the model that answers side questions. With 0 it is never asked. */
  judgeSeconds: number
  alwaysSnapshot: boolean
  /** The bound on the snapshots of all sessions together. */
  snapshotMegabytes: number
  checkSeconds: number
}

export const DEFAULT_OPTIONS: Options = {
  changesPerPhase: 20,
  readPrompts: true,
  judgeSeconds: 3,
  alwaysSnapshot: true,
  snapshotMegabytes: 1000,
  checkSeconds: 300,
}

export type ToolName = 'phase' | 'mode' | 'decide'

export interface Host {
  options: Options
  /** The path of the Reins script. */
  bin: string
  /** How the agent calls one of our tools here. */
  toolName(tool: ToolName): string
  /** The session's folder, if it is not the project's root. */
  folder?: string
  /** The screen is small, and a long text has a short form for it. */
  isTerminal?: boolean
  /** It sees no prompt or tool call, and has to take the agent's word for them. That is the command line. */
  takesAgentsWord?: boolean
  /** In the client's present mode, no call waits for the person's permission. */
  neverAsksPermission?: boolean
  /** The person has turned Reins off in this project. */
  isOff?: boolean
}

/** A kind of question for the judge: a model that Reins asks outside the agent's conversation. */
export interface SideQuestion<T> {
  name: string
  /** It describes the answer too, because some providers ignore a schema. */
  system: string
  /** What is accepted as an answer. The build turns this into the JSON Schema that the model is held to. */
  answer: v.GenericSchema<unknown, T>
  /** The model may leave fields out. */
  isPartial?: boolean
  maxTokens: number
  /** It may take this many times the usual limit. */
  patience?: number
  /** It goes to the session's own model, not to the small one. */
  needsCapableModel?: boolean
}

/** What a host can reach beyond files. A feature that needs a port of its own adds it here. */
export interface Ports {
  run: RunProgram
  /** Tells the person at once of something that takes a while. */
  progress?(text: string): void
  /** One side question to the client's small model. It gives the answer's text, or rejects with the cause. */
  judge?(question: SideQuestion<unknown> & { data: object }, timeoutMs: number): Promise<string>
  /** The session's cost so far in dollars, with its subagents'. A model of unknown price is counted at another's. */
  cost?(): Promise<{ usd: number; hasUnknownPrice?: boolean } | undefined>
  /** Where the shell of the agent that makes a call is, and the folders that the person has added to the session. */
  workplace?(): Promise<{ cwd: string; added: string[] }>
  /** What the agent has written since the person last spoke. */
  lastWords?(): Promise<string>
  /** The subagents and teammates that are at work. One with `hasOwnPane` is another process, which no hook reaches. */
  agents?(): Promise<{ name: string; hasOwnPane: boolean; stop(): Promise<unknown> }[]>
  /** Waits for background work without the host taking the wait for a hang. */
  waitFor?(work: Promise<unknown>): Promise<unknown>
  /** Asks the person in a dialog, and gives the option that they picked, if any. */
  ask?(question: string, options: string[]): Promise<string | undefined>
}
