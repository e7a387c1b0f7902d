import { heldText } from '../view/holds.ts'
import { endPiece } from './coach-turns.ts'
import { type Draft, emit, setLive } from './draft.ts'
import { holdInPlace } from './holds.ts'

/** A hold ends the turn, but not before the model has read what the person typed meanwhile. */
export function beforeRequest(draft: Draft): void {
  const { mustEndTurn, hasUnreadPrompt } = draft.live
  if (hasUnreadPrompt) return setLive(draft, { hasUnreadPrompt: false })
  if (!mustEndTurn) return
  setLive(draft, { mustEndTurn: false })
  if (draft.run && draft.hold) emit(draft, { kind: 'end-turn', text: heldText(draft.run, draft.hold) })
}

export function startTurn(draft: Draft): void {
  setLive(draft, { isWorking: true, sentBackAt: undefined, hasUsedOverride: draft.coach?.isLifted })
}

export function endTurn(draft: Draft): void {
  endPiece(draft)
  // An aside lasts one turn, whether or not the agent closes it.
  if (draft.aside) holdInPlace(draft, 'slowed')
  setLive(draft, { isWorking: false, mustEndTurn: false, hasUsedOverride: false })
}
