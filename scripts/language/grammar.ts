import { LEAD_IN, SMALL_TALK } from './lexicon/common.ts'
import type { Lexicon, Meaning } from './lexicon/cue.ts'
import { NAMES } from './lexicon/names.ts'
import { PACE } from './lexicon/pace.ts'
import { type Pattern, pattern, wordsIn } from './pattern.ts'
import { speller } from './words.ts'

export interface CompiledCue {
  name: string
  pattern: Pattern
  isOpen?: boolean
  isTrailing?: boolean
  notBeside?: Pattern
}

export interface Grammar {
  cues: CompiledCue[]
  meanings: Meaning[]
  leadIn: Pattern
  smallTalk: Set<string>
  /** Every word that a phrase can hold. */
  known: Set<string>
  spell(word: string): string
}

function compile(lexicons: Lexicon[]): Grammar {
  const cues = lexicons
    .flatMap((lexicon) => Object.entries(lexicon.cues))
    .map(([name, cue]) => ({ name, ...(typeof cue === 'string' ? { phrases: cue } : cue) }))
  const known = new Set([...cues.map(({ phrases }) => phrases), LEAD_IN, SMALL_TALK].flatMap(wordsIn))
  return {
    cues: cues.map((cue) => ({
      ...cue,
      pattern: pattern(cue.phrases),
      notBeside: cue.notBeside ? pattern(cue.notBeside) : undefined,
    })),
    meanings: lexicons.flatMap(({ meanings }) => meanings),
    leadIn: pattern(LEAD_IN),
    smallTalk: new Set(wordsIn(SMALL_TALK)),
    known,
    spell: speller(known),
  }
}

let compiled: Grammar | undefined

/** Built on first use, so a command that reads no prompt pays nothing. */
export function grammar(): Grammar {
  compiled ??= compile([...NAMES, PACE])
  return compiled
}
