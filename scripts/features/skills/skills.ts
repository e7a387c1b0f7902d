import * as v from 'valibot'
import { forgetBrief } from '../../kernel/briefs.ts'
import type { Command, Context, Feature, Person } from '../../kernel/context.ts'
import { offer, openOffer } from '../../kernel/offer.ts'
import { type Reader, storedPart } from '../../kernel/part.ts'
import { isRefusal, type Refusal, refuse, type Verdict } from '../../kernel/verdict.ts'
import { nobodyIsThere } from '../../modes/modes.ts'
import { obstacleToRun, queueNameFor, runOf, workflowList, workflowOffer } from '../../run/from-skill.ts'
import { recordDialog } from '../../run/gates.ts'
import { followPlan } from '../../run/plan-file.ts'
import { keepCorrection } from '../../run/replies.ts'
import { mayStartRun, modeFor, RUN_UNDER_WAY, startRun } from '../../run/start.ts'
import { stepsLeft } from '../../run/steps.ts'
import { endStop } from '../../run/stopping.ts'
import { GAPS_HEADING } from '../../run/table.ts'
import { modesIn } from '../../session/modes.ts'
import { resumeRun } from '../../session/resume.ts'
import { activeRunIn, moveRun, runIn, storedRunIn } from '../../session/run.ts'
import { readRun } from '../../session/run-files.ts'
import { causeOf } from '../../store/causes.ts'
import { readable } from '../../text/encoding.ts'
import { fingerprint } from '../../text/paths.ts'
import { messageOf, oneLine, quoted } from '../../text/plain.ts'
import { parseSkillArguments, type SkillRequest } from './arguments.ts'
import { tickBeforeCommit, tickBoxes } from './boxes.ts'
import { COMPACTED, skillBriefs } from './briefs.ts'
import { nestLoadedSkill, runApprovedPlan, runInvokedSkill } from './guided.ts'
import { loadAndRead } from './reading.ts'

/** The last plan that was asked for had every box ticked already. */
export const LAST_PLAN = storedPart({ hadNothingToDo: v.optional(v.boolean()) })

const command =
  (isPlan: boolean): Command =>
  (args, person) => {
    const request = parseSkillArguments(args, isPlan)
    return isRefusal(request) ? request : runSkill(person, request)
  }

/** Runs a skill or a plan file step by step. */
export const skills: Feature = {
  parts: [LAST_PLAN, COMPACTED],
  hear: ({ text }, person) => moveRun(person, keepCorrection, text),
  commands: { 'run-skill': command(false), 'run-plan': command(true) },
  briefs: skillBriefs,
  on: {
    prompt: (_, person) => readPlanAgain(person),
    command: (_, person) => readPlanAgain(person),
    phase: (_, context) => readPlanAgain(context),
    // What has changed by now is not taken for the person's edit.
    'turn-end': (_, context) => readPlanAgain(context),
    dialog: ({ answers }, person) => moveRun(person, recordDialog, answers),
    reviewed: ({ comments }, person) => moveRun(person, keepCorrection, `In a review: ${comments.join('; ')}`),
    'plan-approved': runApprovedPlan,
    'skill-invoked': runInvokedSkill,
    'skill-loaded': nestLoadedSkill,
    'boxes-changed': tickBoxes,
    'change-start': tickBeforeCommit,
    'run-began'(_, context) {
      context.update(COMPACTED, { compactedRun: undefined })
      forgetBrief(context, 'steps')
    },
    'context-lost'(_, context) {
      const run = activeRunIn(context)
      if (run?.skill && !run.skill.isFresh) context.update(COMPACTED, { compactedRun: run.id })
    },
  },
}

const failed = (error: unknown): Refusal => refuse(messageOf(error))

/** Reads a skill and starts its run, or takes up a stored one. */
export async function runSkill(person: Person, request: SkillRequest): Promise<Verdict> {
  const { skill: name, queue, mode, isFresh } = request
  const state = runIn(person)
  if (!mayStartRun(state) && (name || state.run?.id !== queue)) return refuse(RUN_UNDER_WAY)
  await moveRun(person, endStop)

  const stored = queue === undefined ? undefined : await readRun(person.project, queue).catch(failed)
  if (isRefusal(stored)) return stored
  if (name === undefined) {
    if (!stored)
      return refuse(`There is no run ${quoted(queue ?? '')}. \`reins queue list\` shows the runs of this project.`)
    if (stored.ended === 'done')
      return person.outcome.say(`The run ${quoted(stored.id)} is finished, so there is nothing to resume.`)
    return resumeRun(person, stored, { mode, isFresh })
  }
  if (stored)
    return refuse(
      `The queue ${quoted(stored.id)} exists already. Give another name, or go on with /run-skill --resume.`,
    )
  return start(person, name, request)
}

