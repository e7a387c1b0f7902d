import { RUN_MODES, type RunMode } from '../modes/axes.ts'
import { inForce, type Modes, mayAsk } from '../modes/modes.ts'
import { rejectsUnsigned } from './advance.ts'
import { endWaiver, holdBehind, holdOf } from './control.ts'
import { paceAppliesFrom } from './guidance.ts'
import {
  type Draft,
  type EarlierMode,
  type Executing,
  isByPerson,
  isExecuting,
  isRunning,
  type PersonsDraft,
  say,
} from './machine.ts'
import { reviseSkill } from './run.ts'
import { openStep } from './steps.ts'

/** A switch of modes. `wish` is what was asked for. With `goesBack` the person asked for an earlier state of things. */
export interface ModeSwitch {
  before: Modes
  wish?: 'pauses' | 'no-pauses'
  goesBack?: 'undo' | 'back'
}

export function followModes(draft: Draft, { before, wish, goesBack }: ModeSwitch): void {
  const { modes } = draft
  if (wish === 'pauses') endWaiver(draft)
  const pace = inForce(modes, 'pace')
  const step = isRunning(draft) && !holdOf(draft) && pace !== inForce(before, 'pace') && openStep(draft.run)
  if (draft.run && step) say(draft, paceAppliesFrom(draft.run, step, pace))

  const earlier = goesBack === 'undo' ? draft.runModeForUndo : draft.runModeForBack
  if (modes.undo !== before.undo) draft.runModeForUndo = currentRunMode(draft)
  if (modes.beforeAway !== before.beforeAway) draft.runModeForBack = currentRunMode(draft)
  if (goesBack && isByPerson(draft)) return restoreRunMode(draft, earlier)
  if (mayAsk(modes) && !mayAsk(before)) retuneRun(draft, false)
  if (wish) retuneRun(draft, wish === 'no-pauses' && isByPerson(draft))
}

export const defaultRunMode = (modes: Modes): RunMode =>
  inForce(modes, 'pace') === 'guided' ? 'guided' : mayAsk(modes) ? 'assisted' : 'auto'

/** A skill run follows a change of modes. Only a wish for fewer pauses can loosen it. */
function retuneRun(draft: Draft, mayLoosen: boolean): void {
  if (!isExecuting(draft)) return
  const mode = defaultRunMode(draft.modes)
  const stricterBy = RUN_MODES.indexOf(mode) - RUN_MODES.indexOf(draft.run.skill.mode)
  if (mayLoosen ? stricterBy < 0 : stricterBy > 0) setRunMode(draft, mode)
}

const currentRunMode = (draft: Draft): EarlierMode | undefined =>
  isExecuting(draft) ? { run: draft.run.id, mode: draft.run.skill.mode } : undefined

/** Gives a skill run the mode that it had at `earlier`. One that began since follows the modes, but is never loosened. */
function restoreRunMode(draft: PersonsDraft, earlier: EarlierMode | undefined): void {
  if (isExecuting(draft) && earlier?.run === draft.run.id) setRunMode(draft, earlier.mode)
  else retuneRun(draft, false)
}

function setRunMode(draft: Executing, mode: RunMode): void {
  const { skill } = draft.run
  if (mode === skill.mode) return
  draft.run = reviseSkill(draft.run, {
    mode,
    notes: [...skill.notes, `The mode changed from ${skill.mode} to ${mode}.`],
  })
  say(draft, `The skill run is now in ${mode} mode.`)
  if (!holdBehind(draft)) rejectsUnsigned(draft)
}
