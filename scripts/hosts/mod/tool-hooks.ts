import type { EngineInterface, On, ToolCallInput, ToolCallResult, ToolCheckInput, ToolCheckResult } from 'claude-code'
import { isChange } from '../../core/action.ts'
import { dialogAnswers, toAction } from './adapter.ts'
import { currentHold, mod } from './context.ts'
import { reportFault } from './screen.ts'
import { catchUp, send, sendAndLog, withBriefs } from './send.ts'
import { OWN_TOOLS } from './tool-specs.ts'
import { abortTurn, endsTurn } from './turn-end.ts'

/** Every tool but those that only ever read. A list of the others would let a new or late tool past the gate. */
const MAY_CHANGE = /^(?!(?:Read|Glob|Grep|WebFetch|WebSearch)$)/

export function hookTools(on: On): void {
  on('tool.check', { tool: MAY_CHANGE }, async ($, e, next) => {
    if (OWN_TOOLS.includes(e.tool)) return { decision: 'allow' }
    // A question about a call is not a call, and our own dialogs are never refused.
    if (e.tool_use_id === undefined || next.origin.plugin === 'reins') return next(e)
    const outcome = await sendAndLog($, { kind: 'action', action: toAction(e, mod.planFile) })
    const refusal = outcome.text('refuse')
    if (refusal) {
      if (mod.isTerminal) mod.refused.add(e.tool_use_id)
      return { decision: 'deny', reason: refusal }
    }
    const verdict = await next(e)
    const reason = outcome.text('ask')
    const final: ToolCheckResult = reason && verdict.decision !== 'deny' ? { decision: 'ask', reason } : verdict
    if (final.decision === 'ask') mod.unallowed.set(e.tool_use_id, e.approver)
    return final
  }).catch(($, e, next) => {
    reportFault($, next.error)
    return keepHold(e) ?? next(e)
  })

  on('tool.call', { tool: MAY_CHANGE }, async ($, e, next) => {
    const result = await next(e)
    if (e.tool === 'AskUserQuestion' && next.origin.plugin === 'reins')
      mod.hasDialogTimedOut = !dialogAnswers(result.result).length
    await noteEffects($, e, result)
    if (!e.agentId && (await endsTurn($))) abortTurn($)
    if (e.agentId || result.deny !== undefined || next.origin.plugin !== 'engine') return result
    if (!result.isError && e.tool === 'ExitPlanMode') await sendAndLog($, { kind: 'plan-approved' })
    if (!result.isError && e.tool === 'AskUserQuestion') {
      await sendAndLog($, { kind: 'dialog', answers: dialogAnswers(result.result) })
    }
    if (e.tool.endsWith('Worktree') || ('command' in e && /reins/i.test(String(e.command)))) await catchUp($)
    const context = await withBriefs($, result.context)
    return context.length > (result.context?.length ?? 0) ? { ...result, context } : result
  }).catch(($, e, next) => {
    reportFault($, next.error)
    return next(e)
  })

  // This comes only when a prompt is about to be shown, after the auto mode and with the hooks' answers in hand.
  on('classic.PermissionRequest', async ($, e, next) => {
    const result = await next(e)
    if (
      result.decision ||
      ![...mod.unallowed.values()].includes('person') ||
      /^(?:AskUserQuestion|ExitPlanMode)$/.test(e.tool_name)
    )
      return result
    const action = toAction({ tool: e.tool_name, input: e.tool_input }, undefined)
    const message = (await sendAndLog($, { kind: 'denied', tool: e.tool_name, action })).text('refuse')
    return message ? { ...result, decision: { behavior: 'deny', message } } : result
  }).catch(($, e, next) => {
    reportFault($, next.error)
    return next(e)
  })

  on('prompt.attachment', { type: 'plan_mode' }, (_$, e, next) => {
    mod.planFile = e.detail?.planFilePath
    return next(e)
  })
}

function keepHold(e: ToolCheckInput): ToolCheckResult | undefined {
  if (!currentHold() || OWN_TOOLS.includes(e.tool) || !isChange(toAction(e, mod.planFile))) return undefined
  return {
    decision: 'deny',
    reason: 'Refused: the run is held. End your turn; the person can go on with "continue" or /reins reset.',
  }
}

/** Tells the engine what a call did, whichever agent made it. */
async function noteEffects($: EngineInterface, e: ToolCallInput, result: ToolCallResult): Promise<void> {
  const hasRun = result.deny === undefined && (!result.isError || /^(?:Error: )?Exit code/.test(result.text ?? ''))
  const hadNobodyToAsk = !mod.unallowed.get(e.tool_use_id) && mod.unallowed.has(e.tool_use_id)
  mod.unallowed.delete(e.tool_use_id)
  if (hadNobodyToAsk && !hasRun)
    await send($, { kind: 'denied', tool: e.tool, action: toAction({ tool: e.tool, input: e }, undefined) })
  if (hasRun && 'command' in e && !e.tool.startsWith('mcp__'))
    await send($, { kind: 'ran', command: String(e.command), hasFailed: result.isError === true })
  if (result.deny !== undefined || result.isReadOnly || OWN_TOOLS.includes(e.tool)) return
  const action = toAction({ tool: e.tool, input: e }, mod.planFile)
  if (isChange(action) && (action.kind === 'edit' ? !result.isError : hasRun) && e.tool !== 'Agent')
    await sendAndLog($, { kind: 'changed', change: action })
}
