import { STASH, UPSTREAM } from '../../history/git-state.ts'
import type { GitState, Undoable } from '../../history/script.ts'
import { TAG } from '../../history/tags.ts'
import { count, listed, quoted } from '../../text/plain.ts'
import type { Repository } from './repository.ts'
import { addStep, appendStep, type Step } from './undo.ts'

/** Where the branches, the tags, the stashes and `HEAD` go, and a line for each that moves or has to stay. */
interface RefsPlan {
  refs: GitState['refs']
  done: string[]
  left: string[]
}

const short = (commit: string): string => commit.slice(0, 7)
const nameOf = (ref: string): string =>
  ref.startsWith('refs/') ? ref.replace('refs/heads/', '') : `commit ${short(ref)}`

function commitsNamed(repository: Repository, commits: string[]): string {
  const subjects = commits.slice(0, 3).map((commit) => quoted(repository.subjectOf(commit)))
  return `${count(commits.length, 'commit')} (${listed(subjects, 3, commits.length)})`
}

interface Circumstances {
  /** Whether another worktree's plan has moved a ref already. */
  isTaken(name: string): boolean
  /** Some file is not put back, and a stash may be the only other place that has it. */
  hasSpared: boolean
  /** An interrupted revert may have moved HEAD. */
  isRetry?: boolean
}

