import { statusJson } from '../../app/status.ts'
import type { CommandName } from '../../kernel/events.ts'
import type { Outcome } from '../../kernel/outcome.ts'
import type { Reader } from '../../kernel/part.ts'
import { lines } from '../../text/plain.ts'
import { mcpName } from '../claude/tools.ts'
import { argumentText, badUsage, type Command, parseJson, STRING } from './command.ts'
import { openSession, printOutcome, refuseIfGuarded } from './session.ts'

/** A tool's input as JSON, or in the short form: `plan A B C`, `done "12 rows"`. */
function phaseInput([first = '', ...rest]: string[]): object {
  if (first === '-' || first.trimStart().startsWith('{'))
    return Object(parseJson(argumentText([first, ...rest]), 'The input'))
  if (!first)
    badUsage('phase needs an action: plan <title>…, done <result>, failed <reason>, redo <n>, aside <title>, or JSON.')
  return first === 'plan' ? { plan: rest.map((title) => ({ title })) } : { [first]: argumentText(rest) }
}

const asJson = (session: Reader, outcome: Outcome, next?: string): string =>
  JSON.stringify({ shown: outcome.text('say') ?? '', next, ...statusJson(session) })

const control = (name: CommandName, usage: string, about: string): Command => ({
  usage,
  about,
  async run(call) {
    const opened = await openSession(call)
    refuseIfGuarded(opened, `Only the person can, with /${name} in the session.`)
    const outcome = await opened.runtime.handle({ kind: 'command', name, args: argumentText(call.args) })
    return printOutcome(outcome, call.flags.json ? asJson(opened.runtime.session, outcome) : undefined)
  },
})

export const RUN_COMMANDS: Record<string, Command> = {
  phase: {
    usage: 'plan <title>… | done <result> | failed <reason> | redo <n> | aside <title> | <json> | -',
    about:
      'The phase tool, for hosts without it. Prints the banners, then what the agent is to do next. --n names the phase being closed.',
    flags: { n: STRING },
    async run(call) {
      const input = { n: call.flags.n, ...phaseInput(call.args) }
      const opened = await openSession(call)
      refuseIfGuarded(opened, `Call the ${mcpName('phase')} tool instead.`)
      const { runtime } = opened
      const outcome = await runtime.handle({ kind: 'phase', input })
      const next = outcome.text('tell')
      return printOutcome(
        outcome,
        call.flags.json ? asJson(runtime.session, outcome, next) : lines(outcome.text('say'), next),
      )
    },
  },
  continue: control('continue', '[all | to <phase>]', 'Goes on with a held run.'),
  skip: control('skip', '[phase]', 'Skips the next phase, or the one named.'),
  abort: control('abort', '', 'Ends the run. Nothing is deleted.'),
}
