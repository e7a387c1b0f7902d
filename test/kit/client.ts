import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import type { Request as Json, Model, Reply } from './model.ts'
import { CLIENT_WITHOUT_MODS, clientBinary, REPO, type Sandbox } from './sandbox.ts'

export interface ClientOptions {
  args?: string[]
  env?: Record<string, string>
  /** The plugin folder, or `null` for a client with no `--plugin-dir`. */
  plugin?: string | null
  binary?: string
  cwd?: string
  /** In place of the arguments that let the agent use its tools freely. */
  permissions?: string[]
  /** Plays the person at permission prompts and dialogs. Without it, nobody can be asked. */
  person?: (request: Json) => Json
}

export interface Turn {
  /** The last text of the turn: what `claude -p` prints. */
  result: string
  /** Everything Reins showed the person, the result included. */
  shown: string
  tools: { text: string; isError: boolean }[]
  messages: Json[]
}

export interface Client {
  /** Sends a prompt or a command, with the agent's replies to it, and waits until the client is idle. */
  send(text: string, ...replies: Reply[]): Promise<Turn>
  /** Types a line without waiting, as a person does while the agent works. */
  type(text: string): void
  /** Waits for whatever the client does next by itself. */
  next(): Promise<Turn>
  interrupt(): void
  sessionId(): string
  close(signal?: NodeJS.Signals): Promise<void>
}

/** The agent may use its tools freely, so whatever stops it is Reins. */
export const PERMISSIVE = [
  '--permission-mode',
  'acceptEdits',
  '--allowedTools',
  'Bash,Write,Edit,NotebookEdit,Agent,Skill',
]
const STREAM = ['-p', '--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose']

/** Starts the pinned client for many turns in one process. */
export function startClient(box: Sandbox, model: Model, options: ClientOptions = {}): Client {
  const { plugin = REPO, person } = options
  const child = spawn(
    options.binary ?? clientBinary(),
    [
      ...STREAM,
      ...(options.permissions ?? PERMISSIVE),
      ...(plugin ? ['--plugin-dir', plugin] : []),
      ...(person ? ['--permission-prompt-tool', 'stdio'] : []),
      ...(options.args ?? []),
    ],
    {
      cwd: options.cwd ?? box.project,
      env: { ...box.env(model.url), CLAUDE_CODE_EMIT_SESSION_STATE_EVENTS: '1', ...options.env },
    },
  )
  const exited = once(child, 'close')
  const post = (message: object) => child.stdin.write(`${JSON.stringify(message)}\n`)
  let messages: Json[] = []
  let sessionId = ''
  let errors = ''
  let wake = () => {}
  child.stdin.on('error', () => {})
  child.stderr.on('data', (data) => {
    errors += data
  })
  createInterface({ input: child.stdout }).on('line', async (line) => {
    const message = JSON.parse(line)
    sessionId = message.session_id ?? sessionId
    messages.push(message)
    if (message.type === 'control_request') {
      const response = await person?.(message.request)
      post({ type: 'control_response', response: { subtype: 'success', request_id: message.request_id, response } })
    }
    const isIdle = message.subtype === 'session_state_changed' && message.state === 'idle'
    if (
      (options.binary === CLIENT_WITHOUT_MODS ? message.type === 'result' : isIdle) &&
      messages.some(({ type }) => type === 'result')
    )
      wake()
  })

  async function next(): Promise<Turn> {
    const idle = new Promise<boolean>((resolve) => {
      wake = () => resolve(true)
    })
    if (!(await Promise.race([idle, exited.then(() => false)]))) throw new Error(`The client exited. ${errors}`)
    const turn = summarise(messages)
    messages = []
    return turn
  }
  const type = (text: string) => void post({ type: 'user', message: { role: 'user', content: text } })

  return {
    type,
    next,
    send(text, ...replies) {
      model.script(...replies)
      type(text)
      return next()
    },
    interrupt: () => void post({ type: 'control_request', request_id: 'esc', request: { subtype: 'interrupt' } }),
    sessionId: () => sessionId,
    async close(signal) {
      if (signal) child.kill(signal)
      else child.stdin.end()
      await exited
    },
  }
}

function summarise(messages: Json[]): Turn {
  const flat = (content: Json): string =>
    typeof content === 'string' ? content : content.map((block: Json) => block.text ?? '').join('\n')
  const shown = messages.flatMap((message) => {
    if (message.type === 'result') return [message.result ?? '']
    return message.subtype === 'ui_log' ? [message.text] : []
  })
  return {
    result: messages.findLast(({ type }) => type === 'result')?.result ?? '',
    shown: shown.join('\n'),
    tools: messages
      .filter(
        (message) => message.type === 'user' && !message.parent_tool_use_id && Array.isArray(message.message.content),
      )
      .flatMap((message) => message.message.content.filter((block: Json) => block.type === 'tool_result'))
      .map((block) => ({ text: flat(block.content), isError: block.is_error === true })),
    messages,
  }
}
