import { holdOf, isInPlace, spent } from '../../core/control.ts'
import type { Draft, Running } from '../../core/draft.ts'
import { emit, isRunning, say } from '../../core/draft.ts'
import type { PersonEvents } from '../../core/events.ts'
import { versionOf } from '../../core/run/run.ts'
import { failedStep, gateAt, nextStep, openStep, stepsLeft } from '../../core/run/tree.ts'
import { asksToGoOn, RECOMMENDED, sharesTopic } from '../../language/questions.ts'
import type { ReadReply } from '../../language/reply.ts'
import { readReply } from '../../language/reply.ts'
import { dropsPauses } from '../modes/in-force.ts'
import { applyRequest, NO_REQUEST } from '../modes/request.ts'
import { goOnUnlessStopped } from '../pace/controls.ts'
import { holdInPlace, isGuided } from '../pace/holds.ts'
import { answerHold } from '../pace/reply.ts'
import { isExecuting } from '../skill-run/executing.ts'
import { answerSkillHold, isSettledByRules } from '../skill-run/replies.ts'
import type { Doubt, Waiting } from './doubt.ts'
import { replyOf } from './doubt.ts'

const TOO_EARLY = 'That was typed before this pause was shown, so it does not answer it.'
const MAX_STEPS_NAMED = 12

/** Whether the run waits for a reply: it is held, or has stopped at a failure. */
const awaitsReply = (draft: Draft): draft is Running =>
  isRunning(draft) &&
  (holdOf(draft) !== undefined || (failedStep(draft.run) !== undefined && draft.control.kind === 'working'))

const replyTo = (draft: Running, words: string): ReadReply => readReply(words, nextStep(draft.run)?.title)

function waitingFor(draft: Running): Waiting {
  const { run } = draft
  const hold = holdOf(draft)
  const failure = failedStep(run)
  const gate = gateAt(run, hold)
  const step = (hold && isInPlace(hold) && openStep(run)) || nextStep(run)
  return {
    for: gate ? 'sign-off' : failure ? 'remedy' : 'go-ahead',
    about: gate
      ? (hold?.question ?? gate.text)
      : failure
        ? `${failure.title}: ${failure.result}`
        : (step?.title ?? 'the end'),
    left: gate
      ? []
      : stepsLeft(run)
          .slice(0, MAX_STEPS_NAMED)
          .map(({ n, title }) => `${n}. ${title}`),
    version: versionOf(run),
  }
}

/** Acts on a message at once if the rules are certain of it, and otherwise asks the judge first. */
export function hearMessage(draft: Draft, message: Omit<Doubt, 'waiting'>): void {
  const { words, request, noReply } = message
  const isAboutModes = request.isWholePrompt && request.hits.length > 0
  const isInDoubt =
    awaitsReply(draft) && !noReply && !isAboutModes && !isSettledByRules(draft, replyTo(draft, words), words)
  const doubt = { ...message, waiting: isInDoubt ? waitingFor(draft) : undefined }
  const needsJudge = isInDoubt || message.stop?.isCertain === false || request.hits.some(({ isCertain }) => !isCertain)
  if (needsJudge && draft.live.options.judgeSeconds) emit(draft, { kind: 'judge', doubt })
  else hearVerdict(draft, { doubt })
}

export function hearVerdict(draft: Draft, { doubt, verdict }: PersonEvents['verdict']): void {
  const { words, request, stop, waiting, noReply } = doubt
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
    if (!(isExecuting(draft) && answerSkillHold(draft, reply, words, doubt.question))) answerHold(draft, reply)
  } else if (doubt.isMidTurn && !wasGuided && isGuided(draft)) {
    // Said over the agent's work, "slow down" means now, and is no leave for the next thing.
    if (isAboutModes) draft.control = spent(draft.control)
    holdInPlace(draft, 'slowed')
  }
}

/** The agent words its own dialogs, so one releases a hold only if going on was asked, and no answer says otherwise. */
export function hearDialog(draft: Draft, all: PersonEvents['dialog']['answers']): void {
  const answers = all
    .map(({ question, answer }) => ({ question, words: answer.replace(RECOMMENDED, '').trim() }))
    .flatMap((each) => (each.words ? { ...each, kind: readReply(each.words).kind } : []))
  if (!answers.length) return
  if ('isAsked' in draft.control) draft.control = { ...draft.control, isAsked: true }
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
