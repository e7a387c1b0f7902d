import type { Axis } from '../../core/axes.ts'
import { VALUES } from '../../core/axes.ts'
import type { Outcome } from '../../core/outcome.ts'
import { transitionBy } from '../../core/rules.ts'
import { STATE_RULES } from '../../engine/state-rules.ts'
import { belongsToSession, scriptRequestFor } from '../../features/modes/agent-limits.ts'
import { nobodyIsThere } from '../../features/modes/in-force.ts'
import { sourceOf, valueOn } from '../../features/modes/modes.ts'
import { post } from '../../features/modes/script-requests.ts'
import { overrideNotes } from '../../features/modes/texts.ts'
import { firstWord, lines } from '../../text/plain.ts'
import { argumentText, badUsage, type Command, warn } from './command.ts'
import type { Opened } from './session.ts'
import { consider, finish, openSession, refuseIfGuarded } from './session.ts'

/** In a guarded session the command is the agent's: it can write the project's files and tighten, and no more. */
async function applyAsAgent(opened: Opened, axis: Axis, args: string): Promise<Outcome> {
  const { runtime } = opened
  const { id, modes } = runtime.session
  const request = scriptRequestFor(axis, args)
  if (!request && belongsToSession(axis)) refuseIfGuarded(opened, `Only the person can, with /${axis} in the session.`)
  const outcome = await consider(runtime, { kind: 'command', name: axis, args })
  // The rest is about a session that has not changed.
  if (request !== 'consult') outcome.answers.splice(1)
  if (outcome.text('refuse')) return outcome
  if (request) await post(runtime.project, id, request)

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
      const misread = transitionBy(STATE_RULES)(runtime.session, { ...event, at: 0 }).effects.find(
        (effect) => effect.kind === 'refuse' && effect.isBadUsage,
      )
      if (misread?.kind === 'refuse') badUsage(misread.text)
      badUsage(`${axis} belongs to a session. Give --session <id>, or start one with \`reins dispatch\`.`)
    }
    const outcome = await (leavesSessionAlone
      ? consider(runtime, event)
      : opened.isGuarded
        ? applyAsAgent(opened, axis, args)
        : runtime.handle(event))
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
