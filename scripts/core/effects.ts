import type { PersonEvent, Tagged } from './events.ts'

/** What the host does with the event it is handling. */
export type Answer =
  /** Show this to the person. */
  | { kind: 'say'; text: string }
  /** Put this before the agent. */
  | { kind: 'tell'; text: string }
  | { kind: 'refuse'; text: string; isBadUsage?: boolean }
  /** Put the tool call to the person, with this reason. */
  | { kind: 'ask'; text: string }
  /** Ask the person this in a dialog, and raise `onYes` if they pick `yes`. If not, tell the agent `otherwise`. */
  | { kind: 'confirm'; text: string; yes: string; onYes: PersonEvent; otherwise: string }
  /** Show this patch in a pane, or as text where there is none. */
  | { kind: 'patch'; title: string; text: string }
  /** Let the person pick from these in a pane, or show `text` where there is none. */
  | { kind: 'pick'; title: string; text: string; options: Pickable[] }
  /** Call the person, who may be looking elsewhere. */
  | { kind: 'notify'; text: string }
  /** Start a turn with this prompt. */
  | { kind: 'wake'; text: string }
  /** Give the subagent this prompt instead. */
  | { kind: 'rewrite'; text: string }
  /** Do not let the turn stop, and tell the agent this. */
  | { kind: 'send-back'; text: string }
  /** Add this Markdown to the agent's last words. */
  | { kind: 'append'; text: string }
  /** End the turn with this text, without a model request. With `isRepeat`, the person has been shown it already. */
  | { kind: 'end-turn'; text: string; isRepeat: boolean }

/** A row of a pane. Each action is a subcommand of /reins that takes its id, and `answer` takes words too. */
export interface Pickable {
  id: string
  label: string
  detail: string
  actions: ('answer' | 'resume' | 'dismiss')[]
}

/** Work outside the engine, which is the same for every host. Each feature adds its own, and does it in its `work.ts`. */
// biome-ignore lint/suspicious/noEmptyInterface: features add to it, which a type alias would not allow
export interface Chores {}

export type Chore = Tagged<Chores>
export type Effect = Answer | Chore
