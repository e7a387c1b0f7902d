import type { Rules } from '../../core/rules.ts'
import { takeScriptRequest } from './agent-limits.ts'
import { takeConfigured } from './choose.ts'
import { UNDO_PROMPTS } from './commands.ts'
import { applyApproved, useModeTool } from './mode-tool.ts'
import { guardSpawn } from './spawn.ts'

export const modeRules: Rules = {
  mode: (draft, { input, isSubagent = false }) => useModeTool(draft, input, isSubagent),
  'mode-approved': (draft, { choices }) => applyApproved(draft, choices),
  script: (draft, { request }) => takeScriptRequest(draft, request),
  configured: (draft, { configured }) => takeConfigured(draft, configured),
  spawn: guardSpawn,
  'pace-not-saved'(draft) {
    const { configured, undo } = draft.modes
    draft.modes = {
      ...draft.modes,
      configured: { ...configured, savedPace: undo?.configured?.savedPace },
      undo: undo && { ...undo, saved: [] },
    }
  },
  prompt(draft) {
    const { modes, promptsSinceSwitch = 0 } = draft
    if (modes.undo && promptsSinceSwitch < UNDO_PROMPTS) draft.promptsSinceSwitch = promptsSinceSwitch + 1
  },
}
