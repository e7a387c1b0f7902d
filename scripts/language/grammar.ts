import { expanded, type Lexicon, type Meaning, type Wording } from './lexicon.ts'
import { namedModes } from './named-modes.ts'
import { type Pattern, pattern, wordsIn } from './pattern.ts'
import coach from './phrases/coach.json' with { type: 'json' }
import intent from './phrases/intent.json' with { type: 'json' }
import pace from './phrases/pace.json' with { type: 'json' }
import posture from './phrases/posture.json' with { type: 'json' }
import { speller } from './words.ts'

export interface CompiledWording {
  name: string
  pattern: Pattern
  isOpen?: boolean
  notBeside?: Pattern
}

export interface Grammar {
  orders: CompiledWording[]
  hints: CompiledWording[]
  meanings: Meaning[]
  leadIn: Pattern
  smallTalk: Set<string>
  /** Every word that occurs in a phrase. */
  known: Set<string>
  spell(word: string): string
}

type Listed = Pick<Lexicon, 'mentions'> & { name: string; phrases: string; isOpen?: boolean; notBeside?: string }

export const wordingsOf = (lexicons: Lexicon[], kind: 'orders' | 'hints'): Listed[] =>
  lexicons.flatMap(({ mentions, terms, [kind]: table = {} }) =>
    Object.entries(table).map(([name, entry]) => {
      const { phrases, isOpen, notBeside }: Wording =
        typeof entry === 'string' || Array.isArray(entry) ? { phrases: entry } : entry
      return {
        name,
        mentions,
        isOpen,
        phrases: expanded(phrases, terms),
        notBeside: notBeside && expanded(notBeside, terms),
      }
    }),
  )

export const allLexicons = (): Lexicon[] => [...namedModes(), ...([pace, posture, intent, coach] as Lexicon[])]

const compileWording = ({ name, phrases, isOpen, notBeside, mentions }: Listed): CompiledWording => ({
  name,
  isOpen,
  pattern: pattern(phrases, mentions),
  notBeside: notBeside ? pattern(notBeside) : undefined,
})

function compile(lexicons: Lexicon[]): Grammar {
  const orders = wordingsOf(lexicons, 'orders')
  const hints = wordingsOf(lexicons, 'hints')
  const [leadIn = '', smallTalk = ''] = ['{LEAD_IN}', '{SMALL_TALK}'].map((term) => expanded(term))
  const known = new Set(wordsIn([...[...orders, ...hints].map(({ phrases }) => phrases), leadIn, smallTalk].join(' ')))
  return {
    orders: orders.map(compileWording),
    hints: hints.map(compileWording),
    meanings: lexicons.flatMap(({ meanings }) => meanings),
    leadIn: pattern(leadIn),
    smallTalk: new Set(wordsIn(smallTalk)),
    known,
    spell: speller(known),
  }
}

let compiled: Grammar | undefined

/** Built on first use, so a command that reads no prompt pays nothing. */
export function grammar(): Grammar {
  compiled ??= compile(allLexicons())
  return compiled
}
