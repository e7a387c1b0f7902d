import type { EngineInterface, On, ToolCallInput, ToolCallResult, ToolCheckInput, ToolCheckResult } from 'claude-code'
import { type Change, isChange } from '../../kernel/events.ts'
import { deniedCall } from '../claude/tools.ts'
import { dialogAnswers, howItEnded, toAction } from './adapter.ts'
import { currentHold, mod, OWN_TOOLS } from './context.ts'
import { letThrough, noteRefusal, reportFault } from './screen.ts'
import { catchUp, send, sendAndLog, withBriefs } from './send.ts'
import { endsTurn, tryToStop } from './turn-end.ts'

/** Every tool but those that only ever read. A list of the others would let a new or late tool past the gate. */
const MAY_CHANGE = /^(?!(?:Read|Glob|Grep|WebFetch|WebSearch)$)/

/** The desktop app and editors are a `host`, which puts the prompt to the person in its own way. */
const isWaitedFor = (approver: ToolCheckInput['approver']): boolean => approver === 'person' || approver === 'host'

export function hookTools(on: On): void {
  on('tool.check', { tool: MAY_CHANGE }, async ($, e, next) => {
    if (OWN_TOOLS.includes(e.tool)) return { decision: 'allow' }
    // A check with no call id only asks whether a call would be allowed. Our own calls are never refused.
    if (e.tool_use_id === undefined || next.origin.plugin === 'reins') return next(e)
    // With `--json-schema` this call is the last answer, and no Stop hook can send the agent back from it.
    const sentBack = e.tool === 'StructuredOutput' && !e.agentId && (await tryToStop($, '', false))
    if (sentBack) return { decision: 'deny', reason: sentBack }
    const action = toAction(e, mod.planFile)
    if (action.kind === 'shell' && mod.typed && !e.agentId) action.isPersons = true
    const outcome = await sendAndLog($, { kind: 'action', action, isSubagent: e.agentId !== undefined })
    if (outcome.refusal) return { decision: 'deny', reason: noteRefusal(e.tool_use_id, outcome.refusal) }
    const verdict = await next(e)
    const reason = outcome.text('ask')
    const final: ToolCheckResult = reason && verdict.decision !== 'deny' ? { decision: 'ask', reason } : verdict
    if (final.decision === 'ask') mod.approvers.set(e.tool_use_id, e.approver)
    if (!e.agentId) mod.lastMainCall = e.tool_use_id
    if (final.decision === 'deny' || !isChange(action) || e.tool === 'Agent') return final
    if (action.kind === 'shell') mod.pendingCommands.set(e.tool_use_id, action)
    else await startChange($, e, action)
    return final
  }).catch(($, e, next) => {
    reportFault($, next.error)
    return keepHold(e) ?? next(e)
  })

  // A command's change starts only as it runs, so that what the person edits at its permission prompt is not counted.
  on('tool.run', { tool: ['Bash', 'PowerShell', 'Monitor'] as 'Bash'[] }, async ($, e, next) => {
    const change = mod.pendingCommands.get(e.tool_use_id)
    if (change) await startChange($, e, change)
    return next(e)
  }).catch(letThrough)

  on('tool.call', { tool: MAY_CHANGE }, async ($, e, next) => {
    const result = await next(e)
    if (next.origin.plugin === 'reins') {
      if (e.tool === 'AskUserQuestion') mod.hasDialogTimedOut = !dialogAnswers(result.result).length
      return result
    }
    const isBackground = e.tool === 'Monitor' || Object(result.result).backgroundTaskId !== undefined
    mod.pendingCommands.delete(e.tool_use_id)
    await send($, { kind: 'change-end', call: e.tool_use_id, isBackground })
    const wasPutToPerson = isWaitedFor(mod.approvers.get(e.tool_use_id)) && mod.settledByHook !== e.tool
    if (mod.settledByHook === e.tool) mod.settledByHook = undefined
    if (e.tool === 'ExitPlanMode' && wasPutToPerson && result.isError) mod.answeredPlan = mod.planFile
    await noteEffects($, e, result)
    // The agent is not asked again in a turn that ends here, so its briefs can wait.
    if (!e.agentId && (await endsTurn($))) return result
    if (e.agentId || result.deny !== undefined || next.origin.plugin !== 'engine') return result
    if (!result.isError && e.tool === 'ExitPlanMode' && wasPutToPerson)
      await sendAndLog($, { kind: 'plan-approved', path: Object(result.result).filePath ?? mod.planFile })
    const skillFile = e.tool === 'Skill' && !result.isError && mod.skillFiles.get(Object(result.result).commandName)
    if (skillFile) await sendAndLog($, { kind: 'skill-loaded', path: skillFile })
    if (!result.isError && e.tool === 'AskUserQuestion') {
      await sendAndLog($, { kind: 'dialog', answers: dialogAnswers(result.result) })
    }
    if (e.tool.endsWith('Worktree') || ('command' in e && /reins/i.test(String(e.command)))) await catchUp($)
    const context = await withBriefs($, result.context)
    return context.length > (result.context?.length ?? 0) ? { ...result, context } : result
  }).catch(letThrough)

  // This fires only when a permission prompt is about to be shown: auto mode and other hooks have had their say.
  on('classic.PermissionRequest', async ($, e, next) => {
    const result = await next(e)
    if (result.decision) mod.settledByHook = e.tool_name
    if (result.decision || ![...mod.approvers.values()].some(isWaitedFor) || e.tool_name === 'AskUserQuestion')
      return result
    const action = toAction({ tool: e.tool_name, input: e.tool_input }, undefined)
    const message = (await sendAndLog($, { kind: 'denied', ...deniedCall(e.tool_name, action) })).text('refuse')
    return message ? { ...result, decision: { behavior: 'deny', message } } : result
  }).catch(letThrough)

  on('prompt.attachment', { type: 'plan_mode' }, (_$, e, next) => {
    mod.planFile = e.detail?.planFilePath
    return next(e)
  })
}

