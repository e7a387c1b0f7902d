import type { On } from 'claude-code'
import { lines } from '../../text/plain.ts'
import { isPerson } from './adapter.ts'
import { mod } from './context.ts'
import { log, reportFault } from './screen.ts'
import { catchUp, send, sendAndLog, sendBeforeBriefs, withBriefs } from './send.ts'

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
    if (e.agentId) return next(e)
    mod.turn = { id: e.turnId }
    await send($, { kind: 'turn-start' })
    return next(e)
  }).catch(($, e, next) => {
    reportFault($, next.error)
    return next(e)
  })

  on('turn.complete', async ($, e, next) => {
    if (e.agentId) return next(e)
    log($, mod.turn?.lastWords, true)
    if (e.isAborted && !mod.turn?.isEnding) await sendAndLog($, { kind: 'interrupt' })
    if (e.reason === 'error') await sendAndLog($, { kind: 'cut-short' })
    await sendAndLog($, { kind: 'turn-end' })

    mod.endedAt = Date.now()
    return next(e)
  }).catch(($, e, next) => {
    reportFault($, next.error)
    return next(e)
  })
}
