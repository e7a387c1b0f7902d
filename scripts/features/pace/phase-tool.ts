import { afterMessage, goesOnAfterFix, holdOf, isAsked, isInPlace, spent, working } from '../../core/control.ts'
import type { Draft, Running } from '../../core/draft.ts'
import { emit, isRunning, refuse, say } from '../../core/draft.ts'
import type { AgentEvents } from '../../core/events.ts'
import { MAX_STEPS, patchWhere, revised } from '../../core/run/run.ts'
import { ancestorsOf, findSteps, gateAt, openStep } from '../../core/run/tree.ts'
import { activeRun } from '../../core/session.ts'
import { quoted } from '../../text/plain.ts'
import { close, open, stepInHand } from './advance.ts'
import { asideBanner, closingBanner } from './banners.ts'
import { goOn } from './controls.ts'
import { guidance } from './guidance.ts'
import { heldNotice } from './hold-texts.ts'
import { announceHold, beginHold, pausesBetweenSteps, startCounting, stayHeld } from './holds.ts'
import { type Move, parseMove } from './phase-input.ts'
import { takePlan } from './plan.ts'
import { heldAt, stepName } from './step-names.ts'

const NO_RUN = 'No run is under way. Start one with phase {"plan": [{"title": "…"}]}.'

/** Checks a call of the phase tool, whatever the kind of run, and gives the move that it asks for. */
export function admitMove(draft: Draft, use: AgentEvents['phase']): Move {
  if (use.isSubagent) refuse('Only the main agent reports phases. Finish your task and report back to it.')
  const move = parseMove(use)
  if (use.isUnseen) assumeMessage(draft)
  if (draft.control.kind === 'blocked') refuse(guidance(draft))
  if (move.kind === 'done' && use.busy?.length && pausesBetweenSteps(draft))
    refuse(
      `Not closed: the subagent ${use.busy.map(quoted).join(' and ')} is still at work, and a hold would refuse its changes. Wait for its result, or stop it, and then send this again.`,
    )
  if (use.call && !draft.calls?.includes(use.call)) draft.calls = [...(draft.calls ?? []), use.call].slice(-MAX_STEPS)
  return move
}

/** A host that cannot see the person's messages takes the agent's word that there was one. */
function assumeMessage(draft: Draft): void {
  const isMidStep = isRunning(draft) && openStep(draft.run) !== undefined
  draft.control = afterMessage(draft.control)
  if (draft.control.kind === 'working' && isMidStep) draft.control = { ...draft.control, nextPlan: 'nests' }
  stayHeld(draft, 'request')
}

/** A move in paced work, or an aside in any run. */
export function moveInPlan(draft: Draft, move: Move): void {
  if (move.kind === 'plan' && !activeRun(draft)?.skill) takePlan(draft, move)
  else if (move.kind === 'redo' && !draft.run?.skill) redo(draft, move)
  else if (!isRunning(draft)) refuse(draft.run?.ended === 'rejected' ? guidance(draft) : NO_RUN)
  else if (move.kind === 'continue') passOnGoAhead(draft)
  else if (move.kind === 'aside') beginAside(draft, move.aside)
  else if (move.kind === 'done' || move.kind === 'failed') closeReported(draft, move)
  else refuse(`"${move.kind}" is not for this run. ${guidance(draft)}`)
}

function closeReported(draft: Running, move: Move<'done' | 'failed'>): void {
  const result = move.kind === 'done' ? move.done : move.failed
  if (draft.control.kind !== 'aside') return close(draft, stepInHand(draft, move.n), move.kind, result, move.call)
  const { title, hold } = draft.control
  const again = { ...hold, after: undefined }
  say(draft, closingBanner({ n: '', title, status: move.kind, result }))
  if (goesOnAfterFix(draft) && move.kind === 'done') return goOn(draft)
  beginHold(draft, again)
  announceHold(draft, heldNotice(draft.run, again), true)
}

/** The agent has read a go-ahead where Reins could not. Unless they asked to go on after a fix, they are asked, once for each reply. */
function passOnGoAhead(draft: Running): void {
  const { control, run } = draft
  if (control.kind !== 'held') return
  if (control.reply === 'fix') return goOn(draft)
  if (!control.reply) refuse(`Refused: the person has not replied since the hold began. ${guidance(draft)}`)
  const gate = gateAt(run, control.hold)
  draft.control = spent(control)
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

/** Under guided, and at any hold, whatever opens costs one message from the person. */
function requireMessage(draft: Draft): void {
  const { kind } = draft.control
  const isFree = (kind === 'idle' || kind === 'working') && !pausesBetweenSteps(draft)
  if (!isFree && !isAsked(draft)) refuse(`Refused: the person has not asked for this. ${guidance(draft)}`)
}

function beginAside(draft: Running, title: string): void {
  const hold = holdOf(draft) ?? refuse(`An aside is only for a held run. ${guidance(draft)}`)
  requireMessage(draft)
  draft.control = { kind: 'aside', title, hold, thenGoesOn: goesOnAfterFix(draft) }
  startCounting(draft)
  say(draft, asideBanner(title))
}

function redo(draft: Draft, move: Move<'redo'>): void {
  if (draft.run?.ended === 'done') draft.run = revised(draft.run, { ended: undefined })
  if (!isRunning(draft)) refuse(NO_RUN)
  const [step, other] = findSteps(draft.run, move.redo)
  if (!step || other) refuse(`There is no one phase "${move.redo}". ${guidance(draft)}`)
  const hold = holdOf(draft)
  const isStopped = step.status === 'open' && hold && isInPlace(hold)
  if (step.status !== 'done' && step.status !== 'failed' && !isStopped) {
    refuse(
      `Only a phase that was done or failed can be redone, and ${stepName(draft.run, step)} is ${step.status}. ${guidance(draft)}`,
    )
  }
  requireMessage(draft)
  const around = ancestorsOf(draft.run, step)
  if (hold) draft.control = { kind: 'redoing', isAsked: false, thenGoesOn: goesOnAfterFix(draft) }
  else if (draft.control.kind === 'idle') draft.control = working('replaces')
  draft.run = patchWhere(
    draft.run,
    (each) => (each.status === 'open' && !around.includes(each)) || each.status === 'failed',
    { status: 'pending' },
  )
  open(draft, step)
}
