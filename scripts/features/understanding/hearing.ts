import { type Draft, emit, isRunning, type Running, say, setLive } from '../../core/draft.ts'
import type { LegacyPersonEvents } from '../../core/events.ts'
import { clausesOf } from '../../language/clauses.ts'
import { type Pending, readAnswer } from '../../language/go-ahead.ts'
import { asksToGoOn, RECOMMENDED, sharesTopic } from '../../language/questions.ts'
import { type ReadReply, readReply } from '../../language/reply.ts'
import { isStop } from '../../language/taking-back.ts'
import { dropsPauses } from '../../modes/in-force.ts'
import { holdOf, noteDialogAnswer, spendMessage } from '../../run/control.ts'
import { goOn, goOnUnlessStopped } from '../../run/controls.ts'
import { holdInPlace, isGuided } from '../../run/holds.ts'
import { answerHold, answerSkillHold, isSettledByRules } from '../../run/replies.ts'
import { versionOf } from '../../run/run.ts'
import { isExecuting } from '../../run/run-mode.ts'
import { pauseAfterStep } from '../../run/stop-points.ts'
import { settleStop } from '../../run/stopping.ts'
import { failedStep, gateAt, nextStep, stepsLeft } from '../../run/tree.ts'
import { applyRequest, NO_REQUEST } from '../modes/request.ts'
import { goPastLimit, limitQuestion, reachedLimit, stayAtLimit } from '../unattended/limits.ts'
import { stepAhead } from './asked.ts'
import { type Heard, replyOf, type Waiting } from './message.ts'

const TOO_EARLY = 'That was typed before this pause was shown, so it does not answer it.'
const MAX_STEPS_NAMED = 12

/** Whether the run waits for a reply: it is held, or has stopped at a failure. */
const awaitsReply = (draft: Draft): draft is Running =>
  isRunning(draft) &&
  (holdOf(draft) !== undefined || (failedStep(draft.run) !== undefined && draft.control.kind === 'working'))

function pendingIn(draft: Draft): Pending {
  if (reachedLimit(draft) || !draft.run) return { kind: 'limit' }
  const hold = holdOf(draft)
  const gate = gateAt(draft.run, hold)
  if (gate?.isSignOff) return { kind: 'sign-off', about: `${hold?.question ?? ''} ${gate.text}` }
  return { kind: 'step', about: stepAhead(draft, draft.run)?.title }
}

/** What the rules make of a reply to the limit that is reached, or else to the run. */
function replyTo(draft: Draft, { words, agentsQuestion, answersAgent, isDiscussed }: Heard): ReadReply {
  const pending = { ...pendingIn(draft), isDiscussed }
  // After a failure that holds nothing, it is the agent that asks what to do.
  const question = answersAgent && (holdOf(draft) || reachedLimit(draft)) ? agentsQuestion : undefined
  // If the message has answered a parked question, as in "Keep the duplicates, and go on", its last clause may be the go-ahead.
  const ending =
    draft.live.hasAnswered && !holdOf(draft)?.gate && readAnswer(clausesOf(words).at(-1)?.source ?? '', pending)
  return ending && ending.kind === 'go' && !ending.isPraise ? ending : readAnswer(words, pending, question)
}

/** It changes whenever something else comes to wait for the person. */
const versionNow = (draft: Draft): string => `${reachedLimit(draft)?.from} ${draft.run && versionOf(draft.run)}`

function waitingFor(draft: Draft): Waiting {
  const { run } = draft
  const version = versionNow(draft)
  const atLimit = limitQuestion(draft)
  if (atLimit || !run) return { for: 'limit', about: atLimit ?? '', left: [], version }
  const hold = holdOf(draft)
  const failure = failedStep(run)
  const gate = gateAt(run, hold)
  if (gate) return { for: 'sign-off', about: hold?.question ?? gate.text, left: [], version }
  const left = stepsLeft(run)
    .slice(0, MAX_STEPS_NAMED)
    .map(({ n, title }) => `${n}. ${title}`)
  if (failure) return { for: 'remedy', about: `${failure.title}: ${failure.result}`, left, version }
  return { for: 'go-ahead', about: stepAhead(draft, run)?.title ?? 'the end', left, version }
}

/** Whether something waits for this message, and the rules cannot tell what it says to that. */
function isInDoubt(draft: Draft, heard: Heard): boolean {
  const { words, request, noReply } = heard
  if (noReply || (request.isWholePrompt && request.hits.length > 0) || (heard.isMidTurn && isStop(words))) return false
  if (reachedLimit(draft)) return replyTo(draft, heard).isGuess === true
  return awaitsReply(draft) && !isSettledByRules(draft, replyTo(draft, heard), words)
}

