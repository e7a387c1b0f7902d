import { statusJson, statusText } from '../../app/status.ts'
import { PREAMBLES } from '../../features/modes/spawn.ts'
import { requestedValues } from '../../language/request.ts'
import { parseValue, VALUES } from '../../modes/axes.ts'
import { inForce } from '../../modes/modes.ts'
import { modesIn } from '../../session/modes.ts'
import { badUsage, type Command, parseJson, print, report, SWITCH, stdin } from './command.ts'
import { runDoctor } from './doctor.ts'
import { openSession } from './session.ts'

function textOn(line: string, number: number): string {
  const { text } = Object(parseJson(line, `Line ${number}`))
  return typeof text === 'string' ? text : badUsage(`Line ${number} has no "text" string.`)
}

export const REPORT_COMMANDS: Record<string, Command> = {
  status: {
    usage: '',
    about: 'Shows every axis with its source, and the run.',
    async run(call) {
      const { session } = (await openSession(call)).runtime
      return report(call, statusJson(session), statusText(session))
    },
  },
  doctor: {
    usage: '',
    about:
      'Says whether the mod is enforcing, and what is wrong with the files or the install. Exits 1 if anything is.',
    run: runDoctor,
  },
  preamble: {
    usage: '[intent]',
    about:
      "Prints the block that starts a subagent's prompt under the intent in force, or the one named. Fast has none.",
    async run(call) {
      const intent = call.args.length
        ? (parseValue('intent', call.args.join(' ')) ?? badUsage(`preamble takes one of: ${VALUES.intent.join(', ')}.`))
        : inForce(modesIn((await openSession(call)).runtime.session), 'intent')
      const preamble = PREAMBLES[intent] ?? ''
      return report(call, { intent, preamble }, preamble)
    },
  },
  parse: {
    usage: '[--jsonl] < prompt',
    about:
      'Prints what a prompt asks for, as JSON, and changes nothing. With --jsonl, reads one {"text": …} on each line.',
    flags: { jsonl: SWITCH },
    async run({ args, flags }) {
      const input = args.length && args[0] !== '-' ? args.join(' ') : stdin()
      const prompts = flags.jsonl
        ? input.split('\n').flatMap((line, i) => (line.trim() ? textOn(line, i + 1) : []))
        : [input]
      return print(prompts.map((prompt) => JSON.stringify(requestedValues(prompt))).join('\n'))
    },
  },
}
