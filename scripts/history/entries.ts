import * as v from 'valibot'

const text = v.string()
const optionalText = v.optional(text)
const flag = v.optional(v.boolean())
/** A value before and after. An empty one stands for none. */
const Pair = v.tuple([text, text])

/**
 * What git does not record: the permissions of private and read-only files, and the folders that were empty or
 * private. A folder's path ends in a slash.
 */
export const Permissions = v.record(text, v.number())

/** A file or a folder that changed, and that no snapshot holds. A folder's path ends in a slash. */
const UnrestorableSchema = v.object({
  path: text,
  why: v.picklist(['ignored', 'too large', 'a repository', 'outside the project']),
  change: v.picklist(['new', 'changed', 'shrunk', 'deleted']),
  /** Its size and time before the change. */
  size: v.optional(v.number()),
  mtimeMs: v.optional(v.number()),
})
export type Unrestorable = v.InferOutput<typeof UnrestorableSchema>

/** What the agent was working on. The history stores and compares labels, and never interprets them. */
const LabelSchema = v.object({
  /** When the turn began. */
  turn: v.number(),
  run: optionalText,
  step: optionalText,
  /** The number of the attempt, if the step had been done before. */
  redo: v.optional(v.number()),
  aside: optionalText,
})
export type Label = v.InferOutput<typeof LabelSchema>

/** How one folder changed: its files, and the state of its repository. A revert is such a change too. */
export const FolderChangeSchema = v.object({
  /** The session whose store holds the snapshots, and the folder that they are of. */
  owner: text,
  folder: text,
  /** The session's own folder, if this is another one. Paths are shown as seen from there. */
  base: optionalText,
  /** The trees hold only copies of ignored and outside files. Their content is never shown. */
  isCopy: flag,
  /** The git trees before and after. */
  from: optionalText,
  to: optionalText,
  permissions: v.optional(Permissions),
  /** The commit that was checked out as it began. */
  commit: optionalText,
  /** The commits that were checked out before and after, if anything changed in git. */
  head: v.optional(v.array(text)),
  /** The branches, tags and stashes that changed, and `HEAD` if it names another branch. */
  refs: v.optional(v.record(text, Pair)),
  /** The ids of what was staged, with any merge, rebase or cherry-pick in progress. They may be the same. */
  staging: v.optional(Pair),
})
export type FolderChange = v.InferOutput<typeof FolderChangeSchema>

const EntrySchema = v.object({
  id: v.number(),
  /** The agent's edit tools, its other calls, someone else, or a forced restore that replaced someone's edits. */
  by: v.picklist(['edit', 'shell', 'other', 'restore']),
  /** It could be the work of the agent's command, or of someone else. A revert asks before it takes this back. */
  isUnsure: flag,
  ...LabelSchema.entries,
  /** The turn's number in the list of turns. Someone else's change has none. */
  n: v.optional(v.number()),
  /** The start of the person's words. Only a turn's first entry keeps them. */
  prompt: optionalText,
  /** The host's id for the main agent's call that it began in. */
  call: optionalText,
  ...FolderChangeSchema.entries,
  /** What git's log of `HEAD` says was done, oldest first. A line is a commit's id and, say, "merge fix: Fast-forward". */
  gitLog: v.optional(v.array(text)),
  /** Why the entry has no trees. */
  fault: optionalText,
  /** What it changed that cannot be put back. */
  unkept: v.optional(v.array(UnrestorableSchema)),
  isReverted: flag,
  /** Files that were reverted by name, and no longer count as this entry's changes. */
  except: v.optional(v.array(text)),
})
export type Entry = v.InferOutput<typeof EntrySchema>
export type NewEntry = Omit<Entry, 'id'>

/** Who changed what, oldest first. */
export const HistorySchema = v.array(EntrySchema)
export type History = Entry[]

const MAX_ENTRIES = 1000

export const isAgents = ({ by }: NewEntry): boolean => by === 'edit' || by === 'shell'

/** Whether an entry is part of a turn, as all are but those that are surely someone else's. */
export const isOfTurn = ({ by, isUnsure }: NewEntry): boolean => by !== 'other' || isUnsure === true

export const isSameLabel = (a: Label, b: Label): boolean =>
  a.turn === b.turn && a.run === b.run && a.step === b.step && a.redo === b.redo && a.aside === b.aside

const BUILD_OUTPUT =
  /\.(?:log|py[co]|o|obj|class|map|tsbuildinfo|tmp|swp|DS_Store|coverage|eslintcache)$|(?:^|\/)(?:node_modules|dist|build|out|target|coverage|__pycache__|\.(?:\w+[_-])?cache|\.?venv|\.(?:next|nuxt|turbo|gradle|tox))\//

