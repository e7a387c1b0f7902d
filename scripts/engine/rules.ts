import { type Draft, Refusal } from './draft.ts'
import type { Effect } from './effects.ts'
import type { Event } from './events.ts'
import type { Session } from './session.ts'

/** What to do for each kind of event. */
export type Rules = { [K in Event['kind']]: (draft: Draft, event: Event & { kind: K }) => void }

/** It does no I/O and reads no clock: the time arrives with the event. */
export type Transition = (before: Session, event: Event & { at: number }) => { session: Session; effects: Effect[] }

export function transitionBy(rules: Partial<Rules>): Transition {
  return (before, event) => {
    const rule = rules[event.kind] as ((draft: Draft, event: Event) => void) | undefined
    if (!rule) throw new Error(`This host has no rule for the event ${event.kind}.`)
    const draft: Draft = { ...before, at: event.at, effects: [] }
    try {
      rule(draft, event)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      return { session: before, effects: [{ kind: 'refuse', text: error.message, isBadUsage: error.isBadUsage }] }
    }
    const { at: _at, effects, ...session } = draft
    return { session, effects }
  }
}
