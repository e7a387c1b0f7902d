import type * as v from 'valibot'

/** One piece of a session's state. Its owner keeps it to itself, and exports the functions that change it. */
export interface Part<T extends object> {
  initial: T
  /** The schemas of its fields in the session's record. Without them, the part lasts as long as the process. */
  fields?: v.ObjectEntries
  /** Whether it holds something for whose sake the session has to be stored. */
  isWorthStoring?(state: T): boolean
  /** What is left of it when the conversation is cleared. By default, nothing. */
  afterClear?(state: T): Partial<T>
}

/** A part as its owner shows it to the rest of Reins: enough to store it, and not to read or write it. */
export type SealedPart = Omit<Part<object>, 'initial'> & { initial: unknown }

type StateOf<Fields extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Fields, undefined>>

export const storedPart = <Fields extends v.ObjectEntries>(
  fields: Fields,
  more: Partial<Part<StateOf<Fields>>> = {},
): Part<StateOf<Fields>> => ({ initial: {} as StateOf<Fields>, fields, ...more })

export const livePart = <T extends object>(initial: T): Part<T> => ({ initial })

/** An empty list is left out of the record. */
export const unlessEmpty = <T>(list: T[] | undefined): T[] | undefined => (list?.length ? list : undefined)

/** A session to look at: this one, or one that is stored. */
export interface Reader {
  id: string
  /** The part as it is now. It may have changed after any `await`. */
  read<T extends object>(part: Part<T>): T
}
