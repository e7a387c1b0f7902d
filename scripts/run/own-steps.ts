import { isRequiredSignOff, type Skill } from '../extract/skill.ts'
import type { Verdict } from '../kernel/verdict.ts'
import { inForce } from '../modes/modes.ts'
import { advance } from './advance.ts'
import { planListing, stepName } from './banners.ts'
import { noteMessage, notePlanApproved, toWorking } from './control.ts'
import { runOf } from './from-skill.ts'
import { isGuided } from './holds.ts'
import { type Draft, isRunning, type PersonsDraft, type RunState, say, tell } from './machine.ts'
import { nestUnder, type Planned, requireRoom, takePlan } from './plan.ts'
import { activeRun } from './run.ts'
import { failedStep, openStep, stepsLeft } from './steps.ts'

// At the guided pace, work that has steps of its own is held after each of them, whatever plan the agent would report.

export const takesOwnSteps = (state: RunState): boolean => inForce(state.modes, 'pace') === 'guided' && isGuided(state)

/** The steps of a file that are still to be done. One that needs a sign-off is a stop point, so no waiver passes it. */
export function phasesOf(skill: Skill, isPlan: boolean): Planned[] {
  const run = runOf('', skill, { prompt: '', workdir: '', mode: 'guided', isPlan })
  return stepsLeft(run)
    .filter(({ isParent }) => !isParent)
    .map(({ title, gates = [], isAlternative }, i) => ({
      title,
      why: isAlternative ? 'only if its case applies' : undefined,
      // A plan's first step has just been approved.
      stop: (gates.some(isRequiredSignOff) && !(isPlan && i === 0)) || undefined,
      isGiven: true,
    }))
}

/** Whether the agent is at work in a step, under which more can nest. */
export const isInStep = (state: RunState): boolean =>
  isRunning(state) && state.control.kind === 'working' && !failedStep(state.run) && openStep(state.run) !== undefined

/** The agent has loaded a skill in a phase. If the run has its steps already, they are not added again. */
export function nestSkill(draft: Draft, { skill, path }: Skill, phases: Planned[]): Verdict {
  if (!isRunning(draft) || !isInStep(draft) || !takesOwnSteps(draft) || draft.run.skill?.sources[path]) return
  const within = openStep(draft.run)
  if (!within || (has(draft.run.steps, phases[0]) && has(stepsLeft(draft.run), phases.at(-1)))) return
  draft.run = nestUnder(draft.run, within, phases)
  const refusal = requireRoom(draft, within)
  if (refusal) return refusal
  const listing = planListing(draft.run)
  say(draft, listing)
  tell(
    draft,
    `Reins: the steps of the skill "${skill}" are now phases under ${stepName(draft.run, within)}, so send no plan for them. Close one that does not apply with {"skip": "why"}.\n${listing}`,
  )
  // The first is part of the phase that is open, so it costs no message, and the count of changes goes on.
  const { changes } = draft.turn
  advance(draft)
  draft.turn.changes = changes
}

const has = (steps: Planned[], phase: Planned | undefined): boolean => steps.some(({ title }) => title === phase?.title)

/**
 * The person has approved a plan with these steps. They take the place of what is left of a run, and what it has done
 * stays done.
 */
export function takeApprovedPlan(draft: PersonsDraft, phases: Planned[]): Verdict {
  const done = activeRun(draft)?.steps.filter(({ status }) => status === 'done') ?? []
  const plan = phases.filter(({ title }) => !has(done, { title: title.replace(/\W*\bdone\W*$/i, '') }))
  if (isRunning(draft)) toWorking(draft, 'replaces')
  noteMessage(draft)
  notePlanApproved(draft)
  const refusal = takePlan(draft, { kind: 'plan', plan: plan.length ? plan : phases })
  if (refusal || !draft.run) return refusal
  // It comes before the banner of the phase that has opened.
  draft.out.shown.unshift(planListing(draft.run))
  tell(
    draft,
    `Reins: the steps of the approved plan are the phases of the run, so send no plan of your own. The person checks each before the next begins.\n${planListing(draft.run)}`,
  )
}
