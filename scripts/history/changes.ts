import { type Launch, outputOf } from '../store/programs.ts'
import type { Project } from '../store/project.ts'
import { listed, quoted } from '../text/plain.ts'
import { isBuildOutput, type NewEntry, type Span, spansOf, type Unrestorable } from './entries.ts'
import { STASH } from './git-state.ts'
import { runScript } from './script.ts'
import { pathsInTree, shownPath } from './shown-paths.ts'
import { askRepository, borrowing, existingStoreOf, type Machine } from './store.ts'
import { TAG } from './tags.ts'

export interface FileChange {
  path: string
  /** What happened besides a change of lines: "new", "deleted", "renamed from a.ts", "mode". */
  note?: string
  renamedFrom?: string
  /** The ids of its content before and after. */
  ids: [string, string]
  /** Absent for a binary file. */
  lines?: [added: number, removed: number]
  /** It is ignored or outside the project, so its content is never shown. */
  isCopy?: boolean
}

/** The path of a changed file, and its old path if it was renamed. */
export const pathsOf = ({ path, renamedFrom }: FileChange): string[] => (renamedFrom ? [path, renamedFrom] : [path])

/**
 * Git's comparison of the two ends of a span, unless its folder is gone. With `only`, it is of those shown paths, and
 * there is none if they are all in other folders.
 */
export async function comparing(
  project: Project,
  span: Span,
  options: string[],
  only?: string[],
): Promise<Launch | undefined> {
  const { from, to, except = [] } = span
  const store = await existingStoreOf(project, span)
  const wanted = pathsInTree(span, only ?? []).map((path) => `:(top,literal)${path}`)
  if (!store || (only && !wanted.length)) return undefined
  // Not every store has `quotePath` in its config, and without it git prints a name such as naïve.txt in octal.
  const diff = ['-c', 'core.quotePath=false', 'diff-tree', '-r', '-M', '--ignore-submodules']
  const prefixes = [`--src-prefix=a/${shownPath(span, '')}`, `--dst-prefix=b/${shownPath(span, '')}`]
  const excluded = pathsInTree(span, except).map((path) => `:(top,literal,exclude)${path}`)
  return borrowing(store, [...diff, ...prefixes, ...options, from, to, '--', ...excluded, ...wanted], span.others)
}

/** The launches that print the patch of a net change, in an order that `git apply` takes. Copies are in no patch. */
export async function patchLaunches(
  project: Project,
  net: NetSpan[],
  options: string[] = [],
  only?: string[],
): Promise<Launch[]> {
  const launches = await Promise.all(
    net.filter(({ span }) => !span.isCopy).map(({ span }) => comparing(project, span, ['-p', ...options], only)),
  )
  return launches.filter((launch) => launch !== undefined)
}

/** The changed files that a person means by a path: that file with its old name, or those in that folder. */
export async function filesNamed(machine: Machine, entries: NewEntry[], typed: string): Promise<string[]> {
  const name = typed.replaceAll('\\', '/').replace(/^(?:\.\/|@)|\/$/g, '')
  const files = (await changesIn(machine, entries)).map(pathsOf)
  const whole = files.filter((names) => names.some((path) => path === typed || `${path}/`.startsWith(`${name}/`)))
  // The session's folder may be below the top of the repository, and a bare name is enough if it is clear.
  const ending = files.filter((names) => names.some((path) => path.endsWith(`/${name}`)))
  if (whole.length || ending.length === 1) return (whole.length ? whole : ending).flat()
  const options = listed((ending.length ? ending : files).map(([path = '']) => path))
  throw new Error(`${quoted(typed)} is not one of the files that changed there (${options || 'none'})`)
}

const NOTES: Record<string, string> = { A: 'new', D: 'deleted', T: 'link or file' }