/** Acts on a message at once if the rules are certain of it, and otherwise asks the judge, a model, first. */
export function hearMessage(draft: Draft, heard: Omit<Heard, 'waiting'>): void {
  const message = { ...heard, waiting: isInDoubt(draft, heard) ? waitingFor(draft) : undefined }
  const { waiting, stop, mayStopNow, request } = message
  const needsJudge =
    waiting || mayStopNow || stop?.isCertain === false || request.hits.some(({ isCertain }) => !isCertain)
  if (needsJudge && draft.live.options.judgeSeconds) emit(draft, { kind: 'judge', message })
  else hearVerdict(draft, { message })
}

/** Acts on a message, with the judge's verdict if there is one. */
export function hearVerdict(draft: Draft, heard: LegacyPersonEvents['verdict']): void {
  const { message, verdict } = heard
  const isStale = message.waiting !== undefined && message.waiting.version !== versionNow(draft)
  if (message.mayStopNow && draft.live.toldToStop) settleStop(draft, verdict?.modes?.includes('stop') ?? true)
  actOn(draft, heard, isStale)
  if (message.pausesAfter !== undefined) pauseAfterStep(draft, message.pausesAfter)
}

function actOn(draft: Draft, { message, verdict }: LegacyPersonEvents['verdict'], isStale: boolean): void {
  const { words, request, stop, waiting, noReply } = message
  const wasGuided = isGuided(draft)
  const chosen = applyRequest(draft, request, verdict?.modes)
  const isAboutModes = request.isWholePrompt && chosen.length > 0
  const replyNow = (): ReadReply => (waiting && verdict && replyOf(verdict, words)) || replyTo(draft, message)

  const wasStop = isRunning(draft) && nextStep(draft.run)?.stop
  if (stop && (stop.isCertain || (verdict?.modes?.includes('stop') ?? true)))
    draft.raise({ kind: 'stop-asked', words: stop.words })
  // A message that stops the work answers nothing.
  if (draft.live.toldToStop === 'all' && message.isMidTurn) return

  if (reachedLimit(draft)) {
    const isGo = !isStale && !noReply && !isAboutModes && replyNow().kind === 'go'
    if (!isGo) return stayAtLimit(draft, noReply === 'early')
    if (goPastLimit(draft)) return isRunning(draft) ? goOn(draft) : undefined
    // The turn that this message begins ends at once, with the hold's own question.
    setLive(draft, { mustEndTurn: true })
  } else if (awaitsReply(draft) && !isStale) {
    // A message cannot both set a stop point and pass it.
    if (!wasStop && nextStep(draft.run)?.stop) return answerHold(draft, { kind: 'wait' })
    if (chosen.some(dropsPauses) && !isGuided(draft)) return goOnUnlessStopped(draft)
    if (noReply === 'early') say(draft, TOO_EARLY)
    if (noReply || isAboutModes) return answerHold(draft, { kind: noReply === 'command' ? 'other' : 'question' })
    const reply = replyNow()
    const question = message.isInDialog ? message.agentsQuestion : undefined
    if (!(isExecuting(draft) && answerSkillHold(draft, reply, words, question))) answerHold(draft, reply)
  } else if (message.isMidTurn && !wasGuided && isGuided(draft)) {
    // "Slow down" in the middle of a turn pauses at once, and does not count as a go-ahead.
    if (isAboutModes) spendMessage(draft)
    holdInPlace(draft, 'slowed')
  }
}

/** The agent writes its own dialogs, so an answer releases a hold only if it is about the gate or about going on. */
export function hearDialog(draft: Draft, all: LegacyPersonEvents['dialog']['answers']): void {
  const answers = all
    .map(({ question, answer }) => ({ question, words: answer.replace(RECOMMENDED, '').trim() }))
    .flatMap((each) => (each.words ? { ...each, kind: readReply(each.words).kind } : []))
  if (!answers.length) return
  noteDialogAnswer(draft)
  const hold = holdOf(draft)
  if (!isRunning(draft) || !hold || reachedLimit(draft)) return
  const asked = `${hold.question} ${gateAt(draft.run, hold)?.text}`
  const deciding = hold.gate
    ? answers.find(({ question }) => sharesTopic(question, asked))
    : (answers.find(({ kind }) => ['no', 'wait', 'question'].includes(kind)) ??
      answers.find(
        ({ question, words, kind }) => kind === 'skip' || kind === 'retry' || asksToGoOn(question) || asksToGoOn(words),
      ))
  if (deciding)
    hearMessage(draft, {
      words: deciding.words,
      agentsQuestion: deciding.question,
      answersAgent: true,
      isInDialog: true,
      request: NO_REQUEST,
    })
  else if (!hold.gate && hold.kind !== 'confirm') answerHold(draft, { kind: 'other' })
}
