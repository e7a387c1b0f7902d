import { AXES, type Axis, type Setting, setting } from '../modes/axes.ts'
import { dropsPauses, inForce, mayAsk } from '../modes/in-force.ts'
import { type Choice, choiceOn, type Modes, valueOn, withChoices } from '../modes/modes.ts'
import { openStep } from '../run/tree.ts'
import { confirmation, overrideNotes } from '../view/modes.ts'
import { paceAppliesFrom } from '../view/standing.ts'
import { isRunning } from './advance.ts'
import { changeLevel } from './coach-commands.ts'
import { type Draft, emit, say } from './draft.ts'
import { markRunMode, restoreRunMode, retuneRun } from './run-mode.ts'
import type { RunModeMark } from './session.ts'

const NEVER_PROMPTS = ['bypassPermissions', 'dontAsk']
const SILENT_AGAIN = 'Your earlier choice not to be asked applies again. /posture watch ends it.'
const MAY_STALL =
  'Permission prompts can still stall the work. Allow what it needs first, with /permissions or another permission mode.'

/** Why a choice cannot be made, if it cannot. */
export function obstacleTo({ modes }: Draft, { axis, value }: Setting): string | undefined {
  const current = choiceOn(modes, axis)
  if (axis !== 'intent' || !current || current.pinned || current.value === value) return undefined
  return `Intent is fixed at ${current.value} for this session. Run /intent clear first, then choose again.`
}

/** Makes choices for this session and confirms them. The project's files get those whose axis is in `save`. */
export function choose(draft: Draft, choices: Choice[], { save = [] as Axis[] } = {}): void {
  const { chosen, given } = draft.modes
  const has = (wanted: Setting['value']) => choices.some(({ value }) => value === wanted)
  for (const choice of choices) confirm(draft, choice, save.includes(choice.axis))
  const saved = save.filter((axis) => choices.some((choice) => choice.axis === axis))
  const isLeaving = has('headless') && valueOn(draft.modes, 'posture') !== 'headless'
  const beforeAway = isLeaving ? chosen : draft.modes.beforeAway
  const pace = saved.includes('pace') ? choices.find((choice) => choice.axis === 'pace') : undefined
  const couldAsk = mayAsk(draft.modes)
  switchModes(draft, {
    chosen: withChoices(chosen, choices),
    given: pace ? { ...given, savedPace: pace.value } : given,
    beforeAway,
    undo: { chosen, saved, given },
  })
  if (couldAsk && !mayAsk(draft.modes) && !has('headless') && !has('autonomous')) say(draft, SILENT_AGAIN)
  if (has('guided')) draft.pass = undefined
  if (has('guided') || choices.some(dropsPauses)) retuneRun(draft, !has('guided'))
  if (has('headless') && !NEVER_PROMPTS.includes(draft.live.permissionMode ?? '')) say(draft, MAY_STALL)
}

function confirm(draft: Draft, choice: Setting, isSaved: boolean): void {
  const text = confirmation(choice)
  if (isSaved && choice.axis === 'pace') emit(draft, { kind: 'save-pace', pace: choice.value, confirmation: text })
  else if (isSaved && choice.axis === 'intent')
    emit(draft, { kind: 'save-intent', intent: choice.value, confirmation: text })
  else say(draft, text)
}

/** Confirms each axis on which `modes` differs from the modes of now. */
export function confirmChanges(draft: Draft, modes: Modes): void {
  const changed = AXES.filter((axis) => valueOn(modes, axis) !== valueOn(draft.modes, axis))
  for (const axis of changed) say(draft, confirmation(setting(axis, valueOn(modes, axis))))
  if (!changed.length) say(draft, 'Every mode already has the value that it had before.')
}

/** Every switch of modes ends here, where its consequences are drawn. With `goesBack`, a skill run goes back too. */
export function switchModes(draft: Draft, modes: Modes, goesBack?: { to: RunModeMark | undefined }): void {
  const before = draft.modes
  if (modes.undo !== before.undo) draft.runModeForUndo = markRunMode(draft)
  if (modes.beforeAway !== before.beforeAway) draft.runModeForBack = markRunMode(draft)
  draft.modes = modes
  if (inForce(modes, 'coach') !== inForce(before, 'coach'))
    changeLevel(draft, inForce(before, 'coach'), inForce(modes, 'coach'))
  const pace = inForce(modes, 'pace')
  const step = isRunning(draft) && !draft.hold ? openStep(draft.run) : undefined
  if (step && draft.run && pace !== inForce(before, 'pace')) say(draft, paceAppliesFrom(draft.run, step, pace))
  if (goesBack) restoreRunMode(draft, goesBack.to)
  else if (mayAsk(modes) && !mayAsk(before)) retuneRun(draft, false)
  for (const note of overrideNotes(modes)) say(draft, note)
}
