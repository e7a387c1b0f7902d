import * as v from 'valibot'
import { type Draft, isRunning, type Running, say } from '../core/draft.ts'
import type { Signals } from '../core/events.ts'
import type { SkillRequest } from '../features/skill-run/arguments.ts'
import { RUN_MODES, type RunMode } from '../modes/axes.ts'
import { inForce, mayAsk } from '../modes/in-force.ts'
import type { Modes } from '../modes/modes.ts'
import { rejectsUnsigned } from './advance.ts'
import { holdBehind } from './control.ts'
import { isSkillRun, revised, type SkillRun } from './run.ts'

const EarlierModeSchema = v.object({ run: v.string(), mode: v.picklist(RUN_MODES) })
type EarlierMode = v.InferOutput<typeof EarlierModeSchema>

export const SkillRunStateSchema = v.object({
  /** A skill run's mode before the last switch of modes, and before the person left. */
  runModeForUndo: v.optional(EarlierModeSchema),
  runModeForBack: v.optional(EarlierModeSchema),
  /** A request that waits for the person to pick a workflow. */
  workflowChoice: v.optional(v.custom<{ request: SkillRequest; titles: string[] }>(Boolean)),
  /** The run whose file a compaction has taken from the agent. */
  compactedRun: v.optional(v.string()),
  /** The last plan that was asked for had every box ticked already. */
  hadNothingToDo: v.optional(v.boolean()),
})
export type SkillRunState = v.InferOutput<typeof SkillRunStateSchema>

export function followModes(draft: Draft, { before, wish, goesBack }: Signals['modes-switched']): void {
  const { modes } = draft
  const earlier = goesBack === 'undo' ? draft.runModeForUndo : draft.runModeForBack
  if (modes.undo !== before.undo) draft.runModeForUndo = currentRunMode(draft)
  if (modes.beforeAway !== before.beforeAway) draft.runModeForBack = currentRunMode(draft)
  if (goesBack) return restoreRunMode(draft, earlier)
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

const currentRunMode = (draft: Draft): EarlierMode | undefined =>
  isExecuting(draft) ? { run: draft.run.id, mode: draft.run.skill.mode } : undefined

/** Gives a skill run the mode that it had at `earlier`. One that began since follows the modes, but is never loosened. */
function restoreRunMode(draft: Draft, earlier: EarlierMode | undefined): void {
  if (isExecuting(draft) && earlier?.run === draft.run.id) setRunMode(draft, earlier.mode)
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

/** A draft whose run is a skill's. */
export type Executing = Running & { run: SkillRun }

export const isExecuting = (draft: Draft): draft is Executing => isRunning(draft) && isSkillRun(draft.run)
