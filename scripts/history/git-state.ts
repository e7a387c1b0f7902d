import { clip } from '../text/plain.ts'
import type { FolderChange } from './entries.ts'
import { type GitState, runScript } from './script.ts'
import { askRepository, type Machine, type Store } from './store.ts'

/** The files and folders in which git keeps a merge, rebase, cherry-pick, revert or bisection that is under way. */
export const IN_PROGRESS =
  /^(?:MERGE_(?:HEAD|MSG|MODE|AUTOSTASH)|SQUASH_MSG|(?:CHERRY_PICK|REVERT)_HEAD|rebase-(?:merge|apply)|sequencer|BISECT_\w+)$/

/** A stash has no lasting name, so it goes by its commit. */
export const STASH = 'stash '

/** Before a branch's name, this stands for its remote and its name there, which git forgets with the branch. */
export const UPSTREAM = 'upstream '

/** Reads the repository of a store's folder, if it has one. Nothing is written there. */
export async function readGitState(machine: Machine, store: Store, last?: GitState): Promise<GitState | undefined> {
  if (!store.gitDir) return undefined
  const git = async (...args: string[]): Promise<string> =>
    (await askRepository(machine.run, store, args, [0, 1])).trim()
  const format =
    '--format=%(objectname)%00%(refname)%00%(HEAD)%00%(worktreepath)%00%(upstream:remotename) %(upstream:remoteref)'
  const [listed, inGitDir] = await Promise.all([
    git('for-each-ref', format, 'refs/heads', 'refs/stash'),
    machine.project.files.list(store.gitDir),
  ])
  const refs: GitState['refs'] = {}
  const elsewhere: string[] = []
  for (const line of listed.split('\n')) {
    const [id = '', name = '', mark, worktree, upstream = ''] = line.split('\0')
    if (name === 'refs/stash')
      for (const each of (await git('rev-list', '-g', name, '--')).split('\n')) refs[STASH + each] = each
    else if (name) refs[name] = id
    if (upstream.trim()) refs[UPSTREAM + name] = upstream
    if (mark === '*') refs.HEAD = name
    else if (worktree) elsewhere.push(name)
  }
  refs.HEAD ??= (await git('symbolic-ref', '-q', 'HEAD')) || (await git('rev-parse', '-q', '--verify', 'HEAD'))
  const head = commitAt(refs)

  const inProgress = inGitDir.filter(({ name }) => IN_PROGRESS.test(name))
  const index = inGitDir.filter(({ name }) => name === 'index')
  const stamp = `${head} ${[...index, ...inProgress].map(({ name, size, mtimeMs }) => `${name} ${size} ${mtimeMs}`)}`
  const isAsBefore = stamp === last?.stamp
  const [isStaged, logLength] = await Promise.all([
    !isAsBefore && (head ? git('diff-index', '--cached', '--name-only', head, '--') : index.length),
    isAsBefore && refs.HEAD === last.refs.HEAD
      ? last.logLength
      : git('rev-list', '-g', '--count', 'HEAD', '--').then(Number, () => 0),
  ])
  const state = { head, refs, elsewhere, stamp, logLength }
  if (isAsBefore) return { ...state, staging: last.staging }
  if (!isStaged && !inProgress.length) return { ...state, staging: '' }
  // Without Node the staging cannot be saved. The files are still measured, and there is no revert in any case.
  const staging = await runScript(machine, 'saveStaging', { store, head }).catch(() => UNKNOWN)
  return { ...state, staging, stamp: staging === UNKNOWN ? '' : stamp }
}

const MAX_LOG = 100

/** The lines that git's log of `HEAD` has gained between two states, oldest first. */
export async function gitLogBetween(
  { run }: Machine,
  store: Store,
  before: GitState | undefined,
  now: GitState | undefined,
): Promise<string[] | undefined> {
  const gained = Math.min((now?.logLength ?? 0) - (before?.logLength ?? Number.POSITIVE_INFINITY), MAX_LOG)
  if (gained <= 0) return undefined
  const args = ['log', '-g', `-${gained}`, '--no-show-signature', '--format=%H %gs', 'HEAD', '--']
  const log = await askRepository(run, store, args).catch(() => '')
  return log
    .trim()
    .split('\n')
    .map((line) => clip(line, 250))
    .reverse()
}

/** In place of the id of a staging that could not be saved. */
export const UNKNOWN = 'unknown'

/** The commit that `HEAD` leads to. */
export const commitAt = (refs: GitState['refs']): string =>
  (refs.HEAD?.startsWith('refs/') ? refs[refs.HEAD] : refs.HEAD) ?? ''

/** How git's state changed, if it did. */
export function gitChange(
  before: GitState | undefined,
  now: GitState | undefined,
  tags: FolderChange['refs'] = {},
): Pick<FolderChange, 'head' | 'refs' | 'staging'> | undefined {
  if (!before || !now) return undefined
  // A rebase detaches HEAD, and git may go on listing its branch as checked out.
  const isOurs = (name: string): boolean =>
    [before, now].some(({ refs }) => refs.HEAD === name) ||
    [before, now].every(({ elsewhere }) => !elsewhere.includes(name))
  const hasMoved = (name: string): boolean => before.refs[name] !== now.refs[name] && isOurs(name)
  const cameOrWent = (name: string): boolean => hasMoved(name) && !(before.refs[name] && now.refs[name])
  const moved = Object.keys({ ...before.refs, ...now.refs })
    .filter((name) => hasMoved(name) && (!name.startsWith(UPSTREAM) || cameOrWent(name.slice(UPSTREAM.length))))
    .map((name) => [name, [before.refs[name] ?? '', now.refs[name] ?? '']])
    .concat(Object.entries(tags))
  if (!moved.length && before.staging === now.staging) return undefined
  return {
    head: [before.head, now.head],
    refs: moved.length ? Object.fromEntries(moved) : undefined,
    staging: stagingPair(before, now),
  }
}

export const stagingPair = (before?: GitState, now?: GitState): FolderChange['staging'] =>
  before && now && (before.staging || now.staging) ? [before.staging, now.staging] : undefined
