import type { Note } from '../coach/memory.ts'
import type { Entry } from '../log/entry.ts'
import type { Intent, Pace, Setting } from '../modes/axes.ts'
import type { SkillRequest } from './skill-arguments.ts'

/** What the host does with the event it is handling. */
export type Answer =
  /** Show this to the person. */
  | { kind: 'say'; text: string }
  /** Put this before the agent. */
  | { kind: 'tell'; text: string }
  | { kind: 'refuse'; text: string; isBadUsage?: boolean }
  /** Put the tool call to the person, with this reason. */
  | { kind: 'ask'; text: string }
  /** Ask the person this in a dialog, and on a yes raise `mode-approved` with these choices. */
  | { kind: 'confirm'; text: string; choices: Setting[] }
  /** Start a turn with this prompt. */
  | { kind: 'wake'; text: string }
  /** Give the subagent this prompt instead. */
  | { kind: 'rewrite'; text: string }
  /** Do not let the turn stop, and tell the agent this. */
  | { kind: 'send-back'; text: string }
  /** Add this Markdown to the agent's last words. */
  | { kind: 'append'; text: string }
  /** End the turn with this text, without a model request. */
  | { kind: 'end-turn'; text: string }

/** Work on files, which is the same for every host. */
export type Chore =
  /** Save the pace, then show `confirmation`, or a warning in its place. */
  | { kind: 'save-pace'; pace: Pace; confirmation?: string }
  /** The same for the intent. Without one, the file is removed. */
  | { kind: 'save-intent'; intent?: Intent; confirmation?: string }
  | { kind: 'log'; entry: Entry }
  | { kind: 'show-log' }
  | { kind: 'remember'; note: Note }
  | { kind: 'forget' }
  | { kind: 'save-report'; text: string }

/** Fetch a skill or a stored run, and raise `skill-loaded` or `run-loaded`. */
export type Fetch = { kind: 'load-skill'; request: SkillRequest }

export type Effect = Answer | Chore | Fetch
