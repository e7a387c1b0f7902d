import type { EngineInterface, On, ToolCallResult } from 'claude-code'
import type { AgentEvent } from '../../engine/events.ts'
import type { Outcome } from '../shared/outcome.ts'
import { log, mod, reportFault, send } from './context.ts'

type ToolName = Extract<AgentEvent, { input: unknown }>['kind']

const YES = 'Yes, switch'
const DECLINED =
  'Not changed: that needs a yes from the person, and none came. Keep to the current modes. They can switch with a slash command.'

export function hookOwnTools(on: On): void {
  on('tool.run', { tool: ['mcp__reins__phase', 'mcp__reins__mode', 'mcp__reins__decide'] }, async ($, e) => {
    const { tool, tool_use_id: _id, agentId, ...input } = e
    const kind = tool.replace('mcp__reins__', '') as ToolName
    const first = await send($, { kind, input, isSubagent: agentId !== undefined })
    const question = first.answers.find((answer) => answer.kind === 'confirm')
    if (!question) return result($, first)

    if (await saysYes($, question.text))
      return result($, await send($, { kind: 'mode-approved', choices: question.choices }, first))
    log($, first.shown)
    return { deny: [DECLINED, first.text('tell')].join('\n\n').trim() }
  }).catch(($, _e, next) => {
    reportFault($, next.error)
    return { deny: 'Reins had an internal error, and recorded nothing. Tell the person.' }
  })
}

/** The result is what the tool's row draws, and the content is what the model reads. */
function result($: EngineInterface, outcome: Outcome): ToolCallResult {
  const refusal = outcome.text('refuse')
  if (refusal || !mod.isTerminal) log($, outcome.shown)
  if (refusal) return { deny: refusal }
  return { result: outcome.shown ?? '', content: [{ type: 'text', text: outcome.text('tell') ?? 'Recorded.' }] }
}

async function saysYes($: EngineInterface, question: string): Promise<boolean> {
  const answer = await $.ui.ask(question, { header: 'Reins', options: [YES, 'No'] }).catch(() => undefined)
  return answer === YES && !mod.hasDialogTimedOut
}
