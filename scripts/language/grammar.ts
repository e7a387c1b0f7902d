import { COACH, LEVELS } from './lexicon/coach.ts'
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

type Listed = Cue & Pick<Lexicon, 'mentions'> & { name: string }

const cuesOf = (lexicons: Lexicon[], kind: 'orders' | 'signs'): Listed[] =>
  lexicons.flatMap(({ mentions, [kind]: table = {} }) =>
    Object.entries(table).map(([name, cue]) => ({
      name,
      mentions,
      ...(typeof cue === 'string' ? { phrases: cue } : cue),
    })),
  )

const compileCue = ({ name, phrases, isOpen, notBeside, mentions }: Listed): CompiledCue => ({
  name,
  isOpen,
  pattern: pattern(phrases, mentions),
  notBeside: notBeside ? pattern(notBeside) : undefined,
})

function compile(lexicons: Lexicon[]): Grammar {
  const orders = cuesOf(lexicons, 'orders')
  const signs = cuesOf(lexicons, 'signs')
  const known = new Set(
    wordsIn([...[...orders, ...signs].map(({ phrases }) => phrases), LEAD_IN, SMALL_TALK].join(' ')),
  )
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
  compiled ??= compile([...NAMES, PACE, POSTURE, INTENT, ...LEVELS, COACH])
  return compiled
}
