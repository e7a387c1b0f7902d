import type { FolderChange } from '../../history/entries.ts'
import { commitAt, gitChange, UNKNOWN } from '../../history/git-state.ts'
import type { RevertJob, Undoable } from '../../history/script.ts'
import { pathsInTree } from '../../history/shown-paths.ts'
import { LIST_TAGS, TAG, tagsIn } from '../../history/tags.ts'
import { type FolderJob, OVERLAPS } from './plan-files.ts'
import { planRefs } from './plan-refs.ts'
import { Repository } from './repository.ts'
import { GONE, inProgressAt, isUnmerged, readStaging, type Staging, writeStaging } from './staging.ts'
import { addSteps, appendStep, differences, NO_MERGE, type Step, undo, type Version } from './undo.ts'

interface GitPlan {
  change?: Pick<FolderChange, 'head' | 'refs' | 'staging'>
  done: string[]
  left: string[]
  /** Paths that someone else has staged since, where that overlaps with what goes back. */
  conflicts: string[]
  spared: Map<string, string>
  isUnsure?: boolean
}

const AS_UNCOMMITTED = 'The files go back as an uncommitted change.'

/**
 * What goes back of a folder's repository, along with its files. `plannedRefs` gathers the refs of all
 * folders, since worktrees share them.
 */
export function planGit(
  folder: FolderJob,
  { only, keep, saved, isRetry, unrestorable }: RevertJob,
  { changed, spared }: { changed: string[]; spared: Map<string, string> },
  plannedRefs: Set<string>,
): GitPlan {
  const { place, objects } = folder
  const { git: now, store } = place
  const plan: GitPlan = { done: [], left: [], conflicts: [], spared: new Map() }
  const all = saved ? [] : folder.changes.filter(({ head }) => head)
  if (store.gitDir && (!now || now.staging === UNKNOWN))
    throw new Error('the state of the repository could not be saved')
  if (!now || saved) return plan
  // Formats 2 and 3 noted only that HEAD had moved.
  if (!only && all.some(({ refs, staging }) => !refs && !staging))
    return { ...plan, left: [`Its commits stay: an earlier Reins recorded that work. ${AS_UNCOMMITTED}`] }
  const changes = all.filter(({ isUnsure }) => !(isUnsure && keep))
  if (changes.length < all.length) plan.left.push('What changed in git may be yours, and stays.')

  const repository = new Repository(store)
  const isTaken = (name: string): boolean => plannedRefs.size === plannedRefs.add(`${store.commonDir} ${name}`).size
  const hasSpared = spared.size > 0 || unrestorable.length > 0
  // A snapshot has no tags, so those that matter are looked up.
  const tags = changes.flatMap(({ refs = {} }) => Object.keys(refs).filter((name) => name.startsWith(TAG)))
  const tagsNow = tagsIn(tags.length ? repository.run(LIST_TAGS) : '')
  for (const name of tags) now.refs[name] = tagsNow.get(name) ?? ''
  const { refs, done, left } = planRefs(repository, now, only ? [] : changes, { isTaken, hasSpared, isRetry })
  plan.done.push(...done)
  plan.left.push(...left)
  const head = commitAt(refs)
  const isBack = !only && head === (changes[0]?.head?.[0] ?? head)
  const start = folder.changes[0]?.commit ?? changes[0]?.head?.[0] ?? head
  if (!only && start !== head && repository.differ(start, head, changed))
    plan.left.push(left.length ? AS_UNCOMMITTED : `You have committed or switched branch since. ${AS_UNCOMMITTED}`)

  const ids = folder.changes.flatMap(({ staging = [] }) => staging)
  if (ids.includes(UNKNOWN))
    return { ...plan, done: [], left: ['Git stays as it is: what was staged could not be saved.'] }
  const current = readStaging(objects, now.staging)
  const index = planIndex(folder, repository, changes, { head, isBack, keep, only }, plan)
  const [headBefore = refs.HEAD] = changes.flatMap((each) => each.refs?.HEAD ?? [])
  const isHeadBack = refs.HEAD === headBefore
  const inProgress = only ? current.inProgress : planInProgress(folder, changes, current, isBack, isHeadBack, plan)
  const staging = writeStaging(objects, { index, inProgress })
  if (JSON.stringify(index.toSorted()) !== JSON.stringify(current.index.toSorted()) && !only)
    plan.done.push('What is staged goes back too.')
  const change = gitChange(now, { ...now, head, refs, staging })
  return { ...plan, change, isUnsure: change && changes.some(({ isUnsure }) => isUnsure) }
}

