import { deliverBriefs } from './briefing.ts'
import { runCommand } from './commands.ts'
import { useDecideTool } from './decisions.ts'
import { setLive } from './draft.ts'
import { takeGiven } from './given.ts'
import { adoptRun } from './inherit.ts'
import { useModeTool } from './mode-tool.ts'
import { usePhaseTool } from './phase-tool.ts'
import { takeScriptRequest } from './presets.ts'
import type { Rules } from './rules.ts'
import { resumeRun, startSkill } from './skill-start.ts'

/** The rules that every host needs. The command line loads only these, since it sees no prompt or tool call. */
export const STATE_RULES = {
  command: (draft, { name, args }) => runCommand(draft, name, args.trim()),
  'skill-loaded': (draft, { request, skill, workdir }) => startSkill(draft, request, skill, workdir),
  'run-loaded': (draft, { request, run }) => resumeRun(draft, request, run),
  phase: (draft, { input, isSubagent = false }) => usePhaseTool(draft, input, isSubagent),
  mode: (draft, { input, isSubagent = false }) => useModeTool(draft, input, isSubagent),
  decide: (draft, { input }) => useDecideTool(draft, input),
  script: (draft, { request }) => takeScriptRequest(draft, request),
  given: (draft, { given }) => takeGiven(draft, given),
  memory: (draft, { memory }) => setLive(draft, { memory }),
  'run-changed': (draft, { run }) => adoptRun(draft, run),
  'context-lost': (draft) => void Object.assign(draft, { told: {} }),
  'can-brief': deliverBriefs,
} satisfies Partial<Rules>
