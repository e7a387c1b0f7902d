import type { On } from 'claude-code'
import { readsAnswers } from '../../features/unattended/stop.ts'
import { paragraphs } from '../../text/markdown.ts'
import { lines } from '../../text/plain.ts'
import { isPerson } from './adapter.ts'
import {
  catchUp,
  currentHold,
  log,
  mod,
  reportFault,
  send,
  sendAndLog,
  sendBeforeBriefs,
  withBriefs,
} from './context.ts'
import { withReport } from './reply-stream.ts'

/** On the terminal the banner and the band have already said the rest. */
const PAUSED = 'Paused for your reply.'

/** A prompt that waited in line arrives at once. With background work the client never goes idle, hence a bound. */
const QUEUED_MS = 500

export function hookTurns(on: On): void {
  on('session.state', (_$, e, next) => {
    if (e.status === 'idle') mod.endedAt = undefined
    return next(e)
  })

  on('prompt.submit', async ($, e, next) => {
    const isEarly = !mod.isTerminal && Date.now() - (mod.endedAt ?? 0) < QUEUED_MS
    await catchUp($)
    const text = e.command ? e.command.args : e.text
    const heard = isPerson(e.origin)
      ? await sendBeforeBriefs($, {
          kind: 'prompt',
          text,
          isMidTurn: e.turnId !== undefined,
          isEarly,
          isArguments: e.command !== undefined,
        })
      : undefined
    const context = await withBriefs($, [...(e.context ?? []), heard?.text('tell')])
    const entered = await next(context.length ? { ...e, context } : e)
    // Only now, so that our lines come after the prompt's own row.
    log($, lines(heard?.shown, heard?.text('refuse')))
    return entered
  }).catch(($, e, next) => {
    reportFault($, next.error)
    return next(e)
  })

  on('turn.start', async ($, e, next) => {
    if (!e.agentId) await send($, { kind: 'turn-start' })
    return next(e)
  }).catch(($, e, next) => {
    reportFault($, next.error)
    return next(e)
  })

  // Answering the step ourselves ends the turn with no model request, and leaves text for `claude -p` to print.
  on('turn.step', async function* ($, e, next) {
    const outcome = e.agentId ? undefined : await sendAndLog($, { kind: 'before-request' })
    const held = outcome?.text('end-turn')
    if (!held)
      return yield* !e.agentId && mod.runtime && readsAnswers(mod.runtime.session) ? withReport($, next(e)) : next(e)
    const notice = mod.isTerminal && !mod.hasRemote && currentHold()?.kind !== 'confirm' ? PAUSED : held
    const answer = paragraphs(notice, outcome?.text('append'))
    yield { kind: 'text', index: 0, text: answer }
    yield { kind: 'stop', stopReason: 'end_turn', usage: null }
    return { turnId: e.turnId, index: e.index, answer, toolUses: [], stopReason: 'end_turn', usage: null }
  }).catch(async function* ($, e, next) {
    reportFault($, next.error)
    return yield* next(e)
  })

  on('turn.complete', async ($, e, next) => {
    if (e.agentId) return next(e)
    if (e.isAborted) await sendAndLog($, { kind: 'interrupt' })
    if (e.reason === 'error') await sendAndLog($, { kind: 'cut-short' })
    await sendAndLog($, { kind: 'turn-end' })

    mod.endedAt = Date.now()
    return next(e)
  }).catch(($, e, next) => {
    reportFault($, next.error)
    return next(e)
  })
}
