import { deliverBriefs } from './briefing.ts'
import { noteEdit, takeSources } from './coach-turns.ts'
import { runCommand } from './commands.ts'
import { useDecideTool } from './decisions.ts'
import { type Draft, Refusal, setLive } from './draft.ts'
import type { Effect } from './effects.ts'
import type { Event } from './events.ts'
import { gate } from './gate.ts'
import { takeGiven } from './given.ts'
import { holdInPlace } from './holds.ts'
import { adoptRun, inherit } from './inherit.ts'
import { applyApproved, useModeTool } from './mode-tool.ts'
import { usePhaseTool } from './phase-tool.ts'
import { takeScriptRequest } from './presets.ts'
import { hearDialog, hearPlanApproval, hearPrompt } from './prompt.ts'
import type { Session } from './session.ts'
import { resumeRun, startSkill } from './skill-start.ts'
import { gateSpawn } from './spawn.ts'
import { hearAnswer, hearStop } from './stop.ts'
import { beforeRequest, endTurn, startTurn } from './turn.ts'

export interface Transition {
  session: Session
  effects: Effect[]
}

/** Every decision that Reins makes. It does no I/O and reads no clock: the time arrives with the event. */
export function transition(before: Session, event: Event & { at: number }): Transition {
  const draft: Draft = { ...before, at: event.at, effects: [] }
  try {
    apply(draft, event)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return { session: before, effects: [{ kind: 'refuse', text: error.message, isBadUsage: error.isBadUsage }] }
  }
  const { at: _at, effects, ...session } = draft
  return { session, effects }
}

function apply(draft: Draft, event: Event): void {
  switch (event.kind) {
    case 'prompt':
      return hearPrompt(draft, event.text, event.isMidTurn === true)
    case 'command':
      return runCommand(draft, event.name, event.args.trim())
    case 'dialog-answer':
      return hearDialog(draft, event.question, event.answer)
    case 'plan-approved':
      return hearPlanApproval(draft)
    case 'interrupt':
    case 'rewind':
      return holdInPlace(draft, event.kind)
    case 'action':
      return gate(draft, event)
    case 'phase':
      return usePhaseTool(draft, event.input, event.isSubagent === true)
    case 'mode':
      return useModeTool(draft, event.input, event.isSubagent === true)
    case 'mode-approved':
      return applyApproved(draft, event.choices)
    case 'decide':
      return useDecideTool(draft, event.input)
    case 'spawn':
      return gateSpawn(draft, event)
    case 'script':
      return takeScriptRequest(draft, event.request)
    case 'answer':
      return hearAnswer(draft, event.text)
    case 'stop':
      return hearStop(draft, event.isBusy)
    case 'permission-mode':
      return setLive(draft, { permissionMode: event.mode })
    case 'skill-loaded':
      return startSkill(draft, event.request, event.skill, event.workdir)
    case 'run-loaded':
      return resumeRun(draft, event.request, event.run)
    case 'run-changed':
      return adoptRun(draft, event.run)
    case 'edited':
      return noteEdit(draft, event.path)
    case 'sources':
      return takeSources(draft, event.snapshot, event.isAgents)
    case 'memory':
      return setLive(draft, { memory: event.memory })
    case 'given':
      return takeGiven(draft, event.given)
    case 'inherit':
      return inherit(draft, event.from, event.keepsRun)
    case 'turn-start':
      return startTurn(draft)
    case 'before-request':
      return beforeRequest(draft)
    case 'turn-end':
      return endTurn(draft)
    case 'context-lost':
      draft.told = {}
      return
    case 'can-brief':
      return deliverBriefs(draft)
    default:
      event satisfies never
  }
}
