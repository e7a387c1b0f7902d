import type { PromptOrigin, SessionMessage, ToolCallResult, ToolCheckInput } from 'claude-code'
import type { Action, AgentsQuestion, OtherEvents, Shell } from '../../kernel/events.ts'
import { isSamePath } from '../../text/paths.ts'
import { printable } from '../../text/plain.ts'
import { OUTPUT_TAIL } from '../claude/check.ts'

/** A `slack-ping` is the session's owner, replying from Slack. */
export const isPerson = ({ kind }: PromptOrigin): boolean => ['composer', 'bridge', 'sdk', 'slack-ping'].includes(kind)

/** The host does not class these as read-only, but they change nothing of the person's. */
const HARMLESS = new Set([
  'TodoWrite',
  'TaskCreate',
  'TaskUpdate',
  'TaskList',
  'TaskGet',
  'TaskStop',
  'KillShell',
  'CronDelete',
  'ExitPlanMode',
  'SubagentHandback',
  'StructuredOutput',
  'ToolSearch',
])

const text = (value: unknown): string => (typeof value === 'string' ? value : '')

const list = (value: unknown): Record<string, unknown>[] => (Array.isArray(value) ? value.map(Object) : [])

const toQuestion = ({ question, options }: Record<string, unknown>): AgentsQuestion => ({
  text: text(question),
  options: list(options).map(({ label }) => text(label)),
})

/** Every string in a tool's input, with the name of the field that holds it. */
const textsIn = (value: unknown, field = ''): [string, string][] =>
  typeof value === 'string'
    ? [[field, value]]
    : Object.entries(value ?? {}).flatMap(([key, inner]) => textsIn(inner, Array.isArray(value) ? field : key))

/** Puts one of the host's tool calls in Reins' terms. */
export function toAction({ tool, input, isReadOnly }: ToolCheckInput, planFile: string | undefined): Action {
  const fields = (input ?? {}) as Record<string, unknown>
  const path = text(fields.file_path ?? fields.notebook_path)
  if (tool === 'Skill') return { kind: 'load-skill' }
  if (tool === 'EnterPlanMode') return { kind: 'enter-plan-mode' }
  if (tool === 'AskUserQuestion') return { kind: 'ask-person', questions: list(fields.questions).map(toQuestion) }
  // The host calls it read-only, but it sets another agent to work. Only a report to the main agent does not.
  if (tool === 'SendMessage' && !/^(?:main|team-lead)$/.test(text(fields.to)))
    return { kind: 'other-change', tool, name: tool, texts: [] }
  if (tool === 'ScheduleWakeup' && fields.stop === true) return { kind: 'look' }
  const isShell = ['Bash', 'PowerShell', 'Monitor'].includes(tool)
  const shell: Shell = { kind: 'shell', command: text(fields.command), isPowerShell: tool === 'PowerShell' }
  if (isShell) return isReadOnly ? { kind: 'look', shell } : shell
  if (isReadOnly || HARMLESS.has(tool) || (path && isSamePath(path, planFile ?? ''))) return { kind: 'look' }
  switch (tool) {
    case 'Write':
      return { kind: 'edit', path, text: text(fields.content) }
    case 'Edit':
      return { kind: 'edit', path, text: text(fields.new_string), replaces: text(fields.old_string) }
    case 'NotebookEdit':
      return { kind: 'edit', path, text: fields.cell_type === 'markdown' ? '' : text(fields.new_source) }
    default:
      return { kind: 'other-change', tool, name: tool.split('__').at(-1) ?? tool, texts: textsIn(fields) }
  }
}

/** How a command ended. The client takes some exit codes for no error, as that of `grep`, and then does not give them. */
export function howItEnded(
  tool: string,
  { result, text = '', isError }: ToolCallResult,
): Omit<OtherEvents['ran'], 'command'> {
  const { backgroundTaskId, interrupted, returnCodeInterpretation } = Object(result)
  const [head = '', code = 0] = (isError && /^(?:Error: )?Exit code (\d+)\n?/.exec(text)) || []
  const isCutShort = isError && (INTERRUPTED.test(text) || TIMED_OUT.test(text))
  const isUnknown = tool === 'Monitor' || backgroundTaskId || interrupted || returnCodeInterpretation || isCutShort
  const output = printable(text.slice(head.length).trim().slice(-OUTPUT_TAIL))
  return { hasFailed: isError === true, exitCode: isUnknown ? undefined : Number(code), output }
}

/** What the client says of a command that Esc has ended, and of one that ran out of time. */
export const INTERRUPTED = /\[Request interrupted by user/
export const TIMED_OUT = /\bCommand timed out\b/

/** The person's answers in a question dialog. One that timed out has none. */
export function dialogAnswers(result: unknown): { question: string; answer: string }[] {
  const { answers, response, afkTimeoutMs } = Object(result)
  if (afkTimeoutMs !== undefined) return []
  const given = Object.entries(answers ?? {}).map(([question, answer]) => ({ question, answer: text(answer) }))
  return response ? [...given, { question: '', answer: response }] : given
}

export const callsIn = (messages: readonly SessionMessage[]): string[] =>
  messages.flatMap(({ toolUses }) => toolUses.map(({ tool_use_id }) => tool_use_id))

/** The calls that a conversation no longer has. An empty one says nothing, since it may not be loaded yet. */
export function missingCalls(calls: string[], messages: readonly SessionMessage[]): string[] {
  const present = new Set(callsIn(messages))
  return messages.length ? calls.filter((call) => !present.has(call)) : []
}
