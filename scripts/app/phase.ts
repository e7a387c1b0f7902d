import { guardByLimit } from '../features/away/limits.ts'
import { excused, weighForStep } from '../features/check/failures.ts'
import { measureStep, receiptOf } from '../features/check/measuring.ts'
import { noteOfTurn, noteWeighed } from '../features/check/turn-end.ts'
import { requestFor } from '../features/undo/requests.ts'
import { revertIfConfirmed } from '../features/undo/revert.ts'
import { isSameLabel } from '../history/entries.ts'
import { deliverBriefs } from '../kernel/briefs.ts'
import { type Context, isPerson } from '../kernel/context.ts'
import type { ToolUse } from '../kernel/events.ts'
import { confirm } from '../kernel/offer.ts'
import { isRefusal, refuse, type Verdict } from '../kernel/verdict.ts'
import { inForce } from '../modes/modes.ts'
import { heldAt } from '../run/banners.ts'
import { expectedFailure, type PhaseCall, parsePhaseCall, type RunCall } from '../run/call.ts'
import { holdOf } from '../run/control.ts'
import { goOn } from '../run/controls.ts'
import { guardByFreshStart, guardByStop } from '../run/guard.ts'
import { guidance, refuseHere } from '../run/guidance.ts'
import { pausesBetweenSteps } from '../run/holds.ts'
import { rememberCallId, takeCall } from '../run/phase-moves.ts'
import { tickAhead } from '../run/plan-file.ts'
import { versionOf } from '../run/run.ts'
import { missingGate } from '../run/skill-moves.ts'
import { gateAt } from '../run/steps.ts'
import { checkOf } from '../session/checks.ts'
import { isMeasuring, labelOf } from '../session/history.ts'
import { activeRunIn, holdIn, moveRun, runIn, tryMove } from '../session/run.ts'
import { quoted } from '../text/plain.ts'
import { lastAsked } from './waiting.ts'

// What happens when the agent calls the phase tool, and above all when it closes a phase.

export async function usePhaseTool(use: ToolUse, context: Context): Promise<Verdict> {
  if (use.isSubagent) return refuse('Only the main agent reports phases. Finish your task and report back to it.')
  // With no phase to close, this is said of the turn.
  const expectFail = expectedFailure(use, activeRunIn(context) !== undefined)
  if (expectFail) {
    noteOfTurn(context, { expectFail })
    return context.outcome.tell('Recorded. A failure of the check will not send you back in this turn.')
  }
  const call = parsePhaseCall(use)
  if (isRefusal(call)) return call
  const obstacle = await obstacleTo(call, context)
  if (obstacle) return obstacle
  await moveRun(context, rememberCallId, call.id)

  if (call.kind === 'revert') {
    const request = requestFor(context, call.revert === 'true' ? '' : call.revert)
    return isRefusal(request) ? request : revertIfConfirmed(context, request)
  }
  const refusal = CLOSINGS.includes(call.kind)
    ? await closePhase(call, context)
    : await moveRun(context, takeCall, call)
  if (refusal) return refusal
  if (call.kind === 'continue' && holdIn(context)) return askToGoOn(context)
  // The agent always learns what it is to do next.
  if (!deliverBriefs(context) && runIn(context).run) context.outcome.tell(guidance(runIn(context)))
}

const CLOSINGS: PhaseCall['kind'][] = ['done', 'failed', 'skip', 'finish']

/**
 * Measures what the phase has changed, runs the person's check, and closes the phase with that as its receipt. The run then
 * holds for the person if the pace is guided, a stop point is next or a skill's step has failed. Any other failure
 * waits for a redo. Otherwise the next phase opens, or the run ends.
 */
