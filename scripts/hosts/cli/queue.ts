import { filled } from '../../features/skills/placeholders.ts'
import { claim, finishTask, nextTask, QueueError } from '../../features/skills/queue.ts'
import { bodyOf, taskBody } from '../../features/skills/task-body.ts'
import { parseRunMode, RUN_MODES } from '../../modes/axes.ts'
import { progress } from '../../run/banners.ts'
import { reportOn, runSummary } from '../../run/report.ts'
import { isSkillRun, patch, type Run, type Step } from '../../run/run.ts'
import { stepById } from '../../run/steps.ts'
import { readRun, readRuns, runKey, updateRun } from '../../session/run-files.ts'
import type { Project } from '../../store/project.ts'
import { lines, oneLine, printable, quoted } from '../../text/plain.ts'
import { mcpName } from '../claude/tools.ts'
import {
  BAD_USAGE,
  badUsage,
  type Call,
  type Command,
  Exit,
  FAILED,
  fail,
  fileText,
  flag,
  report,
  requiredFlag,
  STRING,
  SWITCH,
  warn,
} from './command.ts'
import { readPlan } from './queue-plan.ts'
import { projectOf } from './session.ts'

const EXIT_CODES: Record<QueueError['kind'], number> = {
  refused: FAILED,
  'bad-input': BAD_USAGE,
  'heavy-parent': 12,
  'unsettled-children': 14,
}

const taskId = (run: Run, step: Step): string => `${runKey(run.id)}.${step.id}`

const asJson = (run: Run, step: Step) => ({
  id: taskId(run, step),
  queue: run.id,
  slug: step.slug,
  n: step.n,
  title: step.title,
  status: step.status,
  agent: step.agent,
})

const tasksAsJson = (run: Run) => run.steps.map((step) => asJson(run, step))

const taskLines = (run: Run): string =>
  lines(...run.steps.map((step) => `${taskId(run, step)}\t${step.status}\t${step.slug ?? ''}\t${step.title}`))

const namedRun = async (project: Project, name: string): Promise<Run> =>
  (await readRun(project, name)) ?? fail(`There is no queue ${quoted(name)}. \`reins queue list\` shows them.`)

/** A guarded session's own run has holds and gates that only its phase tool applies. */
function requireNotOwn(run: Run | undefined): void {
  if (run?.session && run.session === process.env.REINS_GUARDED)
    fail(`This session is running that queue. Call the ${mcpName('phase')} tool instead.`)
}

async function changeTask(call: Call, project: Project, change: (run: Run, task: Step) => Run): Promise<undefined> {
  const id = requiredFlag(call, 'task')
  const [, key = '', step] = /^([^.]*)\.(.*)/s.exec(id) ?? []
  const taskIn = (run: Run | undefined): Step =>
    (run && stepById(run, step)) ??
    fail(`There is no task ${quoted(id)}. \`reins queue list --queue Q\` shows the ids.`)
  const found = await readRun(project, key)
  taskIn(found)
  requireNotOwn(found)
  const run = await updateRun(project, found as Run, (stored) => change(stored as Run, taskIn(stored)))
  const task = taskIn(run)
  return report(call, asJson(run, task), `${id}\t${task.status}`)
}

