import { inForce, mayAsk } from '../modes/in-force.ts'
import type { Modes } from '../modes/modes.ts'
import { revised } from '../run/run.ts'
import { RUN_MODES, type RunMode } from '../run/skill.ts'
import { isExecuting, rejectsUnsigned } from './advance.ts'
import { type Draft, say } from './draft.ts'

export const defaultRunMode = (modes: Modes): RunMode =>
  inForce(modes, 'pace') === 'guided' ? 'guided' : mayAsk(modes) ? 'assisted' : 'auto'

/** A skill run follows a change of modes. Only a wish for fewer pauses can loosen it. */
export function retuneRun(draft: Draft, mayLoosen: boolean): void {
  if (!isExecuting(draft)) return
  const { skill } = draft.run
  const mode = defaultRunMode(draft.modes)
  const stricterBy = RUN_MODES.indexOf(mode) - RUN_MODES.indexOf(skill.mode)
  if (mayLoosen ? stricterBy >= 0 : stricterBy <= 0) return
  draft.run = revised(draft.run, {
    skill: { ...skill, mode, notes: [...skill.notes, `The mode changed from ${skill.mode} to ${mode}.`] },
  })
  say(draft, `The skill run is now in ${mode} mode.`)
  if (!draft.hold) rejectsUnsigned(draft)
}
