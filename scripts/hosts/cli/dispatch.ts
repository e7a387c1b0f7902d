import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { openSync } from 'node:fs'
import { type Job, logPath, readJob, readJobs, saveJob } from '../../features/away/jobs.ts'
import { BAD_AMOUNT, parseAmount } from '../../features/away/limits.ts'
import { isTurnedOff, OFF } from '../../features/modes/off.ts'
import { type Posture, parseValue } from '../../modes/axes.ts'
import { orNothing } from '../../store/causes.ts'
import type { Project } from '../../store/project.ts'
import { timestamp } from '../../text/paths.ts'
import { lines, quoted } from '../../text/plain.ts'
import { clientEnv, failureOf, requireClient, withReins } from './client.ts'
import {
  badUsage,
  type Call,
  type Command,
  FAILED,
  fail,
  flag,
  report,
  STRING,
  SWITCH,
  stdin,
  warn,
  write,
} from './command.ts'
import { promptFor, runJob } from './job.ts'
import { isAlive } from './node.ts'
import { BIN, projectOf } from './session.ts'

const POSTURES = { interactive: ['watch', 'consult'], headless: ['headless'] } as const

export const dispatch: Command = {
  usage: 'interactive [--posture watch|consult] <task> | headless [--wait] [--stop-after <amount>] <task> | list',
  about: lines(
    'Starts Claude Code on a task, with Reins loaded. It grants no permission of its own.',
    '  interactive     in this terminal',
    '  headless        detached, with a log; --wait stays attached, and fails if the client or its run did',
    '  list            the state of each headless job',
    "  --stop-after    hold a headless job at a cost or a time: '$5', 2h",
    '  --print-prompt  print the prompt and start nothing',
    'Quote the task, or its words may be taken for options. A task of "-" is read from stdin. Arguments after -- go to the client.',
  ),
  flags: { posture: STRING, wait: SWITCH, 'print-prompt': SWITCH, 'stop-after': STRING, job: STRING },
  takesText: true,
  run: runDispatch,
}

async function runDispatch(call: Call): Promise<number | undefined> {
  const project = await projectOf(call)
  const [where, ...words] = call.args.slice(0, call.args.length - call.passed.length)
  if (where === 'list') return list(call, project)
  if (where !== 'interactive' && where !== 'headless') badUsage('dispatch takes one of: interactive, headless, list.')

  // To detach, `headless` records the job and starts this command again with --job.
  const jobId = flag(call, 'job')
  const recorded = jobId === undefined ? undefined : await readJob(project, jobId)
  if (recorded && (recorded.state !== 'running' || call.flags['print-prompt']))
    badUsage('--job is only for Reins itself. To run a task again, dispatch it again.')
  if (recorded) return (await runJob(project, recorded, call.passed)).cause ? FAILED : 0

  const allowed: readonly Posture[] = POSTURES[where]
  const posture = parseValue('posture', flag(call, 'posture') ?? POSTURES[where][0])
  if (!posture || !allowed.includes(posture)) badUsage(`--posture for dispatch ${where} is ${allowed.join(' or ')}.`)
  const stopAfter = flag(call, 'stop-after')
  if (stopAfter !== undefined && where !== 'headless') badUsage('--stop-after is for dispatch headless.')
  if (stopAfter !== undefined && !parseAmount(stopAfter))
    badUsage(`--stop-after: ${BAD_AMOUNT} In a shell, quote it: '$5'.`)
  const task = taskOf(words)
  if (call.flags['print-prompt']) return void write(1, promptFor(task, posture))
  if (await isTurnedOff(project)) fail(`${OFF} Until then, nothing would hold a job to its posture or its limit.`)
  if (where === 'headless') return headless(call, project, task)
  if (call.flags.wait) badUsage('--wait is for dispatch headless.')
  return interactive(call, project, promptFor(task, posture), posture, words[0] === '-')
}

function taskOf(words: string[]): string {
  const option = words.length > 1 && words.find((word) => /^--[a-z-]+$/.test(word))
  if (option) badUsage(`dispatch has no option ${option}. Quote the whole task, and put the client's options after --.`)
  const task = words.join(' ') === '-' ? stdin({ raw: true }) : words.join(' ')
  return task.trim() ? task : badUsage('dispatch needs a task. Give it as an argument, or as "-" and on stdin.')
}

async function interactive(
  call: Call,
  project: Project,
  prompt: string,
  posture: Posture,
  hasReadStdin: boolean,
): Promise<number> {
  const terminal = process.platform === 'win32' ? 'CONIN$' : '/dev/tty'
  const input = hasReadStdin ? orNothing(() => openSync(terminal, 'r')) : undefined
  const child = spawn(requireClient(), [...withReins(call.passed), '--', prompt], {
    cwd: project.root,
    env: clientEnv(posture),
    stdio: [input ?? 'inherit', 'inherit', 'inherit'],
  })
  const failure = await failureOf(child)
  if (failure) warn(`The client ${failure}.`)
  return failure ? FAILED : 0
}

async function headless(call: Call, project: Project, task: string): Promise<number | undefined> {
  requireClient()
  const startedAt = Date.now()
  const job: Job = {
    id: `${timestamp(startedAt).toLowerCase()}-${crypto.randomUUID().slice(0, 8)}`,
    task,
    startedAt,
    state: 'running',
    stopAfter: flag(call, 'stop-after'),
  }
  const log = logPath(project, job.id)
  await saveJob(project, { ...job, pid: process.pid })
  await project.files.write(log, '')
  if (call.flags.wait) {
    warn(`Log: ${log}`)
    const { cause } = await runJob(project, job, call.passed)
    if (cause) fail(`The job failed: ${cause}\nIts log is ${log}`)
    return 0
  }
  const argv = [BIN, 'dispatch', 'headless', '--dir', project.root, '--job', job.id, '--', ...call.passed]
  const watcher = spawn(process.execPath, argv, { detached: true, stdio: 'ignore', windowsHide: true })
  await once(watcher, 'spawn')
  watcher.unref()
  return report(call, { id: job.id, log, pid: watcher.pid }, lines(`Started job ${job.id}.`, `Log: ${log}`))
}

async function list(call: Call, project: Project): Promise<undefined> {
  const { jobs, warnings } = await readJobs(project, isAlive)
  warnings.forEach(warn)
  const rows = jobs.map(
    ({ id, state, task, cause }) => `${id}  ${state.padEnd(7)}  ${quoted(task)}${cause ? `  (${cause})` : ''}`,
  )
  return report(call, jobs, lines(...rows) || 'No jobs have been dispatched.')
}
