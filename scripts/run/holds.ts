import { inForce, mayAsk } from '../modes/modes.ts'
import { heldAt, heldBanner, heldNotice } from './banners.ts'
import {
  endWaiver,
  type Hold,
  holdBehind,
  holdOf,
  isInPlace,
  noteMessage,
  noteReply,
  type ReplyKind,
  toHeld,
  waiverOf,
} from './control.ts'
import {
  type Draft,
  isExecuting,
  isRunning,
  note,
  type PersonsDraft,
  type Running,
  type RunState,
  type Stored,
  say,
} from './machine.ts'
import { activeRun, type Run, type Step } from './run.ts'
import { failedStep, nextStep, openStep } from './steps.ts'

/** Whether the person is to be waited for between steps. A skill run has a mode of its own. */
export const isGuided = (state: RunState): boolean =>
  (activeRun(state)?.skill?.mode ?? inForce(state.modes, 'pace')) === 'guided'

export const pausesBetweenSteps = (state: RunState): boolean => isGuided(state) && !waiverOf(state)

/** The step of a skill that the agent is working on. There is none during a hold or an aside. */
export const openSkillStep = (state: Stored): Step | undefined =>
  isExecuting(state) && !holdBehind(state) ? openStep(state.run) : undefined

/** Lets the agent work for the rest of the turn, and counts its changes from zero. */
export function letAgentWork(draft: Draft): void {
  draft.turn = { ...draft.turn, changes: 0, mustEndTurn: false, notice: undefined }
}

export function beginHold(draft: Draft, hold: Hold): void {
  const { run } = draft
  const next = run && !failedStep(run) && !isInPlace(hold) && hold.kind !== 'confirm' ? nextStep(run) : undefined
  toHeld(draft, { ...hold, before: next?.id }, hold.kind === 'gate' ? waiverOf(draft) : undefined)
  draft.turn = { ...draft.turn, mustEndTurn: draft.isWorking, notice: undefined }
  // The person is at the keyboard for any hold that they cause themselves.
  const isTheirs = ['interrupt', 'rewind', 'slowed'].includes(hold.kind)
  const where = run && draft.isWorking && !isTheirs && mayAsk(draft.modes) ? heldAt(run, hold) : undefined
  note(draft, { kind: 'run-held', alert: where && `${hold.gate ? 'A question waits for you' : 'Held'} ${where}` })
}

/** Begins a hold, and shows the person all that they need to answer it. */
export function showHold(draft: Running, hold: Hold): void {
  beginHold(draft, hold)
  say(draft, heldBanner(draft.run, hold))
}

/** The hold for a run that is stopped wherever it happens to be. */
export const holdFor = (run: Run): Hold => ({
  kind: failedStep(run) ? 'failure' : openStep(run) ? 'slowed' : 'boundary',
})

/** The person has replied, and the hold stays. */
export function stayHeld(draft: PersonsDraft, reply: ReplyKind, isUnsure?: boolean): void {
  if (draft.control.kind !== 'held') return
  noteReply(draft, reply, isUnsure)
  note(draft, { kind: 'still-held' })
}

/** Sends the agent a request that the person has made with a button or a command. It counts as a message of theirs, but as no go-ahead. */
export function wakeWithRequest(draft: PersonsDraft, text: string): void {
  noteMessage(draft)
  stayHeld(draft, 'request')
  draft.turn.toldToStop = undefined
  draft.out.wake = text
}

/** Stops a guided run where it is. An aside goes back to the hold that it came from. */
export function holdInPlace(draft: Draft, kind: 'interrupt' | 'rewind' | 'limit' | 'slowed'): void {
  const run = activeRun(draft)
  if (!run) return
  const hold = holdBehind(draft) ?? (isGuided(draft) && openStep(run) ? { kind } : undefined)
  if (!hold || (holdOf(draft) && kind !== 'rewind')) return
  beginHold(draft, hold)
  endWaiver(draft)
  announceHold(draft, heldNotice(run, hold, kind), kind === 'limit')
}

/** Tells the person of a hold. With `endsTurn`, the notice waits and becomes the last words of the turn. */
export function announceHold(draft: Draft, notice: string, endsTurn: boolean): void {
  if (endsTurn && draft.turn.mustEndTurn) draft.turn.notice = notice
  else say(draft, notice)
}

/** A limit on cost or time holds a run wherever it is. */
export function holdAtLimit(draft: Draft): void {
  if (isRunning(draft)) beginHold(draft, holdBehind(draft) ?? holdFor(draft.run))
}
