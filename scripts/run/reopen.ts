import * as v from 'valibot'
import type { Label } from '../history/entries.ts'
import { isRefusal, refuse, type Verdict } from '../kernel/verdict.ts'
import { advance, open, stepInHand } from './advance.ts'
import { stepName } from './banners.ts'
import type { PhaseCall } from './call.ts'
import { ControlSchema, holdBehind, holdOf, isAsked, isInPlace, toEarlier, toRedoing, toWorking } from './control.ts'
import { guidance, NO_RUN, requireMessage } from './guidance.ts'
import { beginHold, holdInPlace, isGuided, pausesBetweenSteps, showHold } from './holds.ts'
import {
  type Draft,
  type Executing,
  isRunning,
  note,
  type PersonsDraft,
  type Running,
  type Stored,
  say,
} from './machine.ts'
import {
  ENDINGS,
  isSettled,
  patch,
  patchWhere,
  type Run,
  revised,
  type Step,
  type StepChanges,
  StepSchema,
} from './run.ts'
import { ancestorsOf, findSteps, gatesOf, openStep, recordOf, stepById, withDeviation } from './steps.ts'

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
export function redo(draft: Draft, call: PhaseCall<'redo'>): Verdict {
  if (draft.run?.ended === 'done') draft.run = revised(draft.run, { ended: undefined })
  if (!isRunning(draft)) return refuse(NO_RUN)
  const [step, other] = findSteps(draft.run, call.redo)
  if (!step || other) return refuse(`There is no one phase "${call.redo}". ${guidance(draft)}`)
  const hold = holdOf(draft)
  const isStopped = step.status === 'open' && hold && isInPlace(hold)
  if (step.status !== 'done' && step.status !== 'failed' && !isStopped) {
    return refuse(
      `Only a phase that was done or failed can be redone, and ${stepName(draft.run, step)} is ${step.status}. ${guidance(draft)}`,
    )
  }
  const refusal = requireMessage(draft)
  if (refusal) return refusal
  const around = ancestorsOf(draft.run, step)
  if (hold) toRedoing(draft)
  else if (draft.control.kind === 'idle') toWorking(draft, 'replaces')
  draft.run = reopen(draft.run, {
    again: (each) => (each.status === 'open' && !around.includes(each)) || each.status === 'failed',
  })
  open(draft, step)
}

/** A loop: the step named and those after it are to be done again. */
export function goBack(draft: Executing, { redo, reason }: Pick<PhaseCall<'redo'>, 'redo' | 'reason'>): Verdict {
  const [target] = findSteps(draft.run, redo)
  const from = openStep(draft.run) ?? draft.run.steps.findLast((step) => step.status !== 'pending')
  const hold = holdOf(draft)
  const isCorrection = hold && isAsked(draft) && hold.kind !== 'confirm'
  const inHand = isCorrection || stepInHand(draft)
  if (isRefusal(inHand)) return inHand
  if (!target || !from || target.status === 'pending')
    return refuse(`You can go back only to a step that has been reached. ${guidance(draft)}`)
  if (!reason) return refuse(`Going back needs a reason: {"redo": "${target.n}", "reason": "…"}.`)

  const start = draft.run.steps.indexOf(target)
  const later = draft.run.steps.slice(start).filter((step) => !step.isSkippedByPerson)
  const around = ancestorsOf(draft.run, target).filter(isSettled)
  const again = new Set([...later, ...around].map(({ id }) => id))
  draft.run = withDeviation(draft.run, from, `Went back to step ${target.n}: ${reason}`)
  draft.run = reopen(draft.run, { again: ({ id }) => again.has(id) })
  if (isCorrection) toRedoing(draft)
  if (isCorrection || !pausesBetweenSteps(draft)) return advance(draft)
  say(draft, `Going back to step ${target.n}: ${reason}`)
  showHold(draft, { kind: 'boundary' })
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
export function rewind(draft: PersonsDraft, calls: string[]): void {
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
  holdInPlace(draft, 'rewind')
  if (!holdOf(draft)) note(draft, { kind: 'work-dropped' })
}

/** The open step's sign-off may be what the person took back, so it is asked for again. */
function withdrawSignOff(draft: Running): void {
  const step = openStep(draft.run)
  if (!step) return
  const signOffs = gatesOf(step).filter(({ isSignOff }) => isSignOff)
  const signed = signOffs.map(({ number }) => number).filter((gate) => recordOf(step, gate)?.kind === 'answered')
  if (!signed.length) return
  const records = step.records?.filter(({ gate, attempt }) => attempt !== step.attempts || !signed.includes(gate))
  draft.run = patch(draft.run, step, { records })
  beginHold(draft, { kind: 'gate', gate: signed[0] })
}

/** Sets the run back to before `step`, to match a revert of the changes with these labels. An aborted run stays over. */
export function takeRunBack(draft: PersonsDraft, entries: Label[], step?: string): void {
  const { run } = draft
  if (!run || run.ended === 'aborted' || !(step || entries.some((each) => each.run === run.id))) return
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
}

/** How far a run had got before a revert, and its revision afterwards. */
export const BeforeRevertSchema = v.object({
  id: v.string(),
  revision: v.number(),
  steps: v.array(v.pick(StepSchema, ['id', 'status', 'result', 'receipt', 'closings'])),
  asides: v.optional(v.any()),
  ended: v.optional(v.picklist(ENDINGS)),
  control: ControlSchema,
})
type BeforeRevert = v.InferOutput<typeof BeforeRevertSchema>

const progressOf = ({ id, status, result, receipt, closings }: Step) => ({ id, status, result, receipt, closings })

export function beforeRevert({ run, control }: Stored, after: Stored): BeforeRevert | undefined {
  if (!run || !after.run || after.run === run) return undefined
  const steps = run.steps.map(progressOf)
  return { id: run.id, revision: after.run.revision, steps, asides: run.asides, ended: run.ended, control }
}

/** If the run has gone on since the revert, only the files come back. */
export function restoreRun(draft: PersonsDraft, before: BeforeRevert | undefined): void {
  const { run } = draft
  if (!run || run.id !== before?.id || run.revision !== before.revision) return
  const steps = run.steps.map((step) => ({ ...step, ...before.steps.find(({ id }) => id === step.id) }))
  draft.run = revised(run, { steps, asides: before.asides, ended: before.ended })
  toEarlier(draft, before.control)
}

/** Notes on a step's receipt that single files were put back or restored. */
export function addToReceipt(draft: Draft, id: string | undefined, line: string): void {
  const step = draft.run && stepById(draft.run, id)
  if (draft.run && step) draft.run = patch(draft.run, step, { receipt: [...(step.receipt ?? []), line] })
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
