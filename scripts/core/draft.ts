import type { Effect } from './effects.ts'
import type { Signal } from './events.ts'
import type { Run } from './run/run.ts'
import type { Live, Session } from './session.ts'
import { activeRun } from './session.ts'

/**
 * One transition in the making. It is a shallow copy of the session: rules assign its
 * fields and never change what a field holds, so the session they started from stays as it was.
 */
export interface Draft extends Session {
  readonly at: number
  readonly effects: Effect[]
  /** Runs every feature's rule for a signal, here and now. */
  readonly raise: (signal: Signal) => void
}

export const emit = (draft: Draft, effect: Effect): void => void draft.effects.push(effect)
export const say = (draft: Draft, text: string): void => emit(draft, { kind: 'say', text })
export const tell = (draft: Draft, text: string): void => emit(draft, { kind: 'tell', text })

/** Tells the agent something once, at the next chance, whatever the event in hand. */
export function addNews(draft: Draft, text: string): void {
  draft.news = [...(draft.news ?? []), text]
}

export function setLive(draft: Draft, changes: Partial<Live>): void {
  draft.live = { ...draft.live, ...changes }
}

/** A draft in which a run is known to exist. */
export type Running = Draft & { run: Run }

export const isRunning = (draft: Draft): draft is Running => activeRun(draft) !== undefined

/** Thrown by a rule to refuse the event. The transition then changes nothing. */
export class Refusal extends Error {
  readonly isBadUsage: boolean

  constructor(reason: string, isBadUsage: boolean) {
    super(reason)
    this.isBadUsage = isBadUsage
  }
}

export function refuse(reason: string): never {
  throw new Refusal(reason, false)
}

export function refuseUsage(reason: string): never {
  throw new Refusal(reason, true)
}
