import type { StoredSession } from '../../core/session.ts'
import { holdOf } from '../../run/control.ts'
import type { Run } from '../../run/run.ts'
import { failedStep, stepsLeft } from '../../run/tree.ts'
import type { Project } from '../../store/project.ts'
import { count } from '../../text/plain.ts'
import { parseSkillArguments } from '../skill-run/arguments.ts'
import { readRun } from '../skill-run/run-files.ts'
import type { Job } from './jobs.ts'
import { reachedLimit } from './limits.ts'
import { flagFor } from './permissions.ts'

export type Ending = Pick<Job, 'state' | 'cause'>

/** The state of a job whose client exited without an error. Its work may still have failed. */
export async function endingOf(
  project: Project,
  task: string,
  session: StoredSession | undefined,
  lastWords: string,
): Promise<Ending> {
  const isWaiting = session !== undefined && (holdOf(session)?.kind === 'stop' || reachedLimit(session) !== undefined)
  const faults = [
    !isWaiting && !session?.hadNothingToDo && (await runFault(project, task, session?.run, lastWords)),
    session && denial(session),
  ]
  const cause = faults.filter(Boolean).join('; ') || undefined
  return { state: cause ? 'failed' : isWaiting ? 'waiting' : 'done', cause }
}

const denial = ({ denied, hasChanged }: StoredSession): string | undefined =>
  denied && !hasChanged
    ? `it was denied ${denied.map(({ call }) => call).join(', ')}, and changed nothing. After --, add ${flagFor(denied)}`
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
  try {
    const { skill, queue = '' } = parseSkillArguments(args.trim())
    return skill !== undefined || (await readRun(project, queue))?.ended !== 'done'
  } catch {
    return true
  }
}
