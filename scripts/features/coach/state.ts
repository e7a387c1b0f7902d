import * as v from 'valibot'
import type { Memory } from './memory.ts'

declare module '../../core/session.ts' {
  interface Session {
    coach?: CoachState
  }
  interface Live {
    /** The coach's memory. It is the user's, so it never goes into a session's record. */
    memory?: Memory
    /** A turn has run under the override, which ends with that turn. */
    hasUsedOverride?: boolean
  }
}

export const COACH_FIELDS = {
  coach: v.optional(
    v.looseObject({
      pieces: v.number(),
      baseline: v.optional(
        v.object({ at: v.number(), files: v.record(v.string(), v.looseObject({ mtimeMs: v.number() })) }),
      ),
    }),
  ),
}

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
