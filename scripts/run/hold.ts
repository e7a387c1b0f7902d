/** Holds in the middle of a step. Going on resumes that step. */
const IN_PLACE = ['interrupt', 'rewind', 'limit', 'slowed'] as const
export const HOLD_KINDS = ['plan', 'boundary', 'failure', ...IN_PLACE] as const

/** A state in which changes are refused until the person answers. */
export interface Hold {
  kind: (typeof HOLD_KINDS)[number]
  /** The id of the step whose closing banner goes with this hold. */
  after?: string
  /** The person's last reply was a question or a no, so the agent is only to answer. */
  isAnswering?: boolean
}

export const isInPlace = (hold: Hold): boolean => IN_PLACE.some((kind) => kind === hold.kind)
