import type { FolderChange } from '../../history/entries.ts'
import { STASH, UPSTREAM } from '../../history/git-state.ts'
import type { Jobs, Place } from '../../history/script.ts'
import { asInput, borrowing, inRepository, pathsIn } from '../../history/store.ts'
import { foldersOf } from '../../text/paths.ts'
import { Folder } from './folder.ts'
import { copyObjects, idOf, Objects } from './git.ts'
import { Repository } from './repository.ts'
import {
  blobsIn,
  INTENDED,
  inProgressAt,
  isUnmerged,
  PICKED,
  readStaging,
  stagingNow,
  writeStaging,
} from './staging.ts'
import { differences } from './undo.ts'

/**
 * Carries out a planned revert. Files come first, then the index, and refs last. Stopped anywhere in that order, it
 * can be planned again or restored.
 */
export const applyRevert: Jobs['applyRevert'] = ({ places, changes, wanted }) => {
  const folders = changes.flatMap((change, i) => {
    const place = places.find(({ store }) => store.top === change.folder)
    return place ? { place, change, permissions: wanted[i] ?? {}, objects: new Objects(place.store, place.others) } : []
  })
  for (const { place, change, objects } of folders)
    if (!isAsPlanned(place, change, objects)) throw new Error('the files changed just now, and none was touched')
  for (const { place, change, objects, permissions } of folders) {
    putFiles(place, change, objects, permissions)
    if (!change.head) continue
    const repository = new Repository(place.store)
    putIndex(place, change, objects, repository)
    putInProgress(place, change, objects, repository)
    putRefs(repository, change)
  }
  return null
}

function isAsPlanned({ store }: Place, change: FolderChange, objects: Objects): boolean {
  const { head, staging } = change
  const moves = objects.compare(change)
  const now = objects.onDisk(new Folder(store.top), [...moves.keys()], (path) => moves.get(path)?.[0])
  if ([...moves].some(([path, [expected]]) => now.get(path) !== expected)) return false
  return !head || writeStaging(objects, stagingNow(store, head[0] ?? '')) === (staging?.[0] ?? '')
}

function putFiles({ store }: Place, change: FolderChange, objects: Objects, permissions: Record<string, number>): void {
  const folder = new Folder(store.top)
  const modes = new Map(Object.entries(permissions))
  const moves = [...objects.compare(change)]
  const writes = moves.flatMap(([path, [, version]]) => (version ? { path, version } : []))
  const contents = objects.contents(writes.map(({ version }) => idOf(version)))
  // A folder that is needed again is not made anew, since someone's shell may be in it.
  const needed = new Set(writes.flatMap(({ path }) => foldersOf(path)))
  const stays = (parent: string): boolean => needed.has(parent) || modes.has(`${parent}/`)
  for (const [path, [, version]] of moves) if (!version) folder.remove(path, stays)
  for (const [path, mode] of moves.length ? [...modes].sort() : [])
    if (path.endsWith('/')) folder.make(path.slice(0, -1), mode)
  for (const { path, version } of writes)
    folder.write(path, version.slice(0, 6), contents.next().value ?? Buffer.alloc(0), modes.get(path))
}

function putIndex({ store, others }: Place, change: FolderChange, objects: Objects, repository: Repository): void {
  const { head: [headNow = '', head = ''] = [], staging: [idNow, id] = ['', ''] } = change
  const wanted = readStaging(objects, id)
  const entries = [
    ...differences(repository.indexAt(headNow, readStaging(objects, idNow)), repository.indexAt(head, wanted)),
  ]
  if (!entries.length) return
  copyObjects(
    blobsIn(wanted),
    (args) => borrowing(store, args, others),
    (args) => inRepository(store, args),
  )
  const folder = new Folder(store.top)
  const skipped = new Set(pathsIn(repository.run(['ls-files', '-z', '-t'])).filter((line) => line.startsWith('S ')))
  const isSparse = repository.run(['config', '--bool', '--default=false', 'core.sparseCheckout']).trim() === 'true'

  // All removals come first, since a file may take the place of a folder.
  const nothing = `0 ${'0'.repeat((headNow || head || id || idNow).length)}`
  const added = entries.filter(([, entry]) => entry && entry !== INTENDED)
  const lines = [
    ...entries.map(([path]) => `${nothing}\t${path}`),
    ...added.flatMap(([path, entry = '']) => entry.split('\n').map((line) => `${line}\t${path}`)),
  ]
  repository.run(['update-index', '-z', '--index-info'], asInput(lines))

  // A new entry lacks the mark that tells git not to look for its file, as in a sparse checkout.
  const isSkipped = (path: string): boolean => skipped.has(`S ${path}`) || (isSparse && !folder.entryAt(path))
  const marked = added.flatMap(([path, entry]) => (!isUnmerged(entry) && isSkipped(path) ? path : []))
  if (marked.length) repository.run(['update-index', '--skip-worktree', '-z', '--stdin'], asInput(marked))
  const intended = entries.flatMap(([path, entry]) => (entry === INTENDED && folder.entryAt(path) ? path : []))
  if (intended.length) repository.run(['--literal-pathspecs', 'add', '-N', '-f', '--', ...intended])
}

