import type { Skill } from '../extract/skill.ts'
import type { ScriptRequest } from '../features/modes/agent-limits.ts'
import type { Measured } from '../features/receipts/receipt.ts'
import type { RevertRequest } from '../features/receipts/revert-requests.ts'
import type { SkillRequest } from '../features/skill-run/arguments.ts'
import type { LogEntry, ParkedEntry } from '../features/unattended/decision-log.ts'
import type { Heard, Judgement } from '../features/understanding/message.ts'
import type { NewEntry } from '../history/entries.ts'
import type { RevertPlan } from '../history/revert-plan.ts'
import type { Action, Change } from '../kernel/action.ts'
import type { Bare, CommandName, Tagged, ToolUse } from '../kernel/events.ts'
import type { Verdict } from '../kernel/verdict.ts'
import type { Axis, Setting } from '../modes/axes.ts'
import type { Configured, Modes } from '../modes/modes.ts'
import type { Run, Step } from '../run/run.ts'
import type { StoredSession } from './session.ts'

/** A host raises these only for the person. They alone can loosen anything. */
export interface LegacyPersonEvents {
  prompt: {
    text: string
    isMidTurn?: boolean
    /** It was typed before the person could have seen how the last turn ended. */
    isEarly?: boolean
    /** The text is the arguments of this command, which is somebody else's. */
    command?: string
    /** How the agent's last answer ended. It is looked up only where it is needed. */
    agentsWords?: string
  }
  command: { name: CommandName; args: string }
  dialog: { answers: { question: string; answer: string }[] }
  'plan-approved': Bare
  interrupt: Bare
  axis: { axis: Axis; args: string }
  /** The conversation has gone back, and these tool calls are no longer in it. */
  rewind: { calls: string[] }
  /** The person's message again, with what the judge made of it, if anything. */
  verdict: { message: Heard; verdict?: Judgement }
  /** The person's comments from a review. `name` is how a command refers to the reviewed phase. */
  reviewed: { title: string; name: string; comments: string[] }

  // Each of these is a yes in a dialog of ours.
  'go-ahead-confirmed': Bare
  'mode-approved': { choices: Setting[] }
  'revert-confirmed': { request: RevertRequest }

  // Each of these carries the result of a chore that the person's command began.
  'revert-planned': { request: RevertRequest; plan: RevertPlan }
  'revert-done': { request: RevertRequest; plan: RevertPlan }
  'skill-loaded': { request: SkillRequest; skill: Skill; workdir: string; root?: string }
  /** `from` is the session that last had the run. */
  'run-loaded': { request: SkillRequest; run: Run; from?: StoredSession }
  'run-found': { run: Run; from?: StoredSession; entries: LogEntry[] }
  /** An item of the inbox has been answered, in this session or from the person's terminal. */
  answered: { briefs: string[]; words?: string }
  /** The person's message has been checked for answers to parked questions. Those in `left` are still open. */
  'answered-in-words': { left: ParkedEntry[]; hasAnswered: boolean }
}

export interface AgentEvents {
  /** A tool call waits to be judged. `verdict` is that of the features. */
  action: { action: Action; isSubagent?: boolean; verdict?: Verdict }
  /** A change has been let through, and is about to run. */
  'change-start': {
    call: string
    change: Change
    /** For a subagent's call, the main agent's call that set it to work. */
    mainCall?: string
    /** Where the agent's shell is, and the folders that the person has added to the session. */
    cwd?: string
    added?: string[]
  }
  /** The call is over, whether or not it worked. With `isBackground`, its command is still running. */
  'change-end': { call: string; isBackground?: boolean }
  /** A change has been made. */
  changed: { change: Change; hasFailed?: boolean }
  ran: { command: string; hasFailed: boolean }
  /** A call needs a permission that nobody is there to give. */
  denied: { tool: string; action: Action }
  /** `busy` names the subagents that are still at work. `measured` is what the step that the call closes has changed. */
  phase: ToolUse & { busy?: string[]; measured?: Measured }
  mode: ToolUse
  decide: ToolUse
  /** The command line was run inside the session. */
  script: { request: ScriptRequest }
  spawn: { prompt: string; description: string; isCoach?: boolean; isForkedSkill?: boolean }
  /** The model's reply holds no tool call, so the turn is about to stop. */
  answer: { text: string }
  /** With `isBusy`, background work or a wake-up is going to bring the agent back. */
  stop: { isBusy: boolean }
}

export interface HostEvents {
  'permission-mode': { mode?: string }
  moved: { folder: string }
  'turn-start': Bare
  'before-request': { isSubagent?: boolean }
  spent: { usd: number; hasUnknownPrice?: boolean }
  /** `measured` is what an aside has changed, if the agent left it open. */
  'turn-end': { measured?: Measured }
  /** An error of the API, the model's refusal or a kill has ended the agent's work. With `stays`, the session is known to outlast a wait. */
  'cut-short': { error?: string; resetsAt?: number; stays?: boolean }
  waited: { until: number; cause: string; waitedMs: number }
  /** The agent's context was compacted or replaced, so it has lost its briefs. */
  'context-lost': Bare
  /** The host can put text before the agent now. */
  'can-brief': Bare

  /** The files or the environment were read. Only the keys that are present were looked at. */
  configured: { configured: Configured }
  /** The pace that was to be saved lasts for the session only. */
  'pace-not-saved': Bare
  /** Files have changed. */
  recorded: { entries: NewEntry[] }
  /** The snapshots of the entries before this id have made room for newer ones. */
  pruned: { firstKept: number }
  totalled: { total?: string }
  'agents-stopped': Bare
  /** The run's plan file as it is now. If the agent was not at work, the change is taken to be the person's. */
  'plan-read': { skill: Skill; isByPerson: boolean }
  /** The run as it is on disk. */
  'run-changed': { run: Run }
}

/** What one feature tells the others within a transition. No host sends these. */
export interface Signals {
  reset: Bare
  /** `wish` is what the person asked for. With `goesBack` they asked for an earlier state of things. */
  'modes-switched': { before: Modes; wish?: 'pauses' | 'no-pauses'; goesBack?: 'undo' | 'back' }
  /** A run is about to take the place of the last one. `from` is the session that last had it. */
  'run-beginning': { run: Run; from?: StoredSession }
  'run-ended': Bare
  /** A step or an aside has opened. */
  opened: Bare
  /** A run has new steps, and none of them is open yet. `before` is the steps as they were. */
  planned: { before: Step[] }
  'stop-asked': { words: string }
  /** Every rule has seen the event. */
  settled: Bare
}

export type PersonEvent = Tagged<LegacyPersonEvents>
export type Event = PersonEvent | Tagged<AgentEvents> | Tagged<HostEvents>
export type Signal = Tagged<Signals>
