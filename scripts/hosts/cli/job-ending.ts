import { DENIALS } from '../../features/away/decisions.ts'
import type { Job } from '../../features/away/jobs.ts'
import { reachedLimit } from '../../features/away/limits.ts'
import { parseSkillArguments } from '../../features/skills/arguments.ts'
import { LAST_PLAN } from '../../features/skills/skills.ts'
import type { Reader } from '../../kernel/context.ts'
import { isRefusal } from '../../kernel/verdict.ts'
import { holdOf } from '../../run/control.ts'
import type { Run } from '../../run/run.ts'
import { failedStep, stepsLeft } from '../../run/tree.ts'
import { storedRunIn } from '../../session/run.ts'
import { readRun } from '../../session/run-files.ts'
import type { Project } from '../../store/project.ts'
import { count } from '../../text/plain.ts'
import { flagFor } from '../claude/tools.ts'

export type JobEnding = Pick<Job, 'state' | 'cause'>

/** The state of a job whose client exited without an error. Its work may still have failed. */
export async function endingOf(
  project: Project,
  task: string,
  session: Reader | undefined,
  lastWords: string,
): Promise<JobEnding> {
  const stored = session && storedRunIn(session)
  const isWaiting = session && stored && (holdOf(stored)?.kind === 'stop' || reachedLimit(session) !== undefined)
  const faults = [
    !isWaiting && !session?.read(LAST_PLAN).hadNothingToDo && (await runFault(project, task, stored?.run, lastWords)),
    session && denial(session.read(DENIALS)),
  ]
  const cause = faults.filter(Boolean).join('; ') || undefined
  return { state: cause ? 'failed' : isWaiting ? 'waiting' : 'done', cause }
}

const denial = ({ denied, hasChanged }: typeof DENIALS.initial): string | undefined =>
  denied && !hasChanged
    ? `it was denied ${denied.map(({ call }) => call).join(', ')}, and changed nothing. After --, add ${flagFor(denied.map(({ rule }) => rule))}`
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
