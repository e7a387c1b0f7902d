import { AXES, type Axis, DEFAULTS, type Setting, setting } from '../modes/axes.ts'
import { inForce } from '../modes/in-force.ts'
import { type Choice, type Modes, valueOn, withChoices } from '../modes/modes.ts'
import { openStep } from '../run/tree.ts'
import { confirmation, overrideNotes } from '../view/modes.ts'
import { paceAppliesFrom } from '../view/standing.ts'
import { endRun, isRunning } from './advance.ts'
import { type Draft, emit, refuse, say } from './draft.ts'

/** Makes choices for this session and confirms them. The project's files get those whose axis is in `save`. */
export function choose(draft: Draft, choices: Choice[], { save = [] as Axis[] } = {}): void {
  for (const choice of choices) confirm(draft, choice, save.includes(choice.axis))
  const undo = {
    chosen: draft.modes.chosen,
    saved: save.filter((axis) => choices.some((choice) => choice.axis === axis)),
  }
  switchModes(draft, { ...draft.modes, chosen: withChoices(draft.modes.chosen, choices), undo })
  if (choices.some(({ value }) => value === 'guided')) draft.pass = undefined
}

/** Every switch of modes ends here, where its consequences are drawn. */
export function switchModes(draft: Draft, modes: Modes): void {
  const before = draft.modes
  draft.modes = modes
  const pace = inForce(modes, 'pace')
  const step = isRunning(draft) && !draft.hold ? openStep(draft.run) : undefined
  if (step && draft.run && pace !== inForce(before, 'pace')) say(draft, paceAppliesFrom(draft.run, step, pace))
  for (const note of overrideNotes(modes)) say(draft, note)
}

/** The way out of anything. It touches no shared file. */
export function reset(draft: Draft): void {
  if (isRunning(draft)) endRun(draft, 'aborted')
  const chosen = AXES.map((axis): Choice => ({ ...setting(axis, DEFAULTS[axis]), pinned: true }))
  say(draft, 'Reins reset: no run, no hold, and every mode at its default for this session. No file was changed.')
  switchModes(draft, { chosen, given: draft.modes.given, undo: { chosen: draft.modes.chosen, saved: [] } })
}

/** Sets the values from before the last switch again, in the files too if that switch was saved. */
export function undo(draft: Draft): void {
  const before = draft.modes
  if (!before.undo) refuse('There is no switch to undo.')
  const { chosen, saved } = before.undo
  const modes = { ...before, chosen, undo: { chosen: before.chosen, saved } }
  const changed = AXES.filter((axis) => valueOn(modes, axis) !== valueOn(before, axis))
  for (const axis of changed) confirm(draft, setting(axis, valueOn(modes, axis)), saved.includes(axis))
  if (!changed.length) say(draft, 'Undone. Every mode has the value that it had.')
  switchModes(draft, modes)
}

function confirm(draft: Draft, choice: Setting, isSaved: boolean): void {
  const text = confirmation(choice)
  if (isSaved && choice.axis === 'pace') emit(draft, { kind: 'save-pace', pace: choice.value, confirmation: text })
  else say(draft, text)
}
