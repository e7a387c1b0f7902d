import type { Reply } from '../kit/model.ts'

/** One line from the person, and what the scripted agent does about it. */
export interface Beat {
  /** Starts a new part of the tour. */
  heading?: string
  say: string
  agent?: Reply[]
}
