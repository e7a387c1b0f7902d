import type { Setting } from '../core/axes.ts'

import common from './phrases/common.json' with { type: 'json' }

/** Alternatives in the notation of `pattern.ts`. `{NAME}` stands for a term of the same file, or of `common.json`. */
export type Phrases = string | string[]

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
export interface Cue {
  phrases: Phrases
  /** An order may go on about anything: "consult me on the schema". Otherwise only small talk may follow it. */
  isOpen?: boolean
  /** It is said of software too, so it does not count in a prompt that has any of these words. */
  notBeside?: Phrases
}

/**
 * What some cues amount to. Each entry of `when` is enough, and names cues that must occur close together.
 * Signs alone count only where the person speaks of "me" or "you", or of nothing but the conversation.
 * Four names are conditions: `alone` (the prompt says nothing else), `heading` (before a colon that opens
 * the prompt), `again` (it follows up another request) and `named` (it names a mode, so needs no "me").
 */
export type Meaning = Setting & {
  when: string[]
  /** The request is to leave this value, rather than for the one that it falls back to. */
  leaving?: Setting['value']
}

export interface Lexicon {
  terms?: Terms
  /** Phrases that count only at the head of a clause, where they are orders. One can be a request by itself. */
  orders: Record<string, Cue | Phrases>
  /** Ideas that count anywhere in a clause that is about the agent's own work. A request takes two, as a rule. */
  signs?: Record<string, Cue | Phrases>
  meanings: Meaning[]
  /** Every phrase here holds this, so a clause without it need not be tried. */
  mentions?: RegExp
}
