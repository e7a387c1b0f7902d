import { holdOf, noteMessage } from '../core/control.ts'
import { type Draft, isRunning, say, setLive } from '../core/draft.ts'
import type { PersonEvents } from '../core/events.ts'
import { hearBans } from '../features/forbid/rules.ts'
import { requestIn } from '../features/modes/request.ts'
import { stopAgents } from '../features/pace/agents.ts'
import { offerRevert } from '../features/receipts/revert-requests.ts'
import { mayStartRun, pickedWorkflow, RUN_UNDER_WAY, requestSkill } from '../features/skill-run/start.ts'
import { offerBack } from '../features/unattended/away.ts'
import { hearMessage } from '../features/understanding/hearing.ts'
import { dictatesPlan } from '../language/corrections.ts'
import { readSkillRequest } from '../language/skill-request.ts'
import { readStopPoint } from '../language/stop-point.ts'
import { isStop } from '../language/taking-back.ts'
import { withoutBrief } from './briefing.ts'

export function hearPrompt(draft: Draft, event: PersonEvents['prompt']): void {
  const { isMidTurn, isEarly, isArguments } = event
  const words = withoutBrief(draft, event.text)
  const isUnseen = holdOf(draft) !== undefined && (isEarly || (isMidTurn && draft.live.mustEndTurn))
  noteMessage(draft)
  if (isStop(words) && !isArguments) stopAgents(draft)
  else setLive(draft, { isToldToStop: false })
  offerRevert(draft, event)
  draft.offer = undefined
  setLive(draft, {
    offer: undefined,
    agentsQuestion: event.agentsQuestion,
    dictated: isRunning(draft) && !isUnseen ? dictatesPlan(words) : undefined,
  })
  hearBans(draft, words, isMidTurn)
  if (isMidTurn) setLive(draft, { hasUnreadPrompt: true })

  const picked = pickedWorkflow(draft, words)
  if (picked && mayStartRun(draft)) return requestSkill(draft, picked)

  const request = requestIn(draft, words)
  const spoken = draft.live.options.readPrompts && !isArguments ? readSkillRequest(words) : undefined
  if (spoken && isRunning(draft)) say(draft, `The skill is not run step by step. ${RUN_UNDER_WAY}`)
  hearMessage(draft, {
    words,
    request: isArguments ? { ...request, isWholePrompt: false } : request,
    stop: draft.live.options.readPrompts ? readStopPoint(words) : undefined,
    isMidTurn,
    noReply: isArguments ? 'command' : isUnseen ? 'early' : undefined,
  })
  if (!request.hits.length) offerBack(draft)
  if (spoken && !isRunning(draft))
    requestSkill(draft, { skill: spoken.name, mode: spoken.mode, prompt: spoken.prompt, depth: 0, isSpoken: true })
}
