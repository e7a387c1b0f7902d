import type { EngineInterface, On } from 'claude-code'
import { readRequest } from '../../language/request.ts'
import { callsIn } from './adapter.ts'
import { hideDuplicates, registerCommands } from './command-hooks.ts'
import { mod } from './context.ts'
import { letThrough } from './screen.ts'
import { enterSession, runtimeOf, send, sendAndLog, withBriefs } from './send.ts'
import { hookSteps } from './turn-end.ts'

/** The build fills this in, from the tools' schemas. */
declare const TOOL_SPECS_JSON: string

export function hookSession(on: On): void {
  on('session.start', async ($, e, next) => {
    mod.isTerminal = e.surface === 'terminal'
    hookSteps(on)
    hideDuplicates(on)
    await Promise.all([
      warmUp($),
      ...JSON.parse(TOOL_SPECS_JSON).map((spec: Parameters<typeof $.tool.register>[0]) => $.tool.register(spec)),
      runtimeOf($),
      registerCommands($),
      joinJob($),
    ])
    return next(e)
  }).catch(letThrough)

  on('classic.SessionStart', { source: ['clear', 'compact', 'resume', 'fork'] }, async ($, e, next) => {
    // At launch this can come before the session is bound; session.start then does the work.
    if (e.agent_id || !mod.starting) return next(e)
    const previous = await mod.starting
    if (previous.session.id !== e.session_id) {
      const isCarried = e.source === 'clear' || e.source === 'fork'
      await previous.close()
      mod.starting = enterSession($, {
        id: e.session_id,
        parent: isCarried ? previous.session.state : undefined,
        isCleared: e.source === 'clear',
      })
      await mod.starting
    }
    const result = await next(e)
    if (e.source !== 'compact') return result
    await send($, { kind: 'context-lost' })
    const additionalContext = await withBriefs($, result.additionalContext)
    return additionalContext.length ? { ...result, additionalContext } : result
  }).catch(letThrough)

  on('session.load', async ($, e, next) => {
    const isRewind = e.messages !== undefined && e.id === mod.runtime?.session.id
    // A rewind keeps the first `e.messages`. Read the later ones now, before `next` drops them.
    const rows = isRewind ? await $.session.messages({ id: e.id }).catch(() => []) : []
    const dropped = Array.isArray(rows) ? rows.slice(e.messages?.length) : []
    const result = await next(e)
    if (!isRewind || result.skip) return result
    mod.storedId = undefined
    await sendAndLog($, { kind: 'rewind', calls: callsIn(dropped) })
    return result
  }).catch(letThrough)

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

/** `reins dispatch` puts a job's limit in REINS_JOB. It is cleared, so that a client which the agent starts is no job. */
async function joinJob($: EngineInterface): Promise<void> {
  const limit = await $.env.get('REINS_JOB')
  if (!limit) return
  mod.isJob = true
  await $.env.set('REINS_JOB', undefined)
  if (limit !== 'unlimited') await sendAndLog($, { kind: 'command', name: 'reins', args: `stop-after ${limit}` })
}

/** Builds the request grammar while the host connects our tools, so that the first prompt need not wait for it. */
async function warmUp($: EngineInterface): Promise<void> {
  // Wait for one host call, so that the other start-up calls are sent before this blocks the thread.
  await $.session.id()
  readRequest('please fix it for me')
}
