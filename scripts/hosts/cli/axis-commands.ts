import type { ScriptRequest } from '../../engine/events.ts'
import { type Axis, VALUES } from '../../modes/axes.ts'
import { nobodyIsThere } from '../../modes/in-force.ts'
import { sourceOf, valueOn } from '../../modes/modes.ts'
import { post } from '../../store/inbox.ts'
import { firstWord, lines } from '../../text/plain.ts'
import { overrideNotes } from '../../view/modes.ts'
import { Outcome } from '../shared/outcome.ts'
import { argumentText, badUsage, type Command, warn } from './command.ts'
import { apply, finish, type Opened, openSession, refuseIfGuarded } from './session.ts'

const REQUESTS: Record<string, ScriptRequest> = {
  'pace guided': 'guided',
  'posture consult': 'consult',
  'intent clear': 'clear-intent',
}

const belongsToSession = (axis: Axis): boolean => axis === 'posture' || axis === 'coach'

/** In a guarded session the command is the agent's: it can write the project's files and tighten, and no more. */
async function applyAsAgent(opened: Opened, axis: Axis, args: string): Promise<Outcome> {
  const { runtime } = opened
  const { id, modes } = runtime.session
  const request = REQUESTS[`${axis} ${args.toLowerCase()}`]
  if (!request && belongsToSession(axis)) refuseIfGuarded(opened, `Only the person can, with /${axis} in the session.`)
  const effects = runtime.decide({ kind: 'command', name: axis, args })
  const outcome = await runtime.settle(
    effects.filter(({ kind }) => kind !== 'say' || request === 'consult'),
    new Outcome(),
    false,
  )
  if (outcome.text('refuse')) return outcome
  if (request) await post(runtime.setup.project, id, request)

  const before = valueOn(modes, axis)
  const stays = axis === 'intent' ? before === 'budget' : !request
  if (stays && valueOn(runtime.session.modes, axis) !== before)
    warn(`Only the file changed: this session stays ${before} until the person changes it with /${axis}.`)
  return outcome
}

/** With no session a choice lasts only as a file, and a file overrides nothing. */
function lastingText({ runtime, hasSession }: Opened, outcome: Outcome): string {
  const { modes } = runtime.session
  const passing = hasSession || nobodyIsThere(modes) ? [] : overrideNotes(modes)
  return lines(...outcome.answers.map(({ kind, text }) => kind === 'say' && !passing.includes(text) && text))
}

const axisCommand = (axis: Axis, more: string[], about: string): Command => ({
  usage: `[${[...VALUES[axis], ...more].join('|')}]`,
  about: `${about} With no argument, shows it. "-" reads the argument from stdin.`,
  async run(call) {
    const args = argumentText(call.args)
    const opened = await openSession(call)
    const { runtime } = opened
    const event = { kind: 'command', name: axis, args } as const
    const action = axis === 'coach' ? firstWord(args)[0] : undefined
    const leavesSessionAlone = !args || action === 'memory' || (action === 'forget' && !opened.isGuarded)
    if (!leavesSessionAlone && !opened.hasSession && belongsToSession(axis)) {
      // The engine is asked only whether it can read the arguments. Nothing that it decides is kept.
      const misread = runtime.decide(event).find((effect) => effect.kind === 'refuse' && effect.isBadUsage)
      if (misread?.kind === 'refuse') badUsage(misread.text)
      badUsage(`${axis} belongs to a session. Give --session <id>, or start one with \`reins dispatch\`.`)
    }
    let outcome = new Outcome()
    if (leavesSessionAlone) await runtime.send(event, outcome, false)
    else outcome = await (opened.isGuarded ? applyAsAgent(opened, axis, args) : apply(opened, event))
    const { modes, live } = runtime.session
    const memory = action === 'memory' ? live.memory : undefined
    const json = { value: valueOn(modes, axis), source: sourceOf(modes, axis), memory }
    return finish(outcome, call.flags.json ? JSON.stringify(json) : lastingText(opened, outcome))
  },
})

export const AXIS_COMMANDS: Record<string, Command> = {
  pace: axisCommand('pace', [], 'Sets how visible the work is, and saves it for the project.'),
  posture: axisCommand('posture', [], 'Sets how readily the agent of a session asks.'),
  intent: axisCommand('intent', ['clear'], 'Sets how much the agent spends, and saves it for 24 hours.'),
  coach: axisCommand(
    'coach',
    ['pass', 'override <reason>', 'memory', 'forget'],
    "Sets how much of the code in a session is the person's.",
  ),
}
