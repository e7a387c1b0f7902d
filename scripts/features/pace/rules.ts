import * as v from 'valibot'
import { afterMessage, holdOf, IDLE, withWaiver } from '../../core/control.ts'
import { isRunning, say } from '../../core/draft.ts'
import type { Rules } from '../../core/rules.ts'
import type { Step } from '../../core/run/run.ts'
import { openStep } from '../../core/run/tree.ts'
import { dropsPauses, inForce } from '../modes/in-force.ts'
import { endRun } from './advance.ts'
import { goOn, goOnUnlessStopped } from './controls.ts'
import { paceAppliesFrom } from './guidance.ts'
import { holdInPlace, isGuided } from './holds.ts'
import { rewind } from './interruptions.ts'

declare module '../../core/events.ts' {
  interface PersonEvents {
    /** The person said yes when asked whether their reply had been a go-ahead. */
    'go-ahead-confirmed': Bare
  }
  interface Signals {
    /** A run is about to take the place of the last one. */
    'run-beginning': Bare
    'run-ended': Bare
    'step-opened': Bare
    /** The agent has sent a plan, and nothing of it is open yet. `before` is the steps as they were. */
    planned: { before: Step[] }
  }
}

export const paceRules: Rules = {
  interrupt: (draft) => holdInPlace(draft, 'interrupt'),
  rewind: (draft, { calls }) => rewind(draft, calls),
  'plan-approved'(draft) {
    draft.control = afterMessage(draft.control)
    if (isRunning(draft) && holdOf(draft)) goOn(draft)
    if (draft.control.kind === 'idle' || draft.control.kind === 'working')
      draft.control = { ...draft.control, isPlanApproved: true }
  },
  'go-ahead-confirmed'(draft) {
    if (isRunning(draft) && holdOf(draft)) goOn(draft, 'yes, when asked by Reins')
  },
  'mode-approved'(draft, { choices }) {
    if (isRunning(draft) && holdOf(draft) && choices.some(dropsPauses) && !isGuided(draft)) goOnUnlessStopped(draft)
  },
  'modes-switched'(draft, { before, wish }) {
    if (wish === 'pauses') draft.control = withWaiver(draft.control, undefined)
    const pace = inForce(draft.modes, 'pace')
    if (!isRunning(draft) || holdOf(draft) || pace === inForce(before, 'pace')) return
    const step = openStep(draft.run)
    if (step) say(draft, paceAppliesFrom(draft.run, step, pace))
  },
  reset(draft) {
    if (isRunning(draft)) endRun(draft, 'aborted')
    draft.control = IDLE
  },
  action(draft, { action }) {
    // A plan that follows a skill is that skill's own, and must not replace the person's.
    if (action.kind === 'load-skill' && draft.control.kind === 'working')
      draft.control = { ...draft.control, nextPlan: 'nests' }
  },
  'context-lost'(draft) {
    draft.calls = undefined
  },
  'turn-end'(draft) {
    // An aside lasts one turn, whether or not the agent closes it.
    if (draft.control.kind === 'aside') holdInPlace(draft, 'slowed')
  },
}

export const PACE_FIELDS = { calls: v.optional(v.array(v.string())) }
