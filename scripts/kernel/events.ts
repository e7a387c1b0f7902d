// What hosts tell Reins of, by who can cause it.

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

/** A table of payloads as a union, each with its `kind`. */
export type Tagged<Table> = { [K in keyof Table]: { kind: K } & Table[K] }[keyof Table]

/** The payload of an event that has only its kind. */
export type Bare = Record<never, never>

/** These are raised only for the person, and their handlers are given a `Person`. */
export interface PersonEvents {
  prompt: {
    text: string
    isMidTurn?: boolean
    /** It was typed before the person could have seen how the last turn ended. */
    isEarly?: boolean
    /** The text is the arguments of this command, which is somebody else's. */
    command?: string
  }
  command: { name: CommandName; args: string }
  /** Their answers in a dialog of the agent's. */
  dialog: { answers: { question: string; answer: string }[] }
  /** `path` is the plan's file. */
  'plan-approved': { path?: string }
  /** They have typed the name of the skill in this file, and the agent is about to get its text. */
  'skill-invoked': { path: string; args: string }
  interrupt: Bare
  /** The conversation has gone back, and these tool calls are no longer in it. */
  rewind: { calls: string[] }
  /** Their comments from a review, also as one `text`. `name` is how a command refers to the reviewed phase. */
  reviewed: { name: string; comments: string[]; text: string }
  /** They let a held run go on, by a command or in a dialog of ours. `question` is what the hold had asked. */
  'go-ahead': { question?: string }
  reset: Bare
}

export const PERSON_EVENTS: string[] = [
  'prompt',
  'command',
  'dialog',
  'plan-approved',
  'skill-invoked',
  'interrupt',
  'rewind',
  'reviewed',
  'go-ahead',
  'reset',
] satisfies (keyof PersonEvents)[]

export interface ToolUse {
  input: unknown
  /** The host's id for the call. */
  call?: string
  isSubagent?: boolean
}

/** What the agent does, and what happens to the session. */
export interface OtherEvents {
  /** A tool call waits to be judged. */
  action: { action: Action; isSubagent?: boolean }
  /** A change has been let through. For a subagent's, `mainCall` is the main agent's call that set it to work. */
  'change-start': { call: string; change: Change; mainCall?: string }
  /** The call is over, whether or not it worked. With `isBackground`, its command is still running. */
  'change-end': { call: string; isBackground?: boolean }
  /** A change has been made. */
  changed: { change: Change; hasFailed?: boolean }
  /** A command has returned, with the end of its `output`. It has no `exitCode` if it goes on, or the host does not say. */
  ran: { command: string; hasFailed: boolean; exitCode?: number; output?: string }
  /** A call lacks a permission. `call` names it, and the client's `rule` would allow it, as set by `flag`. */
  denied: { call: string; rule: string; flag: string }
  phase: ToolUse
  mode: ToolUse
  decide: ToolUse
  /** The main agent has loaded the skill in this file. */
  'skill-loaded': { path: string }
  /** A subagent is about to start. The host can refuse it unless it `isForkedSkill`. */
  spawn: { prompt: string; description: string; isCoach?: boolean; isForkedSkill?: boolean }
  /** The model's reply holds no tool call, so the turn is about to stop. */
  answer: { text: string }
  /** With `isBusy`, background work or a wake-up is going to bring the agent back. */
  stop: { isBusy: boolean }
  'turn-start': Bare
  'before-request': { isSubagent?: boolean }
  'turn-end': Bare
  /** A failure, or else a kill, has ended the agent's work. With `stays`, the session is known to outlast a wait. */
  'cut-short': { failure?: Failure; stays?: boolean }
  waited: { until: number; cause: string; waitedMs: number }
  /** The agent's context was compacted or replaced, so it has lost its briefs. */
  'context-lost': Bare
  /** The host can put text before the agent now. */
  'can-brief': Bare
}

/** Why a request to the model failed. Waiting cures one that `isTemporary`, and `resetsAt` may say how long. */
export interface Failure {
  cause: string
  isTemporary?: boolean
  resetsAt?: number
}

/** What one part of Reins tells the features. Whichever module announces a notice adds it here. */
export interface Notices {
  /** The session has been opened, or has moved to another project. `rules` is what the files of defaults list. */
  opened: { rules: Record<'user' | 'project', unknown[]>; warnings: string[]; hasMoved?: boolean }
  /** This process is done with the session. */
  closing: Bare
}

export type Event = Tagged<PersonEvents & OtherEvents>

/** What a tool call does, in Reins' terms. */
export type Action =
  /** It changes nothing. A command that only reads is given as `shell`. */
  | { kind: 'look'; shell?: Shell }
  | { kind: 'load-skill' }
  | { kind: 'enter-plan-mode' }
  | { kind: 'ask-person'; questions: AgentsQuestion[] }
  | Shell
  | Edit
  | UnknownCall

export interface AgentsQuestion {
  text: string
  options: string[]
}

/** A tool that Reins does not know, and that the host does not class as read-only. */
export interface UnknownCall {
  kind: 'other-change'
  tool: string
  /** Its own name, without that of the server that offers it. */
  name: string
  /** Every text among its arguments, however deep, with the name of its field. */
  texts: [field: string, text: string][]
}

export interface Shell {
  kind: 'shell'
  command: string
  isPowerShell?: boolean
  /** It is an inline command of a skill that the person has typed, so it needs no open phase. */
  isPersons?: boolean
}

export interface Edit {
  kind: 'edit'
  path: string
  /** The text going in. */
  text: string
  /** The text it replaces. Absent when the whole file, or a whole cell, is written. */
  replaces?: string
}

export type Change = Extract<Action, { kind: 'shell' | 'edit' | 'other-change' }>

export const isChange = (action: Action): action is Change =>
  action.kind === 'shell' || action.kind === 'edit' || action.kind === 'other-change'
