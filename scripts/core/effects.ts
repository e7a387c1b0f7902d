import type { Box } from '../extract/skill.ts'
import type { RevertRequest } from '../features/receipts/revert-requests.ts'
import type { ReviewedFile } from '../features/receipts/review.ts'
import type { Revert } from '../features/receipts/state.ts'
import type { SkillRequest } from '../features/skill-run/arguments.ts'
import type { Away } from '../features/unattended/away.ts'
import type { LogEntry } from '../features/unattended/decision-log.ts'
import type { Heard } from '../features/understanding/message.ts'
import type { Entry, Label } from '../history/entries.ts'
import type { RevertPlan } from '../history/revert-plan.ts'
import type { Feature, Person } from '../kernel/context.ts'
import type { Bare, Tagged } from '../kernel/events.ts'
import type { Intent, Pace } from '../modes/axes.ts'
import type { Scope } from '../modes/defaults-file.ts'
import type { Defaults } from '../modes/modes.ts'
import { type Row, rowsOf, type Shown, textOf } from '../text/rows.ts'
import type { PersonEvent } from './events.ts'

/** What the host does with the event it is handling. */
export type Answer =
  /** Show this to the person. */
  | { kind: 'say'; text: string; rows: Row[] }
  /** Put this before the agent. */
  | { kind: 'tell'; text: string }
  /** `text` is for whoever made the call. If that is the agent, `forPerson` is the line that the person sees of it. */
  | { kind: 'refuse'; text: string; forPerson?: string; isBadUsage?: boolean }
  /** Put the tool call to the person, with this reason. */
  | { kind: 'ask'; text: string }
  /** Ask the person this in a dialog, and raise `onYes` if they pick `yes`. If not, tell the agent `otherwise`. */
  | {
      kind: 'confirm'
      text: string
      yes: string
      onYes: PersonEvent
      /** A third answer, besides yes and no. */
      other?: { label: string; onPick: PersonEvent }
      otherwise: string
    }
  /** Show this patch in a pane, or as text where there is none. */
  | { kind: 'patch'; title: string; name: string; text: string; counts: string; files: ReviewedFile[] }
  /** A revert of named files has left some of them alone. */
  | { kind: 'spared'; text?: undefined }
  /** Reins has been turned on or off, so the session has to be opened again. */
  | { kind: 'switched'; text: string }
  /** Let the person pick from these in a pane, or show `text` where there is none. */
  | { kind: 'pick'; title: string; text: string; options: Pickable[] }
  /** Call the person, who may be looking elsewhere. */
  | { kind: 'notify'; text: string }
  /** Raise `waited` at that time. */
  | { kind: 'wait'; text?: undefined; until: number; cause: string }
  /** Start a turn with this prompt. */
  | { kind: 'wake'; text: string }
  /** Once the turn is over, make this text the whole conversation, and start another. */
  | { kind: 'start-fresh'; text: string }
  /** Give the subagent this prompt instead. */
  | { kind: 'rewrite'; text: string }
  /** Do not let the turn stop, and tell the agent this. */
  | { kind: 'send-back'; text: string }
  /** Add this Markdown to the agent's last words. */
  | { kind: 'append'; text: string }
  /** End the turn with this text, without a model request. With `isRepeat`, the person has been shown it already. */
  | { kind: 'end-turn'; text: string; rows: Row[]; isRepeat: boolean }

/** A row of a pane. Each action is a subcommand of /reins that takes its id, and `answer` takes words too. */
export interface Pickable {
  id: string
  label: string
  /** More for the list, where the label leaves room. */
  hint?: string
  detail: string
  actions: ('answer' | 'resume' | 'dismiss' | 'diff' | 'revert')[]
}

/** Work outside the engine, which is the same for every host. A feature does its own, in its `work.ts`. */
export interface Chores {
  /** Save the pace, then show `confirmation`, or a warning in its place. */
  'save-pace': { pace: Pace; confirmation?: string; isSpoken?: boolean }
  /** Save the intent, or remove its file if there is none, then show `confirmation` or a warning. */
  'save-intent': { intent?: Intent; confirmation?: string }
  'save-defaults': { scope: Scope; values: Defaults }
  'approve-check': { check: string }
  switch: { isOff: boolean }

  /** Put a message to the judge, and raise `verdict`. */
  judge: { message: Heard }

  /** Hands something to the features. */
  features: { call(feature: Feature, person: Person): unknown }
  'stop-agents': Bare
  /** Tell the person which teammates run in another process, where a hold cannot stop them. */
  'name-unheld': Bare

  /** `name` is that of a phase or a turn, as the person typed it. */
  'show-diff': { name: string; file?: string }
  'show-history': { isAll: boolean }
  /** Name the files that these commands of the agent's changed. */
  'show-shell-changes': { entries: Entry[] }
  /** Work out what a revert or a restore would do, and keep the files that it would replace. */
  'plan-revert': { request: RevertRequest }
  revert: { request: RevertRequest; plan: RevertPlan }
  /** Look for a revert to undo in the project's earlier sessions, and afterwards tell its session that it is undone. */
  'find-revert': Pick<RevertRequest, 'choice'>
  'forget-revert': { revert: Revert }

  /** Fetch a skill or a stored run, and raise `skill-loaded` or `run-loaded`. */
  'load-skill': { request: SkillRequest }
  /** Tick or clear boxes in a plan file. With a `label`, the history records the edit under that step. */
  tick: { path: string; boxes: Box[]; label?: Label }

  log: { entry: LogEntry }
  'show-log': { isAll: boolean }
  /** Report on an inbox item, a time away, or else the latest run. With `isWelcome`, the person has just come back. */
  'show-report': { id?: string; away?: Away; isWelcome?: boolean }
  'save-report': { text: string }

  'show-inbox': { isAll: boolean; limit: number }
  'show-waiting': Bare
  'answer-item': { id: string; words: string }
  dismiss: { id: string }
  /** Fetch an unfinished run by its id in the inbox, or the newest if the id is empty, and raise `run-found`. */
  'find-run': { id: string }
}

export type Chore = Tagged<Chores>
export type Output = Answer | Chore

export const saying = (shown: Shown): Answer => ({ kind: 'say', text: textOf(shown), rows: rowsOf(shown) })
