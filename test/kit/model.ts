import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'

export type Block = { type: 'text'; text: string } | { type: 'tool_use'; name: string; input: unknown }
// biome-ignore lint/suspicious/noExplicitAny: request bodies are the client's, and tests look anywhere in them
export type Request = any
type Blocks = string | Block | Block[]
/** One answer of the model. A function runs when its request arrives, and may take its time. */
export type Reply = Blocks | ((request: Request) => Blocks | Promise<Blocks>)

export interface Model {
  url: string
  /** The requests of the main agent and of subagents, in order. */
  requests: Request[]
  /** Sets the main agent's next replies. When they run out, it says "Done." */
  script(...replies: Reply[]): void
  /** Sets the replies of the subagent whose task holds `marker`. */
  subagent(marker: string, ...replies: Reply[]): void
  /** The side questions so far, and who answers them. By default nobody does, and the request fails. */
  sideQuestions: Request[]
  judge(answer: Judge): void
  close(): void
}

/** An object is sent as JSON, and a string as it is unless it is an `apiError`. Nothing is an error of the API too. */
export type Judge = (question: Request) => object | string | undefined | Promise<object | string | undefined>

/** A reply that makes the request fail. */
export const API_ERROR = '<an error of the API>'

/** The same, with the API's status and its name for the error. */
export const apiError = (status: number, type: string): string => `${API_ERROR} ${status} ${type}`

/** A reply in which the model refuses to go on. */
export const REFUSAL = '<a refusal>'

let serial = 0

/** A stand-in for the Messages API on loopback, which plays back scripted replies. */
export async function startModel(otherwise: Reply = 'Done.'): Promise<Model> {
  const requests: Request[] = []
  const subagents = new Map<string, Reply[]>()
  let main: Reply[] = []
  const sideQuestions: Request[] = []
  let judge: Judge = () => undefined

  async function answerAside(request: Request, response: ServerResponse): Promise<void> {
    sideQuestions.push(request)
    const answer = await judge(request)
    if (isError(answer)) return fail(response, answer)
    const content = [{ type: 'text', text: typeof answer === 'string' ? answer : JSON.stringify(answer) }]
    const message = {
      id: 'msg',
      type: 'message',
      role: 'assistant',
      content,
      stop_reason: 'end_turn',
      usage: { input_tokens: 1, output_tokens: 1 },
    }
    response
      .writeHead(answer === undefined ? 400 : 200, { 'content-type': 'application/json' })
      .end(JSON.stringify(message))
  }

  async function answer(request: Request): Promise<Blocks> {
    if (!request.tools?.length || isCompaction(request)) return '<summary>Work so far.</summary>'
    requests.push(request)
    const task = JSON.stringify(request.messages[0])
    const queue = [...subagents].find(([marker]) => task.includes(marker))?.[1] ?? main
    const reply = queue.shift() ?? otherwise
    return typeof reply === 'function' ? reply(request) : reply
  }

  const server = createServer(async (incoming, response) => {
    const chunks: Buffer[] = []
    for await (const chunk of incoming) chunks.push(chunk)
    if (!/^\/v1\/messages(\?|$)/.test(incoming.url ?? '')) return void response.writeHead(404).end('{}')
    const request = JSON.parse(Buffer.concat(chunks).toString())
    if (!request.stream) return answerAside(request, response)
    const blocks = await answer(request)
    if (isError(blocks)) return fail(response, blocks)
    stream(response, typeof blocks === 'string' ? [{ type: 'text', text: blocks }] : [blocks].flat())
  })
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    sideQuestions,
    judge: (answer) => {
      judge = answer
    },
    requests,
    script: (...replies) => {
      main = replies
    },
    subagent: (marker, ...replies) => void subagents.set(marker, replies),
    close: () => {
      server.closeAllConnections()
      server.close()
    },
  }
}

const isError = (reply: unknown): reply is string => typeof reply === 'string' && reply.startsWith(API_ERROR)

function fail(response: ServerResponse, reply: string): void {
  const [status = 400, type = 'invalid_request_error'] = reply.slice(API_ERROR.length).split(' ').slice(1)
  response.writeHead(Number(status)).end(JSON.stringify({ type: 'error', error: { type, message: 'scripted' } }))
}

const isCompaction = (request: Request): boolean =>
  JSON.stringify(request.messages.slice(-2)).includes('create a detailed summary')

function stream(response: ServerResponse, blocks: Block[]): void {
  const send = (type: string, data: object = {}) =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`)
  const id = () => `${process.pid}_${++serial}`
  const usage = { input_tokens: 1, output_tokens: 1 }
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  send('message_start', {
    message: { id: `msg_${id()}`, type: 'message', role: 'assistant', model: 'scripted', content: [], usage },
  })
  blocks.forEach((block, index) => {
    const [start, delta] =
      block.type === 'text'
        ? [
            { ...block, text: '' },
            { type: 'text_delta', text: block.text },
          ]
        : [
            { ...block, id: `toolu_${id()}`, input: {} },
            { type: 'input_json_delta', partial_json: JSON.stringify(block.input) },
          ]
    send('content_block_start', { index, content_block: start })
    send('content_block_delta', { index, delta })
    send('content_block_stop', { index })
  })
  const isRefusal = blocks.some((block) => block.type === 'text' && block.text === REFUSAL)
  const stop_reason = isRefusal
    ? 'refusal'
    : blocks.some((block) => block.type === 'tool_use')
      ? 'tool_use'
      : 'end_turn'
  send('message_delta', { delta: { stop_reason }, usage })
  send('message_stop')
  response.end()
}
