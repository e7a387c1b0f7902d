import { noteEdit, takeSources } from './coach-turns.ts'
import { setLive } from './draft.ts'
import { gate } from './gate.ts'
import { inherit } from './inherit.ts'
import { interrupt, rewind } from './interruptions.ts'
import { applyApproved } from './mode-tool.ts'
import { hearDialog, hearPlanApproval, hearPrompt } from './prompt.ts'
import { type Rules, type Transition, transitionBy } from './rules.ts'
import { gateSpawn } from './spawn.ts'
import { STATE_RULES } from './state-rules.ts'
import { hearAnswer, hearStop } from './stop.ts'
import { beforeRequest, endTurn, startTurn } from './turn.ts'

/** Every decision that Reins makes. */
export const transition: Transition = transitionBy({
  ...STATE_RULES,
  prompt: (draft, { text, isMidTurn = false }) => hearPrompt(draft, text, isMidTurn),
  dialog: (draft, { answers }) => hearDialog(draft, answers),
  'plan-approved': hearPlanApproval,
  'mode-approved': (draft, { choices }) => applyApproved(draft, choices),
  interrupt,
  rewind,
  action: gate,
  edited: (draft, { path }) => noteEdit(draft, path),
  spawn: gateSpawn,
  answer: (draft, { text }) => hearAnswer(draft, text),
  stop: (draft, { isBusy }) => hearStop(draft, isBusy),
  sources: (draft, { snapshot, isAgents }) => takeSources(draft, snapshot, isAgents),
  inherit: (draft, { from, keepsRun }) => inherit(draft, from, keepsRun),
  'permission-mode': (draft, { mode }) => setLive(draft, { permissionMode: mode }),
  'turn-start': startTurn,
  'before-request': beforeRequest,
  'turn-end': endTurn,
} satisfies Rules)
