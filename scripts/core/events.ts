import type { Action, Change } from './action.ts'

export const COMMANDS = [
  'pace',
  'posture',
  'intent',
  'coach',
  'run-skill',
  'run-plan',
  'reins',
  'continue',
  'skip',
  'explain',
  'abort',
] as const
export type CommandName = (typeof COMMANDS)[number]

/** An event with nothing to say but its kind. */
export type Bare = Record<never, never>

/**
 * The events, by kind and by who can cause them. Features add their own.
 * A host raises these only for the person. They alone can loosen anything.
 */
export interface PersonEvents {
  /** With `isEarly`, it was typed before the person could have seen how the last turn ended. */
  prompt: {
    text: string
    isMidTurn?: boolean
    isEarly?: boolean
    /** The text is the arguments of somebody else's command. */
    isArguments?: boolean
  }
  command: { name: CommandName; args: string }
  dialog: { answers: { question: string; answer: string }[] }
  'plan-approved': Bare
  interrupt: Bare
  /** The conversation has gone back, and these calls of the phase tool are no longer in it. */
  rewind: { calls: string[] }
}

export interface ToolUse {
  input: unknown
  /** The host's id for the call. */
  call?: string
  isSubagent?: boolean
}

export interface AgentEvents {
  action: { action: Action }
  /** `busy` names the subagents that are still at work. With `isUnseen`, the host cannot see the person's messages. */
  phase: ToolUse & { busy?: string[]; isUnseen?: boolean }
  mode: ToolUse
  decide: ToolUse
  /** A change has been made. */
  changed: { change: Change }
  ran: { command: string; hasFailed: boolean }
  spawn: { prompt: string; description: string; agent?: string; isForkedSkill?: boolean }
  /** The model's reply holds no tool call, so the turn is about to stop. */
  answer: { text: string }
  /** With `isBusy`, background work or a wake-up is going to bring the agent back. */
  stop: { isBusy: boolean }
}

export interface HostEvents {
  'permission-mode': { mode?: string }
  moved: { folder: string }
  'turn-start': Bare
  'before-request': Bare
  'turn-end': Bare
  /** An error of the API, or a kill, has ended the agent's work. */
  'cut-short': Bare
  /** The agent's context was compacted or replaced, so it has lost its briefs. */
  'context-lost': Bare
  /** The host can put text before the agent now. */
  'can-brief': Bare
}

/** What one feature tells the others within a transition. No host sends these. */
export interface Signals {
  reset: Bare
  /** Every rule has seen the event. */
  settled: Bare
}

/** A table of payloads as a union, each with its `kind`. */
export type Tagged<Table> = { [K in keyof Table]: { kind: K } & Table[K] }[keyof Table]

export type PersonEvent = Tagged<PersonEvents>
export type Event = PersonEvent | Tagged<AgentEvents> | Tagged<HostEvents>
export type Signal = Tagged<Signals>
