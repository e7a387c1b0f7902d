import { isRequiredSignOff } from '../extract/skill.ts'
import { refuse, type Verdict } from '../kernel/verdict.ts'
import { type Correction, readCorrections } from '../language/corrections.ts'
import { isClearYes, type ReadReply } from '../language/reply.ts'
import { putsOff } from '../language/taking-back.ts'
import { wordsOf } from '../language/words.ts'
import { clip, oneLine } from '../text/plain.ts'
import { close, endRun } from './advance.ts'
import { heldNotice, proceedQuestion } from './banners.ts'
import { type ByPerson, holdOf, spendMessage, toHeld } from './control.ts'
import { goOn, NOTHING_TO_SKIP, type Steering, skip, skipStep, stepToSkip, waivePauses } from './controls.ts'
import { stayHeld } from './holds.ts'
import { type Draft, type Executing, isExecuting, isRunning, type PersonsDraft, type RunState, say } from './machine.ts'
import { activeRun, type Execution, isSettled, reviseSkill, type Step } from './run.ts'
import {
  failedStep,
  findSteps,
  gateAt,
  lastClosedStep,
  nextStep,
  openStep,
  stepsLeft,
  unaccountedGates,
  withDeviation,
  withRecord,
} from './steps.ts'

// What the person's reply does to a run that waits for it.

/**
 * Whatever is unclear leaves the run held. Without `words`, the message was no reply. `question` is the agent's own
 * wording, when the words come from its dialog.
 */
export function takeReply(draft: PersonsDraft, reply: ReadReply, words?: string, question?: string): Verdict {
  if (words !== undefined && leavesQuestionOpen(draft, words)) return takeReply(draft, { kind: 'wait' })
  if (words !== undefined && isExecuting(draft) && answerSkillHold(draft, reply, words, question)) return
  if (isRunning(draft)) return answerHold(draft, reply)
}

function answerHold(draft: Steering, reply: ReadReply): Verdict {
  const { run } = draft
  const hold = holdOf(draft)
  const [target, other] = 'step' in reply && reply.step ? findSteps(run, reply.step) : []
  const isClear = !('step' in reply && reply.step) || (target !== undefined && !other && !isSettled(target))

  if (reply.kind === 'retry' && failedStep(run)) return goOn(draft)
  if (reply.kind === 'go' && isClear) {
    const left = stepsLeft(run)
    const last = target && reply.stopsBefore ? left[left.indexOf(target) - 1] : target
    if (reply.all || (last && last !== nextStep(run))) waivePauses(draft, last)
    if (last || !target) return goOn(draft)
  }
  if (reply.kind === 'skip' && isClear) {
    const step = target ?? stepToSkip(draft)
    if (!step) return refuse(NOTHING_TO_SKIP)
    if (!skip(draft, step) && reply.goesOn && holdOf(draft)) goOn(draft)
    return spendMessage(draft)
  }
  if (!hold) return
  const isJob = ['other', 'go', 'skip', 'retry'].includes(reply.kind)
  stayHeld(draft, reply.kind === 'fix' ? 'fix' : isJob ? 'request' : 'question', reply.isGuess)
  draft.turn.notice = heldNotice(run, hold)
}

/** What a skill run's hold needs from a reply, where that is more than a go-ahead. */
function skillHoldWants(state: RunState): 'corrections' | 'sign-off' | 'answer' | 'remedy' | undefined {
  const run = activeRun(state)
  const hold = holdOf(state)
  if (!run?.skill) return undefined
  if (hold?.kind === 'confirm') return 'corrections'
  if (hold?.gate) return gateAt(run, hold)?.isSignOff ? 'sign-off' : 'answer'
  return failedStep(run) && 'remedy'
}

/** "Stop" or "let me check" is no answer to a skill's question, unless that offers it as a choice. */
function leavesQuestionOpen(state: RunState, words: string): boolean {
  if (!state.run || skillHoldWants(state) !== 'answer' || !putsOff(words)) return false
  const hold = holdOf(state)
  const offered = wordsOf(`${hold?.question ?? ''} ${gateAt(state.run, hold)?.options.join(' ')}`)
  return !wordsOf(words).every((word) => offered.includes(word))
}

const REJECTS = /^\W*(?:(?:please|just|ok|then),? )*reject\b/i

/** Whether the rules can deal with these words at this hold, so that the judge is not needed. */
export function isSettledByRules(state: RunState, reply: ReadReply, words: string): boolean {
  const wants = skillHoldWants(state)
  if (wants === 'corrections' && readCorrections(words).some(({ kind }) => kind !== 'advice')) return true
  if (wants === 'answer' || (wants === 'remedy' && REJECTS.test(words))) return true
  return !reply.isGuess
}

