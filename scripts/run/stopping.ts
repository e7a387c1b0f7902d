import type { PersonEvents } from '../kernel/events.ts'
import { dictatesPlan } from '../language/corrections.ts'
import { readAnswer } from '../language/go-ahead.ts'
import { isPause, isStop, mayBeStop } from '../language/taking-back.ts'
import { detail } from '../text/rows.ts'
import { holdOf, noteMessage, spendMessage } from './control.ts'
import { holdInPlace } from './holds.ts'
import { type Draft, isRunning, note, type PersonsDraft, type RunState, say, tell } from './machine.ts'
import { activeRun } from './run.ts'
import { openStep } from './steps.ts'

// What ends the agent's work at any pace: "stop", Esc, and the end of a turn.

export const STOPPED =
  'Reins: the person has stopped the work. Change nothing more, say where things stand, and end your turn.'

/** How a message came. One that `isUnseen` was typed before the hold that it would answer was shown. */
type Arrival = PersonEvents['prompt'] & { isUnseen?: boolean }

/** Whether a message only may be a stop. Changes are then refused until `settleStop` has the judge's word on it. */
export const mayStop = ({ turn }: RunState, { text, command, isMidTurn, isEarly }: Arrival): boolean =>
  Boolean(!command && (isMidTurn || isEarly) && turn.toldToStop !== 'all' && !isStop(text) && mayBeStop(text))

/** Any message of the person's. It stops the work if it says so, and ends an earlier stop if it does not. */
export function takeMessage(draft: PersonsDraft, { text, command, isMidTurn, isEarly, isUnseen }: Arrival): void {
  noteMessage(draft)
  draft.turn.dictated = isRunning(draft) && !isUnseen ? dictatesPlan(text) : undefined

  const isSure = !command && isStop(text)
  // A remark in the turn that was stopped does not set it going again.
  const isOver = !isMidTurn || readAnswer(text, { kind: 'limit', isDiscussed: true }).kind === 'go'
  if (!isSure && isOver) draft.turn.toldToStop = undefined
  if (!isSure && (command || !mayBeStop(text))) return

  // Between turns, "abort" or "stop it" may answer a question of the agent's, and need a command.
  draft.turn.toldToStop = isMidTurn || isEarly ? 'all' : 'subagents'
  if (isSure && (isMidTurn || isEarly)) settleStop(draft, true)
  if (isSure && !isPause(text)) stopAgents(draft)
}

export function settleStop(draft: PersonsDraft, isMeant: boolean): void {
  draft.turn.toldToStop = isMeant ? 'all' : undefined
  if (!isMeant) return
  say(draft, 'Stopped. Changes are refused until your next message. Esc also ends a command that is running.')
  tell(draft, STOPPED)
  spendMessage(draft)
  cutShort(draft, 'slowed')
}

/** The open step is cut short. A guided run is held there, and at any pace /skip then means that step. */
function cutShort(draft: Draft, kind: 'interrupt' | 'slowed'): void {
  const run = activeRun(draft)
  draft.interruptedStep = run && openStep(run)?.id
  holdInPlace(draft, kind)
}

/** Esc. The open step stays in this context, so that neither the person's words nor the answer is lost. */
export function interrupt(draft: Draft): void {
  cutShort(draft, 'interrupt')
  draft.turn.isFreshDue = false
  if (!holdOf(draft)) note(draft, { kind: 'work-dropped' })
}

/** "Slow down" in the middle of a turn pauses at once. A message that says nothing else is no request for work. */
export function slowDown(draft: Draft, isWholeMessage: boolean): void {
  if (isWholeMessage) spendMessage(draft)
  holdInPlace(draft, 'slowed')
}

/** "Stop" and /abort reach the subagents too. Each is ended, and whatever it still tries is refused. */
export function stopAgents(draft: Draft): void {
  draft.turn.toldToStop ??= 'subagents'
  note(draft, { kind: 'stop-agents' })
}

/** Stopping a subagent wakes the main agent, which would take over that work. */
export function stopMainAgentToo({ turn }: Draft): void {
  turn.toldToStop &&= 'all'
}

/** Asking for a skill ends a stop, as any message does. */
export function endStop({ turn }: PersonsDraft): void {
  turn.toldToStop = undefined
}

/** The person has been shown the notice of a hold. */
export function dropNotice({ turn }: Draft): void {
  turn.notice = undefined
}

/** If the run is held, the turn ends before the next model request: also one that another Stop hook has begun. */
export function endTurnIfHeld(draft: Draft): void {
  draft.turn.mustEndTurn = holdOf(draft) !== undefined
}

export function cancelFreshStart({ turn }: Draft): void {
  turn.isFreshDue = false
}

export function endTurn(draft: Draft): void {
  // An aside lasts one turn, whether or not the agent closes it.
  if (draft.control.kind === 'aside') {
    say(draft, draft.run?.asides?.at(-1)?.receipt?.map(detail))
    holdInPlace(draft, 'slowed')
  }
  draft.turn = { ...draft.turn, mustEndTurn: false, isFreshDue: false, tickedAhead: undefined }
}
