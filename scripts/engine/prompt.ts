import { afterMessage, holdOf, spent } from '../core/control.ts'
import type { Draft, Running } from '../core/draft.ts'
import { isRunning, say, setLive } from '../core/draft.ts'
import type { PersonEvents } from '../core/events.ts'
import { failedStep, openStep } from '../core/run/tree.ts'
import { applyRequest } from '../features/modes/request.ts'
import { goOn } from '../features/pace/controls.ts'
import { holdInPlace, isGuided } from '../features/pace/holds.ts'
import { answerHold } from '../features/pace/reply.ts'
import { isExecuting } from '../features/skill-run/executing.ts'
import { answerSkillHold } from '../features/skill-run/replies.ts'
import { RUN_UNDER_WAY, requestSkill } from '../features/skill-run/start.ts'
import { asksToGoOn, RECOMMENDED, sharesTopic } from '../language/questions.ts'
import type { Reply } from '../language/reply.ts'
import { readReply } from '../language/reply.ts'
import { readSkillRequest } from '../language/skill-request.ts'
import { withoutBrief } from './briefing.ts'

const TOO_EARLY = 'That was typed before this pause was shown, so it does not answer it.'

export function hearPrompt(draft: Draft, { text: prompt, isMidTurn, isEarly }: PersonEvents['prompt']): void {
  const text = withoutBrief(draft, prompt)
  const wasGuided = isGuided(draft)
  const isUnseenHold = holdOf(draft) !== undefined && (isEarly || (isMidTurn && draft.live.mustEndTurn))
  const asked = applyRequest(draft, text)
  draft.control = afterMessage(draft.control)
  if (isMidTurn) setLive(draft, { hasUnreadPrompt: true })

  const spoken = draft.live.options.readPrompts ? readSkillRequest(text) : undefined
  if (spoken && isRunning(draft)) say(draft, `The skill is not run step by step. ${RUN_UNDER_WAY}`)
  if (spoken && !isRunning(draft))
    requestSkill(draft, { skill: spoken.name, mode: spoken.mode, prompt: spoken.prompt, depth: 0, isSpoken: true })
  else if (isRunning(draft) && (holdOf(draft) || (failedStep(draft.run) && draft.control.kind === 'working'))) {
    if (asked?.dropsPauses && !isGuided(draft)) goOn(draft)
    else if (isUnseenHold) {
      say(draft, TOO_EARLY)
      answerHold(draft, { kind: 'question' })
    } else takeReply(draft, asked?.isWholePrompt ? { kind: 'question' } : readReply(text), text)
  } else if (isMidTurn && !wasGuided && isGuided(draft)) {
    // Said over the agent's work, "slow down" means now, and is no leave for the next thing.
    if (asked?.isWholePrompt) draft.control = spent(draft.control)
    holdInPlace(draft, 'slowed')
  }
}

function takeReply(draft: Running, reply: Reply, words: string, question?: string): void {
  if (!(isExecuting(draft) && answerSkillHold(draft, reply, words, question))) answerHold(draft, reply)
}

/** The agent words its own dialogs, so one releases a hold only if going on was asked, and no answer says otherwise. */
export function hearDialog(draft: Draft, all: { question: string; answer: string }[]): void {
  const answers = all
    .filter(({ answer }) => answer.trim())
    .map((each) => ({ ...each, reply: readReply(each.answer.replace(RECOMMENDED, '')) }))
  if (!answers.length) return
  if ('isAsked' in draft.control) draft.control = { ...draft.control, isAsked: true }
  const hold = holdOf(draft)
  if (!isRunning(draft) || !hold) return
  if (hold.gate) {
    const asked = `${hold.question} ${openStep(draft.run)?.gates?.[hold.gate - 1]?.text}`
    const toGate = answers.find(({ question }) => sharesTopic(question, asked))
    if (toGate) takeReply(draft, toGate.reply, toGate.answer, toGate.question)
    return
  }
  const deciding =
    answers.find(({ reply }) => reply.kind === 'no' || reply.kind === 'question') ??
    answers.find(
      ({ question, answer, reply }) =>
        reply.kind === 'skip' ||
        reply.kind === 'retry' ||
        asksToGoOn(question) ||
        (reply.kind === 'go' && asksToGoOn(answer)),
    )
  if (deciding) takeReply(draft, deciding.reply, deciding.answer)
  else if (hold.kind !== 'confirm') takeReply(draft, { kind: 'other' }, '')
}
