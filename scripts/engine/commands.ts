import { NO_MEMORY } from '../coach/memory.ts'
import { type Axis, parseValue, setting } from '../modes/axes.ts'
import { firstWord, lines, quoted } from '../text/plain.ts'
import { greeting, memoryText } from '../view/coach.ts'
import { heldNotice } from '../view/holds.ts'
import { currentAndOptions, unknownValue } from '../view/modes.ts'
import { statusText } from '../view/status.ts'
import { isRunning, type Running } from './advance.ts'
import { choose, obstacleTo } from './choose.ts'
import { override, pass } from './coach-commands.ts'
import { abort, explain, goOn, namedStep, running, skip, waivePauses } from './controls.ts'
import { type Draft, emit, refuse, refuseUsage, say } from './draft.ts'
import type { CommandName } from './events.ts'
import { away, back, careful, clearIntent, reset, undo } from './presets.ts'
import { parseSkillArguments } from './skill-arguments.ts'
import { requestSkill } from './skill-start.ts'
import { report } from './stop.ts'

type Handler = (draft: Draft, args: string) => void

const CONTROLS = {
  continue: (draft, args) => proceed(running(draft), args),
  skip: (draft, args) => {
    if (skip(running(draft), args)) wake(draft)
  },
  explain,
  abort: (draft) => abort(running(draft)),
} satisfies Record<string, Handler>

const SUBCOMMANDS: Record<string, Handler> = {
  careful: keepingHold(careful),
  away: keepingHold(away),
  back: keepingHold(back),
  undo: keepingHold(undo),
  reset,
  decisions: (draft) => emit(draft, { kind: 'show-log' }),
  ...CONTROLS,
}

const HANDLERS: Record<CommandName, Handler> = {
  pace: keepingHold((draft, args) => axisCommand(draft, 'pace', args)),
  posture: keepingHold((draft, args) => axisCommand(draft, 'posture', args)),
  intent: keepingHold((draft, args) =>
    /^clear$/i.test(args) ? clearIntent(draft) : axisCommand(draft, 'intent', args),
  ),
  coach: keepingHold(coach),
  'run-skill': (draft, args) => requestSkill(draft, parseSkillArguments(args)),
  reins,
  ...CONTROLS,
}

export function runCommand(draft: Draft, name: CommandName, args: string): void {
  const wasRunning = isRunning(draft)
  HANDLERS[name](draft, args)
  // No turn follows to carry the summary of a skill run that a command has ended.
  const isLastWord =
    wasRunning && draft.run?.ended && draft.run.skill && !draft.effects.some(({ kind }) => kind === 'wake')
  if (isLastWord) report(draft, 'say')
}

/** No mode command releases a hold, and each says so. */
function keepingHold(handler: Handler): Handler {
  return (draft, args) => {
    handler(draft, args)
    if (draft.run && draft.hold) say(draft, heldNotice(draft.run, draft.hold))
  }
}

function axisCommand(draft: Draft, axis: Axis, args: string): void {
  if (!args) return say(draft, currentAndOptions(draft.modes, axis))
  const stillHeld = draft.run && draft.hold && heldNotice(draft.run, draft.hold)
  const choice = setting(axis, parseValue(axis, args) ?? refuseUsage(lines(unknownValue(axis, args), stillHeld)))
  const obstacle = obstacleTo(draft, choice)
  if (obstacle) refuse(obstacle)
  choose(draft, [choice], { save: [axis] })
}

const COACH_COMMANDS: Record<string, Handler> = {
  pass,
  override,
  memory: (draft) => say(draft, memoryText(draft.live.memory ?? NO_MEMORY)),
  forget(draft, args) {
    if (!/^(?:all|everything|it|it all|me|(?:the |my )?memory)?$/i.test(args))
      refuseUsage('Nothing is deleted: /coach forget takes no argument, and deletes the whole memory.')
    emit(draft, { kind: 'forget' })
  },
}

function subcommand(table: Record<string, Handler>, args: string): [Handler | undefined, string] {
  const [first, rest] = firstWord(args)
  return [Object.hasOwn(table, first) ? table[first] : undefined, rest]
}

function coach(draft: Draft, args: string): void {
  const [handler, rest] = subcommand(COACH_COMMANDS, args)
  if (handler) return handler(draft, rest)
  const hello = args ? undefined : greeting(draft.live.memory)
  if (hello) say(draft, hello)
  axisCommand(draft, 'coach', args.replace(/^level\s*/i, ''))
  if (!args) say(draft, 'Also: /coach pass, /coach override <reason>, /coach memory, /coach forget.')
}

function reins(draft: Draft, args: string): void {
  if (!args) return say(draft, statusText(draft))
  const [handler, rest] = subcommand(SUBCOMMANDS, args)
  if (!handler) refuseUsage(`/reins does not know ${quoted(args)}. It takes: ${Object.keys(SUBCOMMANDS).join(', ')}.`)
  handler(draft, rest)
}

function proceed(draft: Running, args: string): void {
  const isStopped = draft.hold !== undefined || !draft.live.isWorking
  if (/^all$/i.test(args)) waivePauses(draft)
  else if (args) waivePauses(draft, namedStep(draft, args.replace(/^(?:to|through) +/i, '')))
  if (isStopped) {
    goOn(draft, `/continue ${args}`)
    wake(draft)
  } else if (!args) say(draft, 'Nothing is held: the agent is still working.')
}

const wake = (draft: Draft): void => emit(draft, { kind: 'wake', text: 'Continue.' })
