import { startClient } from '../kit/client.ts'
import type { Model, Request } from '../kit/model.ts'
import type { Sandbox } from '../kit/sandbox.ts'
import type { Beat } from './scene.ts'

/** Plays the tour in the real client without a terminal, and prints what a person would see. */
export async function play(box: Sandbox, model: Model, tour: Beat[]): Promise<void> {
  const client = startClient(box, model)
  for (const { heading, say, agent = [] } of tour) {
    if (heading) console.log(`\n== ${heading}`)
    console.log(`\n> ${say}`)
    const turn = await client.send(say, ...agent)
    const printed = new Set<string>()
    for (const line of transcript(turn.messages)) {
      // A held turn ends by repeating its banner, for surfaces that show nothing else.
      if (!printed.has(line)) console.log(line)
      if (line.trim()) printed.add(line)
    }
  }
  await client.close()
}

function* transcript(messages: Request[]): Generator<string> {
  const calls = new Map<string, string>()
  for (const message of messages) {
    if (message.subtype === 'ui_log') yield message.text
    if (!Array.isArray(message.message?.content)) continue
    for (const block of message.message.content) {
      if (block.type === 'text' && message.type === 'assistant') yield* block.text.replace(/^reins: /, '').split('\n')
      if (block.type === 'tool_use' && !block.name.startsWith('mcp__reins')) {
        calls.set(block.id, `${block.name} ${block.input.file_path?.split(/[\\/]/).at(-1) ?? ''}`.trim())
      }
      const call = calls.get(block.tool_use_id)
      if (call)
        yield block.is_error
          ? `  [${call}] refused: ${
              String(block.content)
                .replace(/^.*?: (Reins: |Refused: )?/, '')
                .split(/(?<=[a-z)]\.) /)[0]
            }`
          : `  [${call}]`
    }
  }
}
