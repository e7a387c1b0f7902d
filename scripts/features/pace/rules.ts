import * as v from 'valibot'
import { type Draft, isRunning, say, setLive } from '../../core/draft.ts'
import type { Rules } from '../../core/rules.ts'
import { dropsPauses, inForce } from '../../modes/in-force.ts'
import { endRun } from '../../run/advance.ts'
import { holdOf, noteMessage, notePlanApproved, setNextPlan, setWaiver, toIdle } from '../../run/control.ts'
import { goOn, goOnUnlessStopped } from '../../run/controls.ts'
import { paceAppliesFrom } from '../../run/guidance.ts'
import { holdInPlace, isGuided } from '../../run/holds.ts'
import { rewind } from '../../run/reopen.ts'
import { interrupt } from '../../run/stopping.ts'
import { openStep } from '../../run/tree.ts'
import { detail } from '../../text/rows.ts'

/** The agent has taken the work up again. A call that was under way, and ends late, does not count. */
function forgetInterruption(draft: Draft): void {
  if (draft.live.isWorking && !draft.live.toldToStop) draft.interruptedStep = undefined
}

export const paceRules: Rules = {
  interrupt: (draft) => interrupt(draft, 'interrupt'),
  changed: forgetInterruption,
  opened: forgetInterruption,
  // Stopping a subagent wakes the main agent, which would take over that work.
  'agents-stopped': (draft) => draft.live.toldToStop && setLive(draft, { toldToStop: 'all' }),
  rewind: (draft, { calls }) => rewind(draft, calls),
  'plan-approved'(draft) {
    noteMessage(draft)
    if (isRunning(draft) && holdOf(draft)) goOn(draft)
    notePlanApproved(draft)
  },
  'go-ahead-confirmed'(draft) {
    if (isRunning(draft) && holdOf(draft)) goOn(draft, 'yes, when asked by Reins')
  },
  'mode-approved'(draft, { choices }) {
    if (isRunning(draft) && holdOf(draft) && choices.some(dropsPauses) && !isGuided(draft)) goOnUnlessStopped(draft)
  },
  'modes-switched'(draft, { before, wish }) {
    if (wish === 'pauses') setWaiver(draft, undefined)
    const pace = inForce(draft.modes, 'pace')
    if (!isRunning(draft) || holdOf(draft) || pace === inForce(before, 'pace')) return
    const step = openStep(draft.run)
    if (step) say(draft, paceAppliesFrom(draft.run, step, pace))
  },
  reset(draft) {
    if (isRunning(draft)) endRun(draft, 'aborted')
    toIdle(draft)
    setLive(draft, { toldToStop: undefined })
  },
  action(draft, { action }) {
    // A plan that follows a skill is that skill's own, and must not replace the person's.
    if (action.kind === 'load-skill') setNextPlan(draft, 'nests')
  },
  'context-lost'(draft) {
    draft.calls = undefined
  },
  'turn-end'(draft) {
    // An aside lasts one turn, whether or not the agent closes it.
    if (draft.control.kind !== 'aside') return
    say(draft, draft.run?.asides?.at(-1)?.receipt?.map(detail))
    holdInPlace(draft, 'slowed')
  },
}

export const PaceStateSchema = v.object({
  /** The ids of the phase tool's calls so far. If a resumed conversation lacks some, it has been rewound. */
  calls: v.optional(v.array(v.string())),
  /** The id of the step that the person has cut short, until the agent takes it up again. */
  interruptedStep: v.optional(v.string()),
})
export type PaceState = v.InferOutput<typeof PaceStateSchema>
