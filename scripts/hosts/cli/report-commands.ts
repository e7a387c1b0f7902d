import { AXES, isAxis, parseValue, VALUES } from '../../core/axes.ts'
import { statusJson, statusText } from '../../engine/status.ts'
import { inForce, mayAsk } from '../../features/modes/in-force.ts'
import { PREAMBLES } from '../../features/modes/preambles.ts'
import { badUsage, type Command, report } from './command.ts'
import { openSession } from './session.ts'

export const REPORT_COMMANDS: Record<string, Command> = {
  get: {
    usage: `<${AXES.join('|')}|may-ask>`,
    about: "Prints the bare value in force. Inside a session it is that session's.",
    async run(call) {
      const name = call.args.join(' ').toLowerCase()
      if (name !== 'may-ask' && !isAxis(name)) badUsage(`get takes one of: ${AXES.join(', ')}, may-ask.`)
      const { modes } = (await openSession(call)).runtime.session
      const value = name === 'may-ask' ? mayAsk(modes) : inForce(modes, name)
      return report(call, value, String(value))
    },
  },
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
    run: async (call) => (await import('./client-commands.ts')).runDoctor(call),
  },
  preamble: {
    usage: '[intent]',
    about:
      "Prints the block that starts a subagent's prompt under the intent in force, or the one named. Fast has none.",
    async run(call) {
      const intent = call.args.length
        ? (parseValue('intent', call.args.join(' ')) ?? badUsage(`preamble takes one of: ${VALUES.intent.join(', ')}.`))
        : inForce((await openSession(call)).runtime.session.modes, 'intent')
      const preamble = PREAMBLES[intent] ?? ''
      return report(call, { intent, preamble }, preamble)
    },
  },
}
