import { AXES, type Axis, isAxis, VALUES } from '../../modes/axes.ts'
import { inForce, mayAsk } from '../../modes/in-force.ts'
import { sourceOf, valueOn } from '../../modes/modes.ts'
import { statusJson, statusText } from '../../view/status.ts'
import { Outcome } from '../shared/outcome.ts'
import { argumentText, badUsage, type Command, print, report, warn } from './command.ts'
import { apply, finish, type Opened, openSession } from './session.ts'

/** From inside a guarded session the project's files change, and the session does not. */
async function applyToFiles({ runtime }: Opened, axis: Axis & 'pace', args: string): Promise<Outcome> {
  const before = valueOn(runtime.session.modes, axis)
  const effects = runtime.decide({ kind: 'command', name: axis, args })
  const chores = effects.filter(({ kind }) => kind !== 'say')
  if (valueOn(runtime.session.modes, axis) !== before)
    warn(`Saved for new sessions only: this one stays ${before} until the person types /${axis}.`)
  return runtime.settle(chores, new Outcome(), false)
}

const axisCommand = (axis: Axis & 'pace', about: string): Command => ({
  usage: `[${VALUES[axis].join('|')}]`,
  about: `${about} With no argument, shows it. "-" reads the argument from stdin.`,
  async run(call) {
    const args = argumentText(call.args)
    const opened = await openSession(call)
    const { runtime } = opened
    const asJson = () =>
      JSON.stringify({ value: valueOn(runtime.session.modes, axis), source: sourceOf(runtime.session.modes, axis) })
    if (!args && call.flags.json) return print(asJson())
    const event = { kind: 'command', name: axis, args } as const
    if (!args) return finish(await runtime.settle(runtime.decide(event), new Outcome(), false))
    return finish(await (opened.isGuarded ? applyToFiles(opened, axis, args) : apply(opened, event)))
  },
})

export const MODE_COMMANDS: Record<string, Command> = {
  pace: axisCommand('pace', 'Sets how visible the work is, and saves it for the project.'),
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
}
