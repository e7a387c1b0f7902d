import { isRequiredSignOff } from '../extract/skill.ts'
import { isRefusal, type Refusal, refuse, type Verdict } from '../kernel/verdict.ts'
import { advance, close, stepInHand } from './advance.ts'
import { closingBanner, stepName } from './banners.ts'
import type { PhaseCall, RunCall } from './call.ts'
import { holdOf, isAsked } from './control.ts'
import { passGate } from './gates.ts'
import { guidance } from './guidance.ts'
import { openSkillStep } from './holds.ts'
import { type Executing, type RunState, say, tell } from './machine.ts'
import { nestUnder, requireRoom } from './plan.ts'
import { goBack } from './reopen.ts'
import { patch, patchWhere, type Step } from './run.ts'
import {
  ancestorsOf,
  findSteps,
  isProtected,
  stepById,
  stepsLeft,
  unaccountedGates,
  withDeviation,
  withRecord,
} from './steps.ts'

/** The phase tool in a skill run. */
export function moveInSkill(draft: Executing, call: Exclude<RunCall, PhaseCall<'aside' | 'continue'>>): Verdict {
  if (call.kind === 'redo') return goBack(draft, call)
  const step = stepInHand(draft, call.n)
  if (isRefusal(step)) return step
  if (call.kind === 'gate') return passGate(draft, step, call)
  if (call.kind === 'plan') return addSubtasks(draft, step, call)
  if (call.deviation) draft.run = withDeviation(draft.run, step, call.deviation)
  if (call.kind === 'failed')
    return close(draft, step, draft.run.skill.mode === 'auto' ? 'rejected' : 'failed', call.failed)
  if (call.kind === 'skip') return markNotApplicable(draft, step, call.skip)

  const latest = (): Step => stepById(draft.run, step.id) ?? step
  for (const gate of call.gates ?? []) {
    const refusal = passGate(draft, latest(), { kind: 'gate', ...gate }, true)
    if (refusal || draft.run.ended) return refusal
    if (holdOf(draft))
      return tell(
        draft,
        `Reins: step ${step.n} is not closed yet, since gate ${gate.gate} is for the person. Send done again after their answer.`,
      )
  }
  for (const { number } of unaccountedGates(latest()).filter(({ isConditional }) => isConditional))
    draft.run = withRecord(draft.run, step, number, { kind: 'unreached' })
  // The step stays open, with the gates that the call did account for. `missingGate` tells the agent.
  if (unaccountedGates(latest()).length) return

  if (call.kind === 'finish')
    return finishEarly(draft, step, call.finish) ?? close(draft, step, 'done', call.finish, call.id)
  return call.next ? jump(draft, latest(), call) : close(draft, step, 'done', call.done, call.id)
}

/** Why a step that was reported as done is open all the same. */
export function missingGate(before: RunState, after: RunState): Refusal | undefined {
  const [was, step] = [openSkillStep(before), openSkillStep(after)]
  const [gate] = step && step.id === was?.id && step.attempts === was.attempts ? unaccountedGates(step) : []
  if (!step || !gate) return undefined
  const { number } = gate
  const how =
    isRequiredSignOff(gate) || gate.isTheirs
      ? ` to put the ${gate.isSignOff ? 'sign-off' : 'question'} to the person`
      : `, or add "gates": [{"gate": ${number}, "unreached": "why it never came up"}]`
  return refuse(`Step ${step.n} cannot close: gate ${number} is not accounted for. Send {"gate": ${number}}${how}.`)
}

function requireUnprotected(draft: Executing, steps: Step[]): Verdict {
  const step = steps.find(isProtected)
  if (!step) return
  const why = step.mandatory ? 'is mandatory' : 'needs a sign-off'
  return refuse(
    `Refused: ${stepName(draft.run, step)} ${why}, and only the person can skip it. Do it, or when it is open send {"failed": "what is missing"}.`,
    `${stepName(draft.run, step)} ${why}, and only you can skip it`,
  )
}

function markNotApplicable(draft: Executing, step: Step, reason: string): Verdict {
  const refusal = requireUnprotected(draft, [step])
  if (refusal) return refusal
  for (const { number } of unaccountedGates(step))
    draft.run = withRecord(draft.run, step, number, { kind: 'unreached', why: 'the step did not apply' })
  draft.run = withDeviation(draft.run, step, `Not applicable: ${reason}`)
  close(draft, step, 'skipped', `not applicable, ${reason}`)
}

/** Closes a step, and takes a branch or a loop. */
function jump(draft: Executing, step: Step, { next = '', done, id }: PhaseCall<'done'>): Verdict {
  const { steps } = draft.run
  const [target] = findSteps(draft.run, next)
  if (!target && !/^end$/i.test(next))
    return refuse(`There is no step ${next}. "next" takes a step's number, or "end".`)
  const [from, to] = [steps.indexOf(step), target ? steps.indexOf(target) : steps.length]
  if (target && to <= from) {
    draft.run = patch(draft.run, step, { closings: [...(step.closings ?? []), { call: id ?? '', result: done }] })
    say(draft, closingBanner({ ...step, status: 'done', result: done }, draft.run))
    return goBack(draft, { redo: target.n, reason: done })
  }
  const around = target ? ancestorsOf(draft.run, target) : []
  const passed = steps.slice(from + 1, to).filter((each) => each.status === 'pending' && !around.includes(each))
  const refusal = requireUnprotected(draft, passed)
  if (refusal) return refusal
  draft.run = patchWhere(draft.run, (each) => passed.includes(each), {
    status: 'skipped',
    result: 'a branch not taken',
  })
  close(draft, step, 'done', done, id)
}

function finishEarly(draft: Executing, step: Step, reason: string): Verdict {
  const rest = stepsLeft(draft.run).filter(({ id }) => id !== step.id)
  if (rest.some(({ status, isParent }) => status === 'open' && !isParent))
    return refuse(`Close the subtasks first. ${guidance(draft)}`)
  const refusal = requireUnprotected(draft, rest)
  if (refusal) return refusal
  draft.run = withDeviation(draft.run, step, `Finished early: ${reason}`)
  draft.run = patchWhere(draft.run, ({ status }) => status === 'pending', {
    status: 'skipped',
    result: `finished early at step ${step.n}`,
  })
}

function addSubtasks(draft: Executing, step: Step, { plan, prescribed }: PhaseCall<'plan'>): Verdict {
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
    return refuse(`The skill's steps are the plan. Subtasks are allowed ${how}. ${guidance(draft)}`)
  }
  const why = isPrescribed ? 'as the step prescribes' : 'after a message from the person'
  const titles = plan.map(({ title }) => title).join('; ')
  draft.run = withDeviation(nestUnder(draft.run, step, plan), step, `Added subtasks, ${why}: ${titles}`)
  return requireRoom(draft, step) ?? advance(draft)
}
