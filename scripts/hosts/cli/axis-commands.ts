import { readMemory } from '../../features/coach/memory.ts'
import { OFF } from '../../features/modes/off.ts'
import { belongsToSession, postRequest, scriptRequestFor } from '../../features/modes/script-requests.ts'
import type { Outcome } from '../../kernel/outcome.ts'
import { AXES, type Axis, isAxis, parseValue, VALUES } from '../../modes/axes.ts'
import { inForce, mayAsk, nobodyIsThere, sourceOf, valueOn } from '../../modes/modes.ts'
import { overrideNotes, unknownValue } from '../../modes/texts.ts'
import { modesIn } from '../../session/modes.ts'
import { firstWord, lines } from '../../text/plain.ts'
import { argumentText, badUsage, type Call, type Command, fail, report, warn } from './command.ts'
import { handleUnsaved, type Opened, printOutcome, refuseIfGuarded } from './session.ts'

/** In a guarded session the command is the agent's: it can write the project's files and tighten, and no more. */
async function applyAsAgent(opened: Opened, axis: Axis, args: string): Promise<Outcome> {
  const { runtime } = opened
  const { id } = runtime.session
  const modes = modesIn(runtime.session)
  const request = scriptRequestFor(axis, args)
  if (!request && belongsToSession(axis)) refuseIfGuarded(opened, `Only the person can, with /${axis} in the session.`)
  const outcome = await handleUnsaved(runtime, { kind: 'command', name: axis, args })
  // Keep only the first answer. The others describe a change to the session, which is not saved.
  if (request !== 'consult') outcome.answers.splice(1)
  if (outcome.text('refuse')) return outcome
  if (request) await postRequest(runtime.project, id, request)

  const before = valueOn(modes, axis)
  const stays = axis === 'intent' ? before === 'budget' : !request
  if (stays && valueOn(modesIn(runtime.session), axis) !== before)
    warn(`Only the file changed: this session stays ${before} until the person changes it with /${axis}.`)
  return outcome
}

/** With no session a choice is only saved to a file, so the notes on what overrides it are left out. */
function textToPrint({ runtime, hasSession }: Opened, outcome: Outcome): string {
  const modes = modesIn(runtime.session)
  const omitted = hasSession || nobodyIsThere(modes) ? [] : overrideNotes(modes)
  return lines(...outcome.answers.map(({ kind, text }) => kind === 'say' && !omitted.includes(text) && text))
}

const ABOUT: Record<Axis, string> = {
  pace: 'Sets how visible the work is, and saves it for the project.',
  posture: 'Sets how readily the agent of a session asks.',
  intent: 'Sets how much the agent spends, and saves it for 24 hours.',
  coach: "Sets how much of the code in a session is the person's.",
}

const ACTIONS: Partial<Record<Axis, string[]>> = {
  intent: ['clear'],
  coach: ['pass', 'override <reason>', 'memory', 'forget'],
}

type Open = (call: Call) => Promise<Opened>

export const axisCommand = (axis: Axis, open: Open): Command => ({
  usage: `[${[...VALUES[axis], ...(ACTIONS[axis] ?? [])].join('|')}]`,
  about: `${ABOUT[axis]} With no argument, shows it. "-" reads the argument from stdin.`,
  async run(call) {
    const args = argumentText(call.args)
    const opened = await open(call)
    const { runtime } = opened
    if (runtime.host.isOff && args) fail(OFF)
    const event = { kind: 'command', name: axis, args } as const
    const action = axis === 'coach' ? firstWord(args)[0] : undefined
    const leavesSessionAlone = !args || action === 'memory' || (action === 'forget' && !opened.isGuarded)
    if (!leavesSessionAlone && !opened.hasSession && belongsToSession(axis)) {
      // A mistake in the arguments is the more useful error.
      const value = axis === 'coach' ? args.replace(/^level\s*/i, '') : args
      if (action !== 'pass' && action !== 'override' && !parseValue(axis, value)) badUsage(unknownValue(axis, value))
      badUsage(`${axis} belongs to a session. Give --session <id>, or start one with \`reins dispatch\`.`)
    }
    let outcome: Outcome
    if (leavesSessionAlone) outcome = await handleUnsaved(runtime, event)
    else if (opened.isGuarded) outcome = await applyAsAgent(opened, axis, args)
    else outcome = await runtime.handle(event)
    const modes = modesIn(runtime.session)
    const memory = action === 'memory' ? (await readMemory(runtime.project)).memory : undefined
    const json = { value: valueOn(modes, axis), source: sourceOf(modes, axis), memory }
    return printOutcome(outcome, call.flags.json ? JSON.stringify(json) : textToPrint(opened, outcome))
  },
})

export const getCommand = (open: Open): Command => ({
  usage: `<${AXES.join('|')}|may-ask>`,
  about: "Prints the bare value in force. Inside a session it is that session's.",
  async run(call) {
    const name = call.args.join(' ').toLowerCase()
    if (name !== 'may-ask' && !isAxis(name)) badUsage(`get takes one of: ${AXES.join(', ')}, may-ask.`)
    const modes = modesIn((await open(call)).runtime.session)
    const value = name === 'may-ask' ? mayAsk(modes) : inForce(modes, name)
    return report(call, value, String(value))
  },
})
