import { type Draft, emit, reject, rejectUsage, say } from '../../core/draft.ts'
import type { Handler } from '../../core/rules.ts'
import { AXES, type Axis, DEFAULTS, parseValue, setting } from '../../modes/axes.ts'
import { isAllowed } from '../../modes/defaults-file.ts'
import { checkOf } from '../../modes/in-force.ts'
import { type Choice, valueOn, without } from '../../modes/modes.ts'
import { currentAndOptions, named, unknownValue } from '../../modes/texts.ts'
import { holdOf } from '../../run/control.ts'
import { offersRevertInstead } from '../receipts/revert-requests.ts'
import { back, choose, confirmChanges, obstacleTo, switchModes } from './choose.ts'

export function axisCommand(draft: Draft, axis: Axis, args: string): void {
  if (!args) return say(draft, currentAndOptions(draft.modes, axis))
  const choice = setting(axis, parseValue(axis, args) ?? rejectUsage(unknownValue(axis, args)))
  const obstacle = obstacleTo(draft, choice)
  if (obstacle) reject(obstacle)
  choose(draft, [choice], { save: [axis] })
}

export const MODE_COMMANDS = {
  pace: (draft, args) => axisCommand(draft, 'pace', args),
  posture: (draft, args) => axisCommand(draft, 'posture', args),
  intent: (draft, args) => (/^clear$/i.test(args) ? clearIntent(draft) : axisCommand(draft, 'intent', args)),
} satisfies Record<string, Handler>

function yes(draft: Draft): void {
  const choices = draft.offer ?? reject('No mode is on offer. /reins shows them all.')
  draft.offer = undefined
  choose(draft, choices)
}

const careful = (draft: Draft): void => choose(draft, [setting('pace', 'guided'), setting('posture', 'consult')])

function away(draft: Draft): void {
  choose(draft, [setting('pace', 'autopilot'), setting('posture', 'headless')])
  if (holdOf(draft)) say(draft, 'No work is done while the run is held, so reply before you go.')
}

/** Ends any run or hold, and puts every mode at its default for this session. It touches no shared file. */
function reset(draft: Draft): void {
  draft.raise({ kind: 'reset' })
  const chosen = AXES.map((axis): Choice => ({ ...setting(axis, DEFAULTS[axis]), pinned: true }))
  say(
    draft,
    'Reins reset: no run, no hold, and every mode at its default for this session. No shared file was changed.',
    (draft.modes.configured.project || draft.modes.configured.user) &&
      'That lasts for this one session: the saved defaults apply again in the next. /reins off turns Reins off in this project.',
  )
  switchModes(draft, { chosen, configured: draft.modes.configured, undo: { chosen: draft.modes.chosen, saved: [] } })
}

/** After this many prompts, a person who says "undo" means the work. */
export const UNDO_PROMPTS = 3

/** Takes back the last switch. A file that the switch wrote gets back its own earlier value, which may differ. */
function undo(draft: Draft): void {
  const before = draft.modes
  if ((!before.undo || draft.promptsSinceSwitch === UNDO_PROMPTS) && offersRevertInstead(draft)) return
  if (!before.undo) reject('There is no switch to undo.')
  if (draft.promptsSinceSwitch === UNDO_PROMPTS)
    reject(
      'Nothing changed: /reins undo takes back a switch of mode that was just made. /reins revert takes back a phase, and /pace sets the pace.',
    )
  const { chosen, saved, configured = {} } = before.undo
  const files = {
    ...(saved.includes('pace') && { savedPace: configured.savedPace }),
    ...(saved.includes('intent') && { intent: configured.intent, budgetUntil: configured.budgetUntil }),
  }
  if (saved.includes('pace'))
    emit(draft, { kind: 'save-pace', pace: configured.savedPace ?? configured.pace ?? DEFAULTS.pace })
  if (saved.includes('intent')) emit(draft, { kind: 'save-intent', intent: configured.intent })
  const modes = {
    ...before,
    chosen,
    configured: { ...before.configured, ...files },
    undo: { chosen: before.chosen, saved, configured: before.configured },
  }
  confirmChanges(draft, modes)
  switchModes(draft, modes, { goesBack: 'undo' })
}

function clearIntent(draft: Draft): void {
  const { chosen, configured } = draft.modes
  emit(draft, { kind: 'save-intent', confirmation: 'Intent cleared. It is fast until you choose another.' })
  switchModes(draft, {
    ...draft.modes,
    chosen: without(chosen, 'intent'),
    configured: { ...configured, intent: undefined, budgetUntil: undefined },
    undo: { chosen, saved: ['intent'], configured },
  })
}

function saveCommand(draft: Draft, args: string): void {
  if (!/^(?:project|user)?$/i.test(args))
    rejectUsage('/reins save writes your own defaults, and /reins save project those of the project.')
  const scope = /project/i.test(args) ? 'project' : 'user'
  const now = (['pace', 'posture', 'coach'] as const).map((axis) => setting(axis, valueOn(draft.modes, axis)))
  const changed = now.filter(({ axis, value }) => value !== DEFAULTS[axis])
  const left = changed.filter(({ axis, value }) => !isAllowed(scope, axis, value))
  const values = Object.fromEntries(
    now.map((each) => [each.axis, changed.includes(each) && !left.includes(each) ? each.value : undefined]),
  )
  // A project's check was approved for that project alone, so it is never copied to the user's defaults.
  const check = scope === 'project' ? checkOf(draft) : (draft.check ?? draft.modes.configured.user?.check) || undefined
  emit(draft, { kind: 'save-defaults', scope, values: { ...values, check } })
  if (left.length)
    say(
      draft,
      `Not saved: ${named(left)}. ${scope === 'project' ? 'A project can only ask for more oversight.' : 'No file can make a session headless.'}`,
    )
}

function approveCommand(draft: Draft): void {
  const { configured } = draft.modes
  const check = configured.unapprovedCheck ?? reject('No check is waiting for your approval.')
  draft.modes = {
    ...draft.modes,
    configured: { ...configured, project: { ...configured.project, check }, unapprovedCheck: undefined },
  }
  emit(draft, { kind: 'approve-check', check })
}

export const MODE_SUBCOMMANDS: Record<string, Handler> = {
  careful,
  away,
  back,
  undo,
  reset,
  yes,
  off: (draft) => emit(draft, { kind: 'switch', isOff: true }),
  on: (draft) => emit(draft, { kind: 'switch', isOff: false }),
  save: saveCommand,
  approve: approveCommand,
}
