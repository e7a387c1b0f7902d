import { detail } from '../text/rows.ts'
import { holdOf } from './control.ts'
import { holdInPlace } from './holds.ts'
import { type Draft, say } from './machine.ts'

// What the turns of the conversation do to a run.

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
  draft.turn = { ...draft.turn, mustEndTurn: false, isFreshDue: false }
}
