import type { EngineInterface, On } from 'claude-code'
import type { Outcome } from '../../kernel/outcome.ts'
import { mod, OWN_TOOLS } from './context.ts'
import { log, noteRefusal, rememberRows, reportFault } from './screen.ts'
import { send } from './send.ts'
import { endsTurn } from './turn-end.ts'

type OwnTool = 'mcp__reins__phase' | 'mcp__reins__mode' | 'mcp__reins__decide'
type OwnCall = { tool: OwnTool; tool_use_id: string; agentId?: string }

const FAULT = { deny: 'Reins had an internal error, and recorded nothing. Tell the person.' }

export function hookOwnTools(on: On): void {
  on('tool.run', { tool: OWN_TOOLS as OwnTool[] }, async ($, e) => {
    const outcome = await serve($, e)
    const shown = show($, outcome)
    if (outcome.refusal) return { deny: noteRefusal(e.tool_use_id, outcome.refusal) }
    // The result is what the tool's row draws, and the content is what the model reads.
    return { isEnd: await endsTurn($), result: shown, content: [{ type: 'text', text: toldIn(outcome) }] }
  }).catch(($, _e, next) => {
    reportFault($, next.error)
    return FAULT
  })

  // In plan mode the client ignores our leave to run these tools, so they are answered before it is asked.
  on('tool.call', { tool: OWN_TOOLS as OwnTool[] }, async ($, e, next) => {
    if ((await $.state.get({ plugin: 'engine', key: 'mode' })).value !== 'plan') return next(e)
    const outcome = await serve($, e)
    log($, outcome.rows)
    if (outcome.refusal) return { deny: noteRefusal(e.tool_use_id, outcome.refusal) }
    // Here the model reads the result itself, so the tool's row is to draw nothing for it.
    mod.rows.set(toldIn(outcome), [])
    return { result: toldIn(outcome) }
  }).catch(($, e, next) => {
    reportFault($, next.error)
    return next.called ? next(e) : FAULT
  })
}

function serve($: EngineInterface, { tool, tool_use_id: call, agentId, ...input }: OwnCall): Promise<Outcome> {
  const kind = tool === 'mcp__reins__phase' ? 'phase' : tool === 'mcp__reins__mode' ? 'mode' : 'decide'
  return send($, { kind, input, call, isSubagent: agentId !== undefined })
}

const toldIn = (outcome: Outcome): string => outcome.text('tell') ?? 'Recorded.'

/** Returns the text for the tool's row. What a row cannot show, or not on every surface, is logged. */
function show($: EngineInterface, outcome: Outcome): string {
  const isLogged = outcome.refusal || !mod.isTerminal || mod.hasRemote
  if (isLogged) log($, outcome.rows)
  return isLogged && mod.isTerminal ? '' : rememberRows(outcome.rows)
}
