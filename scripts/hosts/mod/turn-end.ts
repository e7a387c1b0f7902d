import type { EngineInterface, On } from 'claude-code'
import { readsAnswers } from '../../engine/turn.ts'
import { inline, paragraphs } from '../../text/markdown.ts'
import { mod } from './context.ts'
import { withReport } from './reply-stream.ts'
import { log, reportFault } from './screen.ts'
import { sendAndLog } from './send.ts'

const RESULT_MS = 100

/**
 * Ends a held turn with no model request, and leaves text for `claude -p` to print. A hook on every request costs as
 * much as all the rest of Reins, so the terminal has it only on a turn's first, and `endsTurn` after its tool calls.
 */
export function hookSteps(on: On): void {
  on('turn.step', (mod.isTerminal ? { index: 0 } : {}) as { index: number }, async function* ($, e, next) {
    const outcome = e.agentId ? undefined : await sendAndLog($, { kind: 'before-request' })
    const held = outcome?.text('end-turn')
    const isRead = !e.agentId && !mod.isTerminal && mod.runtime && readsAnswers(mod.runtime.session)
    if (!held) return yield* isRead ? withReport($, next(e)) : next(e)
    if (mod.isTerminal) log($, held)
    const answer = mod.isTerminal ? 'Paused for your reply.' : paragraphs(held, outcome?.text('append'))
    yield { kind: 'text', index: 0, text: answer }
    yield { kind: 'stop', stopReason: 'end_turn', usage: null }
    return { turnId: e.turnId, index: e.index, answer, toolUses: [], stopReason: 'end_turn', usage: null }
  }).catch(async function* ($, e, next) {
    reportFault($, next.error)
    return yield* next(e)
  })
}

/** In the terminal, after a call of the main agent: whether the turn is to end here. Its last words wait for that. */
export async function endsTurn($: EngineInterface): Promise<boolean> {
  const { mustEndTurn, hasUnreadPrompt } = mod.runtime?.session.live ?? {}
  if (!mod.isTerminal || !mod.turn || mod.turn.isEnding || !(mustEndTurn || hasUnreadPrompt)) return false
  const outcome = await sendAndLog($, { kind: 'before-request' })
  const ending = outcome.answers.find((answer) => answer.kind === 'end-turn')
  if (!ending) return false
  mod.turn.isEnding = true
  mod.turn.lastWords = paragraphs(!ending.isRepeat && inline(ending.text), outcome.text('append'))
  return true
}

/** Only our own tools can end a turn by their result. After any other, this waits until the result has been taken. */
export function abortTurn($: EngineInterface): void {
  const turnId = mod.turn?.id ?? ''
  // The turn may have ended by itself meanwhile.
  $.clock
    .sleep(RESULT_MS)
    .then(() => $.turn.abort({ turnId }))
    .catch(() => {})
}
