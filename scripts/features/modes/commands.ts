import type { Axis } from '../../core/axes.ts'
import { parseValue, setting } from '../../core/axes.ts'
import type { Draft } from '../../core/draft.ts'
import { refuse, refuseUsage, say } from '../../core/draft.ts'
import type { Handler } from '../../core/rules.ts'
import { choose, obstacleTo } from './choose.ts'
import { approveCommand, saveCommand } from './defaults.ts'
import { away, back, careful, clearIntent, reset, undo } from './presets.ts'
import { currentAndOptions, unknownValue } from './texts.ts'

export function axisCommand(draft: Draft, axis: Axis, args: string): void {
  if (!args) return say(draft, currentAndOptions(draft.modes, axis))
  const choice = setting(axis, parseValue(axis, args) ?? refuseUsage(unknownValue(axis, args)))
  const obstacle = obstacleTo(draft, choice)
  if (obstacle) refuse(obstacle)
  choose(draft, [choice], { save: [axis] })
}

export const MODE_COMMANDS = {
  pace: (draft, args) => axisCommand(draft, 'pace', args),
  posture: (draft, args) => axisCommand(draft, 'posture', args),
  intent: (draft, args) => (/^clear$/i.test(args) ? clearIntent(draft) : axisCommand(draft, 'intent', args)),
} satisfies Record<string, Handler>

function yes(draft: Draft): void {
  const choices = draft.offer ?? refuse('No mode is on offer. /reins shows them all.')
  draft.offer = undefined
  choose(draft, choices)
}

export const MODE_SUBCOMMANDS: Record<string, Handler> = {
  careful,
  away,
  back,
  undo,
  reset,
  yes,
  save: saveCommand,
  approve: approveCommand,
}