async function closePhase(call: RunCall, context: Context): Promise<Verdict> {
  // `tryMove` is a dry run. A skill's step stays open until each of its questions to the person, its gates, is settled.
  const tried = tryMove(context, takeCall, call)
  if (isRefusal(tried)) return tried
  const gateDue = missingGate(runIn(context), tried)
  if (gateDue) {
    // This move only records the gates that the call did settle.
    await moveRun(context, takeCall, call)
    return gateDue
  }
  // The person can turn snapshots off for work that is not guided and has no check.
  if (!isMeasuring(context)) return moveRun(context, takeCall, call)

  const phase = labelOf(context)
  const movedOn = (): Verdict => refuseHere(runIn(context), 'Not closed: the run has moved on meanwhile.')
  const measured = await measureStep(context, call.kind === 'failed' ? undefined : checkOf(context))

  // That can take minutes, in which the person may have stopped the work, skipped the phase or pressed Esc.
  const obstacle = await obstacleTo(call, context)
  if (obstacle) return obstacle
  if (!isSameLabel(phase, labelOf(context))) return movedOn()
  if (measured.isInterrupted)
    return refuse(
      'Not closed: the check or the measuring was interrupted. Send the same call again when you go on.',
      'the check or the measuring was interrupted, so the work stays open',
    )

  // A failing check sends the agent back to work, unless the agent expected that or the person accepted it. Its third
  // failure, or a check that cannot run, fails the phase.
  const check = measured.check && excused(context, measured.check, undefined, call.expectFail)
  const weighed = await weighForStep(context, check)
  const isQuiet = isRefusal(weighed) || inForce(runIn(context).modes, 'pace') === 'autopilot'
  if (check) noteWeighed(context, measured.verdict, check, !isQuiet)
  if (isRefusal(weighed)) return weighed
  const closing: RunCall = weighed.failed ? { kind: 'failed', failed: weighed.failed } : call

  // A plan's task has earned its ticks, which belong on its receipt.
  const earnsTicks = closing.kind === 'done' && runIn(context).run?.skill?.isPlan
  if (earnsTicks) await moveRun(context, tickAhead)
  const whole = earnsTicks ? await measureStep(context, undefined) : measured
  if (!isSameLabel(phase, labelOf(context))) return movedOn()

  // `takeCall` is the run's move. It closes the phase, and holds or goes on.
  return moveRun(context, takeCall, closing, receiptOf(context, { ...whole, check }))
}

/** Why a call cannot be taken as things stand. */
async function obstacleTo(call: PhaseCall, context: Context): Promise<Verdict> {
  const busy = (call.kind === 'done' && (await context.ports.agents?.())) || []
  const state = runIn(context)
  // The run was ended or taken from under the agent, and the person has not spoken since.
  if (state.control.kind === 'blocked' && !state.takesAgentsWord) return refuseHere(state)
  // A revert is put to the person, so it may be asked for while the work is stopped.
  if (call.kind === 'revert') return guardByFreshStart(state)
  const stopped = guardByFreshStart(state) ?? guardByStop(state) ?? guardByLimit(context)
  if (stopped) return stopped
  if (busy.length && pausesBetweenSteps(state))
    return refuse(
      `Not closed: the subagent ${busy.map(({ name }) => quoted(name)).join(' and ')} is still at work, and a hold would refuse its changes. Wait for its result, or stop it, and then send this again.`,
      'a subagent is still at work',
    )
  const tried = tryMove(context, takeCall, call)
  return isRefusal(tried) ? tried : undefined
}

/** The agent takes the person's reply for a go-ahead, and they have to confirm that. */
async function askToGoOn(context: Context): Promise<Verdict> {
  const { run } = runIn(context)
  const hold = holdIn(context)
  if (!run || !hold) return
  const gate = gateAt(run, hold)
  const person = await confirm(context, {
    question: gate ? `Do you approve? ${hold.question ?? gate.text}` : `The run is held ${heldAt(run, hold)}. Go on?`,
    yes: gate ? 'Yes, I approve' : 'Yes, go on',
    otherwise:
      'The run is still held: no yes came from the person. Tell them that a plain "continue" or "yes" goes on, and end your turn.',
  })
  if (!isPerson(person)) return person
  // The yes is for this hold, and for none that has taken its place.
  const now = runIn(person)
  if (now.run && holdOf(now) && versionOf(now.run) === versionOf(run)) {
    await person.announce({ kind: 'go-ahead', question: lastAsked(person).question })
    await moveRun(person, goOn, 'yes, when asked by Reins')
  }
  deliverBriefs(person)
}
