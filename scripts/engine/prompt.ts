import { type Draft, emit, isRunning, say, setLive } from '../core/draft.ts'
import type { LegacyPersonEvents } from '../core/events.ts'
import { NO_REQUEST, requestIn } from '../features/modes/request.ts'
import { offerRevert } from '../features/receipts/revert-requests.ts'
import { mayStartRun, pickedWorkflow, RUN_UNDER_WAY, requestSkill } from '../features/skill-run/start.ts'
import { offerBack } from '../features/unattended/away.ts'
import { reachedLimit } from '../features/unattended/limits.ts'
import { lastAsked } from '../features/understanding/asked.ts'
import { hearMessage } from '../features/understanding/hearing.ts'
import { dictatesPlan } from '../language/corrections.ts'
import { asksOrOffers } from '../language/questions.ts'
import { readSkillRequest } from '../language/skill-request.ts'
import { readStopPoint } from '../language/stop-point.ts'
import { stepToPauseAfter } from '../language/taking-back.ts'
import { holdOf, noteMessage } from '../run/control.ts'
import { hearStopWord } from '../run/stopping.ts'
import { withoutBrief } from './briefing.ts'

export function hearPrompt(draft: Draft, event: LegacyPersonEvents['prompt']): void {
  const { isMidTurn, isEarly, command, agentsWords = '' } = event
  const isArguments = command !== undefined
  const words = withoutBrief(draft, event.text)
  const isUnseen = reachedLimit(draft)
    ? isEarly || isMidTurn
    : holdOf(draft) !== undefined && (isEarly || (isMidTurn && draft.live.mustEndTurn))
  const asked = lastAsked(draft, agentsWords)
  noteMessage(draft)
  const mayStopNow = hearStopWord(draft, words, event)
  offerRevert(draft, event)
  draft.offer = undefined
  setLive(draft, {
    offer: undefined,
    dictated: isRunning(draft) && !isUnseen ? dictatesPlan(words) : undefined,
  })
  draft.offers = undefined
  const message = { text: words, question: asked.question, agentsWords, command, isMidTurn: isMidTurn || isEarly }
  emit(draft, { kind: 'features', call: (feature, person) => feature.hear?.(message, person) })
  if (isMidTurn) setLive(draft, { hasUnreadPrompt: true })

  const picked = pickedWorkflow(draft, words)
  if (picked && mayStartRun(draft)) return requestSkill(draft, picked)

  const pausesAfter = stepToPauseAfter(words)
  // In the middle of a run, "stop before the next step" asks for one pause, and for no other pace.
  const request = pausesAfter !== undefined && isMidTurn && isRunning(draft) ? NO_REQUEST : requestIn(draft, words)
  const spoken = draft.live.options.readPrompts && !isArguments ? readSkillRequest(words) : undefined
  if (spoken && isRunning(draft)) say(draft, `The skill is not run step by step. ${RUN_UNDER_WAY}`)
  hearMessage(draft, {
    words,
    request: isArguments ? { ...request, isWholePrompt: false } : request,
    stop: draft.live.options.readPrompts ? readStopPoint(words) : undefined,
    mayStopNow,
    pausesAfter,
    agentsQuestion: asksOrOffers(agentsWords) ? agentsWords : undefined,
    answersAgent: asked.isAgents,
    isDiscussed: asked.isDiscussed,
    isMidTurn,
    noReply: isArguments ? 'command' : isUnseen ? 'early' : undefined,
  })
  if (!request.hits.length) offerBack(draft)
  if (spoken && !isRunning(draft))
    requestSkill(draft, { skill: spoken.name, mode: spoken.mode, prompt: spoken.prompt, depth: 0, isSpoken: true })
}