async function changesInSpan({ project, run }: Machine, span: Span): Promise<FileChange[]> {
  async function compare(...options: string[]): Promise<string> {
    const launch = await comparing(project, span, ['-z', '--raw', ...options])
    return launch ? outputOf(run, launch) : ''
  }
  // Where an object has gone from the repository, the files can still be named.
  return parseChanges(span, (await compare('--numstat').catch(() => compare('--no-renames'))).split('\0'))
}

/** One folder's spans as one, which holds what a revert of them would take back. */
async function joined(machine: Machine, spans: Span[], last: Span): Promise<Span> {
  const stores = (await Promise.all(spans.map((span) => existingStoreOf(machine.project, span)))).flatMap(
    (store) => store ?? [],
  )
  const store = stores.at(-1)
  if (!store) return last
  const others = [...new Set(stores.map(({ path }) => path))].filter((path) => path !== store.path)
  const changes = spans.map((span) => ({ ...span, except: pathsInTree(span, span.except ?? []) }))
  return { ...last, ...(await runScript(machine, 'netChange', { store, others, changes })), others, except: undefined }
}

export interface NetSpan {
  span: Span
  changes: FileChange[]
}

/** The spans of some entries. A file is in only one of them, unless there is no Node to join them. */
export async function netSpans(machine: Machine, entries: NewEntry[]): Promise<NetSpan[]> {
  const withChanges = async (span: Span): Promise<NetSpan> => ({ span, changes: await changesInSpan(machine, span) })
  const all = spansOf(entries)
  const net = []
  for (const last of new Map(all.map((span) => [span.folder, span])).values()) {
    const spans = all.filter(({ folder }) => folder === last.folder)
    const parts = []
    for (const span of spans) parts.push(await withChanges(span))
    const paths = parts.flatMap(({ changes }) => changes.flatMap(pathsOf))
    const isRepeated = new Set(paths).size < paths.length
    const whole = isRepeated && (await joined(machine, spans, last).then(withChanges, () => undefined))
    net.push(...(whole ? [whole] : parts))
  }
  return net
}

/** The net change of some entries, with each file once. */
export const changesIn = (machine: Machine, entries: NewEntry[]): Promise<FileChange[]> =>
  netSpans(machine, entries).then(changesOf)

/** The same, for a caller that has the spans already. */
export function changesOf(net: NetSpan[]): FileChange[] {
  const all = new Map<string, FileChange>()
  for (const change of net.flatMap(({ changes }) => changes)) {
    const earlier = all.get(change.path)
    // Where spans could not be joined, a file's lines cannot be counted.
    if (!earlier) all.set(change.path, change)
    else if (earlier.ids[0] === change.ids[1]) all.delete(change.path)
    else all.set(change.path, { ...earlier, note: 'changed more than once', lines: undefined })
  }
  return [...all.values()]
}

/** The subjects of the commits that some entries added to a branch, or to a detached HEAD, oldest first. */
export async function commitsIn({ project, run }: Machine, entries: NewEntry[]): Promise<string[]> {
  const subjects = new Map<string, string>()
  for (const entry of entries) {
    const { head: [start] = [], refs = {} } = entry
    const moves = Object.entries(refs).filter(
      ([name, [, after]]) => !name.startsWith(STASH) && !name.startsWith(TAG) && /^\w+$/.test(after),
    )
    const store = moves.length ? await existingStoreOf(project, entry) : undefined
    if (!store) continue
    const known = [start, ...moves.map(([, [before]]) => before)].filter((each) => /^\w+$/.test(each ?? ''))
    const range = [...moves.map(([, [, after]]) => after), '--not', ...known] as string[]
    const log = await askRepository(run, store, ['rev-list', '--reverse', '-200', '--format=%s', ...range, '--'])
    for (const [, id = '', subject = ''] of log.matchAll(/^commit (\w+)\n(.*)$/gm)) subjects.set(id, subject)
  }
  return [...subjects.values()]
}

