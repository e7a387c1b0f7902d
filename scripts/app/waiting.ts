import { ANSWERS_GIVEN } from '../features/away/inbox.ts'
import { limitQuestion, reachedLimit } from '../features/away/limits.ts'
import type { Context } from '../kernel/context.ts'
import type { Reader } from '../kernel/part.ts'
import { clausesOf } from '../language/clauses.ts'
import { type Pending, readAnswer } from '../language/go-ahead.ts'
import { asksLeave, asksOrOffers } from '../language/questions.ts'
import type { ReadReply } from '../language/reply.ts'
import { isStop } from '../language/taking-back.ts'
import { type Hold, holdOf } from '../run/control.ts'
import { isRunning, type Stored } from '../run/machine.ts'
import { isSettledByRules } from '../run/replies.ts'
import { type Run, type Step, versionOf } from '../run/run.ts'
import { failedStep, gateAt, nextStep, stepHeldIn, stepsLeft } from '../run/steps.ts'
import { activeRunIn, holdIn, runIn, storedRunIn } from '../session/run.ts'
import type { Heard, Waiting } from './judging.ts'

// What waits for the person's reply, and what the rules make of that reply.

/** What the person's next message answers. */
interface Asked {
  question?: string
  /** The agent asked it. Otherwise it is Reins' own question at a hold or a limit. */
  isAgents?: boolean
  /** They have replied to that hold or limit before, without releasing it. */
  isDiscussed?: boolean
}

/** The step that a go-ahead would start or resume. */
const stepAhead = (run: Run, hold: Hold | undefined): Step | undefined => stepHeldIn(run, hold) ?? nextStep(run)

function ownQuestion(session: Reader): string | undefined {
  const run = activeRunIn(session)
  const hold = holdIn(session)
  if (!run || !hold) return undefined
  return hold.gate ? (hold.question ?? gateAt(run, hold)?.text) : `Go on with: ${stepAhead(run, hold)?.title}?`
}

/**
 * What was last asked, given how the agent's answer ended. A hold's banner comes after the agent's words, so until the
 * person has replied to it, a yes could only be meant for the agent if that has asked leave to do something.
 */
export function lastAsked(context: Context, agentsWords = ''): Asked {
  const { control } = storedRunIn(context)
  const hasReply = control.kind === 'held' && control.reply !== undefined
  const isDiscussed = hasReply || reachedLimit(context)?.isDiscussed
  const isAgents =
    control.kind === 'held' && !hasReply ? !control.hold.gate && asksLeave(agentsWords) : asksOrOffers(agentsWords)
  return { question: isAgents ? agentsWords : (limitQuestion(context) ?? ownQuestion(context)), isAgents, isDiscussed }
}

/** Whether the run waits for a reply: it is held, or has stopped at a failure. */
export const awaitsReply = (state: Stored): boolean =>
  isRunning(state) &&
  (holdOf(state) !== undefined || (failedStep(state.run) !== undefined && state.control.kind === 'working'))

function pendingIn(session: Reader): Pending {
  const { run } = storedRunIn(session)
  if (reachedLimit(session) || !run) return { kind: 'limit' }
  const hold = holdIn(session)
  const gate = gateAt(run, hold)
  if (gate?.isSignOff) return { kind: 'sign-off', about: `${hold?.question ?? ''} ${gate.text}` }
  const step = stepAhead(run, hold)
  return { kind: step?.stop && step.status === 'pending' ? 'stop' : 'step', about: step?.title }
}

/** What the rules make of a reply to the limit that is reached, or else to the run. */
export function replyTo(session: Reader, { words, agentsQuestion, answersAgent, isDiscussed }: Heard): ReadReply {
  const hold = holdIn(session)
  const pending = { ...pendingIn(session), isDiscussed }
  // After a failure that holds nothing, it is the agent that asks what to do.
  const question = answersAgent && (hold || reachedLimit(session)) ? agentsQuestion : undefined
  // If the message has answered a parked question, as in "Keep the duplicates, and go on", its last clause may be the go-ahead.
  const ending =
    session.read(ANSWERS_GIVEN).isInLastMessage &&
    !hold?.gate &&
    readAnswer(clausesOf(words).at(-1)?.source ?? '', pending)
  return ending && ending.kind === 'go' && !ending.isPraise ? ending : readAnswer(words, pending, question)
}

/** It changes whenever something else comes to wait for the person. */
export function versionNow(session: Reader): string {
  const { run } = storedRunIn(session)
  return `${reachedLimit(session)?.from} ${run && versionOf(run)}`
}

const MAX_STEPS_NAMED = 12

function waitingFor(session: Reader): Waiting {
  const { run } = storedRunIn(session)
  const version = versionNow(session)
  const atLimit = limitQuestion(session)
  if (atLimit || !run) return { for: 'limit', about: atLimit ?? '', left: [], version }
  const hold = holdIn(session)
  const failure = failedStep(run)
  const gate = gateAt(run, hold)
  if (gate) return { for: 'sign-off', about: hold?.question ?? gate.text, left: [], version }
  const left = stepsLeft(run)
    .slice(0, MAX_STEPS_NAMED)
    .map(({ n, title }) => `${n}. ${title}`)
  if (failure) return { for: 'remedy', about: `${failure.title}: ${failure.result}`, left, version }
  return { for: 'go-ahead', about: stepAhead(run, hold)?.title ?? 'the end', left, version }
}

/** What waits for this message, if the rules cannot tell what it says to that. */
export function inDoubt(context: Context, heard: Heard): Waiting | undefined {
  const { words, request, noReply } = heard
  if (noReply || (request.isWholePrompt && request.hits.length > 0) || (heard.isMidTurn && isStop(words)))
    return undefined
  const state = runIn(context)
  const isUnclear = reachedLimit(context)
    ? replyTo(context, heard).isGuess
    : awaitsReply(state) && !isSettledByRules(state, replyTo(context, heard), words)
  return isUnclear ? waitingFor(context) : undefined
}
