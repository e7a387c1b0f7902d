import type { EngineInterface } from 'claude-code'
import type { OtherEvents, Tagged } from '../../kernel/events.ts'
import { failureOfRequest } from '../claude/errors.ts'
import { mod } from './context.ts'
import { wakeAgent } from './pane.ts'
import { canAsk } from './reply-stream.ts'
import { reportFault } from './screen.ts'
import { sendAndLog } from './send.ts'

/** The host ends a program after ten minutes. */
const LONGEST_SLEEP_MS = 9 * 60_000

/** Tells the features of an error of the API, and sits out the wait that it may ask for. */
export async function afterApiError($: EngineInterface, error: string | undefined): Promise<void> {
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
