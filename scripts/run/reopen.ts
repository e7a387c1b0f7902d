import { type Draft, isRunning, type Running, reject, say } from '../core/draft.ts'
import type { RevertRequest } from '../features/receipts/revert-requests.ts'
import type { Revert } from '../features/receipts/state.ts'
import { advance, open, stepInHand } from './advance.ts'
import { heldBanner, stepName } from './banners.ts'
import { holdBehind, holdOf, isAsked, isInPlace, toEarlier, toRedoing, toWorking } from './control.ts'
import { guidance, NO_RUN, requireMessage } from './guidance.ts'
import { beginHold, holdInPlace, isGuided, pausesBetweenSteps } from './holds.ts'
import type { Move } from './phase-call.ts'
import { recordOf, withDeviation } from './records.ts'
import { isSettled, patch, patchWhere, type Run, revised, type Step, type StepChanges } from './run.ts'
import type { Executing } from './run-mode.ts'
import { ancestorsOf, findSteps, openStep } from './tree.ts'

// Every way back to a step that has been reached: a redo, a loop, a rewind, a revert and a resume.

interface Reopening {
  /** The steps that are to be done again. */
  again(step: Step): boolean
  /** Those that are open afterwards. The rest wait their turn. */
  open?: Step[]
  /** What such a step loses of its last attempt. */
  loses?: StepChanges
}

function reopen<R extends Run>(run: R, { again, open = [], loses = {} }: Reopening): R {
  return patchWhere(
    { ...run, ended: undefined },
    (step) => again(step) || open.includes(step),
    (step) => ({
      ...(typeof loses === 'function' ? loses(step) : loses),
      status: open.includes(step) ? 'open' : 'pending',
    }),
  )
}

/** The agent does one phase again, and the later ones stay as they are. */
export function redo(draft: Draft, move: Move<'redo'>): void {
  if (draft.run?.ended === 'done') draft.run = revised(draft.run, { ended: undefined })
  if (!isRunning(draft)) reject(NO_RUN)
  const [step, other] = findSteps(draft.run, move.redo)
  if (!step || other) reject(`There is no one phase "${move.redo}". ${guidance(draft)}`)
  const hold = holdOf(draft)
  const isStopped = step.status === 'open' && hold && isInPlace(hold)
  if (step.status !== 'done' && step.status !== 'failed' && !isStopped) {
    reject(
      `Only a phase that was done or failed can be redone, and ${stepName(draft.run, step)} is ${step.status}. ${guidance(draft)}`,
    )
  }
  requireMessage(draft)
  const around = ancestorsOf(draft.run, step)
  if (hold) toRedoing(draft)
  else if (draft.control.kind === 'idle') toWorking(draft, 'replaces')
  draft.run = reopen(draft.run, {
    again: (each) => (each.status === 'open' && !around.includes(each)) || each.status === 'failed',
  })
  open(draft, step)
}

/** A loop: the step named and those after it are to be done again. */
export function goBack(draft: Executing, { redo, reason }: Pick<Move<'redo'>, 'redo' | 'reason'>): void {
  const [target] = findSteps(draft.run, redo)
  const from = openStep(draft.run) ?? draft.run.steps.findLast((step) => step.status !== 'pending')
  const hold = holdOf(draft)
  const isCorrection = hold && isAsked(draft) && hold.kind !== 'confirm'
  if (!isCorrection) stepInHand(draft)
  if (!target || !from || target.status === 'pending')
    reject(`You can go back only to a step that has been reached. ${guidance(draft)}`)
  if (!reason) reject(`Going back needs a reason: {"redo": "${target.n}", "reason": "…"}.`)

  const start = draft.run.steps.indexOf(target)
  const again = new Set(
    draft.run.steps
      .slice(start)
      .filter((step) => !step.isSkippedByPerson)
      .map(({ id }) => id),
  )
  for (const around of ancestorsOf(draft.run, target)) if (isSettled(around)) again.add(around.id)
  draft.run = withDeviation(draft.run, from, `Went back to step ${target.n}: ${reason}`)
  draft.run = reopen(draft.run, { again: ({ id }) => again.has(id) })
  if (isCorrection) toRedoing(draft)
  if (isCorrection || !pausesBetweenSteps(draft)) return advance(draft)
  beginHold(draft, { kind: 'boundary' })
  say(draft, `Going back to step ${target.n}: ${reason}`, heldBanner(draft.run, { kind: 'boundary' }))
}

/** Removes the closings that these calls made, and reopens the first step that is left without one. */
function withoutCalls(before: Run, calls: string[]): Run {
  const isHit = ({ closings = [] }: Step): boolean => closings.some(({ call }) => calls.includes(call))
  const hit = new Set(before.steps.filter(isHit).map(({ id }) => id))
  if (!hit.size) return before
  const run = patchWhere(before, isHit, (step) => {
    const closings = step.closings?.filter(({ call }) => !calls.includes(call))
    return { closings, result: step.status === 'done' ? closings?.at(-1)?.result : step.result }
  })

  const undone = run.steps.filter(
    ({ id, closings, status }) => hit.has(id) && !closings?.length && status !== 'skipped',
  )
  const above = undone.flatMap((step) => ancestorsOf(run, step))
  const first = undone.find((step) => !above.includes(step))
  if (!first) return run
  const isInHand = ({ status, agent }: Step): boolean => (status === 'open' || status === 'failed') && !agent
  return reopen(run, {
    again: (step) => undone.includes(step) || above.includes(step) || isInHand(step),
    open: [first, ...ancestorsOf(run, first)],
    loses: { result: undefined },
  })
}

