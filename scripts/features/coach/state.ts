import * as v from 'valibot'
import type { Snapshot } from '../receipts/trail.ts'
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

/** The files as the coach last saw them. */
export interface Mark {
  owner: string
  folder: string
  snapshot: Snapshot
}

/** Changed lines of source, by who wrote them. */
export interface Lines {
  person: number
  agent: number
}

/** A session's coaching. A change of level starts it afresh. */
export interface CoachState {
  /** Pieces that the agent has generated. */
  pieces: number
  /** The agent has changed source in the turn under way. */
  hasWritten?: boolean
  /** Level 3: the person writes next. */
  isPersonsTurn?: boolean
  mark?: Mark
  lines?: Lines
  /** A piece is still to be explained back, and whether the person has said enough since. */
  isExplanationPending?: boolean
  hasReplied?: boolean
  /** The level is lifted until the end of the agent's next turn. */
  isLifted?: boolean
}

export const NEW_COACHING: CoachState = { pieces: 0 }

export const warnsAt = (pieces: number): boolean => pieces === 3 || pieces >= 6

export const COACH_FIELDS = {
  coach: v.optional(
    v.looseObject({
      pieces: v.number(),
      mark: v.optional(v.looseObject({ owner: v.string(), folder: v.string(), snapshot: v.looseObject({}) })),
      lines: v.optional(v.object({ person: v.number(), agent: v.number() })),
    }),
  ),
}