async function workdirOf({ ports, project }: Context, given: string | undefined): Promise<string | Refusal> {
  const cwd = await ports.skills.cwd()
  const workdir = given === undefined ? cwd : /^(?:[\\/]|[a-z]:)/i.test(given) ? given : `${cwd}/${given}`
  const isFolder = (await project.files.stat(workdir))?.kind === 'dir'
  return isFolder ? workdir : refuse(oneLine(`The workdir ${quoted(workdir)} is not a folder.`))
}

async function start(person: Person, name: string, request: SkillRequest): Promise<Verdict> {
  const { prompt, depth, isPlan, workflow, isFresh, isSpoken = false } = request
  const workdir = await workdirOf(person, request.workdir).catch(failed)
  if (isRefusal(workdir)) return workdir
  const skill = await loadAndRead(person, name, { depth, workflow, isPlan }).catch(failed)
  if (isRefusal(skill)) return skill
  if (skill.workflows && !skill.workflows[(workflow ?? 0) - 1]) return offerWorkflows(person, request, skill.workflows)

  const id = oneLine(request.queue ?? queueNameFor(skill, person.project.files.now()))
  const mode = modeFor(modesIn(person), request.mode)
  const run = runOf(id, skill, { prompt, workdir, root: person.project.root, isPlan, workflow, isFresh, mode })
  const obstacle = obstacleToRun(skill, run)
  if (obstacle) return refuse(obstacle)

  person.update(LAST_PLAN, { hadNothingToDo: !stepsLeft(run).length || undefined })
  if (stepsLeft(run).length) return moveRun(person, startRun, run, isSpoken, person.host.isTerminal === true)
  person.outcome.say(
    `Every ${run.skill.gaps?.length ? 'task' : 'box'} in ${oneLine(skill.path)} is ticked, so there is nothing to do.`,
    run.skill.gaps?.map((gap) => `${GAPS_HEADING}: ${gap}`),
  )
}

function offerWorkflows(person: Person, request: SkillRequest, titles: string[]): Verdict {
  if (nobodyIsThere(modesIn(person))) return refuse(`${workflowList(titles)}\nName one with --workflow <N>.`)
  const choice = workflowOffer(request, titles)
  offer(person, choice, 'pick')
  person.outcome.say(choice.question)
  if (request.isSpoken)
    person.outcome.tell(
      'Reins has asked the person which workflow of that skill to run. Do nothing yet, and end your turn.',
    )
}

/** The request that a reply completes, if it picks one of the workflows on offer. */
export function pickedWorkflow(session: Reader, words: string): SkillRequest | undefined {
  const { args, options = [] } = openOffer(session, 'pick') ?? {}
  const said = words.trim().toLowerCase()
  const byTitle = options.flatMap((title, i) => (said.length > 2 && title.toLowerCase().includes(said) ? i + 1 : []))
  const workflow = Number(/^(?:workflow )?(\d+)\.?$/.exec(said)?.[1] ?? (byTitle.length === 1 && byTitle[0]))
  return args && workflow ? { ...JSON.parse(args), workflow, isSpoken: true } : undefined
}

/** The plan file is the truth, so it is read again at each boundary, if it has changed. */
async function readPlanAgain(context: Context): Promise<void> {
  const { isPlan, path = '', print, workflow, strategy, isJudged = false } = activeRunIn(context)?.skill ?? {}
  // A run of an earlier release has a step for each box and no fingerprint, and is finished that way.
  if (!isPlan || !print) return
  try {
    if (fingerprint(readable(await context.project.files.read(path))) === print) return
    // Every tick changes the file, so a model that gave no reading at the start is not waited for again.
    const skill = await loadAndRead(context, path, { depth: 0, isPlan, workflow }, isJudged)
    // The rules might divide it otherwise than the model did.
    if (strategy === 'model' && !skill.isJudged) throw new Error('the model gave no reading of it')
    if (storedRunIn(context).run?.skill?.path === path) await moveRun(context, followPlan, skill)
  } catch (error) {
    context.warnOnce(
      `${oneLine(path)} could not be read again (${causeOf(error)}), so the run keeps the steps that it has.`,
    )
  }
}
