import { offerBack } from '../features/away/away.ts'
import { goPastLimit, reachedLimit, stayAtLimit } from '../features/away/limits.ts'
import { withoutBrief } from '../features/modes/briefs.ts'
import { applyRequest, NO_REQUEST, requestIn } from '../features/modes/request.ts'
import { bansIn } from '../features/rules/bans.ts'
import { pickedWorkflow, runSkill } from '../features/skills/skills.ts'
import type { Context, Person } from '../kernel/context.ts'
import type { PersonEvents } from '../kernel/events.ts'
import { dropOffers } from '../kernel/offer.ts'
import type { Verdict } from '../kernel/verdict.ts'
import { asksOrOffers, asksToGoOn, endingOf, RECOMMENDED, sharesTopic } from '../language/questions.ts'
import { type ReadReply, readReply } from '../language/reply.ts'
import { readSkillRequest } from '../language/skill-request.ts'
import { readStopPoints, WHAT_FOLLOWS } from '../language/stop-point.ts'
import { stepToPauseAfter } from '../language/taking-back.ts'
import { dropsPauses } from '../modes/modes.ts'
import { holdOf, noteDialogAnswer } from '../run/control.ts'
import { goOn, goOnUnlessStopped } from '../run/controls.ts'
import { isGuided } from '../run/holds.ts'
import { isRunning } from '../run/machine.ts'
import { takeReply } from '../run/replies.ts'
import { mayStartRun, RUN_UNDER_WAY } from '../run/start.ts'
import { failedStep, gateAt, nextStep } from '../run/steps.ts'
import { pauseAfterStep, setStop } from '../run/stop-points.ts'
import { endTurnIfHeld, mayStop, settleStop, slowDown, takeMessage } from '../run/stopping.ts'
import { moveRun, runIn, storedRunIn } from '../session/run.ts'
import { notePrompt, TURN } from '../session/turn.ts'
import { type Heard, judgeMessage, replyOf } from './judging.ts'
import { awaitsReply, inDoubt, lastAsked, replyTo, versionNow } from './waiting.ts'

// What happens to the person's words. One message can stop the work, set a ban, switch a mode and answer a hold.

export async function hearPrompt(event: PersonEvents['prompt'], person: Person): Promise<Verdict> {
  const { isMidTurn, isEarly, command } = event
  const { readPrompts } = person.host.options
  const isArguments = command !== undefined
  const agentsWords = await lastWords(person)
  const words = withoutBrief(person, event.text)

  // These look at what waited for the message, before it changes anything.
  const before = runIn(person)
  const isUnseen = reachedLimit(person)
    ? isEarly || isMidTurn
    : holdOf(before) && (isEarly || (isMidTurn && before.turn.mustEndTurn))
  const asked = lastAsked(person, agentsWords)
  const picked = pickedWorkflow(person, words)
  const arrival = { ...event, text: words, isUnseen }

  dropOffers(person)
  notePrompt(person, words)
  if (isMidTurn) person.update(TURN, { hasUnreadPrompt: true })
  await moveRun(person, takeMessage, arrival)
  const message = { text: words, question: asked.question, agentsWords, command, isMidTurn: isMidTurn || isEarly }
  await Promise.all(person.features.map(({ hear }) => hear?.(message, person)))
  if (picked && mayStartRun(runIn(person))) return runSkill(person, picked)

  const isInRun = (): boolean => isRunning(storedRunIn(person))
  const pausesAfter = stepToPauseAfter(words)
  // In the middle of a run, "stop before the next step" asks for one pause, and for no other pace.
  const request = pausesAfter !== undefined && isMidTurn && isInRun() ? NO_REQUEST : requestIn(person, words)
  const skill = readPrompts && !isArguments ? readSkillRequest(words) : undefined
  if (skill && isInRun()) person.outcome.say(`The skill is not run step by step. ${RUN_UNDER_WAY}`)

  const stops = readPrompts ? readStopPoints(words) : []
  const refusal = await actOn(person, {
    words,
    request: isArguments ? { ...request, isWholePrompt: false } : request,
    stops,
    mayStopNow: mayStop(before, arrival),
    agentsQuestion: asksOrOffers(agentsWords) ? agentsWords : undefined,
    answersAgent: asked.isAgents,
    isDiscussed: asked.isDiscussed,
    isMidTurn,
    noReply: isArguments ? 'command' : isUnseen ? 'early' : undefined,
  })
  const isSet = stops.some((stop) => stop.words === WHAT_FOLLOWS + pausesAfter)
  if (pausesAfter !== undefined && !isSet) await moveRun(person, pauseAfterStep, pausesAfter)
  if (!request.hits.length) offerBack(person)
  if (!skill || isInRun()) return refusal
  return runSkill(person, { skill: skill.name, mode: skill.mode, prompt: skill.prompt, depth: 0, isSpoken: true })
}

