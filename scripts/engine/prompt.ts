import { couldExplain } from '../language/explanation.ts'
import { asksToGoOn, RECOMMENDED, sharesTopic } from '../language/questions.ts'
import { readReply } from '../language/reply.ts'
import { readSkillRequest } from '../language/skill-request.ts'
import { failedStep, openStep } from '../run/tree.ts'
import { isRunning } from './advance.ts'
import { withoutBrief } from './briefing.ts'
import { endPiece, setCoach } from './coach-turns.ts'
import { goOn } from './controls.ts'
import { type Draft, say, setLive } from './draft.ts'
import { holdInPlace, isGuided } from './holds.ts'
import { answerHold } from './reply.ts'
import { applyRequest } from './request.ts'
import { RUN_UNDER_WAY, requestSkill } from './skill-start.ts'

export function hearPrompt(draft: Draft, prompt: string, isMidTurn: boolean): void {
  const text = withoutBrief(draft, prompt)
  hearAsCoach(draft, text)
  const wasGuided = isGuided(draft)
  const asked = applyRequest(draft, text)
  Object.assign(draft, { hasCredit: true, mayReplan: true, isBlocked: false })
  if (isMidTurn) setLive(draft, { hasUnreadPrompt: true })

  const spoken = draft.live.options.readPrompts ? readSkillRequest(text) : undefined
  if (spoken && isRunning(draft)) say(draft, `The skill is not run step by step. ${RUN_UNDER_WAY}`)
  if (spoken && !isRunning(draft))
    requestSkill(draft, { skill: spoken.name, mode: spoken.mode, prompt: spoken.prompt, depth: 0, isSpoken: true })
  else if (isRunning(draft) && (draft.hold || (failedStep(draft.run) && !draft.aside && !draft.isRedoing))) {
    if (asked?.dropsPauses && !isGuided(draft)) goOn(draft)
    else answerHold(draft, asked?.isWholePrompt ? { kind: 'question' } : readReply(text), text)
  } else if (isMidTurn && !wasGuided && isGuided(draft)) {
    // Said over the agent's work, "slow down" means now, and is no leave for the next thing.
    draft.hasCredit = !asked?.isWholePrompt
    holdInPlace(draft, 'slowed')
  }
}

/** The agent words its own dialogs, so one releases a hold only if going on was asked, and no answer says otherwise. */
export function hearDialog(draft: Draft, all: { question: string; answer: string }[]): void {
  const answers = all
    .filter(({ answer }) => answer.trim())
    .map((each) => ({ ...each, reply: readReply(each.answer.replace(RECOMMENDED, '')) }))
  if (!answers.length) return
  draft.hasCredit = true
  if (!isRunning(draft) || !draft.hold) return
  if (draft.hold.gate) {
    const asked = `${draft.hold.question} ${openStep(draft.run)?.gates?.[draft.hold.gate - 1]?.text}`
    const toGate = answers.find(({ question }) => sharesTopic(question, asked))
    if (toGate) answerHold(draft, toGate.reply, toGate.answer, toGate.question)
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
  if (deciding) answerHold(draft, deciding.reply, deciding.answer)
  else if (draft.hold.kind !== 'confirm') answerHold(draft, { kind: 'other' }, '')
}

export function hearPlanApproval(draft: Draft): void {
  Object.assign(draft, { hasCredit: true, mayReplan: true })
  if (isRunning(draft) && draft.hold) goOn(draft)
}

function hearAsCoach(draft: Draft, text: string): void {
  // A crash can leave a piece without its end.
  if (!draft.live.isWorking && draft.coach?.hasWritten) endPiece(draft)
  else if (draft.coach?.isExplanationPending && !draft.coach.hasReplied && couldExplain(text))
    setCoach(draft, { hasReplied: true })
}