function putInProgress({ store }: Place, { staging }: FolderChange, objects: Objects, repository: Repository): void {
  const gitDir = new Folder(store.gitDir ?? '')
  for (const [path, content] of differences(inProgressAt(objects, staging?.[0]), inProgressAt(objects, staging?.[1]))) {
    if (PICKED.includes(path))
      repository.run(['update-ref', '--no-deref', ...(content ? [path, content] : ['-d', path])])
    else if (content === undefined) gitDir.remove(path)
    else gitDir.write(path, '100644', Buffer.from(content, 'base64'))
  }
}

/** A commit that no branch has any more is kept under this name, so that `git gc` never takes it. */
const KEPT = 'refs/reins/kept/'

function putUpstream(repository: Repository, branch: string, upstream: string): void {
  const section = branch.replace('refs/heads/', 'branch.')
  const [remote = '', merge = ''] = upstream.split(' ')
  for (const [key, value] of Object.entries({ remote, merge })) {
    const name = `${section}.${key}`
    if (value) repository.run(['config', name, value])
    else if (repository.run(['config', '--local', '--default=', name]).trim())
      repository.run(['config', '--unset-all', name])
  }
}

function putRefs(repository: Repository, { refs = {} }: FolderChange): void {
  const reason = ['-m', 'reins: revert']
  const upstreams = Object.entries(refs).filter(([name]) => name.startsWith(UPSTREAM))
  for (const [name, [, wanted]] of upstreams) putUpstream(repository, name.slice(UPSTREAM.length), wanted)
  const moves = Object.entries(refs)
    .filter(([name]) => !name.startsWith(UPSTREAM))
    .map(([name, [now, wanted]]) => ({ name, now, wanted }))
  const isCommit = (value: string): boolean => value !== '' && !value.startsWith('refs/')
  for (const { now } of moves) if (isCommit(now)) repository.run(['update-ref', KEPT + now, now])

  // HEAD needs its branch to be there, and must leave a branch before that moves or goes.
  const order = ({ name, now }: (typeof moves)[number]): number => (name === 'HEAD' ? 1 : now ? 2 : 0)
  for (const { name, now, wanted } of moves.toReversed().sort((a, b) => order(a) - order(b))) {
    if (name === 'HEAD' && isCommit(wanted)) repository.run(['update-ref', ...reason, '--no-deref', name, wanted])
    else if (name === 'HEAD') repository.run(['symbolic-ref', ...reason, name, wanted])
    else if (!name.startsWith(STASH))
      repository.run(['update-ref', ...reason, ...(wanted ? [name, wanted] : ['-d', name]), now])
    else if (wanted) repository.run(['stash', 'store', '-q', '-m', repository.subjectOf(wanted), wanted])
    else {
      const place = repository.run(['rev-list', '-g', 'refs/stash', '--']).split('\n').indexOf(now)
      if (place >= 0) repository.run(['stash', 'drop', '-q', `stash@{${place}}`])
    }
  }

  for (const commit of new Set(moves.flatMap(({ now, wanted }) => [now, wanted]).filter(isCommit)))
    if (repository.refsWith(commit, 'refs/heads', 'refs/remotes').length)
      repository.run(['update-ref', '-d', KEPT + commit])
}
