import { forgetBrief } from '../../core/draft.ts'
import type { Rules } from '../../core/rules.ts'
import { recordDialog } from '../../run/gates.ts'
import { followBoxes, followPlan } from '../../run/plan-file.ts'
import { followModes, isExecuting } from '../../run/run-mode.ts'
import { askForFreshStart, cancelFreshStart, keepCorrection, startFresh } from './fresh.ts'
import { adoptRun, resumeRun, startSkill } from './start.ts'

export const skillRules: Rules = {
  'skill-loaded': startSkill,
  'run-loaded': resumeRun,
  'run-changed': (draft, { run }) => adoptRun(draft, run),
  'plan-read': followPlan,
  settled: followBoxes,
  'modes-switched': followModes,
  'run-beginning'(draft) {
    draft.runModeForUndo = undefined
    draft.runModeForBack = undefined
    draft.compactedRun = undefined
    forgetBrief(draft, 'steps')
  },
  'context-lost'(draft) {
    if (isExecuting(draft) && !draft.run.skill.isFresh) draft.compactedRun = draft.run.id
  },
  dialog: (draft, { answers }) => recordDialog(draft, answers),
  prompt: (draft, { text }) => keepCorrection(draft, text),
  reviewed: (draft, { comments }) => keepCorrection(draft, `In a review: ${comments.join('; ')}`),
  opened: askForFreshStart,
  'turn-end': startFresh,
  interrupt: cancelFreshStart,
}
