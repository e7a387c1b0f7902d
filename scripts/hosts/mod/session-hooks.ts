import type { EngineInterface, On } from 'claude-code'
import { readRequest } from '../../language/request.ts'
import { callsIn } from './adapter.ts'
import { hideTwins, registerCommands } from './command-hooks.ts'
import { mod } from './context.ts'
import { reportFault } from './screen.ts'
import { begin, runtimeOf, send, sendAndLog, withBriefs } from './send.ts'
import { TOOL_SPECS } from './tool-specs.ts'
import { hookSteps } from './turn-end.ts'

export function hookSession(on: On): void {
  on('session.start', async ($, e, next) => {
    mod.isTerminal = e.surface === 'terminal'
    hookSteps(on)
    hideTwins(on)
    await Promise.all([
      warmUp($),
      ...TOOL_SPECS.map((spec) => $.tool.register(spec)),
      runtimeOf($),
      registerCommands($),
    ])
    return next(e)
  }).catch(($, e, next) => {
    reportFault($, next.error)
    return next(e)
  })

  on('classic.SessionStart', { source: ['clear', 'compact', 'resume', 'fork'] }, async ($, e, next) => {
    // At launch this can come before the session is bound; session.start then does the work.
    if (e.agent_id || !mod.starting) return next(e)
    const previous = await mod.starting
    if (previous.session.id !== e.session_id) {
      const isCarried = e.source === 'clear' || e.source === 'fork'
      await previous.close()
      mod.starting = begin($, {
        id: e.session_id,
        parent: isCarried ? previous.session : undefined,
        isCleared: e.source === 'clear',
      })
      await mod.starting
    }
    const result = await next(e)
    if (e.source !== 'compact') return result
    await send($, { kind: 'context-lost' })
    const additionalContext = await withBriefs($, result.additionalContext)
    return additionalContext.length ? { ...result, additionalContext } : result
  }).catch(($, e, next) => {
    reportFault($, next.error)
    return next(e)
  })

  on('session.load', async ($, e, next) => {
    const isRewind = e.messages !== undefined && e.id === mod.runtime?.session.id
    // What is kept is the first rows, and the rest can be read only before they go.
    const rows = isRewind ? await $.session.messages({ id: e.id }).catch(() => []) : []
    const dropped = Array.isArray(rows) ? rows.slice(e.messages?.length) : []
    const result = await next(e)
    if (!isRewind || result.skip) return result
    mod.marked = undefined
    await sendAndLog($, { kind: 'rewind', calls: callsIn(dropped) })
    return result
  }).catch(($, e, next) => {
    reportFault($, next.error)
    return next(e)
  })

  on('session.attach', (_$, e, next) => {
    mod.hasRemote ||= e.surface !== 'terminal'
    return next(e)
  })

  on('session.end', async ($, e, next) => {
    // The session goes on without Reins, and `reins doctor` has to be able to tell.
    if (e.reason === 'unload') await $.env.set('REINS_GUARDED', undefined)
    await mod.runtime?.close()
    return next(e)
  })
}

/** The host takes a while to connect our tools. The reader builds its grammar meanwhile, instead of at the first prompt. */
async function warmUp($: EngineInterface): Promise<void> {
  if (!mod.options.readPrompts) return
  // One trip to the host lets the other calls leave first.
  await $.session.id()
  readRequest('please fix it for me')
}
