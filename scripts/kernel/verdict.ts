export interface Refusal {
  kind: 'refuse'
  /** For whoever made the call or typed the command. */
  text: string
  /** If that was the agent, the line that the person sees in its place. */
  forPerson?: string
  isBadUsage?: boolean
}

/** Puts a tool call to the person, with this reason. */
export interface Ask {
  kind: 'ask'
  text: string
}

/** What a feature says to a call or a command. With no objection, it returns nothing. */
// biome-ignore lint/suspicious/noConfusingVoidType: code that has no objection simply ends
export type Verdict = Refusal | Ask | undefined | void

/** `why` is a clause that tells the person why a call of the agent's was refused. */
export const refuse = (text: string, why?: string): Refusal => ({
  kind: 'refuse',
  text,
  forPerson: why && `Not yet: ${why}.`,
})

export const refuseUsage = (text: string): Refusal => ({ kind: 'refuse', text, isBadUsage: true })

export const isRefusal = (value: unknown): value is Refusal => Object(value).kind === 'refuse'
