import type { EngineInterface, HookStream, TurnStepChunk, TurnStepResult } from 'claude-code'
import { toAction } from './adapter.ts'
import { sendAndLog, tellAgent } from './send.ts'

/** Passes a reply on. If it ends the turn, Reins' report joins its text: the one place that every surface shows. */
export async function* withReport(
  $: EngineInterface,
  reply: HookStream<TurnStepChunk, TurnStepResult>,
): AsyncGenerator<TurnStepChunk, TurnStepResult> {
  let text = ''
  let index = 0
  let afterText: TurnStepChunk[] = []
  for (let step = await reply.next(); ; step = await reply.next()) {
    if (step.done) {
      yield* afterText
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
      if (report) yield { kind: 'text', index, text: `\n\n${report}` }
    }
    // The chunks that close the text block wait, so that the report can still go into it.
    afterText.push(chunk)
    if (chunk.kind === 'engine' && text) continue
    yield* afterText
    afterText = []
  }
}

/** With nobody to ask, the client has no question tool, and a call to it never reaches the gate. */
async function parkLostQuestions($: EngineInterface, { toolUses }: TurnStepResult): Promise<void> {
  const asks = toolUses.filter(({ name }) => name === 'AskUserQuestion')
  if (!asks.length || (await $.tool.list()).some(({ name }) => name === 'AskUserQuestion')) return
  for (const { name: tool, input } of asks) {
    const advice = (await sendAndLog($, { kind: 'action', action: toAction({ tool, input }, undefined) })).text(
      'refuse',
    )
    if (advice) await tellAgent($, advice)
  }
}