/** How the agent's last answer ended. The conversation is read only if something waits that a yes could release. */
async function lastWords(context: Context): Promise<string> {
  const state = storedRunIn(context)
  const isNeeded =
    bansIn(context).length || reachedLimit(context) || holdOf(state) || (isRunning(state) && failedStep(state.run))
  return isNeeded ? endingOf((await context.ports.lastWords?.()) ?? '') : ''
}

const TOO_EARLY = 'That was typed before this pause was shown, so it does not answer it.'

/** Makes the switches and stop points that a message asks for, and takes it as a reply. The judge settles what the rules cannot. */
async function actOn(person: Person, heard: Heard): Promise<Verdict> {
  const { words, request, stops = [], mayStopNow, isMidTurn, noReply } = heard
  const waiting = inDoubt(person, heard)
  const needsJudge = waiting || mayStopNow || [...stops, ...request.hits].some(({ isCertain }) => !isCertain)
  const judgement = needsJudge ? await judgeMessage(person, { ...heard, waiting }) : undefined
  // If something else has come to wait while the judge was asked, this message does not answer that.
  const isStale = waiting !== undefined && waiting.version !== versionNow(person)
  const meansStop = judgement?.modes?.includes('stop') ?? true
  if (mayStopNow && runIn(person).turn.toldToStop) await moveRun(person, settleStop, meansStop)

  const wasGuided = isGuided(runIn(person))
  const chosen = await applyRequest(person, request, judgement?.modes)
  const isAboutModes = request.isWholePrompt && chosen.length > 0
  const isBeforeStop = (state = storedRunIn(person)): boolean => isRunning(state) && nextStep(state.run)?.stop === true
  const wasBeforeStop = isBeforeStop()
  let lacksStop = false
  for (const stop of stops.filter(({ isCertain }) => isCertain || meansStop)) {
    const refusal = await moveRun(person, setStop, stop.words)
    person.outcome.say(refusal?.text)
    lacksStop ||= refusal !== undefined
  }

  const state = runIn(person)
  const reply = (): ReadReply => (waiting && judgement && replyOf(judgement, words)) || replyTo(person, heard)
  // A message that stops the work answers nothing.
  if (state.turn.toldToStop === 'all' && isMidTurn) return

  if (reachedLimit(person)) {
    if (noReply === 'early') return
    if (isStale || noReply || isAboutModes || reply().kind !== 'go') return stayAtLimit(person)
    // If the run has a hold of its own, the turn that this message begins ends at once, with that hold's question.
    return goPastLimit(person) ? moveRun(person, goOn) : moveRun(person, endTurnIfHeld)
  }
  if (!awaitsReply(state) || isStale)
    return isMidTurn && !wasGuided && isGuided(state) ? moveRun(person, slowDown, isAboutModes) : undefined

  // A message cannot both set a stop point and pass it, nor go on without one that it asks for.
  if (lacksStop || (!wasBeforeStop && isBeforeStop())) return moveRun(person, takeReply, { kind: 'wait' })
  if (chosen.some(dropsPauses) && !isGuided(state)) return moveRun(person, goOnUnlessStopped)
  if (noReply === 'early') person.outcome.say(TOO_EARLY)
  if (noReply || isAboutModes) return moveRun(person, takeReply, { kind: noReply === 'command' ? 'other' : 'question' })
  return moveRun(person, takeReply, reply(), words, heard.isInDialog ? heard.agentsQuestion : undefined)
}

/** The agent writes its own dialogs, so an answer releases a hold only if it is about the gate or about going on. */
export async function hearDialog({ answers: all }: PersonEvents['dialog'], person: Person): Promise<Verdict> {
  const answers = all
    .map(({ question, answer }) => ({ question, words: answer.replace(RECOMMENDED, '').trim() }))
    .flatMap((each) => (each.words ? { ...each, kind: readReply(each.words).kind } : []))
  if (!answers.length) return
  await moveRun(person, noteDialogAnswer)
  const state = storedRunIn(person)
  const hold = holdOf(state)
  if (!isRunning(state) || !hold || reachedLimit(person)) return
  const asked = `${hold.question} ${gateAt(state.run, hold)?.text}`
  const deciding = hold.gate
    ? answers.find(({ question }) => sharesTopic(question, asked))
    : (answers.find(({ kind }) => ['no', 'wait', 'question'].includes(kind)) ??
      answers.find(
        ({ question, words, kind }) => kind === 'skip' || kind === 'retry' || asksToGoOn(question) || asksToGoOn(words),
      ))
  if (deciding)
    return actOn(person, {
      words: deciding.words,
      agentsQuestion: deciding.question,
      answersAgent: true,
      isInDialog: true,
      request: NO_REQUEST,
    })
  if (!hold.gate && hold.kind !== 'confirm') return moveRun(person, takeReply, { kind: 'other' })
}
