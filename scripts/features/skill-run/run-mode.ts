import * as v from 'valibot'
import { holdBehind } from '../../core/control.ts'
import type { Draft } from '../../core/draft.ts'
import { say } from '../../core/draft.ts'
import type { Signals } from '../../core/events.ts'
import { revised } from '../../core/run/run.ts'
import type { RunMode } from '../../core/run/skill.ts'
import { RUN_MODES } from '../../core/run/skill.ts'
import { inForce, mayAsk } from '../modes/in-force.ts'
import type { Modes } from '../modes/modes.ts'
import { rejectsUnsigned } from '../pace/advance.ts'
import type { Executing } from './executing.ts'
import { isExecuting } from './executing.ts'

declare module '../../core/session.ts' {
  interface Session {
    /** A skill run's mode before the last switch of modes, and before the person left. */
    runModeForUndo?: RunModeMark
    runModeForBack?: RunModeMark
  }
}

const ModeMark = v.object({ run: v.string(), mode: v.picklist(RUN_MODES) })
type RunModeMark = v.InferOutput<typeof ModeMark>

export const SKILL_FIELDS = { runModeForUndo: v.optional(ModeMark), runModeForBack: v.optional(ModeMark) }

export function followModes(draft: Draft, { before, wish, goesBack }: Signals['modes-switched']): void {
  const { modes } = draft
  const mark = goesBack === 'undo' ? draft.runModeForUndo : draft.runModeForBack
  if (modes.undo !== before.undo) draft.runModeForUndo = markRunMode(draft)
  if (modes.beforeAway !== before.beforeAway) draft.runModeForBack = markRunMode(draft)
  if (goesBack) return restoreRunMode(draft, mark)
  if (mayAsk(modes) && !mayAsk(before)) retuneRun(draft, false)
  if (wish) retuneRun(draft, wish === 'no-pauses')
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

const markRunMode = (draft: Draft): RunModeMark | undefined =>
  isExecuting(draft) ? { run: draft.run.id, mode: draft.run.skill.mode } : undefined

/** Gives a skill run the mode that it had at `mark`. One that began since follows the modes, but is never loosened. */
function restoreRunMode(draft: Draft, mark: RunModeMark | undefined): void {
  if (isExecuting(draft) && mark?.run === draft.run.id) setRunMode(draft, mark.mode)
  else retuneRun(draft, false)
}

function setRunMode(draft: Executing, mode: RunMode): void {
  const { skill } = draft.run
  if (mode === skill.mode) return
  draft.run = revised(draft.run, {
    skill: { ...skill, mode, notes: [...skill.notes, `The mode changed from ${skill.mode} to ${mode}.`] },
  })
  say(draft, `The skill run is now in ${mode} mode.`)
  if (!holdBehind(draft)) rejectsUnsigned(draft)
}
