import { type Draft, emit, forgetBrief, say, setLive } from '../core/draft.ts'
import type { Session } from '../core/session.ts'
import { inForce, mayAsk } from '../modes/in-force.ts'
import { heldAt, heldNotice } from './banners.ts'
import {
  type Hold,
  holdBehind,
  holdOf,
  noteMessage,
  noteReply,
  type ReplyKind,
  setWaiver,
  toHeld,
  waiverOf,
} from './control.ts'
import { activeRun, type Run } from './run.ts'
import { failedStep, openStep } from './tree.ts'

/** Whether the person is to be waited for between steps. A skill run has a mode of its own. */
export const isGuided = (session: Session): boolean =>
  (activeRun(session)?.skill?.mode ?? inForce(session.modes, 'pace')) === 'guided'

export const pausesBetweenSteps = (session: Session): boolean => isGuided(session) && !waiverOf(session)

/** Lets the agent work for the rest of the turn, and counts its changes from zero. */
export const letAgentWork = (draft: Draft): void =>
  setLive(draft, { changes: 0, mustEndTurn: false, notice: undefined })

export function beginHold(draft: Draft, hold: Hold): void {
  toHeld(draft, hold, hold.kind === 'gate' ? waiverOf(draft) : undefined)
  setLive(draft, { mustEndTurn: draft.live.isWorking, notice: undefined })
  emit(draft, { kind: 'name-unheld' })
  // The person is at the keyboard for any hold that they cause themselves.
  const isTheirs = ['interrupt', 'rewind', 'slowed'].includes(hold.kind)
  if (draft.run && draft.live.isWorking && !isTheirs && mayAsk(draft.modes))
    emit(draft, {
      kind: 'notify',
      text: hold.gate ? `A question waits for you ${heldAt(draft.run, hold)}` : `Held ${heldAt(draft.run, hold)}`,
    })
}

/** The hold for a run that is stopped wherever it happens to be. */
export const holdFor = (run: Run): Hold => ({
  kind: failedStep(run) ? 'failure' : openStep(run) ? 'slowed' : 'boundary',
})

/** The person has replied, and the hold stays. */
export function stayHeld(draft: Draft, reply: ReplyKind, isUnsure?: boolean): void {
  if (draft.control.kind !== 'held') return
  noteReply(draft, reply, isUnsure)
  // The agent is told where the run stands after every reply, even if that has not changed.
  forgetBrief(draft, 'run')
}

/** Sends the agent a request that the person has made with a button or a command. It counts as a message of theirs, but as no go-ahead. */
export function wakeWithRequest(draft: Draft, text: string): void {
  noteMessage(draft)
  stayHeld(draft, 'request')
  setLive(draft, { toldToStop: undefined })
  emit(draft, { kind: 'wake', text })
}

/** Stops a guided run where it is. An aside goes back to the hold that it came from. */
export function holdInPlace(draft: Draft, kind: 'interrupt' | 'rewind' | 'limit' | 'slowed'): void {
  const run = activeRun(draft)
  if (!run) return
  const hold = holdBehind(draft) ?? (isGuided(draft) && openStep(run) ? { kind } : undefined)
  if (!hold || (holdOf(draft) && kind !== 'rewind')) return
  beginHold(draft, hold)
  setWaiver(draft, undefined)
  announceHold(draft, heldNotice(run, hold, kind), kind === 'limit')
}

/** Tells the person of a hold. With `endsTurn`, the notice waits and becomes the last words of the turn. */
export function announceHold(draft: Draft, notice: string, endsTurn: boolean): void {
  if (endsTurn && draft.live.mustEndTurn) setLive(draft, { notice })
  else say(draft, notice)
}
