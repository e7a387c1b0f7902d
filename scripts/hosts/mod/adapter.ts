import type { PromptOrigin, SessionMessage, ToolCheckInput } from 'claude-code'
import type { Action, Question } from '../../calls/action.ts'
import type { Rewound } from '../../engine/events.ts'

export const isPerson = ({ kind }: PromptOrigin): boolean => kind === 'composer' || kind === 'bridge' || kind === 'sdk'

/** The host cannot call these read-only, but they change nothing of the person's. */
const HARMLESS = new Set([
  'TodoWrite',
  'TaskCreate',
  'TaskUpdate',
  'TaskList',
  'TaskGet',
  'TaskStop',
  'KillShell',
  'ExitPlanMode',
  'SubagentHandback',
  'StructuredOutput',
  'ToolSearch',
])

const text = (value: unknown): string => (typeof value === 'string' ? value : '')

const list = (value: unknown): Record<string, unknown>[] => (Array.isArray(value) ? value.map(Object) : [])

const toQuestion = ({ question, options }: Record<string, unknown>): Question => ({
  text: text(question),
  options: list(options).map(({ label }) => text(label)),
})

/** Puts one of the host's tool calls in the engine's terms. */
export function toAction({ tool, input, isReadOnly }: ToolCheckInput, planFile: string | undefined): Action {
  const fields = (input ?? {}) as Record<string, unknown>
  const path = text(fields.file_path ?? fields.notebook_path)
  if (tool === 'Skill') return { kind: 'load-skill' }
  if (tool === 'EnterPlanMode') return { kind: 'enter-plan-mode' }
  if (tool === 'AskUserQuestion') return { kind: 'ask-person', questions: list(fields.questions).map(toQuestion) }
  if (isReadOnly || HARMLESS.has(tool) || (path && path === planFile)) return { kind: 'look' }
  switch (tool) {
    case 'Bash':
    case 'PowerShell':
    case 'Monitor':
      return { kind: 'shell', command: text(fields.command) }
    case 'Write':
      return { kind: 'edit', path, text: text(fields.content) }
    case 'Edit':
      return { kind: 'edit', path, text: text(fields.new_string), replaces: text(fields.old_string) }
    case 'NotebookEdit':
      return { kind: 'edit', path, text: fields.cell_type === 'markdown' ? '' : text(fields.new_source) }
    default:
      return { kind: 'other-change', path: path || text(fields.path ?? fields.relative_path) }
  }
}

/** The person's answers in a question dialog. One that timed out has none. */
export function dialogAnswers(result: unknown): { question: string; answer: string }[] {
  const { answers, response, afkTimeoutMs } = (result ?? {}) as {
    answers?: object
    response?: string
    afkTimeoutMs?: number
  }
  if (afkTimeoutMs !== undefined) return []
  const given = Object.entries(answers ?? {}).map(([question, answer]) => ({ question, answer: text(answer) }))
  return response ? [...given, { question: '', answer: response }] : given
}

/** What the agent reported in some messages. The `done` that ends an aside or a redo closed no new step. */
export function reportsIn(messages: readonly SessionMessage[]): Rewound {
  const results: string[] = []
  let hasPlan = false
  let detour: 'aside' | 'redo' | undefined
  for (const { role, toolUses, toolResults } of messages) {
    // An aside lasts one turn.
    if (detour === 'aside' && role === 'user' && !toolResults?.length) detour = undefined
    for (const { input } of toolUses.filter(({ tool, isError }) => tool === 'mcp__reins__phase' && !isError)) {
      hasPlan ||= Boolean(input.plan)
      if (input.done && !detour) results.push(text(input.done))
      if (input.done || input.failed) detour = undefined
      else if (input.aside || input.redo) detour = input.aside ? 'aside' : 'redo'
    }
  }
  return { results, hasPlan }
}
