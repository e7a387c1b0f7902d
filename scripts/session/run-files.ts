import { runSummary, stepReports } from '../run/report.ts'
import { isSkillRun, type Run, type SkillRun } from '../run/run.ts'
import { replaceFile } from '../store/atomic.ts'
import { whenShutOut } from '../store/causes.ts'
import { noteRoot, ownPath, ownPathToWrite, type Project, projectHomePath } from '../store/project.ts'
import { tryRecord, updateRecord } from '../store/record.ts'
import { fileName } from '../text/paths.ts'
import { messageOf } from '../text/plain.ts'
import { StoredRunSchema } from './old-formats.ts'

/** The name of a run's folder. Such a name maps to itself, so a run can be looked up by its id or by its folder. */
export const runKey = fileName

/** Where a run's file is, under Reins' folder. */
const runFile = (id: string, name = 'run.json'): string => `runs/${runKey(id)}/${name}`

/** A skill's run is in the project. A paced one is in the user's folder, unless that could not be written. */
const placesOf = (project: Project, name: string): string[] => [ownPath(project, name), projectHomePath(project, name)]

export async function readRun(project: Project, id: string): Promise<Run | undefined> {
  const copies = placesOf(project, runFile(id)).map(async (path) => {
    const { value, fault } = await tryRecord(project.files, path, StoredRunSchema)
    if (fault) throw new Error(`${path} cannot be read: ${fault}.`)
    return value ?? []
  })
  return (await Promise.all(copies)).flat().sort((a, b) => b.revision - a.revision)[0]
}

/** Every run. One that cannot be read is named in a warning. */
export async function readRuns(project: Project): Promise<{ runs: Run[]; warnings: string[] }> {
  const warnings: string[] = []
  const listings = await Promise.all(placesOf(project, 'runs').map((folder) => project.files.list(folder)))
  const keys = [...new Set(listings.flat().flatMap(({ name, kind }) => (kind === 'dir' ? name : [])))].sort()
  const runs: Run[] = []
  // In batches, so that thousands of runs neither wait in line nor use up the file handles.
  for (let at = 0; at < keys.length; at += 50) {
    const batch = keys
      .slice(at, at + 50)
      .map((key) => readRun(project, key).catch((error) => void warnings.push(messageOf(error))))
    runs.push(...(await Promise.all(batch)).filter((run) => run !== undefined))
  }
  return { runs, warnings }
}

/** Changes a run under its lock, and brings its summary and reports up to date. */
export async function updateRun(project: Project, base: Run, change: (stored: Run | undefined) => Run): Promise<Run> {
  const { files } = project
  const { id } = base
  const record = runFile(id)
  let run: Run | undefined
  const update = (path: string) =>
    updateRecord(files, path, StoredRunSchema, async () => {
      const stored = await readRun(project, id)
      run = change(stored)
      return run === stored ? undefined : run
    })
  const inProject = async () => update(await ownPathToWrite(project, record))
  await (base.skill ? inProject() : update(projectHomePath(project, record)).catch(whenShutOut(inProject)))
  if (!run) throw new Error('The run was not written.')
  if (!isSkillRun(run)) return run
  // The run is read again under each file's lock, so that a slow writer cannot leave an outdated summary.
  const draw = (name: string, view: (run: SkillRun) => string) =>
    replaceFile(files, ownPath(project, runFile(id, name)), async () => {
      const latest = await readRun(project, id)
      return isSkillRun(latest) ? `${view(latest)}\n` : undefined
    })
  await Promise.all([draw('summary.md', runSummary), draw('reports.md', stepReports)])
  return run
}

/** Saves a session's run. What workers did to other steps since `base` is kept. */
export async function saveRun(project: Project, run: Run, base: Run | undefined): Promise<void> {
  if (base?.id !== run.id) await noteRoot(project)
  await updateRun(project, run, (stored) => {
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

/** The run that a session of this project took up last. */
export const latestRun = async (project: Project): Promise<Run | undefined> =>
  (await readRuns(project)).runs.sort((a, b) => (b.startedAt ?? 0) - (a.startedAt ?? 0))[0]
