import { addNews, emit, reject, say } from '../core/draft.ts'
import { isRequiredSignOff } from '../extract/skill.ts'
import { advance, type Closed, close, stepInHand } from './advance.ts'
import { closingBanner, stepName } from './banners.ts'
import { holdOf, isAsked } from './control.ts'
import { passGate } from './gates.ts'
import { guidance } from './guidance.ts'
import type { Move } from './phase-call.ts'
import { nestUnder, requireRoom } from './plan.ts'
import { isProtected, unaccountedGates, withDeviation, withRecord } from './records.ts'
import { goBack } from './reopen.ts'
import { patch, patchWhere, type Step } from './run.ts'
import type { Executing } from './run-mode.ts'
import { ancestorsOf, findSteps, stepById, stepsLeft } from './tree.ts'

/** The phase tool in a skill run. */
export function moveInSkill(draft: Executing, move: Exclude<Move, Move<'aside' | 'continue' | 'revert'>>): void {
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
      return addNews(
        draft,
        `Reins: step ${step.n} is not closed yet, since gate ${gate.gate} is for the person. Send done again after their answer.`,
      )
    if (draft.run.ended) return
  }
  for (const gate of unaccountedGates(stepInHand(draft)))
    if (stepInHand(draft).gates?.[gate - 1]?.isConditional)
      draft.run = withRecord(draft.run, step, gate, { kind: 'unreached', why: 'the agent did not report it' })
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
  else if (move.next && jump(draft, latest, move)) return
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
  reject(
    `Refused: ${stepName(draft.run, step)} ${why}, and only the person can skip it. Do it, or when it is open send {"failed": "what is missing"}.`,
    `${stepName(draft.run, step)} ${why}, and only you can skip it`,
  )
}

function markNotApplicable(draft: Executing, step: Step, reason: string): void {
  requireUnprotected(draft, [step])
  for (const gate of unaccountedGates(step))
    draft.run = withRecord(draft.run, step, gate, { kind: 'unreached', why: 'the step did not apply' })
  draft.run = withDeviation(draft.run, step, `Not applicable: ${reason}`)
  closeAs(draft, step, 'skipped', `not applicable, ${reason}`)
}

/** Takes a branch or a loop as a step closes. Returns whether it went back, which has closed the step already. */
function jump(draft: Executing, step: Step, { next = '', done, call = '' }: Move<'done'>): boolean {
  const { steps } = draft.run
  const [target] = findSteps(draft.run, next)
  if (!target && !/^end$/i.test(next)) reject(`There is no step ${next}. "next" takes a step's number, or "end".`)
  const [from, to] = [steps.indexOf(step), target ? steps.indexOf(target) : steps.length]
  if (target && to <= from) {
    draft.run = patch(draft.run, step, { closings: [...(step.closings ?? []), { call, result: done }] })
    say(draft, closingBanner({ ...step, status: 'done', result: done }, draft.run))
    goBack(draft, { redo: target.n, reason: done })
    return true
  }
  const around = target ? ancestorsOf(draft.run, target) : []
  const passed = steps.slice(from + 1, to).filter((each) => each.status === 'pending' && !around.includes(each))
  requireUnprotected(draft, passed)
  draft.run = patchWhere(draft.run, (each) => passed.includes(each), {
    status: 'skipped',
    result: 'a branch not taken',
  })
  return false
}

function finishEarly(draft: Executing, step: Step, reason: string): void {
  const rest = stepsLeft(draft.run).filter(({ id }) => id !== step.id)
  if (rest.some(({ status, isParent }) => status === 'open' && !isParent))
    reject(`Close the subtasks first. ${guidance(draft)}`)
  requireUnprotected(draft, rest)
  draft.run = withDeviation(draft.run, step, `Finished early: ${reason}`)
  draft.run = patchWhere(draft.run, ({ status }) => status === 'pending', {
    status: 'skipped',
    result: `finished early at step ${step.n}`,
  })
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
    reject(`The skill's steps are the plan. Subtasks are allowed ${how}. ${guidance(draft)}`)
  }
  draft.run = withDeviation(
    nestUnder(draft.run, step, plan),
    step,
    `Added subtasks, ${isPrescribed ? 'as the step prescribes' : 'after a message from the person'}: ${plan.map(({ title }) => title).join('; ')}`,
  )
  requireRoom(draft, step)
  advance(draft)
}
