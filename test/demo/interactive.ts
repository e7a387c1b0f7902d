import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline/promises'
import { PERMISSIVE } from '../kit/client.ts'
import { type Reply, type Request, startModel } from '../kit/model.ts'
import { clientBinary, REPO, type Sandbox } from '../kit/sandbox.ts'
import type { Beat } from './tour.ts'

/** Hands the terminal to the real client. The stand-in follows the tour, and says what to type when it is lost. */
export async function interact(box: Sandbox, tour: Beat[]): Promise<void> {
  const ahead = tour.filter(({ agent }) => agent)
  let replies: Reply[] = []

  const model = await startModel(async (request) => {
    if (isNewPrompt(request)) {
      const said = lastPrompt(request)
      const next = ahead.findIndex(
        ({ say }, i) => said.includes(asHeard(say)) && (i === 0 || say.length > 'continue'.length),
      )
      replies = next < 0 ? [] : [...(ahead.splice(0, next + 1).at(-1)?.agent ?? [])]
    }
    const reply =
      replies.shift() ??
      `(I am only a script. ${ahead[0] ? `Try: ${ahead[0].say}` : 'That was the tour. /exit leaves.'})`
    return typeof reply === 'function' ? reply(request) : reply
  })

  console.log('\nType these, one after another:')
  for (const { heading, say } of tour) console.log(`${heading ? `\n  ${heading}\n` : ''}    ${say}`)
  const prompt = createInterface({ input: process.stdin, output: process.stdout })
  await prompt.question('\nPress Enter to start. /exit leaves. ')
  prompt.close()

  const env = { ...box.env(model.url), TERM: process.env.TERM ?? 'xterm-256color', LANG: 'C.UTF-8' }
  await once(
    spawn(clientBinary(), [...PERMISSIVE, '--plugin-dir', REPO], { cwd: box.project, env, stdio: 'inherit' }),
    'close',
  )
  model.close()
}

const sinceLastReply = ({ messages }: Request): Request[] =>
  messages.slice(messages.findLastIndex(({ role }: Request) => role === 'assistant') + 1)
const isNewPrompt = (request: Request): boolean => !JSON.stringify(sinceLastReply(request)).includes('"tool_result"')

/** Any short go-ahead will do for another. */
const asHeard = (words: string): string => words.toLowerCase().replace(/^(?:ok|yes|go on|go|next|lgtm)\b/, 'continue')

const lastPrompt = (request: Request): string =>
  asHeard(
    sinceLastReply(request)
      .filter(({ role }) => role === 'user')
      .flatMap(({ content }) =>
        typeof content === 'string' ? content : content.map((block: Request) => block.text ?? ''),
      )
      .filter((text) => !text.startsWith('<'))
      .join('\n'),
  )
