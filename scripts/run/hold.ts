/** Holds in the middle of a step. Going on resumes that step. */
const IN_PLACE = ['interrupt', 'rewind', 'limit', 'slowed', 'gate'] as const
export const HOLD_KINDS = ['plan', 'confirm', 'boundary', 'failure', ...IN_PLACE] as const

/** A state in which changes are refused until the person answers. */
export interface Hold {
  kind: (typeof HOLD_KINDS)[number]
  /** The id of the step whose closing banner goes with this hold. */
  after?: string
  /** The person's last reply was a question or a no, so the agent is only to answer. */
  isAnswering?: boolean
  /** The number of the open step's gate, and the question as the agent words it. */
  gate?: number
  question?: string
  /** One reply to the table of steps was neither a go nor a correction. */
  hasMissed?: boolean
}

export const isInPlace = (hold: Hold): boolean => IN_PLACE.some((kind) => kind === hold.kind)
