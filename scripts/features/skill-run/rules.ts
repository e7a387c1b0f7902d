import type { Rules } from '../../core/rules.ts'
import type { Run } from '../../core/run/run.ts'
import type { Skill } from '../../core/run/skill.ts'
import type { SkillRequest } from './arguments.ts'
import { followBoxes } from './boxes.ts'
import { followModes } from './run-mode.ts'
import { adoptRun, resumeRun, startSkill } from './start.ts'

declare module '../../core/events.ts' {
  interface PersonEvents {
    /** What /run-skill asked for has been fetched. */
    'skill-loaded': { request: SkillRequest; skill: Skill; workdir: string; root?: string }
    'run-loaded': { request: SkillRequest; run: Run }
  }
  interface HostEvents {
    /** The run as it is on disk. */
    'run-changed': { run: Run }
  }
}

export const skillRules: Rules = {
  'skill-loaded': startSkill,
  settled: followBoxes,
  'run-loaded': (draft, { request, run }) => resumeRun(draft, request, run),
  'run-changed': (draft, { run }) => adoptRun(draft, run),
  'modes-switched': followModes,
  'run-beginning'(draft) {
    draft.runModeForUndo = undefined
    draft.runModeForBack = undefined
  },
}
