import type { Setting } from '../modes/axes.ts'
import common from './phrases/common.json' with { type: 'json' }

/** Alternatives in the notation of `pattern.ts`. `{NAME}` stands for a term of the same file, or of `common.json`. */
type Phrases = string | string[]

type Terms = Record<string, Phrases>

/** The phrases as one pattern's source, with their terms filled in. */
export function expanded(phrases: Phrases, own: Terms = {}): string {
  return [phrases]
    .flat()
    .join(' | ')
    .replace(/\{(\w+)\}/g, (_, name: string) => {
      const term = own[name] ?? (common.terms as Terms)[name]
      if (!term) throw new Error(`The phrases have no term ${name}.`)
      return `(${expanded(term, own)})`
    })
}

/** One thing that a clause can say. */
export interface Wording {
  phrases: Phrases
  /** Any words may follow the order, as in "consult me on the schema". Otherwise only small talk may follow it. */
  isOpen?: boolean
  /** The wording does not count in a prompt that has any of these words, which show that it is about software. */
  notBeside?: Phrases
}

/**
 * What some wordings amount to. Each entry of `when` is enough, and names wordings that must occur close together.
 * Hints alone count only where the person speaks of "me" or "you", or of nothing but the conversation.
 * Four names are conditions: `alone` (the prompt says nothing else), `heading` (before a colon that opens
 * the prompt), `again` (it follows up another request) and `named` (it names a mode, so needs no "me").
 */
export type Meaning = Setting & {
  when: string[]
  /** The value to turn off, as in "no more autopilot". `value` is then only what to fall back to. */
  leaving?: Setting['value']
}

export interface Lexicon {
  terms?: Terms
  /** Phrases that count only at the head of a clause, where they are orders. One can be a request by itself. */
  orders: Record<string, Wording | Phrases>
  /** Ideas that count anywhere in a clause that is about the agent's own work. A request takes two, as a rule. */
  hints?: Record<string, Wording | Phrases>
  meanings: Meaning[]
  /** Every phrase of this lexicon contains a match, so a clause without one is skipped. */
  mentions?: RegExp
}
