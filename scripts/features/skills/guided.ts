import type { Skill } from '../../extract/skill.ts'
import { noteBriefGiven } from '../../kernel/briefs.ts'
import type { Context, Person } from '../../kernel/context.ts'
import type { OtherEvents, PersonEvents } from '../../kernel/events.ts'
import { approvePlan } from '../../run/controls.ts'
import { obstacleToRun, queueNameFor, runOf } from '../../run/from-skill.ts'
import { isInStep, nestSkill, phasesOf, takeApprovedPlan, takesOwnSteps } from '../../run/own-steps.ts'
import { isSkillRun } from '../../run/run.ts'
import { mayStartRun, startRun } from '../../run/start.ts'
import { activeRunIn, moveRun, runIn } from '../../session/run.ts'
import { messageOf, oneLine } from '../../text/plain.ts'
import { sourceBrief } from './briefs.ts'
import { loadAndRead } from './reading.ts'

// At the guided pace, an approved plan and a skill that is used by its own name give the run its steps.

/** The file, if it has one procedure. If it cannot be read, the work goes on with the agent's own plan. */
async function withSteps(context: Context, path: string, isPlan = false): Promise<Skill | undefined> {
  const skill = await loadAndRead(context, path, { depth: 0, isPlan }).catch((error) =>
    context.warnOnce(`The agent plans the phases itself, since Reins could not read the steps: ${messageOf(error)}`),
  )
  return skill?.steps.length && !skill.workflows && takesOwnSteps(runIn(context)) ? skill : undefined
}

export async function runApprovedPlan({ path }: PersonEvents['plan-approved'], person: Person): Promise<void> {
  const isWanted = (): boolean => takesOwnSteps(runIn(person)) && !activeRunIn(person)?.skill
  const plan = path && isWanted() ? await withSteps(person, path, true) : undefined
  const phases = plan && isWanted() ? phasesOf(plan, true) : []
  if (!phases.length || (await moveRun(person, takeApprovedPlan, phases))) await moveRun(person, approvePlan)
}

export async function nestLoadedSkill({ path }: OtherEvents['skill-loaded'], context: Context): Promise<void> {
  const skill = takesOwnSteps(runIn(context)) && isInStep(runIn(context)) && (await withSteps(context, path))
  if (skill) await moveRun(context, nestSkill, skill, phasesOf(skill, false))
}

/** At a hold, the skill is a request like any other, which the agent does as an aside. */
export async function runInvokedSkill({ path, args }: PersonEvents['skill-invoked'], person: Person): Promise<void> {
  if (!mayStartRun(runIn(person))) return nestLoadedSkill({ path }, person)
  const skill = takesOwnSteps(runIn(person)) && (await withSteps(person, path))
  if (!skill) return
  const { project, ports, host } = person
  const settings = { prompt: args, workdir: await ports.skills.cwd(), root: project.root, mode: 'guided' } as const
  const run = runOf(oneLine(queueNameFor(skill, project.files.now())), skill, settings)
  const obstacle =
    obstacleToRun(skill, run) ?? (await moveRun(person, startRun, run, true, host.isTerminal === true))?.text
  if (obstacle) return person.outcome.say(`The skill is not run step by step. ${obstacle}`)
  // The client gives the agent the skill's own file, with its inline commands run.
  const started = activeRunIn(person)
  const brief = isSkillRun(started) && !run.steps.some(({ file }) => file) && sourceBrief(person, started, skill.path)
  if (brief) noteBriefGiven(person, `skill ${skill.path}`, brief)
}
