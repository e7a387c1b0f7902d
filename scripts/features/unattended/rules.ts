import * as v from 'valibot'
import { type Draft, reject, setLive } from '../../core/draft.ts'
import type { Rules } from '../../core/rules.ts'
import { MAX_STEPS } from '../../extract/skill.ts'
import { mayAsk } from '../../modes/in-force.ts'
import { holdOf } from '../../run/control.ts'
import { activeRun, type Step, versionOf } from '../../run/run.ts'
import { StepSchema } from '../../run/schema.ts'
import { AwaySchema, comeBack, trackAway } from './away.ts'
import { LogEntrySchema, type ParkedEntry } from './decision-log.ts'
import { parkQuestions, useDecideTool } from './decisions.ts'
import { LimitSchema, noteCost } from './limits.ts'
import { forgetDenials, noteChange, parkPermission } from './permissions.ts'
import { afterError, cancelRetry, retry } from './retry.ts'
import { hearAnswer, hearStop } from './stop.ts'

const NOBODY_TO_APPROVE =
  'Refused: plan mode ends in an approval, and the person is not available to give one. Plan in your reply, and go on with the work.'

/**
 * After an interrupt, a "stop" or a rewind the person may have dropped the work, so the agent is not sent back to the run until
 * it has changed.
 */
function stopNudging(draft: Draft): void {
  if (!holdOf(draft)) draft.nudgedAt = activeRun(draft)?.revision
}

export const unattendedStateRules: Rules = {
  decide: (draft, { input }) => useDecideTool(draft, input),
  'cut-short'(draft, event) {
    trackAway(draft)
    afterError(draft, event)
  },
  waited: retry,
  'modes-switched': comeBack,
  spent: noteCost,
  command: (draft, { name, args }) => (name !== 'reins' || args.trim()) && cancelRetry(draft),
  reset(draft) {
    draft.limits = undefined
  },
  'run-beginning'(draft) {
    const { run, reported, earlierSteps = [] } = draft
    if (run?.ended && !run.skill && versionOf(run) !== reported)
      draft.earlierSteps = [...earlierSteps, ...run.steps].slice(-MAX_STEPS)
    draft.nudgedAt = undefined
  },
  'run-ended'(draft) {
    // The person watched this one, so a later report need not repeat it.
    if (draft.run && !draft.run.skill && mayAsk(draft.modes)) draft.reported = versionOf(draft.run)
  },
}

export const unattendedRules: Rules = {
  prompt: cancelRetry,
  action(draft, { action }) {
    setLive(draft, { failures: 0 })
    if (action.kind === 'ask-person') parkQuestions(draft, action.questions)
    if (action.kind === 'enter-plan-mode' && !mayAsk(draft.modes))
      reject(NOBODY_TO_APPROVE, 'plan mode ends in an approval, and you are away')
  },
  answer(draft, { text }) {
    setLive(draft, { failures: 0 })
    trackAway(draft)
    if (draft.live.toldToStop) stopNudging(draft)
    hearAnswer(draft, text)
  },
  stop: (draft, { isBusy }) => hearStop(draft, isBusy),
  denied: parkPermission,
  changed: noteChange,
  'modes-switched': forgetDenials,

  interrupt: stopNudging,
  rewind: stopNudging,
  'turn-start'(draft) {
    setLive(draft, { sentBackAt: undefined, retryAt: undefined })
    trackAway(draft)
  },
  'turn-end': (draft) => setLive(draft, { requestsToAnswer: 0 }),
}

export const UnattendedStateSchema = v.object({
  away: v.optional(AwaySchema),
  limits: v.optional(v.array(LimitSchema)),
  /** The session's parked questions, as long as they may still be open. */
  parked: v.optional(v.array(LogEntrySchema as v.GenericSchema<unknown, ParkedEntry>)),
  /** The run and revision that the last report covered, and the log entries since. */
  reported: v.optional(v.string()),
  unreported: v.optional(v.array(LogEntrySchema)),
  /** The steps of runs that began and ended since the last report. */
  earlierSteps: v.optional(v.array(StepSchema as v.GenericSchema<unknown, Step>)),
  /** The run's revision when the agent was last told that steps are left. */
  nudgedAt: v.optional(v.number()),
  /** While the agent may not ask: the calls that lacked permission, and whether any change went through. */
  denied: v.optional(v.array(v.object({ call: v.string(), rule: v.string() }))),
  hasChanged: v.optional(v.boolean()),
})
export type UnattendedState = v.InferOutput<typeof UnattendedStateSchema>
