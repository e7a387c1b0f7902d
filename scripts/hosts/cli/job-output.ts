import { clip, oneLine, printable } from '../../text/plain.ts'

/** One message of the client's stream, as far as a log needs it. */
interface Message {
  type?: string
  subtype?: string
  text?: string
  result?: string
  parent_tool_use_id?: string | null
  message?: { content?: { type: string; text?: string; name?: string; input?: Record<string, unknown> }[] }
}

/** Turns the client's stream into lines for a log, and gives what plain `claude -p` would have printed at the end. */
export function streamReader(log: (text: string) => void, end: (result: string) => void): (line: string) => void {
  let last = ''
  const note = (text: string | undefined) => {
    if (text && text !== last) log(`${printable(text)}\n`)
    last = text ?? last
  }
  return (line) => {
    let message: Message
    try {
      message = Object(JSON.parse(line))
    } catch {
      note(line)
      return end(line)
    }
    if (message.subtype === 'ui_log') note(message.text)
    if (message.type === 'result') {
      note(message.result)
      end(message.result ?? '')
    }
    if (message.type !== 'assistant' || message.parent_tool_use_id) return
    for (const { text, name, input = {} } of message.message?.content ?? []) {
      if (name && !name.startsWith('mcp__reins__'))
        note(`[${name}] ${clip(oneLine(String(input.command ?? input.file_path ?? input.description ?? '')), 120)}`)
      else note(text)
    }
  }
}