/**
 * The index that is wanted, as it differs from `head`. If the commit is not back where it was, only what was staged on
 * top of each commit is taken back.
 */
function planIndex(
  { place, at, objects, changes: every, steps: fileSteps }: FolderJob,
  repository: Repository,
  changes: Undoable[],
  { head, isBack, keep, only }: { head: string; isBack: boolean } & Pick<RevertJob, 'keep' | 'only'>,
  plan: GitPlan,
): Staging['index'] {
  const { head: headNow = '', staging: stagingNow = '' } = place.git ?? {}
  if (!changes.length && !stagingNow) return []
  const indexAt = (commit = '', staging = ''): Map<string, Version> =>
    repository.indexAt(isBack && repository.has(commit) ? commit : head, readStaging(objects, staging))
  // Changes that follow each other are compared as one, since each comparison lists every file.
  const stretches: Step[] = []
  for (const { head: [from, to] = [], staging: [before, after] = ['', ''] } of changes)
    appendStep(stretches, { before: `${from} ${before}`, after: `${to} ${after}` })
  const steps = new Map<string, Step[]>()
  for (const { before = '', after = '' } of stretches)
    addSteps(steps, indexAt(...before.split(' ')), indexAt(...after.split(' ')))

  const wanted = indexAt(headNow, stagingNow)
  const named = only && new Set(pathsInTree(at, only))
  for (const [path, own] of steps) {
    const { version, isConflict } = undo(own, wanted.get(path), objects.merge)
    // A conflict of a merge cannot come back once that merge is committed for good.
    if (named?.has(path) === false || (!isBack && isUnmerged(version))) continue
    if (isConflict && keep) plan.spared.set(path, OVERLAPS)
    else wanted.set(path, version)
    if (isConflict && !keep) plan.conflicts.push(path)
  }

  // If the person has staged the agent's edit since, their next commit would bring it back. What a restore
  // takes back has no author.
  const stagedThen = new Map(readStaging(objects, every.at(-1)?.staging?.[1] ?? '').index)
  for (const [path, entry] of every.at(-1)?.by ? readStaging(objects, stagingNow).index : []) {
    if (steps.has(path) || stagedThen.get(path) === entry) continue
    const { version, isConflict } = undo(fileSteps.get(path)?.steps ?? [], wanted.get(path), objects.merge)
    if (!isConflict || !keep) wanted.set(path, version)
  }
  return differences(repository.indexAt(head), wanted).map(([path, entry = GONE]) => [path, entry])
}

const KINDS: [RegExp, string][] = [
  [/^rebase-/, 'rebase'],
  [/^MERGE_HEAD/, 'merge'],
  [/^REVERT_HEAD/, 'git revert'],
  [/^(?:CHERRY_PICK_HEAD|sequencer)/, 'cherry-pick'],
  [/^BISECT_/, 'bisection'],
]

const kindOf = (files: Staging['inProgress']): string | undefined =>
  KINDS.find(([pattern]) => files.some(([path]) => pattern.test(path)))?.[1]

/** The files of a merge or the like go back all together, or not at all. */
function planInProgress(
  { objects }: FolderJob,
  changes: Undoable[],
  { inProgress: now }: Staging,
  isCommitBack: boolean,
  isHeadBack: boolean,
  plan: GitPlan,
): Staging['inProgress'] {
  const steps = new Map<string, Step[]>()
  for (const { staging } of changes)
    if (staging) addSteps(steps, inProgressAt(objects, staging[0]), inProgressAt(objects, staging[1]))
  const files = new Map<string, Version>(now)
  let isTheirs = false
  for (const [path, own] of steps) {
    const { version, isConflict } = undo(own, files.get(path), NO_MERGE)
    files.set(path, version)
    isTheirs ||= isConflict
  }
  const wanted = [...files].flatMap(([path, content]): Staging['inProgress'] =>
    content === undefined ? [] : [[path, content]],
  )
  const [was, is] = [kindOf(wanted), kindOf(now)]
  if (isTheirs || !isHeadBack || (was && !isCommitBack)) {
    if (is && steps.size) plan.left.push(`The ${is} stays in progress: it has gone on since.`)
    return now
  }
  if (is && is !== was) plan.done.push(`The ${is} in progress is called off.`)
  if (was && was !== is) plan.done.push(`The ${was} is in progress again.`)
  return wanted
}
