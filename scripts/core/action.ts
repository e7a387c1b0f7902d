/** What a tool call does, in the engine's terms. */
export type Action =
  | { kind: 'look' }
  | { kind: 'load-skill' }
  | { kind: 'enter-plan-mode' }
  | { kind: 'ask-person'; questions: Question[] }
  | Shell
  | Edit
  | { kind: 'other-change'; path?: string }

export interface Question {
  text: string
  options: string[]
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
  /** The file as it is now, if the host was asked for it. */
  current?: string
}

export type Change = Extract<Action, { kind: 'shell' | 'edit' | 'other-change' }>

export const isChange = (action: Action): action is Change =>
  action.kind === 'shell' || action.kind === 'edit' || action.kind === 'other-change'
