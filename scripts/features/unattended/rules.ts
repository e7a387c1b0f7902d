import * as v from 'valibot'
import { holdOf } from '../../core/control.ts'
import type { Draft } from '../../core/draft.ts'
import { refuse, setLive } from '../../core/draft.ts'
import type { Rules } from '../../core/rules.ts'
import { MAX_STEPS, versionOf } from '../../core/run/run.ts'
import { StepSchema } from '../../core/run/schema.ts'
import { activeRun } from '../../core/session.ts'
import { mayAsk } from '../modes/in-force.ts'
import { gateQuestions } from './asking.ts'
import { EntrySchema } from './decision-log.ts'
import { useDecideTool } from './decisions.ts'
import { forgetDenials, noteChange, parkPermission } from './permissions.ts'
import { reportWork } from './report.ts'
import { hearAnswer, hearStop } from './stop.ts'

const NOBODY_TO_APPROVE =
  'Refused: plan mode ends in an approval, and the person is not available to give one. Plan in your reply, and go on with the work.'

/** The person may have dropped the work, so the agent is not sent back to it unless it takes it up again. */
function leaveAlone(draft: Draft): void {
  if (!holdOf(draft)) draft.nudgedAt = activeRun(draft)?.revision
}

export const logRules: Rules = {
  decide: (draft, { input }) => useDecideTool(draft, input),
  // No last answer comes to carry the report.
  'cut-short': (draft) => !mayAsk(draft.modes) && reportWork(draft, 'say'),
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
  action(draft, { action }) {
    if (action.kind === 'ask-person') gateQuestions(draft, action.questions)
    if (action.kind === 'enter-plan-mode' && !mayAsk(draft.modes)) refuse(NOBODY_TO_APPROVE)
  },
  answer: (draft, { text }) => hearAnswer(draft, text),
  stop: (draft, { isBusy }) => hearStop(draft, isBusy),
  denied: parkPermission,
  changed: noteChange,
  'modes-switched': forgetDenials,

  interrupt: leaveAlone,
  rewind: leaveAlone,
  'turn-start': (draft) => setLive(draft, { sentBackAt: undefined }),
}

export const UNATTENDED_FIELDS = {
  earlierSteps: v.optional(v.array(StepSchema)),
  unreported: v.optional(v.array(EntrySchema)),
}
