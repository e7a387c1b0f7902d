import * as v from 'valibot'

const text = v.string()
const optionalText = v.optional(text)

/** The permissions of files that not everyone may read, or that their owner may not write. Git records none of this. */
export const Permissions = v.record(text, v.number())

/** A file or a folder that changed, and that no snapshot holds. A folder's path ends in a slash. */
const UnkeptSchema = v.object({
  path: text,
  why: v.picklist(['ignored', 'too large', 'a repository', 'outside the project']),
  change: v.picklist(['new', 'changed', 'shrunk', 'deleted']),
  /** Its size and time before the change. */
  size: v.optional(v.number()),
  mtimeMs: v.optional(v.number()),
})
export type Unkept = v.InferOutput<typeof UnkeptSchema>

/** What the agent was working on. The history stores and compares labels, and never interprets them. */
const LabelSchema = v.object({
  turn: v.number(),
  run: optionalText,
  step: optionalText,
  /** The number of the attempt, if the step had been done before. */
  redo: v.optional(v.number()),
  aside: optionalText,
})
export type Label = v.InferOutput<typeof LabelSchema>

const EntrySchema = v.object({
  id: v.number(),
  /** The agent's edit tools, its other calls, someone else, or a forced restore that replaced someone's edits. */
  by: v.picklist(['edit', 'shell', 'other', 'restore']),
  ...LabelSchema.entries,
  /** The session whose store holds the snapshots, and the folder that they are of. */
  owner: text,
  folder: text,
  /** The git trees before and after. Without them, `fault` says why. */
  from: optionalText,
  to: optionalText,
  fault: optionalText,
  /** The commits before and after, if `HEAD` moved. */
  head: v.optional(v.array(text)),
  unkept: v.optional(v.array(UnkeptSchema)),
  permissions: v.optional(Permissions),
  isReverted: v.optional(v.boolean()),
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

export const isSameLabel = (a: Label, b: Label): boolean =>
  a.turn === b.turn && a.run === b.run && a.step === b.step && a.redo === b.redo && a.aside === b.aside

const BUILD_OUTPUT =
  /\.(?:log|py[co]|o|obj|class|map|tsbuildinfo|tmp|swp|DS_Store|coverage|eslintcache)$|(?:^|\/)(?:node_modules|dist|build|out|target|coverage|__pycache__|\.\w+_cache|\.next)\//

/** Ignored files that tools leave behind as they run. Nobody would miss them, so they are never listed by name. */
export const isBuildOutput = ({ path, why, change }: Unkept): boolean =>
  why === 'ignored' && (BUILD_OUTPUT.test(path) || (change === 'new' && path.endsWith('/')))

/** An entry with a fault may have changed anything. */
export const changesFiles = ({ from, to, fault, unkept = [] }: NewEntry): boolean =>
  from !== to || fault !== undefined || !unkept.every(isBuildOutput)

/** Appends entries. One that continues the previous entry is merged into it. Past the limit, the oldest are dropped. */
export function withEntries(history: History, entries: NewEntry[]): History {
  const all = [...history]
  for (const entry of entries) {
    const last = all.at(-1)
    const isSameWork = last?.by === entry.by && (entry.by === 'other' || isSameLabel(last, entry))
    const isPlain = !entry.head && !entry.unkept && !entry.permissions && entry.by !== 'restore'
    const isNext = last?.owner === entry.owner && last.to === entry.from
    if (isSameWork && isPlain && isNext && !last.isReverted && !last.except)
      all[all.length - 1] = { ...last, to: entry.to }
    else all.push({ ...entry, id: (last?.id ?? 0) + 1 })
  }
  return all.slice(-MAX_ENTRIES)
}

/** The changes between two snapshots of one store. */
export type Span = Pick<Entry, 'owner' | 'folder' | 'redo' | 'except'> & { from: string; to: string }

export const isSameSeries = (a: Omit<Span, 'from' | 'to'>, b: typeof a): boolean =>
  a.owner === b.owner && a.folder === b.folder && a.redo === b.redo

/** The fewest spans that cover these entries and no other change. A step's redo is never joined to an earlier attempt. */
export function spansOf(entries: NewEntry[]): Span[] {
  const spans: Span[] = []
  for (const { owner, folder, redo, except, from, to } of entries) {
    const last = spans.at(-1)
    if (!from || !to) continue
    if (last?.to === from && isSameSeries(last, { owner, folder, redo }) && `${last.except}` === `${except}`)
      last.to = to
    else spans.push({ owner, folder, redo, except, from, to })
  }
  return spans.filter(({ from, to }) => from !== to)
}

export const faultIn = (entries: NewEntry[]): string | undefined => entries.find(({ fault }) => fault)?.fault

/** The fault, if it leaves these entries with nothing at all to show or to take back. */
export const totalFaultIn = (entries: NewEntry[]): string | undefined =>
  spansOf(entries).length ? undefined : faultIn(entries)
