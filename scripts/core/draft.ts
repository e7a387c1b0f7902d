import { activeRun, type Run } from '../run/run.ts'
import type { Shown } from '../text/rows.ts'
import { type Answer, type Output, saying } from './effects.ts'
import type { Signal } from './events.ts'
import type { Live, Session } from './session.ts'

/**
 * One transition in the making. It is a shallow copy of the session: rules assign its
 * fields and never change what a field holds, so the session they started from stays as it was.
 */
export interface Draft extends Session {
  readonly at: number
  readonly effects: Output[]
  /** Runs every feature's rule for a signal, here and now. */
  readonly raise: (signal: Signal) => void
}

export const emit = (draft: Draft, effect: Output): void => void draft.effects.push(effect)
export const say = (draft: Draft, ...shown: Shown[]): void => emit(draft, saying(shown))
export const tell = (draft: Draft, text: string): void => emit(draft, { kind: 'tell', text })

/** Tells the agent something once, at the next chance, whatever the event in hand. */
export function addNews(draft: Draft, text: string): void {
  draft.news = [...(draft.news ?? []), text]
}

/** Has the brief on a topic sent again. */
export function forgetBrief(draft: Draft, topic: string): void {
  const { [topic]: _forgotten, ...told } = draft.told
  draft.told = told
}

export function setLive(draft: Draft, changes: Partial<Live>): void {
  draft.live = { ...draft.live, ...changes }
}

/** A draft in which a run is known to exist. */
export type Running = Draft & { run: Run }

export const isRunning = (draft: Draft): draft is Running => activeRun(draft) !== undefined

type Refused = Extract<Answer, { kind: 'refuse' }>

/** `text` goes to whoever made the call. If that is the agent, `why` is a clause that tells the person the reason. */
export const rejection = (text: string, why?: string): Refused => ({
  kind: 'refuse',
  text,
  forPerson: why && `Not yet: ${why}.`,
})

/** Thrown by a rule to refuse the event. The transition then changes nothing. */
export class Rejection extends Error {
  readonly answer: Refused

  constructor(answer: Refused) {
    super(answer.text)
    this.answer = answer
  }
}

export function reject(text: string, why?: string): never {
  throw new Rejection(rejection(text, why))
}

export function rejectUsage(text: string): never {
  throw new Rejection({ kind: 'refuse', text, isBadUsage: true })
}
