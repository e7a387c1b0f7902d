import type { EngineInterface, On, ToolCallResult } from 'claude-code'
import type { Answer } from '../../core/effects.ts'
import type { PersonEvent } from '../../core/events.ts'
import type { Outcome } from '../../core/outcome.ts'
import { paragraphs } from '../../text/markdown.ts'
import { mod } from './context.ts'
import { agentsAtWork } from './host-ports.ts'
import { log, noteRefusal, rememberRows, reportFault } from './screen.ts'
import { send } from './send.ts'
import { endsTurn } from './turn-end.ts'

export function hookOwnTools(on: On): void {
  on('tool.run', { tool: ['mcp__reins__phase', 'mcp__reins__mode', 'mcp__reins__decide'] }, async ($, e) => {
    const { tool, tool_use_id: call, agentId, ...input } = e
    const use = { input, call, isSubagent: agentId !== undefined }
    const first = await send(
      $,
      tool === 'mcp__reins__phase'
        ? { kind: 'phase', ...use, busy: (await agentsAtWork($)).map(({ name }) => name) }
        : { kind: tool === 'mcp__reins__mode' ? 'mode' : 'decide', ...use },
    )
    const question = first.answers.find((answer) => answer.kind === 'confirm')
    if (!question) return result($, call, first)

    const picked = await pickOf($, question)
    if (picked) return result($, call, await send($, picked, first))
    log($, first.rows)
    return { deny: paragraphs(question.otherwise, first.text('tell')) }
  }).catch(($, _e, next) => {
    reportFault($, next.error)
    return { deny: 'Reins had an internal error, and recorded nothing. Tell the person.' }
  })
}

/** The result is what the tool's row draws, and the content is what the model reads. */
async function result($: EngineInterface, call: string, outcome: Outcome): Promise<ToolCallResult> {
  const { refusal } = outcome
  const isLogged = refusal || !mod.isTerminal || mod.hasRemote
  if (isLogged) log($, outcome.rows)
  if (refusal) return { deny: noteRefusal(call, refusal) }
  return {
    isEnd: await endsTurn($),
    result: isLogged && mod.isTerminal ? '' : rememberRows(outcome.rows),
    content: [{ type: 'text', text: outcome.text('tell') ?? 'Recorded.' }],
  }
}

/** Asks in a dialog. A no, or no answer at all, gives no event. */
async function pickOf(
  $: EngineInterface,
  { text, yes, onYes, other }: Extract<Answer, { kind: 'confirm' }>,
): Promise<PersonEvent | undefined> {
  const options = [yes, 'No', ...(other ? [other.label] : [])]
  const answer = await $.ui.ask(text, { header: 'Reins', options }).catch(() => undefined)
  if (!answer || mod.hasDialogTimedOut) return undefined
  return answer === yes ? onYes : answer === other?.label ? other.onPick : undefined
}