/** The conversation has gone back, and the run goes back with it. */
export function rewind(draft: Draft, calls: string[]): void {
  const { run } = draft
  // A finished run is opened again only if it is guided, and the rewind has kept the call that planned it.
  const comesBack =
    run?.ended === 'done' &&
    !calls.includes(run.plannedBy ?? '') &&
    isGuided({ ...draft, run: { ...run, ended: undefined } })
  const rewound = run && (!run.ended || comesBack) ? withoutCalls(run, calls) : run
  if (rewound && rewound !== run) {
    draft.run = { ...rewound, ended: undefined }
    if (!holdBehind(draft)) toWorking(draft, 'replaces')
    else if (openStep(rewound)) beginHold(draft, { kind: 'rewind' })
  }
  if (isRunning(draft)) withdrawSignOff(draft)
  draft.calls = draft.calls?.filter((call) => !calls.includes(call))
  draft.told = {}
  holdInPlace(draft, 'rewind')
}

/** The open step's sign-off may be what the person took back, so it is asked for again. */
function withdrawSignOff(draft: Running): void {
  const step = openStep(draft.run)
  if (!step?.gates) return
  const signed = step.gates.flatMap(({ isSignOff }, i) =>
    isSignOff && recordOf(step, i + 1)?.kind === 'answered' ? i + 1 : [],
  )
  if (!signed.length) return
  const records = step.records?.filter(({ gate, attempt }) => attempt !== step.attempts || !signed.includes(gate))
  draft.run = patch(draft.run, step, { records })
  beginHold(draft, { kind: 'gate', gate: signed[0] })
}

/** Sets the run back to match the files, and returns what it was. An aborted run stays over. */
export function takeRunBack(draft: Draft, { entries, step }: RevertRequest): Revert['run'] {
  const { run, control } = draft
  if (!run || run.ended === 'aborted' || !(step || entries.some((each) => each.run === run.id))) return undefined
  const touched = new Set([step, ...entries.map((each) => each.step)])
  const asides = run.asides?.map((aside) =>
    entries.some((each) => each.aside === aside.title && each.turn === aside.turn)
      ? { ...aside, receipt: ['Reverted'] }
      : aside,
  )
  const first = run.steps.findIndex(({ id }) => touched.has(id))
  const undone = run.steps.slice(Math.max(0, first)).filter(({ id, status }) => status !== 'skipped' || touched.has(id))
  const back = step
    ? reopen(run, {
        again: (each) => undone.includes(each),
        open: run.steps.slice(first, first + 1).flatMap((each) => ancestorsOf(run, each)),
        loses: { result: undefined, receipt: undefined, closings: undefined },
      })
    : patchWhere(
        run,
        ({ id }) => touched.has(id),
        ({ receipt = [] }) => ({ receipt: [...receipt, 'Its redo was reverted'] }),
      )
  draft.run = { ...back, asides }
  if (step) beginHold(draft, { kind: 'boundary' })
  const progress = run.steps.map(({ id, status, result, receipt, closings }) => ({
    id,
    status,
    result,
    receipt,
    closings,
  }))
  return { id: run.id, revision: draft.run.revision, steps: progress, asides: run.asides, ended: run.ended, control }
}

/** If the run has gone on since the revert, only the files come back. */
export function restoreRun(draft: Draft, { run: before }: Revert): void {
  const { run } = draft
  if (!run || run.id !== before?.id || run.revision !== before.revision) return
  const steps = run.steps.map((step) => ({ ...step, ...before.steps.find(({ id }) => id === step.id) }))
  draft.run = revised(run, { steps, asides: before.asides, ended: before.ended })
  toEarlier(draft, before.control)
  // The run is back to how the previous revert left it. Update that revert's revision, so that it can be undone too.
  draft.reverts = draft.reverts?.map((each) =>
    each.run?.revision === run.revision - 1 ? { ...each, run: { ...each.run, revision: run.revision + 1 } } : each,
  )
}

/** Makes a run ready to go on from its first unfinished or rejected step. A step that was cut off keeps its answers. */
export const readyToResume = (run: Run): Run =>
  reopen(run, {
    again: ({ status }) => status === 'open' || status === 'failed' || status === 'rejected',
    loses: ({ status, attempts = 1, result, deviations = [] }) => ({
      agent: undefined,
      result: undefined,
      attempts: status === 'open' ? attempts - 1 : attempts,
      deviations: status === 'open' ? deviations : [...deviations, `Resumed after it was rejected: ${result}`],
    }),
  })
