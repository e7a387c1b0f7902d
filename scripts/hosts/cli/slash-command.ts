import quote from 'shell-quote/quote.js'
import { COMMANDS } from '../../kernel/events.ts'
import { lines } from '../../text/plain.ts'
import { argumentText, badUsage, type Command, print } from './command.ts'
import { BIN, handleUnsaved, OLDEST_CLIENT, openSession, refuseIfGuarded } from './session.ts'

const NOT_ENFORCED = `Nothing is enforced here: the Reins mod is not running (it needs Claude Code ${OLDEST_CLIENT} or later, with mods on).`

/** The script as the agent has to type it, wherever it is installed. */
const script = (): string => quote(['node', BIN])

const withoutTools = (): string =>
  `This client has no Reins tools. Where the text names \`reins phase\`, run ${script()} phase '<the JSON>' in the shell, ` +
  `and show the person the banner it prints. The same goes for \`reins decide\`. At a hold, end your turn; when the person says to go on, run ${script()} continue.`

export const slash: Command = {
  usage: '<command> [arguments | -]',
  about:
    'Answers a slash command where the mod is not running. The Markdown commands call it, so a refusal is printed too, with exit code 0.',
  async run(call) {
    const [first, ...rest] = call.args
    const name =
      COMMANDS.find((command) => command === first) ?? badUsage(`slash takes one of: ${COMMANDS.join(', ')}.`)
    const opened = await openSession(call)
    if (opened.isGuarded && process.env.REINS_GUARDED) return print(`Only the person can use /${name}, by typing it.`)
    // In this very session no mod is running, so a record marked as guarded is left from a killed client.
    if (opened.runtime.session.id !== process.env.CLAUDE_CODE_SESSION_ID)
      refuseIfGuarded(opened, `Only the person can, with /${name} in the session.`)
    const outcome = await opened.runtime.handle({ kind: 'command', name, args: argumentText(rest) })
    // The command cannot know of a compaction, so it gives every brief again.
    await handleUnsaved(opened.runtime, { kind: 'context-lost' })
    const briefs = (await opened.runtime.handle({ kind: 'can-brief' })).text('tell')
    const forAgent = [outcome.text('tell'), briefs, outcome.text('wake')].filter(Boolean).join('\n\n')
    return print(
      lines(
        'For the person:',
        outcome.text('refuse') ?? outcome.text('patch') ?? outcome.text('pick') ?? outcome.shown,
        NOT_ENFORCED,
        forAgent ? `\nFor you, the agent:\n${forAgent}\n\n${withoutTools()}` : undefined,
      ),
    )
  },
}
