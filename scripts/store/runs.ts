import { isSkillRun } from '../run/execution.ts'
import type { Run } from '../run/run.ts'
import { fileName, runFiles } from '../text/names.ts'
import { messageOf } from '../text/plain.ts'
import { runSummary, stepReports } from '../view/skill-summary.ts'
import { replaceFile } from './atomic.ts'
import type { Project } from './files.ts'
import { ownPath, ownPathToWrite } from './ignore.ts'
import { tryRecord, updateRecord } from './record.ts'
import { RunSchema } from './schemas.ts'

/** A run's key is its folder's name. The key of a key is itself, so either finds the run. */
export const runKey = fileName

const runFile = (id: string): string => runFiles(id).record

export async function readRun(project: Project, id: string): Promise<Run | undefined> {
  const path = ownPath(project, runFile(id))
  const { value, fault } = await tryRecord(project.files, path, RunSchema)
  if (fault) throw new Error(`${path} cannot be read: ${fault}.`)
  return value
}

const runKeys = async (project: Project): Promise<string[]> =>
  (await project.files.list(ownPath(project, 'runs'))).flatMap(({ name, kind }) => (kind === 'dir' ? name : [])).sort()

/** Every run. One that cannot be read is named in a warning. */
export async function readRuns(project: Project): Promise<{ runs: Run[]; warnings: string[] }> {
  const runs: Run[] = []
  const warnings: string[] = []
  for (const key of await runKeys(project)) {
    const run = await readRun(project, key).catch((error) => void warnings.push(messageOf(error)))
    if (run) runs.push(run)
  }
  return { runs, warnings }
}

/** Changes a run under its lock, and brings its summary and reports up to date. */
export async function updateRun(project: Project, id: string, change: (stored: Run | undefined) => Run): Promise<Run> {
  const { files } = project
  let run: Run | undefined
  await updateRecord(files, await ownPathToWrite(project, runFile(id)), RunSchema, (stored) => {
    run = change(stored)
    return run === stored ? undefined : run
  })
  if (!run) throw new Error('The run was not written.')
  if (!isSkillRun(run)) return run
  // Each is drawn from the run as it is under that file's own lock, so a slow writer cannot put back an old one.
  const draw = (path: string, view: typeof runSummary) =>
    replaceFile(files, ownPath(project, path), async () => {
      const latest = await readRun(project, id)
      return isSkillRun(latest) ? `${view(latest)}\n` : undefined
    })
  await Promise.all([draw(runFiles(id).summary, runSummary), draw(runFiles(id).reports, stepReports)])
  return run
}

/** Saves a session's run. What workers did to other steps since `base` is kept. */
export async function saveRun(project: Project, run: Run, base: Run | undefined): Promise<void> {
  await updateRun(project, run.id, (stored) => {
    if (!stored || base?.id !== run.id || stored.revision <= base.revision) return run
    const untouched = new Set(base.steps)
    const theirs = new Map(stored.steps.map((step) => [step.id, step]))
    const known = new Set([...base.steps, ...run.steps].map(({ id }) => id))
    const steps = run.steps.map((step) => (untouched.has(step) && theirs.get(step.id)) || step)
    return {
      ...run,
      revision: Math.max(stored.revision, run.revision) + 1,
      steps: [...steps, ...stored.steps.filter(({ id }) => !known.has(id))],
    }
  })
}
