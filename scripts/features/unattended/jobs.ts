import * as v from 'valibot'
import { ownPath, ownPathToWrite } from '../../store/places.ts'
import type { Project } from '../../store/project.ts'
import { listRecords, tryRecord, updateRecord } from '../../store/record.ts'
import { fileName } from '../../text/names.ts'

const JobSchema = v.object({
  id: v.string(),
  task: v.string(),
  startedAt: v.number(),
  state: v.picklist(['running', 'done', 'waiting', 'failed', 'died']),
  /** The process that watches the client. */
  pid: v.optional(v.number()),
  session: v.optional(v.string()),
  cause: v.optional(v.string()),
})

/** A headless dispatch. */
export type Job = v.InferOutput<typeof JobSchema>

const jobFile = (id: string): string => `dispatch/${fileName(id)}.json`

export const logPath = (project: Project, id: string): string => ownPath(project, `dispatch/${fileName(id)}.log`)

export async function saveJob(project: Project, job: Job): Promise<void> {
  await updateRecord(project.files, await ownPathToWrite(project, jobFile(job.id)), JobSchema, () => job)
}

export async function readJob(project: Project, id: string): Promise<Job | undefined> {
  return (await tryRecord(project.files, ownPath(project, jobFile(id)), JobSchema)).value
}

/** Every job id, oldest first. */
export async function jobIds(project: Project): Promise<string[]> {
  const records = await listRecords(project.files, ownPath(project, 'dispatch'))
  return records.map(({ id }) => id).sort()
}
