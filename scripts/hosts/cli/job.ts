import { spawn } from 'node:child_process'
import { appendFileSync } from 'node:fs'
import type { Posture } from '../../core/axes.ts'
import { holdOf } from '../../core/control.ts'
import type { Run } from '../../core/run/run.ts'
import { failedStep, stepsLeft } from '../../core/run/tree.ts'
import { POSTURE } from '../../features/modes/briefs.ts'
import { parseSkillArguments } from '../../features/skill-run/arguments.ts'
import { readRun } from '../../features/skill-run/run-files.ts'
import { NOTHING_TO_DO } from '../../features/skill-run/start.ts'
import type { Job } from '../../features/unattended/jobs.ts'
import { logPath, saveJob } from '../../features/unattended/jobs.ts'
import type { SessionRecord } from '../../runtime/session-record.ts'
import { readSession } from '../../runtime/sessions.ts'
import { causeOf } from '../../store/causes.ts'
import { homePath } from '../../store/places.ts'
import type { Project } from '../../store/project.ts'
import { listRecords } from '../../store/record.ts'
import { clip, count, oneLine } from '../../text/plain.ts'
import { clientEnv, failureOf, requireClient, withReins } from './client.ts'
import { write } from './command.ts'

/** The brief rides in the prompt so that it holds without the mod. After a slash command it would be taken for arguments. */
export const promptFor = (task: string, posture: Posture): string =>
  posture === 'watch' || task.startsWith('/') ? task : `${task}\n\n${POSTURE[posture]}`

const NAMES_SESSION = /^(?:--session-id|--resume|-r|--continue|-c)(?:=|$)/

/** Runs a job's client to its end, copying its output to the log, and records how it went. */
export async function runJob(project: Project, job: Job, args: string[]): Promise<Job> {
  const session = args.some((arg) => NAMES_SESSION.test(arg)) ? undefined : crypto.randomUUID()
  const running = { ...job, pid: process.pid, session }
  const log = (text: string | Buffer) => appendFileSync(logPath(project, job.id), text)
  await saveJob(project, running)

  let lastWords = ''
  let cause: string | undefined
  let isWaiting = false
  try {
    const argv = ['-p', ...(session ? ['--session-id', session] : []), ...withReins(args)]
    const child = spawn(requireClient(), argv, { cwd: project.root, env: clientEnv('headless') })
    for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal))
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].on('data', (data: Buffer) => {
        log(data)
        write(name === 'stdout' ? 1 : 2, data)
        lastWords = data.toString().trim().split('\n').at(-1) || lastWords
      })
    }
    // A client that dies early closes its input, and its exit code says why.
    child.stdin.on('error', () => {}).end(promptFor(job.task, 'headless'))
    const how = await failureOf(child)
    const said = clip(oneLine(lastWords), 200)
    const record = await recordOfJob(project, running)
    isWaiting = record !== undefined && holdOf(record)?.kind === 'stop'
    if (how) cause = `the client ${how}${lastWords && `: ${said}`}`
    else if (!isWaiting) cause = await runFault(project, running, record?.run, said)
  } catch (error) {
    cause = `the client could not run: ${causeOf(error)}`
  }
  const ended: Job = { ...running, state: cause ? 'failed' : isWaiting ? 'waiting' : 'done', cause }
  await saveJob(project, ended)
  if (cause) log(`\nThe job failed: ${cause}\n`)
  return ended
}

async function recordOfJob(project: Project, job: Job): Promise<SessionRecord | undefined> {
  const id = job.session ?? (await newestSession(project, job.startedAt))
  return id === undefined ? undefined : (await readSession(project, id)).record
}

/** What went wrong with the run of a client that itself ended well. */
async function runFault(
  project: Project,
  job: Job,
  run: Run | undefined,
  lastWords: string,
): Promise<string | undefined> {
  if (!run && !lastWords.includes(NOTHING_TO_DO) && (await hasSkillLeft(project, job.task)))
    return `the skill was not run: ${lastWords}`
  if (!run || run.ended === 'done') return undefined
  const step = failedStep(run) ?? run.steps.find(({ status }) => status === 'rejected')
  return step
    ? `"${step.title}" ${step.status === 'failed' ? 'failed' : 'was rejected'}: ${step.result}`
    : `the run stopped with ${count(stepsLeft(run).length, 'step')} left`
}

/** Whether a task is /run-skill, other than to resume a run that had already finished. */
async function hasSkillLeft(project: Project, task: string): Promise<boolean> {
  const args = /^\/(?:reins:)?run-(?:skill|plan)(?!\S)(.*)/s.exec(task)?.[1]
  if (args === undefined) return false
  try {
    const { skill, queue = '' } = parseSkillArguments(args.trim())
    return skill !== undefined || (await readRun(project, queue))?.ended !== 'done'
  } catch {
    return true
  }
}

/** For a client that chose its own session, as with --continue. */
async function newestSession(project: Project, since: number): Promise<string | undefined> {
  const records = await listRecords(project.files, homePath(project, 'sessions'))
  for (const { id } of records.filter(({ mtimeMs }) => mtimeMs >= since).sort((a, b) => b.mtimeMs - a.mtimeMs))
    if ((await readSession(project, id)).record?.root === project.root) return id
  return undefined
}