async function startChange(
  $: EngineInterface,
  { tool_use_id: call = '', agentId }: { tool_use_id?: string; agentId?: string },
  change: Change,
): Promise<void> {
  const mainCall = agentId && mod.lastMainCall
  await sendAndLog($, { kind: 'change-start', call, change, mainCall })
}

/** After an internal error, a held run still refuses changes. */
function keepHold(e: ToolCheckInput): ToolCheckResult | undefined {
  if (!currentHold() || OWN_TOOLS.includes(e.tool) || !isChange(toAction(e, mod.planFile))) return undefined
  return {
    decision: 'deny',
    reason: 'Refused: the run is held. End your turn; the person can go on with "continue" or /reins reset.',
  }
}

/** Tells the features what a call did, whichever agent made it. */
async function noteEffects($: EngineInterface, e: ToolCallInput, result: ToolCallResult): Promise<void> {
  const hasRun = result.deny === undefined && (!result.isError || /^(?:Error: )?Exit code/.test(result.text ?? ''))
  const hadNobodyToAsk = !mod.approvers.get(e.tool_use_id) && mod.approvers.has(e.tool_use_id)
  if (mod.turn && !e.agentId && !hasRun && isWaitedFor(mod.approvers.get(e.tool_use_id))) mod.turn.wasDeclined = true
  mod.approvers.delete(e.tool_use_id)
  if (hadNobodyToAsk && !hasRun)
    await send($, { kind: 'denied', ...deniedCall(e.tool, toAction({ tool: e.tool, input: e }, undefined)) })
  if (hasRun && 'command' in e && !e.tool.startsWith('mcp__'))
    await send($, { kind: 'ran', command: String(e.command), ...howItEnded(e.tool, result) })
  if (result.deny !== undefined || result.isReadOnly || OWN_TOOLS.includes(e.tool)) return
  const action = toAction({ tool: e.tool, input: e }, mod.planFile)
  if (isChange(action) && (action.kind === 'edit' ? !result.isError : hasRun) && e.tool !== 'Agent')
    await sendAndLog($, { kind: 'changed', change: action, hasFailed: result.isError })
}
