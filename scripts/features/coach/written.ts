import { changesIn, comparing, type FileChange } from '../../history/changes.ts'
import { isAgents, type NewEntry, type Span, spansOf } from '../../history/entries.ts'
import { STASH } from '../../history/git-state.ts'
import { askRepository, borrowing, type Machine, storeOf } from '../../history/store.ts'
import type { Context } from '../../kernel/context.ts'
import { extensionOf, isSource } from '../../language/source-files.ts'
import { recorderOf } from '../../session/history.ts'
import { printable } from '../../text/plain.ts'
import { MAX_CODE } from './logic.ts'
import { tokensOf } from './tokens.ts'
import type { Lines } from './turns.ts'

/** How much source the person and the agent wrote in some entries of the history. */
interface Written {
  lines: Lines
  /** Level 3: the files in which the person changed more than white space and comments, and their diff. */
  piece?: { paths: string[]; diff: string }
}

/** One real change is enough, so only the largest few files are tokenised. */
const MAX_TOKENISED = 12
const MAX_DIFF = 12_000

const sourceIn = async (machine: Machine, entries: NewEntry[]): Promise<FileChange[]> =>
  (await changesIn(machine, entries)).filter(({ path, lines }) => isSource(path) && lines?.some(Boolean))

const added = (...changes: FileChange[]): number => changes.reduce((sum, { lines }) => sum + (lines?.[0] ?? 0), 0)

export async function writtenIn(machine: Machine, entries: NewEntry[], wantsPiece: boolean): Promise<Written> {
  const theirs = entries.filter((entry) => !isAgents(entry) && !entry.base)
  const own = await Promise.all(theirs.map((entry) => byHand(machine, entry)))
  const person = [...new Map(own.flat().map((change) => [change.path, change])).values()]
  const agent = await sourceIn(machine, entries.filter(isAgents))
  const [span] = spansOf(theirs)
  const piece = wantsPiece && span ? await pieceIn(machine, span, person) : undefined
  return { lines: { person: added(...person), agent: added(...agent) }, piece }
}

const OWN_COMMIT = /^\w+ commit(?: \((?:amend|initial)\))?:/

/** The person's changes of source, less what git has brought: each file is measured from the nearest version that git had. */
async function byHand(machine: Machine, entry: NewEntry): Promise<FileChange[]> {
  const { commit, gitLog = [], refs = {} } = entry
  let changes = await sourceIn(machine, [entry])
  if (!commit || !changes.length) return changes
  const idOf = (line = ''): string => line.replace(/ .*/s, '')
  const at = gitLog.findLastIndex((line) => !OWN_COMMIT.test(line))
  // A stash that was made meanwhile may hold their own work. A stash's third parent has its untracked files.
  const moved = Object.entries(refs).flatMap(([name, [before]]) => (name.startsWith(STASH) ? before : []))
  const stashes = moved.includes('') ? moved : [...moved, 'refs/stash']
  const names = [commit, idOf(gitLog[at]), 'MERGE_HEAD', ...stashes.flatMap((id) => (id ? [id, `${id}^3`] : []))]
  const store = await storeOf(machine.project, entry.owner, entry.folder)
  const args = ['rev-list', '--no-walk', '--ignore-missing', ...names.filter(Boolean), '--']
  for (const from of (await askRepository(machine.run, store, args)).match(/\w+/g) ?? []) {
    const since = new Map((await sourceIn(machine, [{ ...entry, from }])).map((change) => [change.path, change]))
    changes = changes.flatMap((change) => {
      const other = since.get(change.path)
      return other && added(other) >= added(change) ? change : (other ?? [])
    })
  }
  // What they committed before a merge or a pull is in git by now, and still theirs.
  const own = gitLog.findLastIndex((line, i) => i < at && OWN_COMMIT.test(line))
  const earlier = { ...entry, to: idOf(gitLog[own]), gitLog: gitLog.slice(0, own) }
  return own < 0 ? changes : [...changes, ...(await byHand(machine, earlier))]
}

/** The person's piece, if they changed code in any file. Deleting a file does not count. */
async function pieceIn({ project, run }: Machine, span: Span, written: FileChange[]): Promise<Written['piece']> {
  const store = await storeOf(project, span.owner, span.folder)
  const paths = written
    .filter(({ note }) => note !== 'deleted')
    .sort((a, b) => (b.lines?.[0] ?? 0) - (a.lines?.[0] ?? 0))
    .map(({ path }) => path)
    .slice(0, MAX_TOKENISED)
  async function codeAt(tree: string | undefined, path: string): Promise<string> {
    const { stdout } = await run(borrowing(store, ['cat-file', 'blob', `${tree}:${path}`]))
    const tokens = tokensOf(stdout.slice(0, MAX_CODE), extensionOf(path))
    return tokens.map(({ text }) => text).join('') + stdout.slice(MAX_CODE)
  }
  for (const path of paths) {
    const [before, after] = await Promise.all([codeAt(span.from, path), codeAt(span.to, path)])
    if (before === after) continue
    const launch = await comparing(project, span, ['-p'], paths)
    const stdout = launch ? (await run(launch)).stdout : ''
    const isWhole = stdout.length <= MAX_DIFF && written.length <= MAX_TOKENISED
    const note = isWhole ? '' : '\n[That is only a part. Read the files for the rest.]'
    return { paths, diff: printable(stdout.slice(0, MAX_DIFF)) + note }
  }
  return undefined
}

/** Takes a snapshot now, so that what the person has written is counted. */
export const lookAtFiles = (context: Context): Promise<void> =>
  recorderOf(context)
    .snapshot(context.folder)
    .catch(() => {})
