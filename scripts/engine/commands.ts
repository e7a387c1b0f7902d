import { type Axis, parseValue, setting } from '../modes/axes.ts'
import { quoted } from '../text/plain.ts'
import { heldNotice } from '../view/holds.ts'
import { currentAndOptions, unknownValue } from '../view/modes.ts'
import { statusText } from '../view/status.ts'
import { isRunning, type Running } from './advance.ts'
import { choose, reset, undo } from './choose.ts'
import { abort, explain, goOn, namedStep, running, skip, waivePauses } from './controls.ts'
import { type Draft, emit, refuseUsage, say } from './draft.ts'
import type { CommandName } from './events.ts'

type Handler = (draft: Draft, args: string) => void

const CONTROLS = {
  continue: (draft, args) => proceed(running(draft), args),
  skip: (draft, args) => {
    if (skip(running(draft), args)) wake(draft)
  },
  explain,
  abort: (draft) => abort(running(draft)),
} satisfies Record<string, Handler>

const SUBCOMMANDS: Record<string, Handler> = { reset, undo, ...CONTROLS }

const HANDLERS: Record<CommandName, Handler> = {
  pace: (draft, args) => axisCommand(draft, 'pace', args),
  reins,
  ...CONTROLS,
}

export const runCommand = (draft: Draft, name: CommandName, args: string): void => HANDLERS[name](draft, args)

function axisCommand(draft: Draft, axis: Axis, args: string): void {
  const value = parseValue(axis, args)
  const stillHeld = isRunning(draft) && draft.hold ? heldNotice(draft.run, draft.hold) : undefined
  if (args && !value) refuseUsage(unknownValue(axis, args) + (stillHeld ? `\n${stillHeld}` : ''))
  if (value) choose(draft, [setting(axis, value)], { save: [axis] })
  else say(draft, currentAndOptions(draft.modes, axis))
  if (stillHeld) say(draft, stillHeld)
}

function reins(draft: Draft, args: string): void {
  if (!args) return say(draft, statusText(draft))
  const [first = '', ...rest] = args.split(/\s+/)
  const name = first.toLowerCase()
  const handler = Object.hasOwn(SUBCOMMANDS, name) ? SUBCOMMANDS[name] : undefined
  if (!handler) refuseUsage(`/reins does not know ${quoted(first)}. It takes: ${Object.keys(SUBCOMMANDS).join(', ')}.`)
  handler(draft, rest.join(' '))
}

function proceed(draft: Running, args: string): void {
  const isStopped = draft.hold !== undefined || !draft.live.isWorking
  if (/^all$/i.test(args)) waivePauses(draft)
  else if (args) waivePauses(draft, namedStep(draft, args.replace(/^(?:to|through) +/i, '')))
  if (isStopped) {
    goOn(draft)
    wake(draft)
  } else if (!args) say(draft, 'Nothing is held: the agent is still working.')
}

const wake = (draft: Draft): void => emit(draft, { kind: 'wake', text: 'Continue.' })
