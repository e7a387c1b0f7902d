import { inForce, mayAsk } from '../modes/in-force.ts'
import type { Modes } from '../modes/modes.ts'
import { revised } from '../run/run.ts'
import { RUN_MODES, type RunMode } from '../run/skill.ts'
import { type Executing, isExecuting, rejectsUnsigned } from './advance.ts'
import { type Draft, say } from './draft.ts'
import type { RunModeMark } from './session.ts'

export const defaultRunMode = (modes: Modes): RunMode =>
  inForce(modes, 'pace') === 'guided' ? 'guided' : mayAsk(modes) ? 'assisted' : 'auto'

/** A skill run follows a change of modes. Only a wish for fewer pauses can loosen it. */
export function retuneRun(draft: Draft, mayLoosen: boolean): void {
  if (!isExecuting(draft)) return
  const mode = defaultRunMode(draft.modes)
  const stricterBy = RUN_MODES.indexOf(mode) - RUN_MODES.indexOf(draft.run.skill.mode)
  if (mayLoosen ? stricterBy < 0 : stricterBy > 0) setRunMode(draft, mode)
}

export const markRunMode = (draft: Draft): RunModeMark | undefined =>
  isExecuting(draft) ? { run: draft.run.id, mode: draft.run.skill.mode } : undefined

/** Gives a skill run the mode that it had at `mark`. One that began since follows the modes, but is never loosened. */
export function restoreRunMode(draft: Draft, mark: RunModeMark | undefined): void {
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
  if (!draft.hold) rejectsUnsigned(draft)
}
