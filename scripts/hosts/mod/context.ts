import type { ToolCheckInput } from 'claude-code'
import type { Change } from '../../kernel/events.ts'
import type { Runtime } from '../../kernel/runtime.ts'
import { type Hold, holdOf } from '../../run/control.ts'
import { storedRunIn } from '../../session/run.ts'
import type { Row, Shown } from '../../text/rows.ts'
import { mcpName } from '../claude/tools.ts'

/** What the hooks share for the life of the process. */
interface Mod {
  starting?: Promise<Runtime>
  runtime?: Runtime
  /** The terminal draws banners on the tool's row. Other surfaces get them as log lines. */
  isTerminal?: boolean
  /** A phone or another surface has attached, which sees no tool row that we draw for the terminal. */
  hasRemote?: boolean
  /** The session's files and shell are on another machine, where no program of ours runs. */
  isWorkspaceRemote?: boolean
  /** The session is a dispatched job, which would exit before any timer. */
  isJob?: boolean

  /** When the last turn ended, until the client has gone idle. A prompt that comes in between was waiting in line. */
  endedAt?: number
  /** The summary that replaces the conversation, while a step is being started with an empty context. */
  freshSummary?: string
  /** The file that plan mode told the agent to write. */
  planFile?: string
  /** The file of a plan that the person has answered without a plain approval, until the next prompt. */
  answeredPlan?: string
  /** The file of each skill that has been loaded into a conversation, by its name. */
  skillFiles: Map<string, string>
  /** The command that the person has typed, while the client expands it, and what Reins then has to show. */
  typed?: { args: string; shown?: Shown }
  /** The main agent's latest call. A subagent's changes go with it when the conversation is rewound. */
  lastMainCall?: string
  /** The calls that need a permission, each with who would be asked. That is undefined when nobody can be. */
  approvers: Map<string, ToolCheckInput['approver']>
  /** The tool whose permission prompt another hook has just answered in the person's place. */
  settledByHook?: string
  /** The shell commands that have passed the permission check and have not finished, by call id. */
  pendingCommands: Map<string, Change>
  /** What we have shown, by the id of its place in the transcript, or by its text where the host keeps only that. */
  rows: Map<string, Row[]>
  /** The calls that we have refused, each with its line for the person. */
  refusalLines: Map<string, string>
  /** The calls of the groups that we have unfolded, to show a refusal among them. */
  unfolded: Set<string>
  /** The turn under way. With `isEnding`, Reins is ending it. The terminal shows `lastWords` once it is complete. */
  turn?: {
    isEnding?: boolean
    wasRefused?: boolean
    /** The reply that ends the turn was dealt with as it streamed, so the Stop hook need not. */
    hasAnswered?: boolean
    /** The person has declined a call, and the agent has not answered since. The host ends such a turn without calling it aborted. */
    wasDeclined?: boolean
    error?: string
    lastWords?: Shown
  }
  /** Our own last dialog ran out of time, so whatever it reports is no answer. */
  hasDialogTimedOut?: boolean
  /** What was last drawn, so that nothing is drawn twice. */
  drawn: { status?: string; hold?: unknown; run?: unknown; offer?: string }
  /** The session id that has been stored with the conversation. */
  storedId?: string
  /** The internal errors that have been reported. */
  faults: Set<string>
}

export const mod: Mod = {
  drawn: {},
  skillFiles: new Map(),
  rows: new Map(),
  refusalLines: new Map(),
  pendingCommands: new Map(),
  unfolded: new Set(),
  approvers: new Map(),
  faults: new Set(),
}

export const OWN_TOOLS = (['phase', 'mode', 'decide'] as const).map(mcpName)

export const currentHold = (): Hold | undefined => mod.runtime && holdOf(storedRunIn(mod.runtime.session))
