import { holdOf, isInPlace, noteDialogAnswer, spendMessage } from '../../core/control.ts'
import { type Draft, emit, isRunning, type Running, say } from '../../core/draft.ts'
import type { PersonEvents } from '../../core/events.ts'
import { versionOf } from '../../core/run/run.ts'
import { failedStep, gateAt, nextStep, openStep, stepsLeft } from '../../core/run/tree.ts'
import { clausesOf } from '../../language/clauses.ts'
import { asksToGoOn, RECOMMENDED, sharesTopic } from '../../language/questions.ts'
import { type ReadReply, readReply } from '../../language/reply.ts'
import { dropsPauses } from '../modes/in-force.ts'
import { applyRequest, NO_REQUEST } from '../modes/request.ts'
import { answerHold, goOnUnlessStopped } from '../pace/controls.ts'
import { holdInPlace, isGuided } from '../pace/holds.ts'
import { answerSkillHold, isSettledByRules } from '../skill-run/replies.ts'
import { isExecuting } from '../skill-run/run-mode.ts'
import { type Message, replyOf, type Waiting } from './message.ts'

const TOO_EARLY = 'That was typed before this pause was shown, so it does not answer it.'
const MAX_STEPS_NAMED = 12

/** Whether the run waits for a reply: it is held, or has stopped at a failure. */
const awaitsReply = (draft: Draft): draft is Running =>
  isRunning(draft) &&
  (holdOf(draft) !== undefined || (failedStep(draft.run) !== undefined && draft.control.kind === 'working'))

function replyTo(draft: Running, words: string): ReadReply {
  const next = nextStep(draft.run)?.title
  // If the message has answered a parked question, as in "Keep the duplicates, and go on", its last clause may be the go-ahead.
  const ending =
    draft.live.hasAnswered && !holdOf(draft)?.gate && readReply(clausesOf(words).at(-1)?.source ?? '', next)
  return ending && ending.kind === 'go' && !ending.isPraise ? ending : readReply(words, next)
}

function waitingFor(draft: Running): Waiting {
  const { run } = draft
  const hold = holdOf(draft)
  const failure = failedStep(run)
  const gate = gateAt(run, hold)
  const step = (hold && isInPlace(hold) && openStep(run)) || nextStep(run)
  const version = versionOf(run)
  if (gate) return { for: 'sign-off', about: hold?.question ?? gate.text, left: [], version }
  const left = stepsLeft(run)
    .slice(0, MAX_STEPS_NAMED)
    .map(({ n, title }) => `${n}. ${title}`)
  if (failure) return { for: 'remedy', about: `${failure.title}: ${failure.result}`, left, version }
  return { for: 'go-ahead', about: step?.title ?? 'the end', left, version }
}

/** Acts on a message at once if the rules are certain of it, and otherwise asks the judge, a model, first. */
export function hearMessage(draft: Draft, heard: Omit<Message, 'waiting'>): void {
  const { words, request, noReply } = heard
  const isAboutModes = request.isWholePrompt && request.hits.length > 0
  const isInDoubt =
    awaitsReply(draft) && !noReply && !isAboutModes && !isSettledByRules(draft, replyTo(draft, words), words)
  const message = { ...heard, waiting: isInDoubt ? waitingFor(draft) : undefined }
  const needsJudge = isInDoubt || message.stop?.isCertain === false || request.hits.some(({ isCertain }) => !isCertain)
  if (needsJudge && draft.live.options.judgeSeconds) emit(draft, { kind: 'judge', message })
  else hearVerdict(draft, { message })
}

/** Acts on a message, with the judge's verdict if there is one. */
export function hearVerdict(draft: Draft, { message, verdict }: PersonEvents['verdict']): void {
  const { words, request, stop, waiting, noReply } = message
  const wasGuided = isGuided(draft)
  const isStale = waiting !== undefined && waiting.version !== (draft.run && versionOf(draft.run))
  const chosen = applyRequest(draft, request, verdict?.modes)
  const isAboutModes = request.isWholePrompt && chosen.length > 0

  const wasStop = isRunning(draft) && nextStep(draft.run)?.stop
  if (stop && (stop.isCertain || (verdict?.modes?.includes('stop') ?? true)))
    draft.raise({ kind: 'stop-asked', words: stop.words })

  if (awaitsReply(draft) && !isStale) {
    // A message cannot both set a stop point and pass it.
    if (!wasStop && nextStep(draft.run)?.stop) return answerHold(draft, { kind: 'wait' })
    if (chosen.some(dropsPauses) && !isGuided(draft)) return goOnUnlessStopped(draft)
    if (noReply === 'early') say(draft, TOO_EARLY)
    if (noReply || isAboutModes) return answerHold(draft, { kind: noReply === 'command' ? 'other' : 'question' })
    const reply = (waiting && verdict && replyOf(verdict, words)) || replyTo(draft, words)
    if (!(isExecuting(draft) && answerSkillHold(draft, reply, words, message.question))) answerHold(draft, reply)
  } else if (message.isMidTurn && !wasGuided && isGuided(draft)) {
    // "Slow down" in the middle of a turn pauses at once, and does not count as a go-ahead.
    if (isAboutModes) spendMessage(draft)
    holdInPlace(draft, 'slowed')
  }
}

/** The agent writes its own dialogs, so an answer releases a hold only if it is about the gate or about going on. */
export function hearDialog(draft: Draft, all: PersonEvents['dialog']['answers']): void {
  const answers = all
    .map(({ question, answer }) => ({ question, words: answer.replace(RECOMMENDED, '').trim() }))
    .flatMap((each) => (each.words ? { ...each, kind: readReply(each.words).kind } : []))
  if (!answers.length) return
  noteDialogAnswer(draft)
  const hold = holdOf(draft)
  if (!isRunning(draft) || !hold) return
  const asked = `${hold.question} ${gateAt(draft.run, hold)?.text}`
  const deciding = hold.gate
    ? answers.find(({ question }) => sharesTopic(question, asked))
    : (answers.find(({ kind }) => ['no', 'wait', 'question'].includes(kind)) ??
      answers.find(
        ({ question, words, kind }) => kind === 'skip' || kind === 'retry' || asksToGoOn(question) || asksToGoOn(words),
      ))
  if (deciding) hearMessage(draft, { words: deciding.words, question: deciding.question, request: NO_REQUEST })
  else if (!hold.gate && hold.kind !== 'confirm') answerHold(draft, { kind: 'other' })
}
