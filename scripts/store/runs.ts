import type { Run } from '../run/run.ts'
import { fileName } from '../text/names.ts'
import type { Project } from './files.ts'
import { ownPathToWrite } from './ignore.ts'
import { updateRecord } from './record.ts'
import { RunSchema } from './schemas.ts'

export const runFolder = (id: string): string => `runs/${fileName(id)}`

export async function saveRun(project: Project, run: Run): Promise<void> {
  await updateRecord(
    project.files,
    await ownPathToWrite(project, `${runFolder(run.id)}/run.json`),
    RunSchema,
    () => run,
  )
}
