import type { Action } from '../calls/action.ts'
import type { Memory } from '../coach/memory.ts'
import type { Snapshot } from '../coach/state.ts'
import type { Setting } from '../modes/axes.ts'
import type { Given } from '../modes/modes.ts'
import type { Run } from '../run/run.ts'
import type { Skill } from '../run/skill.ts'
import type { Session } from './session.ts'
import type { SkillRequest } from './skill-arguments.ts'

export const COMMANDS = [
  'pace',
  'posture',
  'intent',
  'coach',
  'run-skill',
  'reins',
  'continue',
  'skip',
  'explain',
  'abort',
] as const
export type CommandName = (typeof COMMANDS)[number]

export const SCRIPT_REQUESTS = ['guided', 'consult', 'clear-intent'] as const
export type ScriptRequest = (typeof SCRIPT_REQUESTS)[number]

/** What a rewind took out of the conversation. */
export interface Rewound {
  /** The result of each step that was closed there. */
  results?: string[]
  hasPlan?: boolean
}

/** A host raises these only for the person. They alone can loosen anything. */
export type PersonEvent =
  | { kind: 'prompt'; text: string; isMidTurn?: boolean }
  | { kind: 'command'; name: CommandName; args: string }
  | { kind: 'dialog'; answers: { question: string; answer: string }[] }
  | { kind: 'plan-approved' }
  /** The person said yes to what the agent passed on with the mode tool. */
  | { kind: 'mode-approved'; choices: Setting[] }
  /** The host has fetched what /run-skill asked for. */
  | { kind: 'skill-loaded'; request: SkillRequest; skill: Skill; workdir: string }
  | { kind: 'run-loaded'; request: SkillRequest; run: Run }
  | { kind: 'interrupt' }
  | ({ kind: 'rewind' } & Rewound)

export type AgentEvent =
  | { kind: 'action'; action: Action }
  | { kind: 'phase' | 'mode' | 'decide'; input: unknown; isSubagent?: boolean }
  | { kind: 'edited'; path: string }
  | { kind: 'spawn'; prompt: string; description: string; isCoach?: boolean; isForkedSkill?: boolean }
  /** The command line was run inside the session. */
  | { kind: 'script'; request: ScriptRequest }
  /** The model's reply holds no tool call, so the turn is about to stop. */
  | { kind: 'answer'; text: string }
  | { kind: 'stop'; isBusy: boolean }

export type HostEvent =
  /** The files or the environment were read. Only the keys that are present were looked at. */
  | { kind: 'given'; given: Given }
  /** This session goes on from another: a fork keeps its run, and /clear does not. */
  | { kind: 'inherit'; from: Session; keepsRun: boolean }
  | { kind: 'permission-mode'; mode?: string }
  /** The run as it is on disk. */
  | { kind: 'run-changed'; run: Run }
  | { kind: 'memory'; memory: Memory }
  /** The project's source. With `isAgents`, the agent has just acted on it. */
  | { kind: 'sources'; snapshot: Snapshot; isAgents: boolean }
  | { kind: 'turn-start' }
  | { kind: 'before-request' }
  | { kind: 'turn-end' }
  /** The agent's context was compacted or replaced, so it has lost its briefs. */
  | { kind: 'context-lost' }
  /** The host can put text before the agent now. */
  | { kind: 'can-brief' }

export type Event = PersonEvent | AgentEvent | HostEvent
