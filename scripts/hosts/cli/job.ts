import { spawn } from 'node:child_process'
import { appendFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import type { Posture } from '../../core/axes.ts'
import { Outcome } from '../../core/outcome.ts'
import { transitionBy } from '../../core/rules.ts'
import { STATE_RULES } from '../../engine/state-rules.ts'
import { POSTURE } from '../../features/modes/briefs.ts'
import { type Ending, endingOf } from '../../features/unattended/job-ending.ts'
import type { Job } from '../../features/unattended/jobs.ts'
import { logPath, saveJob } from '../../features/unattended/jobs.ts'
import { openRuntime } from '../../runtime/open.ts'
import type { SessionRecord } from '../../runtime/session-record.ts'
import { readSession } from '../../runtime/sessions.ts'
import { causeOf } from '../../store/causes.ts'
import { homePath } from '../../store/places.ts'
import type { Project } from '../../store/project.ts'
import { listRecords } from '../../store/record.ts'
import { clip, oneLine } from '../../text/plain.ts'
import { clientEnv, failureOf, requireClient, withReins } from './client.ts'
import { write } from './command.ts'
import { streamReader } from './job-output.ts'
import { nodePorts } from './place.ts'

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
  let ending: Ending
  try {
    // Plain output comes only at the end, so the log is drawn from the stream, unless the caller wants a format of their own.
    const isStreamed = !args.some((arg) => /^--(?:output-format|verbose)\b/.test(arg))
    const argv = [
      '-p',
      ...(isStreamed ? ['--output-format', 'stream-json', '--verbose'] : []),
      ...(session ? ['--session-id', session] : []),
      ...withReins(args),
    ]
    const child = spawn(requireClient(), argv, { cwd: project.root, env: clientEnv('headless') })
    for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal))
    const pass = (descriptor: 1 | 2, data: string | Buffer) => {
      write(descriptor, data)
      lastWords = data.toString().trim().split('\n').at(-1) || lastWords
    }
    if (isStreamed)
      createInterface({ input: child.stdout }).on(
        'line',
        streamReader(log, (result) => pass(1, `${result}\n`)),
      )
    for (const descriptor of isStreamed ? ([2] as const) : ([1, 2] as const)) {
      child.stdio[descriptor].on('data', (data: Buffer) => {
        log(data)
        pass(descriptor, data)
      })
    }
    // A client that dies early closes its input, and its exit code says why.
    child.stdin.on('error', () => {}).end(promptFor(job.task, 'headless'))
    const how = await failureOf(child)
    const said = clip(oneLine(lastWords), 200)
    const record = await recordOfJob(project, running)
    ending = how
      ? { state: 'failed', cause: `the client ${how}${lastWords && `: ${said}`}` }
      : await endingOf(project, job.task, record, said)
    if (how && record) log(await lastReport(project, record))
  } catch (error) {
    ending = { state: 'failed', cause: `the client could not run: ${causeOf(error)}` }
  }
  const ended: Job = { ...running, ...ending }
  await saveJob(project, ended)
  if (ended.cause) log(`\nThe job failed: ${ended.cause}\n`)
  return ended
}

/** The report that a client which was killed never came to give. */
async function lastReport(project: Project, { id }: SessionRecord): Promise<string> {
  const outcome = new Outcome()
  const setup = {
    project,
    ports: nodePorts(project),
    live: {},
    isGuarding: false,
    transition: transitionBy(STATE_RULES),
  }
  await (await openRuntime(setup, { id, posture: 'headless' }, new Outcome())).handle({ kind: 'cut-short' }, outcome)
  return outcome.shown ? `\n${outcome.shown}\n` : ''
}

async function recordOfJob(project: Project, job: Job): Promise<SessionRecord | undefined> {
  const id = job.session ?? (await newestSession(project, job.startedAt))
  return id === undefined ? undefined : (await readSession(project, id)).record
}

/** For a client that chose its own session, as with --continue. */
async function newestSession(project: Project, since: number): Promise<string | undefined> {
  const records = await listRecords(project.files, homePath(project, 'sessions'))
  for (const { id } of records.filter(({ mtimeMs }) => mtimeMs >= since).sort((a, b) => b.mtimeMs - a.mtimeMs))
    if ((await readSession(project, id)).record?.root === project.root) return id
  return undefined
}
