import { startClient } from '../kit/client.ts'
import type { Model, Request } from '../kit/model.ts'
import type { Sandbox } from '../kit/sandbox.ts'
import type { Beat } from './tour.ts'

/** Plays the tour in the real client without a terminal, and prints what a person would see. */
export async function play(box: Sandbox, model: Model, tour: Beat[]): Promise<void> {
  const client = startClient(box, model, { person: () => ({ behavior: 'deny', message: 'Nobody is at this demo.' }) })
  for (const { heading, say, agent = [] } of tour) {
    if (heading) console.log(`\n== ${heading}`)
    console.log(`\n> ${say}`)
    const turn = await client.send(say, ...agent)
    for (const line of transcript(turn.messages)) console.log(line)
  }
  await client.close()
}

function* transcript(messages: Request[]): Generator<string> {
  // A held turn ends by repeating its banner, for surfaces that show nothing else.
  const logged = new Set<string>()
  const calls = new Map<string, string>()
  for (const message of messages) {
    if (message.subtype === 'ui_log') {
      logged.add(message.text)
      yield message.text
    }
    if (!Array.isArray(message.message?.content)) continue
    for (const block of message.message.content) {
      if (block.type === 'text' && message.type === 'assistant')
        yield* block.text
          .replace(/^reins: /, '')
          .split('\n')
          .filter((line: string) => !logged.has(line))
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
