import { MAX_STEPS } from '../extract/skill.ts'
import { isRefusal, refuse, type Verdict } from '../kernel/verdict.ts'
import { close, noteOpened, stepInHand } from './advance.ts'
import { closingBanner, heldNotice } from './banners.ts'
import type { PhaseCall, RunCall } from './call.ts'
import { goesOnAfterFix, holdOf, noteMessage, setNextPlan, spendMessage, toAside } from './control.ts'
import { goOn } from './controls.ts'
import { guidance, NO_RUN, refuseHere, requireMessage } from './guidance.ts'
import { announceHold, beginHold, letAgentWork, stayHeld } from './holds.ts'
import { type Draft, isExecuting, isRunning, type PersonsDraft, type Running, say } from './machine.ts'
import { takePlan } from './plan.ts'
import { redo } from './reopen.ts'
import { activeRun, patch, patchAside, type Run, revised } from './run.ts'
import { moveInSkill } from './skill-moves.ts'
import { openStep } from './steps.ts'

// What a call of the phase tool does to the run.

/** What was measured of the open step or aside, and of the run so far. */
export type Receipt = { lines: string[] } & Pick<Run, 'total' | 'lastCheck'>

export function takeCall(draft: Draft, call: RunCall, receipt?: Receipt): Verdict {
  assumeMessage(draft)
  if (receipt) addReceipt(draft, receipt)
  if (isExecuting(draft) && call.kind !== 'aside' && call.kind !== 'continue' && draft.control.kind !== 'aside')
    return moveInSkill(draft, call)

  if (call.kind === 'plan' && !activeRun(draft)?.skill) return takePlan(draft, call)
  if (call.kind === 'redo' && !draft.run?.skill) return redo(draft, call)
  if (!isRunning(draft)) return refuse(draft.run?.ended === 'rejected' ? guidance(draft) : NO_RUN)
  if (call.kind === 'continue') return passOnGoAhead(draft)
  if (call.kind === 'aside') return beginAside(draft, call.aside)
  if (call.kind === 'done' || call.kind === 'failed' || call.kind === 'skip') return closeReported(draft, call)
  return refuse(`"${call.kind}" is not for this run. ${guidance(draft)}`)
}

const standsForPerson = (draft: Draft): draft is PersonsDraft => draft.takesAgentsWord

/** The command line cannot see the person's messages, so it assumes that they asked for each move. */
function assumeMessage(draft: Draft): void {
  if (!standsForPerson(draft)) return
  const isMidStep = isRunning(draft) && openStep(draft.run) !== undefined
  noteMessage(draft)
  if (isMidStep) setNextPlan(draft, 'nests')
  stayHeld(draft, 'request')
}

function closeReported(draft: Running, call: PhaseCall<'done' | 'failed' | 'skip'>): Verdict {
  const result = call.kind === 'done' ? call.done : call.kind === 'failed' ? call.failed : call.skip
  const status = call.kind === 'skip' ? 'skipped' : call.kind
  if (draft.control.kind !== 'aside') {
    const step = stepInHand(draft, call.n)
    return isRefusal(step) ? step : close(draft, step, status, result, call.id)
  }
  const { title, hold } = draft.control
  const again = { ...hold, after: undefined }
  draft.run = patchAside(draft.run, { status, result })
  say(draft, closingBanner({ n: '', title, status, result, receipt: draft.run.asides?.at(-1)?.receipt }))
  if (goesOnAfterFix(draft) && call.kind === 'done') return goOn(draft)
  beginHold(draft, again)
  announceHold(draft, heldNotice(draft.run, again), true)
}

function beginAside(draft: Running, title: string): Verdict {
  const hold = holdOf(draft)
  if (!hold) return refuse(`An aside is only for a held run. ${guidance(draft)}`)
  const refusal = requireMessage(draft)
  if (refusal) return refusal
  toAside(draft, title, hold)
  draft.run = revised(draft.run, { asides: [...(draft.run.asides ?? []), { title, status: 'open', turn: draft.at }] })
  letAgentWork(draft)
  noteOpened(draft)
  say(draft, { kind: 'opened', text: `Aside: ${title}` })
}

/** The agent says that the person's reply was a go-ahead. Unless they said to go on after a fix, they have to confirm it. */
function passOnGoAhead(draft: Running): Verdict {
  if (draft.control.kind !== 'held') return
  if (!draft.control.reply) return refuseHere(draft, 'Refused: the person has not replied since the hold began.')
  if (goesOnAfterFix(draft)) goOn(draft)
  else spendMessage(draft)
}

export function addReceipt(draft: Draft, { lines: receipt, total, lastCheck }: Receipt): void {
  if (!isRunning(draft)) return
  const step = openStep(draft.run)
  draft.run = { ...draft.run, total, lastCheck: lastCheck ?? draft.run.lastCheck }
  if (draft.control.kind === 'aside') draft.run = patchAside(draft.run, { receipt })
  else if (step) draft.run = patch(draft.run, step, { receipt })
}

/** Notes a measurement of the whole run. That is no progress, so its revision stays. */
export function noteMeasured(draft: Draft, measured: Pick<Run, 'total' | 'lastCheck'>): void {
  const { run } = draft
  if (run && (measured.lastCheck || measured.total !== run.total)) draft.run = { ...run, ...measured }
}

export function rememberCallId(draft: Draft, id: string | undefined): void {
  if (id && !draft.calls?.includes(id)) draft.calls = [...(draft.calls ?? []), id].slice(-MAX_STEPS)
}

/** After a compaction the conversation has none of the calls, and that is no rewind. */
export function forgetCalls(draft: Draft): void {
  draft.calls = undefined
}
