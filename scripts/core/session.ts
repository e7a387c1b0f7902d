import type { PaceState } from '../features/pace/rules.ts'
import type { ReceiptState } from '../features/receipts/state.ts'
import type { Ban } from '../features/rules/bans.ts'
import type { UnattendedState } from '../features/unattended/rules.ts'
import type { History } from '../history/entries.ts'
import type { Options, ToolName } from '../kernel/host.ts'
import type { Offer } from '../kernel/offer.ts'
import type { ModeState } from '../modes/modes.ts'
import type { Control } from '../run/control.ts'
import type { Run } from '../run/run.ts'
import type { SkillRunState } from '../run/run-mode.ts'
import { pathWithin, resolvedPath } from '../text/paths.ts'

/** What does not outlast the process. It may change on every tool call without a write. */
export interface Live {
  options: Options
  /** The path of the Reins script. */
  bin: string
  /** Where the agent works. It moves with a worktree, while the project stays. */
  folder?: string
  root?: string
  home?: string
  /** How the agent calls one of our tools on this host. */
  toolName(tool: ToolName): string
  /** The screen is small, and a long text has a short form for it. */
  isTerminal?: boolean
  /** The host is the command line, which sees no prompt or tool call and has to take the agent's word for them. */
  isBlind?: boolean
  permissionMode?: string

  /** What the person can accept with `/reins yes`: a subcommand of /reins, and a prompt that sets the agent going after it. */
  offer?: { question: string; args: string; wake?: string }
  /** That message asks to drop steps or change the plan, so the next plan needs no approval. */
  dictated?: 'drop' | 'change'
  /** The person has turned Reins off in this project. */
  isOff?: boolean

  /** The session's cost so far, by the client's estimate. */
  usd?: number
  /** That estimate counts a model of unknown price at another's. */
  hasUnknownPrice?: boolean
  /** Requests that have failed in a row, and when the next is due. */
  failures?: number
  retryAt?: number
  /** A limit on cost or time is reached, and this many requests are left for answering the person. */
  requestsToAnswer?: number
  /** The person's latest message has answered a parked question. */
  hasAnswered?: boolean

  isWorking?: boolean
  /** When the latest turn began, which is also its id in the history. */
  turn?: number
  /** The start of the person's words that began it. */
  prompt?: string
  /** The person typed something during the turn that the model has not read yet. */
  hasUnreadPrompt?: boolean
  /** The person's last word was to stop. Those it stops may change nothing, and Reins does not set the agent going. */
  toldToStop?: 'all' | 'subagents'
  /** A hold began in this turn, so the turn ends before the next model request. */
  mustEndTurn?: boolean
  /** A step has opened that is to start with an empty context. */
  isFreshDue?: boolean
  /** A reply has left the run held. The person is told so once, after the agent's answer. */
  notice?: string
  /** Why the agent's next attempt to end its turn is to be refused. */
  sendBack?: string
  /** The run's revision when such an attempt was last refused in this turn. */
  sentBackAt?: number

  /** Changes made since the open step opened or resumed, and its commands whose last run failed. */
  changes?: number
  failedCommands?: string[]
  hasRunCommand?: boolean
  /** This session has collected the inbox answers that were given outside it. */
  hasReadInbox?: boolean
}

export interface Session extends ModeState, PaceState, ReceiptState, SkillRunState, UnattendedState {
  id: string
  control: Control
  bans?: Ban[]
  offers?: { yes?: Offer }
  /** The run under way, or the last one if it has ended. */
  run?: Run
  history?: History
  /** For each topic, the fingerprint of the brief that the agent has. */
  told: Record<string, string>
  /** Messages that the agent is to be given once, at the next chance. */
  news?: string[]
  live: Live
}

/** Standing instructions for the agent on one topic. A default one is sent only to replace an earlier brief. */
export interface Brief {
  text: string
  isDefault?: boolean
}

export type StoredSession = Omit<Session, 'live'>

/** A path within the project or the session's worktree, if it is within either. */
export function livePath({ folder, root = folder }: Live, path: string): string | undefined {
  if (!folder || !root) return path
  const full = resolvedPath(folder, path)
  return pathWithin(folder, full) ?? pathWithin(root, full)
}
