/** A choice that the agent made by itself. */
export interface Decision {
  kind: 'decision'
  chose: string
  over: string
  because: string
  risk: string
  fix: string
  /** It was shown to a person who was there. */
  isSeen?: boolean
}

/** A question that never reached the person. */
export interface Parked {
  kind: 'parked'
  question: string
  options: string[]
  /** The option that the agent was told to take meanwhile. */
  advised?: string
}

export type LogEntry = (Decision | Parked) & { at: number; session: string }
