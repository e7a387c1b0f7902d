import type { Jobs, Paths, RevertPlan } from '../../history/script.ts'
import { shownPath } from '../../history/shown-paths.ts'
import { makePrivateStore } from './copy.ts'
import { Objects } from './git.ts'
import { lastCopiesIn } from './last-copies.ts'
import { fileStepsOf, noLongerIgnored, permissionsWanted, planFiles } from './plan-files.ts'
import { planGit } from './plan-git.ts'

type PathLists = 'changed' | 'removed' | 'conflicts' | 'unsure' | 'spared'

const shortened = (paths: string[]): Paths => {
  const all = [...new Set(paths)]
  return { first: all.slice(0, 50), total: all.length }
}

/** Works out a revert, folder by folder. All that it would replace or remove is copied into the store first. */
export const planRevert: Jobs['planRevert'] = (job) => {
  const { only, keep } = job
  const folders = job.places.map((place) => {
    const changes = job.changes.filter(({ folder }) => place.folders.includes(folder))
    const { base, isCopy } = changes.at(-1) ?? {}
    if (isCopy) makePrivateStore(place.store)
    const objects = new Objects(place.store, place.others)
    const at = { owner: job.owner, folder: place.store.top, base, isCopy }
    return { place, at, objects, changes, steps: fileStepsOf(objects, at, changes, job) }
  })
  const lastCopies = lastCopiesIn(folders, job.lost)

  const plan: Omit<RevertPlan, PathLists> = { changes: [], wanted: [], git: [], gitLeft: [], overwritten: [] }
  const [changed, removed, conflicts, unsure]: [string[], string[], string[], string[]] = [[], [], [], []]
  const spared = new Map<string, string>(only ? [] : job.unrestorable.map(({ path, why }) => [path, why]))
  const plannedRefs = new Set<string>()
  for (const folder of folders) {
    const { at } = folder
    const shown = (paths: string[]): string[] => paths.map((path) => shownPath(at, path))
    const files = planFiles(folder, (path) => lastCopies.get(path) ?? spared.get(path), keep)
    const git = planGit(folder, job, files, plannedRefs)
    for (const path of only ? [] : noLongerIgnored(folder, files.change, job.output))
      spared.set(path, 'no longer ignored')
    const where = at.base ? `In ${shownPath(at, '')}: ` : ''
    changed.push(...shown(files.changed))
    removed.push(...shown(files.removed))
    conflicts.push(...shown([...files.conflicts, ...git.conflicts]))
    unsure.push(...shown(files.unsure), ...(git.isUnsure ? [`the state of ${shownPath(at, '.git')}`] : []))
    for (const [path, why] of [...files.spared, ...git.spared]) spared.set(shownPath(at, path), why)
    plan.git.push(...git.done.map((line) => where + line))
    plan.gitLeft.push(...git.left.map((line) => where + line))
    plan.changes.push({ ...at, ...files.change, ...git.change })
    plan.wanted.push(job.saved ? job.saved.permissions : permissionsWanted(folder))
    if (files.overwritten || git.conflicts.length)
      plan.overwritten.push({ ...at, ...files.overwritten, ...(git.conflicts.length > 0 && git.change) })
  }
  return {
    ...plan,
    // When single files are put back, the history has to know each one.
    changed: only ? { first: changed, total: changed.length } : shortened(changed),
    removed: shortened(removed),
    conflicts: shortened(conflicts),
    unsure: shortened(unsure),
    spared: shortened([...spared].map(([path, why]) => `${path} (${why})`)),
  }
}
