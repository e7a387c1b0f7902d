import { spawn } from 'node:child_process'
import { appendFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { openRuntime, recordsOf } from '../../app/session.ts'
import { type Job, logPath, saveJob } from '../../features/away/jobs.ts'
import { postureTexts } from '../../features/modes/briefs.ts'
import type { Reader } from '../../kernel/context.ts'
import type { Event } from '../../kernel/events.ts'
import { Outcome } from '../../kernel/outcome.ts'
import type { Posture } from '../../modes/axes.ts'
import { causeOf } from '../../store/causes.ts'
import type { Project } from '../../store/project.ts'
import { clip, oneLine } from '../../text/plain.ts'
import { mcpName } from '../claude/tools.ts'
import { clientEnv, failureOf, requireClient, withReins } from './client.ts'
import { write } from './command.ts'
import { endingOf, type JobEnding } from './job-ending.ts'
import { streamReader } from './job-output.ts'
import { nodeSetup } from './session.ts'

/** Adds the posture's brief, so that it holds without the mod. A slash command would take it for arguments. */
export const promptFor = (task: string, posture: Posture): string =>
  posture === 'watch' || task.startsWith('/') ? task : `${task}\n\n${postureTexts(mcpName)[posture]}`

const NAMES_SESSION = /^(?:--session-id|--resume|-r|--continue|-c)(?:=|$)/

/** Runs a job's client to its end, copying its output to the log, and records how it went. */
export async function runJob(project: Project, job: Job, args: string[]): Promise<Job> {
  const session = args.some((arg) => NAMES_SESSION.test(arg)) ? undefined : crypto.randomUUID()
  const running = { ...job, pid: process.pid, session }
  const log = (text: string | Buffer) => appendFileSync(logPath(project, job.id), text)
  await saveJob(project, running)

  let lastWords = ''
  let ending: JobEnding
  let report: string | undefined
  try {
    // Plain output comes only at the end, so the log is drawn from the stream, unless the caller wants a format of their own.
    const isStreamed = !args.some((arg) => /^--(?:output-format|verbose)\b/.test(arg))
    const argv = [
      '-p',
      ...(isStreamed ? ['--output-format', 'stream-json', '--verbose'] : []),
      ...(session ? ['--session-id', session] : []),
      ...withReins(args),
    ]
    const child = spawn(requireClient(), argv, {
      cwd: project.root,
      env: { ...clientEnv('headless'), REINS_JOB: job.stopAfter ?? 'unlimited' },
    })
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
    const failure = await failureOf(child)
    const said = clip(oneLine(lastWords), 200)
    const record = await recordOfJob(project, running)
    ending = failure
      ? { state: 'failed', cause: `the client ${failure}${lastWords && `: ${said}`}` }
      : await endingOf(project, job.task, record, said)
    // A client that failed may not have given its report, so the log gets it here.
    if (failure && record) log(await textShownFor(project, record, { kind: 'cut-short' }))
    if (record)
      report = (await textShownFor(project, record, { kind: 'command', name: 'reins', args: 'report' })).trim()
  } catch (error) {
    ending = { state: 'failed', cause: `the client could not run: ${causeOf(error)}` }
  }
  const ended: Job = { ...running, ...ending, report }
  await saveJob(project, ended)
  if (ended.cause) log(`\nThe job failed: ${ended.cause}\n`)
  return ended
}

/** Sends an event to a job's session after its client has gone, and returns the text for the person. */
async function textShownFor(project: Project, { id }: Reader, event: Event): Promise<string> {
  const runtime = await openRuntime(nodeSetup(project), { id, posture: 'headless' }, new Outcome())
  const { shown } = await runtime.handle(event)
  return shown ? `\n${shown}\n` : ''
}

/** A client may have chosen its own session, as with --continue. */
const recordOfJob = async (project: Project, { session, startedAt }: Job): Promise<Reader | undefined> =>
  session ? recordsOf(project).byId(session) : recordsOf(project).newest(() => true, startedAt)