export function planRefs(
  repository: Repository,
  now: GitState,
  changes: Undoable[],
  { isTaken, hasSpared, isRetry }: Circumstances,
): RefsPlan {
  const steps = new Map<string, Step[]>()
  const heads: Step[] = []
  for (const { refs = {}, head: [before, after] = [] } of changes) {
    for (const [name, [before, after]] of Object.entries(refs)) addStep(steps, name, { before, after })
    if (after !== undefined) appendStep(heads, { before, after })
  }
  const plan: RefsPlan = { refs: { ...now.refs }, done: [], left: [] }
  const lastHead = heads.at(-1)?.after
  const untouched = Object.keys(now.refs).filter((name) => name.startsWith('refs/') && !steps.has(name))
  /** Where a ref was, unless it is there again. `isTheirs` if someone else has moved it, in between or since. */
  function wayBack(name: string): { before: string; isTheirs: boolean } | undefined {
    const own = steps.get(name) ?? []
    const [before = '', current = ''] = [own[0]?.before, now.refs[name]]
    if (own.every((step) => step.before === step.after) || before === current) return undefined
    return { before, isTheirs: own.length > 1 || own[0]?.after !== current }
  }

  function planHead(): void {
    const way = wayBack('HEAD')
    if (!way) return
    const { before, isTheirs } = way
    const current = now.refs.HEAD ?? ''
    const [commits, other] = heads
    // An interrupted revert may have moved HEAD and not yet its branch.
    const isAsLeft = !other && [commits?.after, steps.get(current)?.[0]?.before].includes(now.head)
    const isBranch = before.startsWith('refs/')
    const commit = isBranch ? now.refs[before] || steps.get(before)?.[0]?.before : before
    const why =
      (isTheirs && 'you have moved it since') ||
      (!isAsLeft && 'you have committed since') ||
      (now.elsewhere.includes(before) && `${nameOf(before)} is checked out in another worktree`) ||
      ((commit ? !repository.has(commit) : commits?.before !== '') && `${nameOf(before)} is gone`)
    if (why) return void plan.left.push(`HEAD stays on ${nameOf(current)}: ${why}.`)
    plan.refs.HEAD = before
    plan.done.push(`HEAD goes back to ${nameOf(before)}, from ${nameOf(current)}.`)
  }

  function planBranch(name: string): void {
    const way = wayBack(name)
    if (!way || isTaken(name)) return
    const { before, isTheirs } = way
    const current = now.refs[name] ?? ''
    const branch = `Branch ${nameOf(name)}`
    const isGone = before !== '' && !repository.has(before)
    const others = before
      ? [before]
      : [...untouched, ...[...steps.keys()].filter((each) => each !== name).flatMap(firstCommit)]
    const leaving = current && !isGone ? repository.commitsOf(current, others) : []
    const why =
      (isTheirs && 'you have committed to it or moved it since') ||
      (now.elsewhere.includes(name) && 'it is checked out in another worktree') ||
      // Its commits may hold what the person had not committed, which is no longer in the files to stay there.
      (leaving.length > 0 &&
        current === lastHead &&
        now.head !== lastHead &&
        !isRetry &&
        'you have switched branch since') ||
      (isGone && 'the repository no longer has its old commit') ||
      (!before && plan.refs.HEAD === name && heads[0]?.before !== '' && 'it is checked out') ||
      (repository.hasPushed(name, leaving, untouched) && 'a commit of that work has been pushed')
    if (why) return void plan.left.push(`${branch} stays as it is, and no commit leaves it: ${why}.`)
    if (before) plan.refs[name] = before
    else delete plan.refs[name]
    const upstream = current ? undefined : steps.get(UPSTREAM + name)?.[0]?.before
    if (upstream) plan.refs[UPSTREAM + name] = upstream
    if (!before) delete plan.refs[UPSTREAM + name]
    const tags = repository.localTagsOn(leaving).filter((tag) => !steps.has(TAG + tag))
    if (tags.length) plan.left.push(`Tags stay on those commits: ${listed(tags, 3)}.`)
    const move = !before ? 'is removed' : current ? `goes back to ${short(before)}` : `comes back, at ${short(before)}`
    const gained = current && before ? repository.commitsOf(before, [current]) : []
    const parts = [
      leaving.length > 0 && `${commitsNamed(repository, leaving)} ${leaving.length > 1 ? 'leave' : 'leaves'} it`,
      gained.length > 0 && `it gets back ${commitsNamed(repository, gained)}`,
    ].filter(Boolean)
    plan.done.push(`${branch} ${move}${parts.length ? `: ${parts.join(', and ')}` : ''}.`)
  }

  function firstCommit(name: string): string[] {
    const before = steps.get(name)?.[0]?.before
    return name.startsWith('refs/heads/') && before && repository.has(before) ? [before] : []
  }

  function planStash(name: string): void {
    const way = wayBack(name)
    if (!way || isTaken(name)) return
    const commit = name.slice(STASH.length)
    if (!repository.has(commit))
      return void plan.left.push(`The stash ${short(commit)} is no longer in the repository.`)
    const stash = `The stash ${quoted(repository.subjectOf(commit))}`
    if (!way.before && hasSpared) return void plan.left.push(`${stash} stays, since it may hold what is left alone.`)
    if (way.before) plan.refs[name] = commit
    else delete plan.refs[name]
    plan.done.push(`${stash} ${way.before ? 'comes back, on top of any that you have now' : 'is dropped'}.`)
  }

  function planTags(): void {
    const [back, staying]: [string[], string[]] = [[], []]
    for (const name of [...steps.keys()].filter((each) => each.startsWith(TAG))) {
      const way = wayBack(name)
      if (!way || isTaken(name)) continue
      // Nothing shows whether a new tag was pushed. What a restore takes back has no author.
      const why =
        (way.isTheirs && 'changed since') ||
        (!way.before && changes.some(({ by }) => by) && 'new, and may have been pushed') ||
        (!repository.has(way.before) && 'no longer in the repository')
      if (why) staying.push(`${name.slice(TAG.length)} (${why})`)
      else {
        plan.refs[name] = way.before
        back.push(name.slice(TAG.length))
      }
    }
    if (back.length) plan.done.push(`Tags go back: ${listed(back, 3)}.`)
    if (staying.length) plan.left.push(`Tags stay as they are: ${listed(staying, 3)}.`)
  }

  planHead()
  for (const name of steps.keys()) {
    if (name.startsWith(STASH)) planStash(name)
    else if (name.startsWith('refs/heads/')) planBranch(name)
  }
  planTags()
  return plan
}
