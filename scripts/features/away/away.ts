import type { Context, Feature, Person } from '../../kernel/context.ts'
import { isChange } from '../../kernel/events.ts'
import { offer, openOffer, withdrawOffer } from '../../kernel/offer.ts'
import { refuse } from '../../kernel/verdict.ts'
import { isAway } from '../../modes/modes.ts'
import { versionOf } from '../../run/run.ts'
import { mayAskIn, modesIn } from '../../session/modes.ts'
import { storedRunIn } from '../../session/run.ts'
import { causeOf } from '../../store/causes.ts'
import { DENIALS, decisionsCommand, LOGGED, parkPermission, parkQuestions, useDecideTool } from './decisions.ts'
import {
  ANSWERS_GIVEN,
  answerCommand,
  closeAnswered,
  collectAnswers,
  dismissCommand,
  inboxCommand,
  takeUpCommand,
} from './inbox.ts'
import {
  clearLimits,
  endAnswering,
  guardByLimit,
  LIMITS_PART,
  limitList,
  readCost,
  stopAfterCommand,
} from './limits.ts'
import { isAllReported, keepForReport, REPORTING, showReport, trackAway } from './report.ts'
import { afterFailure, cancelRetry, RETRIES, retry } from './retry.ts'
import { hearAnswer, NUDGED, nudge, SENDING_BACK, stopNudging } from './sending-back.ts'

const NOBODY_TO_APPROVE =
  'Refused: plan mode ends in an approval, and the person is not available to give one. Plan in your reply, and go on with the work.'

/** Keeps the work going while the person is away, within their limits, and keeps for them what needs them. */
export const away: Feature = {
  parts: [LIMITS_PART, LOGGED, DENIALS, REPORTING, NUDGED],
  guard: (_, context) => guardByLimit(context),
  hear: (_, person) => cancelRetry(person),
  commands: {
    'reins stop-after': stopAfterCommand,
    'reins decisions': decisionsCommand,
    'reins report': (id, person) => showReport(person, id),
    'reins inbox': inboxCommand,
    'reins answer': answerCommand,
    'reins dismiss': dismissCommand,
    'reins resume': takeUpCommand,
  },
  on: {
    async prompt({ text, command }, person) {
      await meter(person)
      await collectAnswers(person).catch((error) =>
        person.warnOnce(`The answers from your terminal could not be collected (${causeOf(error)}).`),
      )
      if (!command)
        await closeAnswered(person, text).catch((error) =>
          person.warnOnce(`The inbox could not be updated (${causeOf(error)}).`),
        )
    },
    command: (_, person) => readCost(person),
    reset: (_, person) => clearLimits(person),
    'person-present': (_, context) => welcomeBack(context),

    decide: useDecideTool,
    denied: parkPermission,
    action({ action }, context) {
      context.update(RETRIES, { failures: 0 })
      if (mayAskIn(context)) return
      if (isChange(action) && storedRunIn(context).unplacedStops) context.update(DENIALS, { hasTriedUnplanned: true })
      if (action.kind === 'ask-person') return parkQuestions(context, action.questions)
      if (action.kind === 'enter-plan-mode')
        return refuse(NOBODY_TO_APPROVE, 'plan mode ends in an approval, and you are away')
    },
    changed: (_, context) => (mayAskIn(context) ? undefined : context.update(DENIALS, { hasChanged: true })),

    async 'turn-start'(_, context) {
      context.update(SENDING_BACK, { sentAt: undefined })
      context.update(RETRIES, { retryAt: undefined })
      await meter(context)
      trackAway(context)
    },
    'before-request': (_, context) => meter(context),
    async answer({ text }, context) {
      context.update(RETRIES, { failures: 0 })
      await meter(context)
      trackAway(context)
      await hearAnswer(context, text)
    },
    stop: nudge,
    'turn-end'(_, context) {
      endAnswering(context)
      context.update(ANSWERS_GIVEN, { isInLastMessage: false })
    },
    async 'cut-short'(event, context) {
      await meter(context)
      trackAway(context)
      await afterFailure(event, context)
    },
    waited: retry,

    'work-dropped': (_, context) => stopNudging(context),
    'run-began'(notice, context) {
      keepForReport(notice, context)
      context.update(NUDGED, { nudgedAt: undefined })
    },
    // The person watched this one, so a later report need not repeat it.
    'run-ended': ({ run }, context) =>
      !run.skill && mayAskIn(context) ? context.update(REPORTING, { reported: versionOf(run) }) : undefined,
  },
}

/** The cost is read only while it counts for something. */
const meter = async (context: Context): Promise<void> =>
  limitList(context) || !mayAskIn(context) ? readCost(context) : undefined

/** The person gets the report of all that was done meanwhile, and the next absence starts with no denials. */
async function welcomeBack(context: Context): Promise<void> {
  context.update(DENIALS, { denied: undefined, hasChanged: undefined, hasTriedUnplanned: undefined })
  const { away } = context.read(REPORTING)
  if (!away) return
  context.update(REPORTING, { away: undefined })
  withdrawOffer(context, 'reins back')
  // Someone who answers a parked question has just read the report that it was in.
  const hasRead = context.read(ANSWERS_GIVEN).isInLastMessage && isAllReported(context)
  const failure = await showReport(context, '', away, hasRead)
  if (failure) context.outcome.fail(failure.text)
}

/** Someone who writes after the agent has worked alone may well have come back. */
export function offerBack(person: Person): void {
  if (!person.read(REPORTING).away || !isAway(modesIn(person)) || openOffer(person)) return
  offer(person, { question: 'Are you back, so that the agent may ask again?', command: 'reins back' })
  if (!person.host.isTerminal) person.outcome.say('If you are back, /reins back lets the agent ask again.')
}
