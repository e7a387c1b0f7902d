import type { Setting } from '../../modes/axes.ts'

/** One thing that a clause can say, such as "wait for me" or "after each step". */
export interface Cue {
  phrases: string
  /** The clause may go on about anything: "consult me on the schema". Otherwise only small talk may follow. */
  isOpen?: boolean
  /** It counts even at the end of a clause about the task: "port the files one at a time". */
  isTrailing?: boolean
  /** It is said of software too, so it does not count in a prompt that has any of these words. */
  notBeside?: string
}

/**
 * What some cues amount to. Each entry of `when` is enough: cue names that must all occur close
 * together, where `alone` stands for "and the prompt says nothing else".
 */
export type Meaning = Setting & {
  when: string[]
  /** The request is to leave this value, rather than for the one that it falls back to. */
  leaving?: Setting['value']
}

export interface Lexicon {
  cues: Record<string, Cue | string>
  meanings: Meaning[]
}
