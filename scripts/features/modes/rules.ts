import type { Setting } from '../../core/axes.ts'
import type { Rules } from '../../core/rules.ts'
import type { ScriptRequest } from './agent-limits.ts'
import { takeScriptRequest } from './agent-limits.ts'
import { takeGiven } from './given.ts'
import { applyApproved, useModeTool } from './mode-tool.ts'
import type { Given } from './modes.ts'
import { UNDO_PROMPTS } from './presets.ts'
import { gateSpawn } from './spawn.ts'

declare module '../../core/events.ts' {
  interface PersonEvents {
    /** The person said yes to what the agent passed on with the mode tool. */
    'mode-approved': { choices: Setting[] }
  }
  interface AgentEvents {
    /** The command line was run inside the session. */
    script: { request: ScriptRequest }
  }
  interface HostEvents {
    /** The files or the environment were read. Only the keys that are present were looked at. */
    given: { given: Given }
    /** The pace that was to be saved lasts for the session only. */
    'pace-not-saved': Bare
  }
}

export const modeRules: Rules = {
  mode: (draft, { input, isSubagent = false }) => useModeTool(draft, input, isSubagent),
  'mode-approved': (draft, { choices }) => applyApproved(draft, choices),
  script: (draft, { request }) => takeScriptRequest(draft, request),
  given: (draft, { given }) => takeGiven(draft, given),
  spawn: gateSpawn,
  'pace-not-saved'(draft) {
    const { given, undo } = draft.modes
    draft.modes = {
      ...draft.modes,
      given: { ...given, savedPace: undo?.given?.savedPace },
      undo: undo && { ...undo, saved: [] },
    }
  },
  prompt(draft) {
    const { modes, promptsSinceSwitch = 0 } = draft
    if (modes.undo && promptsSinceSwitch < UNDO_PROMPTS) draft.promptsSinceSwitch = promptsSinceSwitch + 1
  },
}