const SUBCOMMANDS: Record<string, (call: Call, project: Project) => Promise<undefined>> = {
  async 'build-task-body'(call) {
    const name = requiredFlag(call, 'mode')
    const mode =
      name === 'parent' ? name : (parseRunMode(name) ?? badUsage(`--mode is one of: parent, ${RUN_MODES.join(', ')}.`))
    const file = flag(call, 'text-file')
    const prompt = flag(call, 'prompt')
    const title = oneLine(flag(call, 'title') ?? '')
    const text = file && filled(fileText(file), { prompt: prompt ?? '' })
    const body = taskBody(mode, { title, text }, prompt)
    return report(call, { body }, printable(body))
  },
  async 'bulk-plan'(call, project) {
    const { queue, apply } = await readPlan(call, project)
    // Apply the plan once before `updateRun` makes the run's folder, so that a refused plan leaves none behind.
    const stored = await readRun(project, queue)
    requireNotOwn(stored)
    const run = await updateRun(project, apply(stored), apply)
    const mode = parseRunMode(flag(call, 'mode') ?? '')
    if (mode && mode !== run.skill?.mode)
      warn(`The queue exists already, and keeps its mode. --mode ${mode} is ignored.`)
    return report(call, { queue: run.id, tasks: tasksAsJson(run) }, taskLines(run))
  },
  async next(call, project) {
    const run = await namedRun(project, requiredFlag(call, 'queue'))
    const task = nextTask(run)
    if (!task) return report(call, null, '')
    const body = bodyOf(run, task)
    return report(call, { ...asJson(run, task), body }, printable(`${taskId(run, task)}\n${body}`))
  },
  executing(call, project) {
    const agent = oneLine(requiredFlag(call, 'agent'))
    return changeTask(call, project, (run, task) => claim(run, task, agent))
  },
  report(call, project) {
    const title = oneLine(requiredFlag(call, 'title'))
    const text = printable(fileText(requiredFlag(call, 'text-file')))
    return changeTask(call, project, (run, task) =>
      patch(run, task, { report: { title, text: lines(task.report?.text, text) } }),
    )
  },
  finished: (call, project) =>
    changeTask(call, project, (run, task) => finishTask(run, task, call.flags.rejected === true)),
  async summary(call, project) {
    const run = await namedRun(project, requiredFlag(call, 'queue'))
    const tasks = run.steps.map((step) => ({
      ...asJson(run, step),
      result: step.result,
      decisions: step.records ?? [],
      deviations: step.deviations ?? [],
    }))
    return report(
      call,
      { queue: run.id, mode: run.skill?.mode, ended: run.ended ?? null, tasks },
      isSkillRun(run) ? runSummary(run) : reportOn(run),
    )
  },
  async list(call, project) {
    const name = flag(call, 'queue')
    if (name !== undefined) {
      const run = await namedRun(project, name)
      return report(call, tasksAsJson(run), taskLines(run))
    }
    const { runs, warnings } = await readRuns(project)
    warnings.forEach(warn)
    const json = runs.map(({ id, skill, ended, steps }) => ({
      queue: id,
      mode: skill?.mode,
      ended: ended ?? null,
      tasks: steps.length,
    }))
    return report(call, json, lines(...runs.map((run) => `${run.id}\t${run.ended ?? 'unfinished'}\t${progress(run)}`)))
  },
}

/** A word that belongs to no option is never dropped in silence, least of all before a task is marked done. */
function checkStrayWords({ args: [name, ...rest], flags }: Call): void {
  const stray = rest.slice(name === 'bulk-plan' && !flags.skill && !flags.file ? 1 : 0).join(' ')
  if (name === 'finished' && !flags.rejected && /^(?:reject|fail)(?:ed)?\b/i.test(stray))
    badUsage(`${quoted(stray)} is no option, so nothing changed. To reject the task, give --rejected.`)
  if (stray) warn(`${quoted(stray)} belongs to no option, and is ignored. Quote a value that has spaces.`)
}

async function runQueue(call: Call): Promise<undefined> {
  const [name = ''] = call.args
  const subcommand = Object.hasOwn(SUBCOMMANDS, name) ? SUBCOMMANDS[name] : undefined
  if (!subcommand) badUsage(`queue takes one of: ${Object.keys(SUBCOMMANDS).join(', ')}.`)
  checkStrayWords(call)
  try {
    return await subcommand(call, await projectOf(call))
  } catch (error) {
    throw error instanceof QueueError ? new Exit(EXIT_CODES[error.kind], error.message) : error
  }
}

export const queue: Command = {
  usage: '<subcommand> [options]',
  about: lines(
    'Drives skill runs from scripts and other agents.',
    '  build-task-body --mode parent|auto|assisted|guided [--title T] [--text-file F] [--prompt P]',
    '  bulk-plan --skill S [--queue Q] [--mode M] [--prompt P] [--depth N] [--workflow N]',
    '  bulk-plan --queue Q [--mode M] [--file F]    tasks as JSON, by default on stdin:',
    '      [{"slug", "title", "body"?, "parent"?, "dependsOn"?, "mandatory"?}, …]',
    '      A slug that exists is left alone. A heavy parent body exits 12.',
    '  next --queue Q                               the id and body of the next task, or nothing',
    '  executing --task ID --agent NAME             claims it; of two claimers, one exits 1',
    '  report --task ID --title T --text-file F',
    '  finished --task ID [--rejected]              a parent with unsettled children exits 14',
    '  summary --queue Q',
    '  list [--queue Q]',
  ),
  flags: {
    ...Object.fromEntries(
      ['queue', 'task', 'agent', 'title', 'text-file', 'file', 'mode', 'skill', 'prompt', 'depth', 'workflow'].map(
        (name) => [name, STRING],
      ),
    ),
    rejected: SWITCH,
  },
  run: runQueue,
}
