/** What a source file held, as far as telling a real edit from none needs. */
export interface SourceMark {
  mtimeMs: number
  /** A fingerprint of its code without white space and comments. Absent for a file that was not read. */
  print?: string
}

export interface Snapshot {
  at: number
  /** By path under the project root. */
  files: Record<string, SourceMark>
}

/** A session's coaching. A change of level starts it afresh. */
export interface CoachState {
  /** Pieces that the agent has generated. */
  pieces: number
  /** The agent has changed source in the turn under way. */
  hasWritten?: boolean
  /** Level 3: the person writes next, and this is the source as the agent left it. */
  isPersonsTurn?: boolean
  baseline?: Snapshot
  /** A piece is still to be explained back, and whether the person has said enough since. */
  isExplanationPending?: boolean
  hasReplied?: boolean
  /** The level is lifted until the end of the agent's next turn. */
  isLifted?: boolean
}

export const NEW_COACHING: CoachState = { pieces: 0 }

export const warnsAt = (pieces: number): boolean => pieces === 3 || pieces >= 6

/** The source files that are new or whose code differs. Deleting a file is not writing. */
export function changedFiles(before: Snapshot, now: Snapshot): string[] {
  return Object.entries(now.files).flatMap(([path, mark]) => {
    const old = Object.hasOwn(before.files, path) ? before.files[path] : undefined
    if (mark.print === '') return []
    if (old?.print !== undefined && mark.print !== undefined) return old.print === mark.print ? [] : path
    return mark.mtimeMs > before.at ? path : []
  })
}
