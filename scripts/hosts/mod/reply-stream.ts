import type { EngineInterface, HookStream, TurnStepChunk, TurnStepResult } from 'claude-code'
import { toAction } from './adapter.ts'
import { sendAndLog, tellAgent } from './send.ts'

/** With nobody to ask, the client has no question tool. */
export async function canAsk($: EngineInterface): Promise<boolean> {
  return (await $.tool.list()).some(({ name }) => name === 'AskUserQuestion')
}

/**
 * Streams the model's reply through. If it ends the turn, `lead` goes before its text and Reins' report after it, since
 * that text is the one thing that every surface shows.
 */
export async function* withReport(
  $: EngineInterface,
  reply: HookStream<TurnStepChunk, TurnStepResult>,
  lead?: string,
): AsyncGenerator<TurnStepChunk, TurnStepResult> {
  let text = ''
  let index = 0
  let heldBack: TurnStepChunk[] = []
  for (let step = await reply.next(); ; step = await reply.next()) {
    if (step.done) {
      yield* heldBack
      await parkLostQuestions($, step.value)
      return step.value
    }
    const chunk = step.value
    if (chunk.kind === 'text') {
      text += chunk.text
      index = chunk.index
    }
    if (chunk.kind === 'stop' && chunk.stopReason === 'end_turn') {
      const report = (await sendAndLog($, { kind: 'answer', text })).text('append')
      const first = heldBack.findIndex(({ kind }) => kind === 'text')
      const opening = heldBack[first]
      if (lead && opening?.kind === 'text') heldBack[first] = { ...opening, text: `${lead}\n\n${opening.text}` }
      const last = heldBack.findLastIndex(({ kind }) => kind === 'text')
      if (report) heldBack.splice(last + 1, 0, { kind: 'text', index, text: `\n\n${report}` })
    }
    // Hold back the chunks that close the text block, so that the report can join it. With a lead, the text too.
    heldBack.push(chunk)
    if (text && (chunk.kind === 'engine' || (lead && chunk.kind === 'text'))) continue
    yield* heldBack
    heldBack = []
  }
}

/** Where the client has no question tool, a call to it never reaches `tool.check`, so Reins hears of it here. */
async function parkLostQuestions($: EngineInterface, { toolUses }: TurnStepResult): Promise<void> {
  const asks = toolUses.filter(({ name }) => name === 'AskUserQuestion')
  if (!asks.length || (await canAsk($))) return
  for (const { name: tool, input } of asks) {
    const advice = (await sendAndLog($, { kind: 'action', action: toAction({ tool, input }, undefined) })).text(
      'refuse',
    )
    if (advice) await tellAgent($, advice)
  }
}
