/** A place where a skill asks the person something. */
export interface Gate {
  text: string
  line: number
  /** Critical is a sign-off, or free-form input with neither a default nor options. */
  kind: 'routine' | 'critical'
  isSignOff: boolean
  /** It comes up only in some cases: "if the tests fail, ask". */
  isConditional: boolean
  /** Nothing in its step comes before it. */
  isFirst?: boolean
  default?: string
  options: string[]
}

/** Whether only the person can settle a gate. With `isAnswerAtHand`, somebody has given the value that it asks for. */
export const needsPerson = (gate: Omit<Gate, 'kind'>, isAnswerAtHand = false): boolean =>
  gate.isSignOff || (gate.default === undefined && !gate.options.length && !isAnswerAtHand)

export const classified = (gate: Omit<Gate, 'kind'>): Gate => ({
  ...gate,
  kind: needsPerson(gate) ? 'critical' : 'routine',
})

/** The most characters of a gate's text that are quoted. */
export const MAX_GATE = 600

export type Rule = 'skill-default' | 'precondition-match' | 'minimal-scope'

/** What became of a gate. */
export type GateOutcome =
  | { kind: 'picked'; pick: string; rule: Rule; because?: string }
  | { kind: 'answered'; words: string; isCommand?: boolean }
  | { kind: 'unreached'; why: string }
  | { kind: 'unanswerable' }

/** A step that loops meets its gates again, so a record names the attempt. Gates count from 1. */
export type GateRecord = GateOutcome & { gate: number; attempt: number }

export const isRequiredSignOff = ({ isSignOff, isConditional }: Gate): boolean => isSignOff && !isConditional

/** The words by which a skill or an agent asks for a sign-off. */
export const APPROVAL = /approv|sign(?:s|ed)?[- ]?off|authori[sz]|go-ahead|承認|批准|승인/i

const IF_DECLINED = /\bif (?:the user|they|the person) (?:declines?|says? no|refuses?)\b([^.\n]{0,200})/i

/** Whether a sign-off is an offer, and its step says how to go on without it: "If they decline, work in place." */
export function goesOnAfterNo(gate: Gate, stepText = ''): boolean {
  const otherwise = gate.isConditional ? IF_DECLINED.exec(stepText)?.[1] : undefined
  return otherwise !== undefined && !/\b(?:stop|abort|cancel|exit|end|halt|nothing)\b/i.test(otherwise)
}