/** Whether an ignored path has a name that tools give to what they leave behind. */
export const hasBuildName = (path: string): boolean => BUILD_OUTPUT.test(path)

/** Ignored files that tools leave behind as they run. Nobody would miss them, so they are never listed by name. */
export const isBuildOutput = ({ path, why, change }: Unrestorable): boolean =>
  why === 'ignored' && (hasBuildName(path) || (change === 'new' && path.endsWith('/')))

/** Whether an entry holds anything that a revert can put back. */
export const canGoBack = ({ from, to, refs, staging = ['', ''] }: FolderChange): boolean =>
  from !== to || refs !== undefined || staging[0] !== staging[1]

/** An entry with a fault may have changed anything. */
export const changesFiles = (entry: NewEntry): boolean =>
  canGoBack(entry) ||
  entry.fault !== undefined ||
  entry.head !== undefined ||
  !(entry.unkept ?? []).every(isBuildOutput)

/** Whether an entry only carries on the one before it, so that one entry can stand for both. */
function continues(last: Entry, entry: NewEntry): boolean {
  const isSameWork =
    last.by === entry.by && last.isUnsure === entry.isUnsure && (!isOfTurn(entry) || isSameLabel(last, entry))
  const isPlain = !entry.head && !entry.unkept && !entry.permissions && !entry.isCopy && entry.by !== 'restore'
  const isNext = last.owner === entry.owner && last.folder === entry.folder && entry.from && last.to === entry.from
  return Boolean(isSameWork && isPlain && isNext && !last.isReverted && !last.except)
}

/** Gives an entry the number of its turn. Only what a background command did can belong to an earlier turn. */
function numbered<T extends NewEntry>(before: NewEntry[], entry: T): T {
  if (!isOfTurn(entry)) return entry
  const latest = before.reduce((most, { n = 0 }) => Math.max(most, n), 0)
  const same = before.findLast(({ n, turn }) => n && turn === entry.turn && (entry.isUnsure || n === latest))
  return same ? { ...entry, n: same.n, prompt: undefined } : { ...entry, n: latest + 1 }
}

export function withNumbers(history: History): History {
  const all: History = []
  for (const entry of history) all.push(numbered(all, entry))
  return all
}

/** Appends entries. Past the limit the oldest are dropped, and an entry with a fault stands in for them. */
export function withEntries(history: History, entries: NewEntry[]): History {
  const all = [...history]
  for (const entry of entries) {
    const last = all.at(-1)
    if (last && continues(last, entry)) all[all.length - 1] = { ...last, to: entry.to }
    else all.push(numbered(all, { ...entry, id: (last?.id ?? 0) + 1 }))
  }
  const lost = all.slice(0, -MAX_ENTRIES).findLast((each) => isAgents(each) && !each.isReverted)
  const standIn = lost && withoutContent(lost, `a session keeps only its last ${MAX_ENTRIES} changes`)
  return [...(standIn ? [standIn] : []), ...all.slice(-MAX_ENTRIES)]
}

/** An entry whose snapshots are gone. */
export function withoutContent(entry: Entry, fault: string): Entry {
  const { from: _from, to: _to, head: _head, refs: _refs, staging: _staging, ...rest } = entry
  return { ...rest, fault }
}

/** The changes between two trees of one store. */
export type Span = Pick<Entry, 'owner' | 'folder' | 'base' | 'isCopy' | 'except'> & {
  from: string
  to: string
  /** The stores of other sessions that hold some of its files. */
  others?: string[]
}

/** The fewest spans that cover these entries and no other change. */
export function spansOf(entries: NewEntry[]): Span[] {
  const spans: Span[] = []
  for (const { owner, folder, base, isCopy, except, from, to } of entries) {
    const last = spans.findLast((span) => span.folder === folder)
    if (!from || !to) continue
    if (last?.to === from && last.owner === owner && `${last.except}` === `${except}`) last.to = to
    else spans.push({ owner, folder, base, isCopy, except, from, to })
  }
  return spans.filter(({ from, to }) => from !== to)
}

export const faultIn = (entries: NewEntry[]): string | undefined => entries.find(({ fault }) => fault)?.fault

/** The fault, if it leaves these entries with nothing at all to show or to take back. */
export const totalFaultIn = (entries: NewEntry[]): string | undefined =>
  entries.some(canGoBack) ? undefined : faultIn(entries)
