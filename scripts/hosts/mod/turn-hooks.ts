import type { EngineInterface, On } from 'claude-code'
import type { OtherEvents, Tagged } from '../../kernel/events.ts'
import { messageOf } from '../../text/plain.ts'
import { failureOfRequest } from '../claude/errors.ts'
import { isPerson } from './adapter.ts'
import { mod } from './context.ts'
import { wakeAgent } from './pane.ts'
import { letThrough, log, reportFault } from './screen.ts'
import { catchUp, runtimeOf, send, sendAndLog, tellAgent, withBriefs } from './send.ts'
import { canAsk } from './turn-end.ts'

/** A prompt this soon after a turn was queued during it. The idle event alone will not do: background work delays it. */
const QUEUED_MS = 500

/** The client runs /compact once the turn is over, and our hook answers it with no model request. */
async function emptyContext($: EngineInterface, summary: string): Promise<void> {
  mod.freshSummary = summary
  const compacted = $.command.run({ command: 'compact' })
  // This prompt queues behind /compact. Without it, `claude -p` would exit when the command ends.
  wakeAgent($, 'Continue.')
  await compacted.finally(() => {
    mod.freshSummary = undefined
  })
}

export function hookTurns(on: On): void {
  on('session.compact', (_$, e, next) => {
    const summary = mod.freshSummary
    if (!summary || e.agentId) return next(e)
    // The terminal shows this message. The briefs follow unseen, as after any compaction.
    return { messages: [{ role: 'user', text: summary, toolUses: [] }] }
  })

  on('session.state', (_$, e, next) => {
    if (e.status === 'idle') mod.endedAt = undefined
    return next(e)
  })

  on('prompt.submit', async ($, e, next) => {
    const isEarly = !mod.isTerminal && Date.now() - (mod.endedAt ?? 0) < QUEUED_MS
    mod.answeredPlan = undefined
    await catchUp($)
    const text = e.command ? e.command.args : e.text
    const event = {
      kind: 'prompt',
      text,
      isMidTurn: e.turnId !== undefined,
      isEarly,
      command: e.command?.name,
    } as const
    // The session is not saved yet, since `withBriefs` saves once for both.
    const heard = isPerson(e.origin) ? await (await runtimeOf($)).handle(event, undefined, { keep: false }) : undefined
    const context = await withBriefs($, [...(e.context ?? []), heard?.text('tell')])
    const typed: typeof mod.typed = heard && e.command && { args: e.command.args }
    mod.typed = typed
    const entered = await next(context.length ? { ...e, context } : e)
    mod.typed = undefined
    // Only now, so that our lines come after the prompt's own row.
    log($, [heard?.rows, heard?.text('refuse'), typed?.shown])
    return entered
  }).catch(letThrough)

  // Approving a plan with "clear context" rejects the call, clears the conversation, and sends a prompt that skips that hook.
  on('session.append', { door: 'prompt' }, async ($, e, next) => {
    const { answeredPlan: path } = mod
    const { content } = e.message
    mod.answeredPlan = undefined
    if (!path || e.agentId || !content.some((block) => Object(block).text?.startsWith('Implement the following plan:')))
      return next(e)
    const stored = await next(e)
    await sendAndLog($, { kind: 'plan-approved', path })
    for (const text of await withBriefs($)) await tellAgent($, text)
    return stored
  }).catch(letThrough)

  on('turn.start', async ($, e, next) => {
    if (e.agentId) return next(e)
    mod.turn = {}
    await send($, { kind: 'turn-start' })
    return next(e)
  }).catch(letThrough)

  on('classic.StopFailure', (_$, e, next) => {
    if (mod.turn && !e.agent_id) mod.turn.error = e.error
    return next(e)
  })

  on('turn.complete', async ($, e, next) => {
    if (e.agentId) return next(e)
    log($, mod.turn?.lastWords)
    const isInterrupted = e.isAborted || (e.reason === 'answer' && mod.turn?.wasDeclined)
    if (isInterrupted && !mod.turn?.isEnding) await sendAndLog($, { kind: 'interrupt' })

    const summary = (await sendAndLog($, { kind: 'turn-end' })).text('start-fresh')
    if (summary)
      emptyContext($, summary).catch((error) =>
        log($, `The context was not emptied for this step (${messageOf(error)}).`),
      )

    if (e.reason === 'error') await afterApiError($, mod.turn?.error)
    if (e.reason === 'refusal') await sendAndLog($, { kind: 'cut-short', failure: failureOfRequest('refusal') })
    mod.endedAt = Date.now()
    return next(e)
  }).catch(letThrough)
}

/** The host ends a program after ten minutes. */
const LONGEST_SLEEP_MS = 9 * 60_000

/** Tells the features of an error of the API, and sits out the wait that it may ask for. */
async function afterApiError($: EngineInterface, error: string | undefined): Promise<void> {
  const { rateLimits = [] } = error === 'rate_limit' ? await $.session.usage() : {}
  const resets = rateLimits.flatMap(({ percentUsed, resetsAt }) =>
    percentUsed >= 100 && resetsAt ? Date.parse(resetsAt) : [],
  )
  const stays = mod.isTerminal || mod.isJob || (await canAsk($))
  const failure = error ? failureOfRequest(error, Math.max(0, ...resets)) : undefined
  const outcome = await sendAndLog($, { kind: 'cut-short', failure, stays })
  const wait = outcome.answers.find((answer) => answer.kind === 'wait')
  if (!wait) return
  const { until, cause } = wait
  const waited = { kind: 'waited', until, cause, waitedMs: until - Date.now() } as const
  // A one-shot `claude -p` exits before a timer fires, so scripts never hang. A job waits on a process instead.
  if (!mod.isJob)
    return void $.clock.after(waited.waitedMs, () => tryAgain($, waited).catch((fault) => reportFault($, fault)))
  while (Date.now() < until) {
    const ms = Math.min(until - Date.now(), LONGEST_SLEEP_MS)
    await $.process.run(['node', '-e', `setTimeout(() => {}, ${ms})`], { timeoutMs: ms + 30_000 })
  }
  await tryAgain($, waited)
}

async function tryAgain($: EngineInterface, waited: Tagged<Pick<OtherEvents, 'waited'>>): Promise<void> {
  const prompt = (await sendAndLog($, waited)).text('wake')
  if (prompt) wakeAgent($, prompt)
}