/** What git's log of a branch says when the branch only moves to a commit that was there before. */
const ONLY_MOVES = /^(?:reset|branch|checkout|clone|fetch|initial pull)\b|^[^:]*: fast-forward$|^$/i

/** Whether some entries made a commit, as against fetching one or moving a branch to one. With `isOn`, only some branches count, and bringing one up to date does not. */
export async function hasCommitted(
  { project, run }: Machine,
  entries: NewEntry[],
  isOn?: (branch: string) => boolean,
): Promise<boolean> {
  for (const entry of entries)
    for (const [name, [before, after]] of Object.entries(entry.refs ?? {})) {
      const branch = /^refs\/heads\/(.*)/.exec(name)?.[1]
      const isBranch = branch ? (isOn?.(branch) ?? true) : name === 'HEAD' && !isOn
      const store = isBranch && /^\w+$/.test(after) ? await existingStoreOf(project, entry) : undefined
      if (!store) continue
      const args = ['log', '-g', '-200', '--no-show-signature', '--format=%H %gs', name, '--']
      const log = await askRepository(run, store, args)
      const moves = [...log.matchAll(/^(\w+) (.*)$/gm)]
      const start = moves.findIndex(([, id]) => id === (name === 'HEAD' ? entry.head?.[0] : before))
      const made = moves
        .slice(0, start < 0 ? undefined : start)
        .flatMap(([, , how = '']) => (ONLY_MOVES.test(how) ? [] : how))
      const listing = ['for-each-ref', '--format=%(objectname) %(refname:lstrip=2)', `refs/remotes/*/${branch}`]
      const upstreams = isOn && made.length ? (await askRepository(run, store, listing)).split(/\s/) : []
      const isUpdate = (how: string): boolean => {
        const [, from] = /^(?:merge|rebase .* onto) ([^\s:]+)/.exec(how) ?? []
        return from ? ['@{u}', ...upstreams].includes(from) : how.startsWith('pull')
      }
      if (made.some((how) => !isOn || !isUpdate(how))) return true
    }
  return false
}

/** What changed in some entries and is in no snapshot, with each path once. */
export function unrestorableIn(entries: NewEntry[]): Unrestorable[] {
  const all = new Map<string, Unrestorable>()
  for (const item of entries.flatMap(({ unkept = [] }) => unkept)) {
    const wasNew = all.get(item.path)?.change === 'new'
    if (wasNew && item.change === 'deleted') all.delete(item.path)
    else if (!wasNew) all.set(item.path, item)
  }
  return [...all.values()]
}

/** The same without build output: the changes that a person would miss. */
export const notableUnrestorableIn = (entries: NewEntry[]): Unrestorable[] =>
  unrestorableIn(entries).filter((each) => !isBuildOutput(each))

/** Reads git's `--raw --numstat` output: an entry for every file, and then their line counts in the same order. */
function parseChanges(span: Span, fields: string[]): FileChange[] {
  const changes: FileChange[] = []
  let at = 0
  const nextPath = (): string => shownPath(span, fields[at++] ?? '')
  while (fields[at]?.startsWith(':')) {
    const [oldMode, newMode, oldId = '', newId = '', status = ''] = fields[at++]?.slice(1).split(' ') ?? []
    const renamedFrom = status.startsWith('R') ? nextPath() : undefined
    const renamed = renamedFrom && `renamed from ${renamedFrom}`
    const mode = oldMode === newMode ? undefined : newMode === '100755' ? 'now executable' : 'no longer executable'
    changes.push({
      path: nextPath(),
      renamedFrom,
      ids: [oldId, newId],
      note: renamed ?? NOTES[status] ?? mode,
      isCopy: span.isCopy,
    })
  }
  for (const change of changes) {
    const [added = '', removed = '', path] = fields[at++]?.split('\t') ?? []
    if (path === '' && change.renamedFrom) at += 2
    if (/^\d/.test(added)) change.lines = [Number(added), Number(removed)]
  }
  return changes
}
