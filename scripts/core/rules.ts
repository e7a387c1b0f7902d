import { firstWord } from '../text/plain.ts'
import { type Draft, Rejection } from './draft.ts'
import type { Output } from './effects.ts'
import type { Event, Signal } from './events.ts'
import type { Session } from './session.ts'

type Occasion = Event | Signal

/** What a feature does for each kind of event or signal that concerns it. */
export type Rules = { [K in Occasion['kind']]?: (draft: Draft, event: Extract<Occasion, { kind: K }>) => void }

/** A slash command, or a subcommand of one. */
export type Handler = (draft: Draft, args: string) => void

/** It does no I/O and reads no clock: the time arrives with the event. */
export type Transition = (before: Session, event: Event & { at: number }) => { session: Session; effects: Output[] }

/** An event goes through each table in turn. If any rule refuses, nothing changes. */
export function transitionBy(tables: Rules[]): Transition {
  return (before, event) => {
    function raise(occasion: Occasion): void {
      for (const rules of tables)
        (rules[occasion.kind] as ((draft: Draft, event: Occasion) => void) | undefined)?.(draft, occasion)
    }
    const draft: Draft = { ...before, at: event.at, effects: [], raise }
    try {
      raise(event)
      raise({ kind: 'settled' })
    } catch (error) {
      if (!(error instanceof Rejection)) throw error
      return { session: before, effects: [error.answer] }
    }
    const { at: _at, raise: _raise, effects, ...session } = draft
    return { session, effects }
  }
}

export function subcommand(table: Record<string, Handler>, args: string): [Handler | undefined, string] {
  const [first, rest] = firstWord(args)
  return [Object.hasOwn(table, first) ? table[first] : undefined, rest]
}
