import { couldExplain } from '../language/explanation.ts'
import { readReply } from '../language/reply.ts'
import { readSkillRequest } from '../language/skill-request.ts'
import { failedStep } from '../run/tree.ts'
import { isRunning } from './advance.ts'
import { withoutBrief } from './briefing.ts'
import { endPiece, setCoach } from './coach-turns.ts'
import { goOn } from './controls.ts'
import { type Draft, setLive } from './draft.ts'
import { holdInPlace, isGuided } from './holds.ts'
import { answerHold } from './reply.ts'
import { applyRequest } from './request.ts'
import { requestSkill } from './skill-start.ts'

export function hearPrompt(draft: Draft, prompt: string, isMidTurn: boolean): void {
  const text = withoutBrief(draft, prompt)
  hearAsCoach(draft, text)
  const wasGuided = isGuided(draft)
  const asked = applyRequest(draft, text)
  Object.assign(draft, { hasCredit: true, mayReplan: true, isBlocked: false })
  if (isMidTurn) setLive(draft, { hasUnreadPrompt: true })

  const spoken = draft.live.options.readPrompts && !isRunning(draft) ? readSkillRequest(text) : undefined
  if (spoken)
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

/** The agent words its own dialogs, so a yes releases a hold only if going on is what was asked. */
export function hearDialog(draft: Draft, question: string, answer: string): void {
  if (!answer.trim()) return
  draft.hasCredit = true
  if (!isRunning(draft) || !draft.hold) return
  const reply = readReply(answer.replace(/\(recommended\)/i, ''))
  const isAboutGoingOn = /\b(?:continue|proceed|go on|go ahead|carry on|move on|next|start|begin|retry|ready)\b/i.test(
    `${question} ${answer}`,
  )
  if (draft.hold.gate) answerHold(draft, reply, `${answer} (to "${question}")`)
  else if (reply.kind !== 'go' || isAboutGoingOn) answerHold(draft, reply, answer)
  else if (draft.hold.kind !== 'confirm') answerHold(draft, { kind: 'other' }, '')
}

export function hearPlanApproval(draft: Draft): void {
  Object.assign(draft, { hasCredit: true, mayReplan: true })
  if (isRunning(draft) && draft.hold) goOn(draft, 'approved the plan in plan mode')
}

function hearAsCoach(draft: Draft, text: string): void {
  // A crash can leave a piece without its end.
  if (!draft.live.isWorking && draft.coach?.hasWritten) endPiece(draft)
  else if (draft.coach?.isExplanationPending && !draft.coach.hasReplied && couldExplain(text))
    setCoach(draft, { hasReplied: true })
}
