/** What a tool call does, in Reins' terms. */
export type Action =
  | { kind: 'look' }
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