/** The holds that only a skill run has. Returns whether the reply was dealt with. */
function answerSkillHold(draft: Executing & ByPerson, reply: ReadReply, words: string, question?: string): boolean {
  const wants = skillHoldWants(draft)
  const failure = failedStep(draft.run)
  const answer = question === undefined ? words : `${words} (to "${question}")`
  const isAnswer = reply.kind !== 'question' && reply.kind !== 'skip'
  if (wants === 'corrections') answerTable(draft, words, reply)
  else if (wants === 'answer' && isAnswer) goOn(draft, answer)
  else if (wants === 'sign-off' && isAnswer) answerSignOff(draft, reply, answer)
  else if (failure && REJECTS.test(words)) close(draft, failure, 'rejected', failure.result ?? words)
  else if (failure && reply.kind === 'go' && !reply.all && !reply.step) {
    const deviation = `Tried again after "${failure.result}", when the person said: ${clip(oneLine(words), 500)}`
    draft.run = withDeviation(draft.run, failure, deviation)
    goOn(draft)
  } else return false
  return true
}

/** A sign-off waits for a clear yes or a no. */
function answerSignOff(draft: Executing & ByPerson, reply: ReadReply, answer: string): void {
  if (reply.kind === 'go' && reply.all) waivePauses(draft)
  if (isClearYes(reply) || reply.kind === 'no') return goOn(draft, answer, { isNo: reply.kind === 'no' })
  stayHeld(draft, 'question', reply.isGuess || reply.kind === 'go')
  draft.turn.notice = 'The run is still held: that is neither a clear yes nor a no. Reply yes or no, or /abort.'
}

/** The reply to the table: a go, corrections, or both. Anything else gets one more try. */
function answerTable(draft: Executing & ByPerson, words: string, reply: ReadReply): void {
  const read = readCorrections(words)
  // If only the judge saw a go in these words, they may say more than that, so they are kept as advice.
  const isGo = (reply.kind === 'go' || reply.kind === 'fix') && !read.some(({ kind }) => kind !== 'advice')
  const corrections: Correction[] = isGo ? [{ kind: 'advice', words }, { kind: 'go' }] : read
  if (!corrections.length && holdOf(draft)?.hasMissed) {
    endRun(draft, 'aborted')
    return say(draft, 'That was neither a go nor a correction, so the run is aborted. Nothing was done.')
  }
  const isClear = corrections.map((correction) => amend(draft, correction)).every(Boolean)
  if (isClear && corrections.some(({ kind }) => kind === 'go')) return goOn(draft, words)
  toHeld(draft, { kind: 'confirm', hasMissed: !corrections.length })
  stayHeld(draft, 'question', reply.isGuess && !corrections.length)
  draft.turn.notice = proceedQuestion(draft.run)
}

/** Returns false for a correction that names no step of the run. */
function amend(draft: Executing & ByPerson, correction: Correction): boolean {
  if (correction.kind === 'go') return true
  if (correction.kind === 'advice' || correction.kind === 'mode') {
    if (correction.kind === 'mode') logCorrection(draft, `mode ${correction.mode}`, { mode: correction.mode })
    else logCorrection(draft, correction.words)
    say(draft, 'Correction logged.')
    return true
  }
  return (correction.kind === 'skip' ? correction.steps : [correction.step]).every((name) => {
    const [step] = findSteps(draft.run, name)
    if (!step) say(draft, `There is no step ${name}.`)
    else if (correction.kind === 'skip') {
      logCorrection(draft, `skip step ${step.n}`)
      skipStep(draft, step)
    } else answerAhead(draft, step, oneLine(correction.words), correction.approves)
    return step !== undefined
  })
}

function logCorrection(draft: Executing, words: string, changes?: Partial<Execution>): void {
  draft.run = reviseSkill(draft.run, { ...changes, corrections: [...draft.run.skill.corrections, oneLine(words)] })
}

/** Words for one step of the table answer a gate of it, if they fit one. A sign-off needs words that approve. */
function answerAhead(draft: Executing & ByPerson, step: Step, words: string, approves?: boolean): void {
  const hasSignOff = step.gates?.some(({ isSignOff }) => isSignOff)
  const open = unaccountedGates(step).filter(({ isSignOff }) => !hasSignOff || isSignOff === approves)
  const gate = open.find(({ kind }) => kind === 'critical') ?? open[0]
  draft.run = gate
    ? withRecord(draft.run, step, gate.number, { kind: 'answered', words })
    : withDeviation(draft.run, step, `The person said: ${words}`)
  logCorrection(draft, `step ${step.n}: ${words}`)
  const reminder =
    step.gates?.some(isRequiredSignOff) && ` Its sign-off is still open: "step ${step.n}: approved" gives it.`
  say(draft, gate ? `Recorded as your answer in step ${step.n}.` : `Logged for step ${step.n}.${reminder || ''}`)
}

/** Under --fresh, what the person says would be lost with the context, so it is kept among the corrections. */
export function keepCorrection(draft: Draft, text: string): void {
  if (!isExecuting(draft) || !draft.run.skill.isFresh) return
  if (holdOf(draft)?.kind === 'confirm' || text.trim().split(/\s+/).length < 3) return
  const { skill } = draft.run
  const step = openStep(draft.run) ?? lastClosedStep(draft.run)
  const words = `${step ? `(said at step ${step.n}) ` : ''}${clip(oneLine(text), 2000)}`
  // The run's revision stays, since the judge's verdict on this message is for that revision.
  draft.run = { ...draft.run, skill: { ...skill, corrections: [...skill.corrections, words] } }
}
