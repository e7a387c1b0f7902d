import type { ToolCheckInput } from 'claude-code'
import type { Hold } from '../../core/control.ts'
import { holdOf } from '../../core/control.ts'
import type { Options } from '../../core/session.ts'
import { DEFAULT_OPTIONS } from '../../core/session.ts'
import type { Runtime } from '../../runtime/runtime.ts'

/** What the hooks share for the life of the process. */
export interface Mod {
  options: Options
  starting?: Promise<Runtime>
  runtime?: Runtime
  /** The terminal draws banners on the tool's row. Other surfaces get them as log lines. */
  isTerminal?: boolean
  /** A phone or another surface has attached, which sees no tool row that we draw for the terminal. */
  hasRemote?: boolean

  /** When the last turn ended, until the client has gone idle. A prompt that comes in between was waiting in line. */
  endedAt?: number
  /** The file that plan mode told the agent to write. */
  planFile?: string
  /** The calls that the client has not allowed outright, each with who would be asked. */
  unallowed: Map<string, ToolCheckInput['approver']>
  /** The rows that we have placed in the terminal's transcript, by id. */
  rows: Map<string, { text: string; isMarkdown?: boolean }>
  /** The calls that we have refused. */
  refused: Set<string>
  /** The calls of the groups that we have unfolded, to show a refusal among them. */
  unfolded: Set<string>
  /** The turn under way, and whether its end has been asked for. In the terminal, our last words come under the agent's. */
  turn?: { id: string; isEnding?: boolean; lastWords?: string }
  /** Our own last dialog ran out of time, so whatever it reports is no answer. */
  hasDialogTimedOut?: boolean
  /** What was last drawn, so that nothing is drawn twice. */
  drawn: { status?: string; hold?: unknown; run?: unknown; offer?: unknown }
  /** The session id that has been stored with the conversation. */
  marked?: string

  faults: Set<string>
}

export const mod: Mod = {
  options: DEFAULT_OPTIONS,
  drawn: {},
  rows: new Map(),
  refused: new Set(),
  unfolded: new Set(),
  unallowed: new Map(),
  faults: new Set(),
}

export const currentHold = (): Hold | undefined => mod.runtime && holdOf(mod.runtime.session)
