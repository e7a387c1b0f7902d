import { spawn } from 'node:child_process'
import { appendFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { FEATURES } from '../../app/features.ts'
import { openRuntime, recordsOf } from '../../app/session.ts'
import { DENIALS } from '../../features/away/decisions.ts'
import { type Job, logPath, saveJob } from '../../features/away/jobs.ts'
import { reachedLimit } from '../../features/away/limits.ts'
import { postureTexts } from '../../features/modes/briefs.ts'
import { parseSkillArguments } from '../../features/skills/arguments.ts'
import { LAST_PLAN } from '../../features/skills/skills.ts'
import type { Event } from '../../kernel/events.ts'
import { Outcome } from '../../kernel/outcome.ts'
import type { Reader } from '../../kernel/part.ts'
import { isRefusal } from '../../kernel/verdict.ts'
import type { Posture } from '../../modes/axes.ts'
import { holdOf } from '../../run/control.ts'
import type { Run } from '../../run/run.ts'
import { failedStep, stepsLeft } from '../../run/steps.ts'
import { unmarked } from '../../run/stop-points.ts'
import { checkOf, failureSince } from '../../session/checks.ts'
import { storedRunIn } from '../../session/run.ts'
import { readRun } from '../../session/run-files.ts'
import { causeOf } from '../../store/causes.ts'
import type { Project } from '../../store/project.ts'
import { clip, count, listed, oneLine, printable } from '../../text/plain.ts'
import { flagFor, mcpName } from '../claude/tools.ts'
import { clientEnv, failureOf, requireClient, withReins } from './client.ts'
import { write } from './command.ts'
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
  const runtime = await openRuntime(nodeSetup(FEATURES, project), { id, posture: 'headless' }, new Outcome())
  const { shown } = await runtime.handle(event)
  return shown ? `\n${shown}\n` : ''
}

/** A client may have chosen its own session, as with --continue. */
const recordOfJob = async (project: Project, { session, startedAt }: Job): Promise<Reader | undefined> =>
  session ? recordsOf(FEATURES, project).byId(session) : recordsOf(FEATURES, project).newest(() => true, startedAt)

/** One message of the client's stream, as far as a log needs it. */
interface Message {
  type?: string
  subtype?: string
  text?: string
  result?: string
  parent_tool_use_id?: string | null
  message?: { content?: { type: string; text?: string; name?: string; input?: Record<string, unknown> }[] }
}

/** Turns the client's stream into lines for a log, and gives what plain `claude -p` would have printed at the end. */
function streamReader(log: (text: string) => void, end: (result: string) => void): (line: string) => void {
  let last = ''
  const note = (text: string | undefined) => {
    if (text && text !== last) log(`${printable(text)}\n`)
    last = text ?? last
  }
  return (line) => {
    let message: Message
    try {
      message = Object(JSON.parse(line))
    } catch {
      note(line)
      return end(line)
    }
    if (message.subtype === 'ui_log') note(message.text)
    if (message.type === 'result') {
      note(message.result)
      end(message.result ?? '')
    }
    if (message.type !== 'assistant' || message.parent_tool_use_id) return
    for (const { text, name, input = {} } of message.message?.content ?? []) {
      if (name && !name.startsWith('mcp__reins__'))
        note(`[${name}] ${clip(oneLine(String(input.command ?? input.file_path ?? input.description ?? '')), 120)}`)
      else note(text)
    }
  }
}

type JobEnding = Pick<Job, 'state' | 'cause'>

/** The state of a job whose client exited without an error. Its work may still have failed. */
async function endingOf(
  project: Project,
  task: string,
  session: Reader | undefined,
  lastWords: string,
): Promise<JobEnding> {
  const stored = session && storedRunIn(session)
  const isWaiting = session && stored && (holdOf(stored)?.kind === 'stop' || reachedLimit(session) !== undefined)
  const ofRun =
    !isWaiting && !session?.read(LAST_PLAN).hadNothingToDo && (await runFault(project, task, stored?.run, lastWords))
  const failure = session && checkOf(session) && failureSince(session, 0)
  const stops = session?.read(DENIALS).hasTriedUnplanned && stored?.unplacedStops
  const faults = [
    ofRun || (failure && `its last check failed (${failure})`),
    stops && `its changes were refused: ${unmarked(stops)}`,
    session && denial(session.read(DENIALS)),
  ]
  const cause = faults.filter(Boolean).join('; ') || undefined
  return { state: cause ? 'failed' : isWaiting ? 'waiting' : 'done', cause }
}

const denial = ({ denied, hasChanged }: typeof DENIALS.initial): string | undefined =>
  denied && !hasChanged
    ? `it was denied ${listed(
        denied.map(({ call }) => call),
        20,
      )}, and changed nothing. After --, add ${flagFor(denied.map(({ rule }) => rule))}`
    : undefined

async function runFault(
  project: Project,
  task: string,
  run: Run | undefined,
  lastWords: string,
): Promise<string | undefined> {
  if (!run && (await hasSkillLeft(project, task))) return `the skill was not run: ${lastWords}`
  if (!run || run.ended === 'done')
    return run?.lastCheck?.hasFailed ? `its last check failed (${run.lastCheck.line})` : undefined
  const step = failedStep(run) ?? run.steps.find(({ status }) => status === 'rejected')
  return step
    ? `"${step.title}" ${step.status === 'failed' ? 'failed' : 'was rejected'}: ${step.result}`
    : `the run stopped with ${count(stepsLeft(run).length, 'step')} left`
}

/** Whether a task is /run-skill, other than to resume a run that had already finished. */
async function hasSkillLeft(project: Project, task: string): Promise<boolean> {
  const args = /^\/(?:reins:)?run-(?:skill|plan)(?!\S)(.*)/s.exec(task)?.[1]
  if (args === undefined) return false
  const request = parseSkillArguments(args.trim())
  if (isRefusal(request) || request.skill !== undefined) return true
  return (await readRun(project, request.queue ?? '').catch(() => undefined))?.ended !== 'done'
}
