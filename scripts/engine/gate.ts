import { type Change, isChange } from '../calls/action.ts'
import { isOwnReport } from '../calls/own-command.ts'
import { mayAsk } from '../modes/in-force.ts'
import { openStep } from '../run/tree.ts'
import { standing } from '../view/standing.ts'
import { isRunning } from './advance.ts'
import { gateQuestions } from './asking.ts'
import { gateByCoach } from './coach-gate.ts'
import { type Draft, emit, refuse, setLive } from './draft.ts'
import type { AgentEvent } from './events.ts'
import { holdInPlace, isGuided } from './holds.ts'

type ActionEvent = Extract<AgentEvent, { kind: 'action' }>

const NO_PHASE =
  'Refused: the pace is guided, so changes are made only inside an open phase. First call mcp__reins__phase with ' +
  '{"plan": [{"title": "…"}, …]}; a small job is a plan of one phase. A subagent reports back instead. The person can lift this with /pace narrated.'

const NOBODY_TO_APPROVE =
  'Refused: plan mode ends in an approval, and the person is not available to give one. Plan in your reply, and go on with the work.'

/** Judges a tool call. It refuses, asks or says nothing: allowing is the host's business. */
export function gate(draft: Draft, { action }: ActionEvent): void {
  // A plan that follows a skill is that skill's own, and must not replace the person's.
  if (action.kind === 'load-skill' && isRunning(draft) && !draft.hold) draft.mayReplan = false
  if (action.kind === 'ask-person') gateQuestions(draft, action.questions)
  if (action.kind === 'enter-plan-mode' && !mayAsk(draft.modes)) refuse(NOBODY_TO_APPROVE)
  if (!isChange(action) || (action.kind === 'shell' && isOwnReport(action.command, draft.live.bin))) return
  gateByPace(draft, action)
  gateByCoach(draft, action)
}

function gateByPace(draft: Draft, change: Change): void {
  if (!isRunning(draft)) {
    if (draft.isBlocked && draft.run) refuse(standing({ run: draft.run, isBlocked: true }))
    if (isGuided(draft)) refuse(NO_PHASE)
    return
  }
  if (draft.hold?.isAnswering && change.kind === 'shell') {
    const text =
      "Reins: the run is held, so this command needs the person's approval. Without it, answer from what you can read."
    return emit(draft, { kind: 'ask', text })
  }
  if (draft.hold || (isGuided(draft) && !draft.aside && !openStep(draft.run))) refuse(standing(draft))
  if (!isGuided(draft) || draft.pass) return
  setLive(draft, { changes: draft.live.changes + 1 })
  if (draft.live.changes >= draft.live.options.changesPerPhase) holdInPlace(draft, 'limit')
}
