import * as v from 'valibot'
import { type Entry, FolderChangeSchema, type History, Permissions } from '../../history/entries.ts'
import { type Reader, storedPart, unlessEmpty } from '../../kernel/part.ts'
import { BeforeRevertSchema } from '../../run/reopen.ts'
import { historyIn, type Viewed } from '../../session/history.ts'

// The reverts that can be undone, and what they mark in the history.

const RevertSchema = v.object({
  /** The ids of the entries that it takes back. */
  entries: v.array(v.number()),
  /** The files, if it takes back only some. */
  only: v.optional(v.array(v.string())),
  /** The session that made it. */
  owner: v.string(),
  /** What it did to each folder. */
  made: v.optional(v.array(FolderChangeSchema)),
  /** Formats 2 and 3 have instead the files that it replaced. */
  saved: v.optional(v.object({ tree: v.string(), permissions: v.optional(Permissions) })),
  /** The revert has finished. Without this, the files may be only partly put back. */
  isDone: v.optional(v.boolean()),
  run: v.optional(BeforeRevertSchema),
})

/** A revert, with what it takes to undo it. */
export type Revert = v.InferOutput<typeof RevertSchema>

/** The latest is last. */
export const REVERTS = storedPart(
  { reverts: v.optional(v.array(RevertSchema)) },
  { isWorthStoring: ({ reverts }) => Boolean(reverts?.length), afterClear: ({ reverts }) => ({ reverts }) },
)

export const lastRevert = (session: Reader): Revert | undefined => session.read(REVERTS).reverts?.at(-1)

/** A revert or a restore that has been asked for. */
export interface RevertRequest {
  entries: Entry[]
  title: string
  /** What the person typed for it after `/reins revert`. */
  name: string
  /** The id of the step from which the run is to be done again. */
  step?: string
  /** For a restore, the revert that it undoes. For a revert, an interrupted attempt at it. */
  earlier?: Revert
  isRestore: boolean
  /** The entries are those of an earlier session, whose revert this restores. */
  isInherited?: boolean
  /** What to do with edits that overlap, and with those that may be the person's: take them back, or leave them. */
  choice?: 'force' | 'keep'
  /** The one file or folder that the person has named, and the paths that it stands for. */
  file?: string
  only?: string[]
  /** What the person has to be told of later turns that have nothing to take back. */
  emptyTurns?: string
}

/** An entry that has been reverted or restored, as a whole or in some of its files. */
export function marked(entry: Entry, isReverted: boolean, paths?: string[]): Entry {
  if (!paths) return { ...entry, isReverted: isReverted || undefined }
  const except = [...(entry.except ?? []).filter((path) => !paths.includes(path)), ...(isReverted ? paths : [])]
  return { ...entry, except: unlessEmpty(except) }
}

export const withMarks = (viewed: Viewed, ids: number[], isReverted: boolean, paths?: string[]): History | undefined =>
  viewed.history?.map((each) => (ids.includes(each.id) ? marked(each, isReverted, paths) : each))

/** A session's history and reverts once its last revert is undone. */
export function withoutLastRevert(session: Reader): { history?: History; reverts?: Revert[] } {
  const { entries = [], only } = lastRevert(session) ?? {}
  return {
    history: withMarks(historyIn(session), entries, false, only),
    reverts: session.read(REVERTS).reverts?.slice(0, -1),
  }
}
