import type { Hold, ReplyKind } from '../../core/control.ts'
import { holdBehind, holdOf, waiverOf, withWaiver } from '../../core/control.ts'
import type { Draft } from '../../core/draft.ts'
import { emit, say, setLive } from '../../core/draft.ts'
import { openStep } from '../../core/run/tree.ts'
import type { Session } from '../../core/session.ts'
import { activeRun } from '../../core/session.ts'
import { inForce, mayAsk } from '../modes/in-force.ts'
import { heldNotice } from './hold-texts.ts'
import { heldAt } from './step-names.ts'

declare module '../../core/session.ts' {
  interface Live {
    /** Changes made since the open step opened or resumed. */
    changes?: number
    /** A hold began in this turn, so the turn ends before the next model request. */
    mustEndTurn?: boolean
    /** A reply has left the run held. The person is told so once, after the agent's answer. */
    notice?: string
  }
}

/** Whether the person is to be waited for between steps. A skill run has a mode of its own. */
export const isGuided = (session: Session): boolean =>
  (activeRun(session)?.skill?.mode ?? inForce(session.modes, 'pace')) === 'guided'

export const pausesBetweenSteps = (session: Session): boolean => isGuided(session) && !waiverOf(session)

/** The agent has been given something to do, and may use the rest of the turn for it. */
export const startCounting = (draft: Draft): void =>
  setLive(draft, { changes: 0, mustEndTurn: false, notice: undefined })

/** Whatever the person said before a hold began does not answer it. */
export function beginHold(draft: Draft, hold: Hold): void {
  draft.control = { kind: 'held', hold, waiver: hold.kind === 'gate' ? waiverOf(draft) : undefined }
  setLive(draft, { mustEndTurn: draft.live.isWorking, notice: undefined })
  // The person is at the keyboard for any hold that they cause themselves.
  const isTheirs = ['interrupt', 'rewind', 'slowed'].includes(hold.kind)
  if (draft.run && draft.live.isWorking && !isTheirs && mayAsk(draft.modes))
    emit(draft, {
      kind: 'notify',
      text: hold.gate ? `A question waits for you ${heldAt(draft.run, hold)}` : `Held ${heldAt(draft.run, hold)}`,
    })
}

/** The person has replied, and the hold stays. */
export function stayHeld(draft: Draft, reply: ReplyKind, isUnsure?: boolean): void {
  if (draft.control.kind !== 'held') return
  draft.control = { ...draft.control, reply, isUnsure }
  // The agent is told where the run stands after every reply, even if that has not changed.
  draft.told = { ...draft.told, run: 'due' }
}

/** Stops a guided run where it is. An aside goes back to the hold that it came from. */
export function holdInPlace(draft: Draft, kind: 'interrupt' | 'rewind' | 'limit' | 'slowed'): void {
  const run = activeRun(draft)
  if (!run) return
  const hold = holdBehind(draft) ?? (isGuided(draft) && openStep(run) ? { kind } : undefined)
  if (!hold || (holdOf(draft) && kind !== 'rewind')) return
  beginHold(draft, hold)
  draft.control = withWaiver(draft.control, undefined)
  announceHold(draft, heldNotice(run, hold, kind), kind === 'limit')
}

/** A hold that has no banner is announced as the turn ends, if this one is to end it. */
export function announceHold(draft: Draft, notice: string, endsTurn: boolean): void {
  if (endsTurn && draft.live.mustEndTurn) setLive(draft, { notice })
  else say(draft, notice)
}
