import type { EngineInterface, HookStream, On, TurnStepChunk, TurnStepInput, TurnStepResult } from 'claude-code'
import { mayEndTurn, notDoneLine, readsAnswers } from '../../app/turn.ts'
import { limitList } from '../../features/away/limits.ts'
import { storedRunIn } from '../../session/run.ts'
import { paragraphs } from '../../text/markdown.ts'
import { markdown } from '../../text/rows.ts'
import { toAction } from './adapter.ts'
import { currentHold, mod } from './context.ts'
import { log, reportFault } from './screen.ts'
import { send, sendAndLog, tellAgent } from './send.ts'

const PAUSED = 'Paused for your reply.'

/** Answers in the model's place, which ends the turn. */
function* endWith({ turnId, index, agentId }: TurnStepInput, answer: string): Generator<TurnStepChunk, TurnStepResult> {
  if (mod.turn && !agentId) mod.turn.hasAnswered = true
  yield { kind: 'text', index: 0, text: answer }
  yield { kind: 'stop', stopReason: 'end_turn', usage: null }
  return { turnId, index, answer, toolUses: [], stopReason: 'end_turn', usage: null }
}

/**
 * Ends a held turn with no model request, and leaves text for `claude -p` to print. In the terminal `endsTurn`
 * catches a hold mid-turn. So later requests there, and those of subagents, are checked only under a cost or time limit.
 */
export function hookSteps(on: On): void {
  on('turn.step', async function* ($, e, next) {
    const isSubagent = e.agentId !== undefined
    // Only our own tools can end a turn by their result, and in plan mode not even they.
    if (!isSubagent && mod.turn?.isEnding) return yield* endWith(e, PAUSED)
    if ((isSubagent || (mod.isTerminal && e.index > 0)) && !(mod.runtime && limitList(mod.runtime.session)))
      return yield* next(e)
    const outcome = await sendAndLog($, { kind: 'before-request', isSubagent })
    const held = outcome.text('end-turn')
    const isPiped = !e.agentId && !mod.isTerminal
    const session = mod.runtime?.context()
    const isStuck = held || (mod.turn?.wasRefused && !(session && storedRunIn(session).run))
    const notDone = isPiped && isStuck && session && notDoneLine(session)
    const lead = notDone && !(await canAsk($)) ? notDone : undefined
    if (!held)
      return yield* isPiped && session && (lead || readsAnswers(session)) ? withReport($, next(e), lead) : next(e)
    const isDrawn = mod.isTerminal && !isSubagent && currentHold()
    if (isDrawn)
      log($, [outcome.answers.find((answer) => answer.kind === 'end-turn')?.rows, markdown(outcome.text('append'))])
    return yield* endWith(e, isDrawn ? PAUSED : paragraphs(lead, held, outcome.text('append')))
  }).catch(async function* ($, e, next) {
    reportFault($, next.error)
    return yield* next(e)
  })
}

/** In the terminal, after a call of the main agent: whether to end the turn here. If so, sets its `lastWords`. */
export async function endsTurn($: EngineInterface): Promise<boolean> {
  if (!mod.isTerminal || !mod.turn || mod.turn.isEnding || !mod.runtime || !mayEndTurn(mod.runtime.context()))
    return false
  const outcome = await sendAndLog($, { kind: 'before-request' })
  const ending = outcome.answers.find((answer) => answer.kind === 'end-turn')
  if (!ending) return false
  mod.turn.isEnding = true
  mod.turn.lastWords = [!ending.isRepeat && ending.rows, markdown(outcome.text('append'))]
  return true
}

/** The agent has given its last answer. This returns why it has to go on, if it has to. */
export async function tryToStop($: EngineInterface, text: string, isBusy: boolean): Promise<string | undefined> {
  const { turn } = mod
  if (turn && !turn.isEnding && !turn.hasAnswered) {
    const added = markdown((await sendAndLog($, { kind: 'answer', text })).text('append'))
    if (mod.isTerminal) turn.lastWords = added
    else log($, added)
  }
  if (turn) turn.hasAnswered = false
  return (await send($, { kind: 'stop', isBusy })).text('send-back')
}

/** With nobody to ask, the client has no question tool. */
export async function canAsk($: EngineInterface): Promise<boolean> {
  return (await $.tool.list()).some(({ name }) => name === 'AskUserQuestion')
}

/**
 * Streams the model's reply through. If it ends the turn, `lead` goes before its text and Reins' report after it, since
 * that text is the one thing that every surface shows.
 */
async function* withReport(
  $: EngineInterface,
  reply: HookStream<TurnStepChunk, TurnStepResult>,
  lead?: string,
): AsyncGenerator<TurnStepChunk, TurnStepResult> {
  let text = ''
  let index = 0
  let heldBack: TurnStepChunk[] = []
  let isLast = false
  let step = await reply.next()
  for (; !step.done; step = await reply.next()) {
    const chunk = step.value
    if (chunk.kind === 'text') {
      text += chunk.text
      index = chunk.index
    }
    isLast ||= chunk.kind === 'stop' && chunk.stopReason === 'end_turn'
    // Hold back the chunks that close the text block, so that the report can join it. With a lead, the text too.
    heldBack.push(chunk)
    if (isLast || (text && (chunk.kind === 'engine' || (lead && chunk.kind === 'text')))) continue
    yield* heldBack
    heldBack = []
  }
  // The stream has been read to its end first, since a check can take minutes.
  if (isLast) {
    if (mod.turn) mod.turn.hasAnswered = true
    const report = (await sendAndLog($, { kind: 'answer', text })).text('append')
    const first = heldBack.findIndex(({ kind }) => kind === 'text')
    const opening = heldBack[first]
    if (lead && opening?.kind === 'text') heldBack[first] = { ...opening, text: `${lead}\n\n${opening.text}` }
    const last = heldBack.findLastIndex(({ kind }) => kind === 'text')
    if (report) heldBack.splice(last + 1, 0, { kind: 'text', index, text: `\n\n${report}` })
  }
  yield* heldBack
  await parkLostQuestions($, step.value)
  return step.value
}

/** Where the client has no question tool, a call to it never reaches `tool.check`, so Reins hears of it here. */
async function parkLostQuestions($: EngineInterface, { toolUses }: TurnStepResult): Promise<void> {
  const asks = toolUses.filter(({ name }) => name === 'AskUserQuestion')
  if (!asks.length || (await canAsk($))) return
  for (const { name: tool, input } of asks) {
    const action = toAction({ tool, input }, undefined)
    const advice = (await sendAndLog($, { kind: 'action', action })).text('refuse')
    if (advice) await tellAgent($, advice)
  }
}
