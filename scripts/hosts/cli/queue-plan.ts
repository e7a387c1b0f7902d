import * as v from 'valibot'
import { BAD_DEPTH, parseDepth } from '../../features/skills/arguments.ts'
import { planTasks } from '../../features/skills/queue.ts'
import { parseRunMode, RUN_MODES, type RunMode } from '../../modes/axes.ts'
import { obstacleToRun, queueNameFor, runOf, workflowList } from '../../run/from-skill.ts'
import type { Run } from '../../run/run.ts'
import type { Project } from '../../store/project.ts'
import { oneLine } from '../../text/plain.ts'
import { badUsage, type Call, fail, fileText, flag, numberFlag, parseJson, warn } from './command.ts'
import { nodePorts } from './session.ts'

const Slug = v.pipe(v.string(), v.regex(/^[^\p{Cc}\s|]{1,200}$/u, 'a slug is one word'))
const Tasks = v.array(
  v.strictObject({
    slug: Slug,
    title: v.pipe(v.string(), v.nonEmpty()),
    body: v.optional(v.string()),
    parent: v.optional(Slug),
    dependsOn: v.optional(v.array(Slug)),
    mandatory: v.optional(v.boolean()),
  }),
)
const Plan = v.object({ queue: v.optional(v.string()), mode: v.optional(v.string()), tasks: Tasks })

const modeOf = (text = 'assisted'): RunMode =>
  parseRunMode(text) ?? badUsage(`--mode is one of: ${RUN_MODES.join(', ')}.`)

interface PlannedQueue {
  queue: string
  /** The run with the plan's new tasks in it. */
  apply(stored: Run | undefined): Run
}

/** Reads the plan for `bulk-plan`: a skill's steps, or tasks as JSON. */
export async function readPlan(call: Call, project: Project): Promise<PlannedQueue> {
  const settings = { prompt: flag(call, 'prompt') ?? '', workdir: process.cwd() }
  const name = flag(call, 'skill')
  if (name !== undefined) {
    const workflow = numberFlag(call, 'workflow') || undefined
    const skill = await nodePorts(project).skills.load(name, {
      depth: parseDepth(flag(call, 'depth')) ?? badUsage(BAD_DEPTH),
      workflow,
    })
    skill.gaps?.forEach(warn)
    if (skill.workflows && !skill.workflows[(workflow ?? 0) - 1])
      fail(`${workflowList(skill.workflows)}\nName one with --workflow <N>.`)
    if (!skill.steps.length) fail(`${skill.skill} cannot be planned: ${skill.reason}.`)
    const queue = oneLine(flag(call, 'queue') ?? '') || queueNameFor(skill, Date.now())
    const run = runOf(queue, skill, { ...settings, mode: modeOf(flag(call, 'mode')) })
    const obstacle = obstacleToRun(skill, run)
    if (obstacle) fail(obstacle)
    return {
      queue,
      apply(stored) {
        const slugs = new Set(stored?.steps.map(({ slug }) => slug))
        if (stored && !run.steps.every(({ slug }) => slugs.has(slug)))
          fail(`The queue ${queue} exists, with other tasks. Give another name.`)
        return stored ?? run
      },
    }
  }

  const json = parseJson(fileText(flag(call, 'file') ?? call.args[1] ?? '-'), 'The plan')
  const parsed = v.safeParse(Plan, Array.isArray(json) ? { tasks: json } : json, { abortEarly: true })
  if (!parsed.success)
    badUsage(
      `The plan is malformed at ${oneLine(v.getDotPath(parsed.issues[0]) ?? 'its top')}: ${oneLine(parsed.issues[0].message)}. See reins queue --help.`,
    )
  const queue = oneLine(flag(call, 'queue') ?? parsed.output.queue ?? '') || badUsage('--queue is required.')
  const mode = modeOf(
    flag(call, 'mode') ??
      parsed.output.mode ??
      /^Mode: (auto|assisted|guided)$/m.exec(parsed.output.tasks.map(({ body }) => body).join('\n'))?.[1],
  )
  const empty = runOf(
    queue,
    { skill: queue, path: '', folder: '', strategy: 'bulk-plan', shared: '', steps: [] },
    { ...settings, mode },
  )
  return { queue, apply: (stored) => planTasks(stored ?? empty, parsed.output.tasks) }
}
