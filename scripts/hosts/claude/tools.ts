import type { Action, OtherEvents } from '../../kernel/events.ts'
import type { ToolName } from '../../kernel/host.ts'
import { clip, oneLine } from '../../text/plain.ts'

/** The name that the client gives to a tool of ours. */
export const mcpName = (tool: ToolName): string => `mcp__reins__${tool}`

/** The flag that gives the client these permission rules. */
export const flagFor = (rules: string[]): string =>
  `--allowedTools '${[...new Set(rules)].join(',').replaceAll("'", "'\\''")}'`

/** A call that lacks permission, and the rule that would allow it. */
export function deniedCall(tool: string, action: Action): OtherEvents['denied'] {
  const path = action.kind === 'edit' ? action.path : ''
  const subject = clip(oneLine(action.kind === 'shell' ? action.command : path), 100)
  const program = action.kind === 'shell' ? /^[\w./-]+/.exec(subject)?.[0] : undefined
  const rule = program ? `${tool}(${program} *)` : tool
  return { call: subject ? `${tool}(${subject})` : tool, rule, flag: flagFor([rule]) }
}
