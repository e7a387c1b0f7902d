import * as v from 'valibot'
import { outputOf, type RunProgram } from '../../store/programs.ts'
import { ownPath, ownPathToWrite, type Project } from '../../store/project.ts'
import { listRecords, tryRecord, updateRecord } from '../../store/record.ts'
import { fileName } from '../../text/paths.ts'
import { quoted } from '../../text/plain.ts'

const JobSchema = v.object({
  id: v.string(),
  task: v.string(),
  startedAt: v.number(),
  state: v.picklist(['running', 'done', 'waiting', 'failed', 'died']),
  /** The process that watches the client. */
  pid: v.optional(v.number()),
  session: v.optional(v.string()),
  cause: v.optional(v.string()),
  /** The amount of --stop-after, as it was typed. */
  stopAfter: v.optional(v.string()),
  report: v.optional(v.string()),
})

/** A headless dispatch. */
export type Job = v.InferOutput<typeof JobSchema>

export type JobWithLog = Job & { log: string }

const jobFile = (id: string): string => `dispatch/${fileName(id)}.json`

export const logPath = (project: Project, id: string): string => ownPath(project, `dispatch/${fileName(id)}.log`)

export async function saveJob(project: Project, job: Job): Promise<void> {
  await updateRecord(project.files, await ownPathToWrite(project, jobFile(job.id)), JobSchema, () => job)
}

export async function readJob(project: Project, id: string): Promise<Job | undefined> {
  return (await tryRecord(project.files, ownPath(project, jobFile(id)), JobSchema)).value
}

export type IsAlive = (pid: number | undefined) => boolean

/** Just after its start a job passes to the process that watches it, so for a moment it has no live pid on record. */
const HANDOVER_MS = 3000

/** Every job, oldest first. A host that can look at processes also finds those that died. */
export async function readJobs(
  project: Project,
  isAlive: IsAlive = () => true,
): Promise<{ jobs: JobWithLog[]; warnings: string[] }> {
  const ids = (await listRecords(project.files, ownPath(project, 'dispatch'))).map(({ id }) => id).sort()
  const stored = await Promise.all(ids.map((id) => readJob(project, id)))
  return {
    jobs: stored.flatMap((job) => {
      if (!job) return []
      const hasDied = job.state === 'running' && !isAlive(job.pid) && project.files.now() - job.startedAt > HANDOVER_MS
      const log = logPath(project, job.id)
      return hasDied ? { ...job, state: 'died' as const, cause: 'its process is gone', log } : { ...job, log }
    }),
    warnings: ids
      .filter((_, i) => !stored[i])
      .map((id) => `The record of job ${quoted(id)} is damaged, or from a newer Reins.`),
  }
}

/** Marks as dead the jobs whose process is gone. It asks `sh`, for a host that cannot look at processes itself. */
export async function markDeadJobs(project: Project, run: RunProgram): Promise<void> {
  const { jobs } = await readJobs(project)
  const running = jobs.filter(({ state }) => state === 'running')
  if (!running.length) return
  const script = 'for pid; do kill -0 "$pid" && echo "$pid"; done; true'
  const argv = ['sh', '-c', script, 'sh', ...running.map(({ pid }) => String(pid))]
  const alive = (await outputOf(run, { argv })).split('\n')
  for (const { log: _log, ...job } of (await readJobs(project, (pid) => alive.includes(String(pid)))).jobs)
    if (job.state === 'died' && running.some(({ id }) => id === job.id)) await saveJob(project, job)
}
