import { COACH } from './lexicon/coach.ts'
import { LEAD_IN, SMALL_TALK } from './lexicon/common.ts'
import type { Cue, Lexicon, Meaning } from './lexicon/cue.ts'
import { INTENT } from './lexicon/intent.ts'
import { NAMES } from './lexicon/names.ts'
import { PACE } from './lexicon/pace.ts'
import { POSTURE } from './lexicon/posture.ts'
import { type Pattern, pattern, wordsIn } from './pattern.ts'
import { speller } from './words.ts'

export interface CompiledCue {
  name: string
  pattern: Pattern
  isOpen?: boolean
  notBeside?: Pattern
}

export interface Grammar {
  orders: CompiledCue[]
  signs: CompiledCue[]
  meanings: Meaning[]
  leadIn: Pattern
  smallTalk: Set<string>
  /** Every word that a phrase can hold. */
  known: Set<string>
  spell(word: string): string
}

const cuesOf = (tables: Lexicon['signs'][]): (Cue & { name: string })[] =>
  tables
    .flatMap((table) => Object.entries(table ?? {}))
    .map(([name, cue]) => ({ name, ...(typeof cue === 'string' ? { phrases: cue } : cue) }))

const compileCue = ({ name, phrases, isOpen, notBeside }: Cue & { name: string }): CompiledCue => ({
  name,
  isOpen,
  pattern: pattern(phrases),
  notBeside: notBeside ? pattern(notBeside) : undefined,
})

function compile(lexicons: Lexicon[]): Grammar {
  const orders = cuesOf(lexicons.map((lexicon) => lexicon.orders))
  const signs = cuesOf(lexicons.map((lexicon) => lexicon.signs))
  const known = new Set([...[...orders, ...signs].map(({ phrases }) => phrases), LEAD_IN, SMALL_TALK].flatMap(wordsIn))
  return {
    orders: orders.map(compileCue),
    signs: signs.map(compileCue),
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
  compiled ??= compile([...NAMES, PACE, POSTURE, INTENT, COACH])
  return compiled
}
