import { goesOnAfterFix, holdOf, isAsked } from '../../core/control.ts'
import { emit, refuse, say, tell } from '../../core/draft.ts'
import { isProtected, unaccountedGates, withDeviation, withRecord } from '../../core/run/execution.ts'
import { isRequiredSignOff } from '../../core/run/gate.ts'
import { nestUnder } from '../../core/run/plan.ts'
import type { Step } from '../../core/run/run.ts'
import { isSettled, patchWhere, SKIPPED_BY_PERSON } from '../../core/run/run.ts'
import { ancestorsOf, findSteps, openStep, stepById, stepsLeft } from '../../core/run/tree.ts'
import type { Closed } from '../pace/advance.ts'
import { advance, close, stepInHand } from '../pace/advance.ts'
import { guidance } from '../pace/guidance.ts'
import { heldText } from '../pace/hold-texts.ts'
import { beginHold, pausesBetweenSteps } from '../pace/holds.ts'
import type { Move } from '../pace/phase-input.ts'
import { requireRoom } from '../pace/plan.ts'
import { stepName } from '../pace/step-names.ts'
import type { Executing } from './executing.ts'
import { passGate } from './gates.ts'

/** The phase tool in a skill run. */
export function moveInSkill(draft: Executing, move: Exclude<Move, Move<'aside' | 'continue'>>): void {
  if (move.kind === 'redo') return goBack(draft, move)
  const step = stepInHand(draft, 'n' in move ? move.n : undefined)
  if (move.kind === 'gate') return passGate(draft, step, move)
  if (move.kind === 'plan') return addSubtasks(draft, step, move)
  if ('deviation' in move && move.deviation) draft.run = withDeviation(draft.run, step, move.deviation)
  if (move.kind === 'failed')
    return closeAs(draft, step, draft.run.skill.mode === 'auto' ? 'rejected' : 'failed', move.failed)
  if (move.kind === 'skip') return markNotApplicable(draft, step, move.skip)

  for (const gate of move.gates ?? []) {
    passGate(draft, stepInHand(draft), { kind: 'gate', ...gate }, true)
    if (holdOf(draft))
      return tell(
        draft,
        `Reins: step ${step.n} is not closed yet, since gate ${gate.gate} is for the person. Send done again after their answer.`,
      )
    if (draft.run.ended) return
  }
  const latest = stepInHand(draft)
  const [gate] = unaccountedGates(latest)
  if (gate) {
    const mayNotComeUp = !latest.gates?.slice(gate - 1, gate).some(isRequiredSignOff)
    // Not thrown, so that the gates which the call did account for are kept.
    return emit(draft, {
      kind: 'refuse',
      text: `Step ${step.n} cannot close: gate ${gate} is not accounted for. Send {"gate": ${gate}}${mayNotComeUp ? `, or add "gates": [{"gate": ${gate}, "unreached": "why it never came up"}]` : ' to put the sign-off to the person'}.`,
    })
  }
  if (move.kind === 'finish') finishEarly(draft, step, move.finish)
  closeAs(draft, step, 'done', move.kind === 'done' ? move.done : move.finish, move.call)
}

const closeAs = (draft: Executing, { id }: Step, status: Closed, result: string, call?: string): void => {
  const step = stepById(draft.run, id)
  if (step) close(draft, step, status, result, call)
}

function requireUnprotected(draft: Executing, steps: Step[]): void {
  const step = steps.find(isProtected)
  if (!step) return
  const why = step.mandatory ? 'is mandatory' : 'needs a sign-off'
  refuse(
    `Refused: ${stepName(draft.run, step)} ${why}, and only the person can skip it. Do it, or when it is open send {"failed": "what is missing"}.`,
  )
}

function markNotApplicable(draft: Executing, step: Step, reason: string): void {
  requireUnprotected(draft, [step])
  for (const gate of unaccountedGates(step))
    draft.run = withRecord(draft.run, step, gate, { kind: 'unreached', why: 'the step did not apply' })
  draft.run = withDeviation(draft.run, step, `Not applicable: ${reason}`)
  closeAs(draft, step, 'skipped', `not applicable, ${reason}`)
}

function finishEarly(draft: Executing, step: Step, reason: string): void {
  const rest = stepsLeft(draft.run).filter(({ id }) => id !== step.id)
  if (rest.some(({ status, isParent }) => status === 'open' && !isParent))
    refuse(`Close the subtasks first. ${guidance(draft)}`)
  requireUnprotected(draft, rest)
  draft.run = withDeviation(draft.run, step, `Finished early: ${reason}`)
  draft.run = patchWhere(draft.run, ({ status }) => status === 'pending', {
    status: 'skipped',
    result: `finished early at step ${step.n}`,
  })
}

/** A loop: the step named and those after it are to be done again. */
function goBack(draft: Executing, { redo, reason }: Move<'redo'>): void {
  const [target] = findSteps(draft.run, redo)
  const from = openStep(draft.run) ?? draft.run.steps.findLast((step) => step.status !== 'pending')
  const hold = holdOf(draft)
  const isCorrection = hold && isAsked(draft) && hold.kind !== 'confirm'
  if (!isCorrection) stepInHand(draft)
  if (!target || !from || target.status === 'pending')
    refuse(`You can go back only to a step that has been reached. ${guidance(draft)}`)
  if (!reason) refuse(`Going back needs a reason: {"redo": "${target.n}", "reason": "…"}.`)

  const start = draft.run.steps.indexOf(target)
  const again = new Set(
    draft.run.steps
      .slice(start)
      .filter((step) => step.result !== SKIPPED_BY_PERSON)
      .map(({ id }) => id),
  )
  for (const around of ancestorsOf(draft.run, target)) if (isSettled(around)) again.add(around.id)
  draft.run = withDeviation(draft.run, from, `Went back to step ${target.n}: ${reason}`)
  draft.run = patchWhere(draft.run, ({ id }) => again.has(id), { status: 'pending' })
  if (isCorrection) draft.control = { kind: 'redoing', isAsked: false, thenGoesOn: goesOnAfterFix(draft) }
  if (isCorrection || !pausesBetweenSteps(draft)) return advance(draft)
  beginHold(draft, { kind: 'boundary' })
  say(draft, `Going back to step ${target.n}: ${reason}\n${heldText(draft.run, { kind: 'boundary' })}`)
}

function addSubtasks(draft: Executing, step: Step, { plan, prescribed }: Move<'plan'>): void {
  const { mode } = draft.run.skill
  const squeezed = (text: string) => text.replace(/[\s*_`]+/g, ' ').trim()
  const isPrescribed =
    mode !== 'guided' &&
    prescribed !== undefined &&
    prescribed.length > 9 &&
    squeezed(step.text ?? '').includes(squeezed(prescribed))
  const isRequested = mode !== 'auto' && isAsked(draft)
  if (!isPrescribed && !isRequested) {
    const how =
      mode === 'guided'
        ? 'only when the person asks for them'
        : 'only where the step prescribes them: add "prescribed", quoting its words'
    refuse(`The skill's steps are the plan. Subtasks are allowed ${how}. ${guidance(draft)}`)
  }
  draft.run = withDeviation(
    nestUnder(draft.run, step, plan),
    step,
    `Added subtasks, ${isPrescribed ? 'as the step prescribes' : 'after a message from the person'}: ${plan.map(({ title }) => title).join('; ')}`,
  )
  requireRoom(draft, step)
  advance(draft)
}
