import { type Draft, emit, isRunning, type Running, reject, say } from '../core/draft.ts'
import type { AgentEvents } from '../core/events.ts'
import { MAX_STEPS } from '../extract/skill.ts'
import { guardFreshStart } from '../features/skill-run/fresh.ts'
import { guardByLimit } from '../features/unattended/limits.ts'
import { quoted } from '../text/plain.ts'
import { close, stepInHand } from './advance.ts'
import { closingBanner, heldAt, heldNotice } from './banners.ts'
import { goesOnAfterFix, holdOf, noteMessage, setNextPlan, spendMessage, toAside } from './control.ts'
import { goOn } from './controls.ts'
import { guidance, NO_RUN, refuseHere, requireMessage } from './guidance.ts'
import { announceHold, beginHold, letAgentWork, pausesBetweenSteps, stayHeld } from './holds.ts'
import { type Move, parseMove } from './phase-call.ts'
import { takePlan } from './plan.ts'
import { redo } from './reopen.ts'
import { activeRun, patchAside, revised } from './run.ts'
import { guardByStopWord } from './stopping.ts'
import { gateAt, openStep } from './tree.ts'

/** Checks a call of the phase tool, whatever the kind of run, and gives the move that it asks for. */
export function admitMove(draft: Draft, use: AgentEvents['phase']): Move {
  if (use.isSubagent) reject('Only the main agent reports phases. Finish your task and report back to it.')
  const move = parseMove(use)
  if (draft.live.isBlind) assumeMessage(draft)
  if (draft.control.kind === 'blocked') refuseHere(draft)
  guardFreshStart(draft)
  // A revert is put to the person, so it may be asked for while the work is stopped.
  if (move.kind !== 'revert') {
    guardByStopWord(draft)
    guardByLimit(draft)
  }
  if (move.kind === 'done' && use.busy?.length && pausesBetweenSteps(draft))
    reject(
      `Not closed: the subagent ${use.busy.map(quoted).join(' and ')} is still at work, and a hold would refuse its changes. Wait for its result, or stop it, and then send this again.`,
      'a subagent is still at work',
    )
  if (use.call && !draft.calls?.includes(use.call)) draft.calls = [...(draft.calls ?? []), use.call].slice(-MAX_STEPS)
  return move
}

/** The command line cannot see the person's messages, so it assumes that they asked for each move. */
function assumeMessage(draft: Draft): void {
  const isMidStep = isRunning(draft) && openStep(draft.run) !== undefined
  noteMessage(draft)
  if (isMidStep) setNextPlan(draft, 'nests')
  stayHeld(draft, 'request')
}

/** A move in paced work, or an aside in any run. */
export function moveInPlan(draft: Draft, move: Move): void {
  if (move.kind === 'plan' && !activeRun(draft)?.skill) takePlan(draft, move)
  else if (move.kind === 'redo' && !draft.run?.skill) redo(draft, move)
  else if (!isRunning(draft)) reject(draft.run?.ended === 'rejected' ? guidance(draft) : NO_RUN)
  else if (move.kind === 'continue') passOnGoAhead(draft)
  else if (move.kind === 'aside') beginAside(draft, move.aside)
  else if (move.kind === 'done' || move.kind === 'failed' || move.kind === 'skip') closeReported(draft, move)
  else reject(`"${move.kind}" is not for this run. ${guidance(draft)}`)
}

function closeReported(draft: Running, move: Move<'done' | 'failed' | 'skip'>): void {
  const result = move.kind === 'done' ? move.done : move.kind === 'failed' ? move.failed : move.skip
  const status = move.kind === 'skip' ? 'skipped' : move.kind
  if (draft.control.kind !== 'aside') return close(draft, stepInHand(draft, move.n), status, result, move.call)
  const { title, hold } = draft.control
  const again = { ...hold, after: undefined }
  draft.run = patchAside(draft.run, { status, result })
  say(draft, closingBanner({ n: '', title, status, result, receipt: draft.run.asides?.at(-1)?.receipt }))
  if (goesOnAfterFix(draft) && move.kind === 'done') return goOn(draft)
  beginHold(draft, again)
  announceHold(draft, heldNotice(draft.run, again), true)
}

/** The agent says that the person's reply was a go-ahead. The person confirms that in a dialog, unless they said to go on after a fix. */
function passOnGoAhead(draft: Running): void {
  const { control, run } = draft
  if (control.kind !== 'held') return
  if (control.reply === 'fix') return goOn(draft)
  if (!control.reply) refuseHere(draft, 'Refused: the person has not replied since the hold began.')
  const gate = gateAt(run, control.hold)
  spendMessage(draft)
  emit(draft, {
    kind: 'confirm',
    text: gate
      ? `Do you approve? ${control.hold.question ?? gate.text}`
      : `The run is held ${heldAt(run, control.hold)}. Go on?`,
    yes: gate ? 'Yes, I approve' : 'Yes, go on',
    onYes: { kind: 'go-ahead-confirmed' },
    otherwise:
      'The run is still held: no yes came from the person. Tell them that a plain "continue" or "yes" goes on, and end your turn.',
  })
}

function beginAside(draft: Running, title: string): void {
  const hold = holdOf(draft) ?? reject(`An aside is only for a held run. ${guidance(draft)}`)
  requireMessage(draft)
  toAside(draft, title, hold)
  draft.run = revised(draft.run, { asides: [...(draft.run.asides ?? []), { title, status: 'open', turn: draft.at }] })
  letAgentWork(draft)
  draft.raise({ kind: 'opened' })
  say(draft, { kind: 'opened', text: `Aside: ${title}` })
}
