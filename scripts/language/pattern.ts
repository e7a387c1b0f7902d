import { folded } from './words.ts'

/**
 * Phrases are written as words: `(a|b)` is a choice, `[a|b]` an optional one, `<a|b>` what must not come
 * next, and `steps?` takes an optional last letter. `_` is any one word, `#` a number, `~` up to three
 * words, `*` up to six words of one noun phrase, and `^` and `$` are the ends of the clause.
 * They match lower-case words that are each followed by one space.
 *
 * They are interpreted, because compiling them all as regular expressions would add 100 ms to the first prompt.
 */
export interface Pattern {
  /** The longest match that starts at `from`. */
  at(text: string, from: number): string | undefined
  /** Every place at which a match that starts at `from` can end, in order. */
  ends(text: string, from: number): number[]
  starts(text: string): number[]
  foundIn(text: string): boolean
}

/** A word with its space, a symbol, or a bracket with the sequences that it chooses from. */
type Part = string | Group
interface Group {
  bracket: string
  choices: Part[][]
  /** For each word, the choices that can start with it. The key '' holds those that can start with any word. */
  index?: Map<string, Part[][]>
}

const TOKEN = /[\p{L}\p{M}\d/§]+\??|\S/gu
const OUTSIDE_NOUN_PHRASE = /(?:that|which|who|to|so|if|when|can|should|will|is|are|not|dont|never) /y

function parse(source: string): Group {
  const top: Group = { bracket: '(', choices: [[]] }
  const open = [top]
  for (const token of folded(source).match(TOKEN) ?? []) {
    const group = open.at(-1) ?? top
    const sequence = group.choices.at(-1) ?? []
    if ('([<'.includes(token)) {
      const inner = { bracket: token, choices: [[]] }
      sequence.push(inner)
      open.push(inner)
    } else if (')]>'.includes(token)) open.pop()
    else if (token === '|') group.choices.push([])
    else if (token.endsWith('?'))
      sequence.push({ bracket: '(', choices: [[`${token.slice(0, -1)} `], [`${token.slice(0, -2)} `]] })
    else sequence.push('_#~*^$'.includes(token) ? token : `${token} `)
  }
  return top
}

/** Calls `then` with each place where the parts from `index` on can end, until it returns true. */
function walk(parts: Part[], index: number, text: string, at: number, then: (end: number) => boolean): boolean {
  const part = parts[index]
  if (part === undefined) return then(at)
  if (typeof part === 'string' && part.length > 1)
    return text.startsWith(part, at) && walk(parts, index + 1, text, at + part.length, then)
  const rest = (end: number) => walk(parts, index + 1, text, end, then)
  if (typeof part === 'string') return walkSymbol(part, text, at, rest)
  if (part.bracket === '<') return !part.choices.some((choice) => walk(choice, 0, text, at, () => true)) && rest(at)
  const fits = (choice: Part[]) => walk(choice, 0, text, at, rest)
  const byWord = choicesByWord(part)
  if (byWord.get(text.slice(at, nextWord(text, at)) || ' ')?.some(fits) || byWord.get('')?.some(fits)) return true
  return part.bracket === '[' && rest(at)
}

function choicesByWord(group: Group): Map<string, Part[][]> {
  if (group.index) return group.index
  group.index = new Map()
  for (const choice of group.choices) {
    for (const word of firstWords(choice)) if (!group.index.get(word)?.push(choice)) group.index.set(word, [choice])
  }
  return group.index
}

function firstWords([first, ...rest]: Part[]): Iterable<string> {
  if (typeof first !== 'object' || first.bracket === '<')
    return [typeof first === 'string' && first.length > 1 ? first : '']
  const words = new Set([...choicesByWord(first).keys(), ...(first.bracket === '[' ? firstWords(rest) : [])])
  return words.has('') ? [''] : words
}

function walkSymbol(symbol: string, text: string, start: number, rest: (end: number) => boolean): boolean {
  if (symbol === '^' || symbol === '$') return start === (symbol === '^' ? 0 : text.length) && rest(start)
  const isGap = symbol === '~' || symbol === '*'
  if (isGap && rest(start)) return true
  for (let at = start, left = symbol === '*' ? 6 : isGap ? 3 : 1; left > 0 && at < text.length; left--) {
    OUTSIDE_NOUN_PHRASE.lastIndex = at
    if ((symbol === '*' && OUTSIDE_NOUN_PHRASE.test(text)) || (symbol === '#' && !/\d/.test(text.charAt(at))))
      return false
    at = nextWord(text, at)
    if (rest(at)) return true
  }
  return false
}

export const nextWord = (text: string, at: number): number => text.indexOf(' ', at) + 1 || text.length

/** The source is parsed on first use. A text that does not match `mentions` is rejected without parsing it. */
export function pattern(source: string, mentions?: RegExp): Pattern {
  let parts: Part[] | undefined
  function match(text: string, from: number, then: (end: number) => boolean): boolean {
    if (mentions && !mentions.test(text)) return false
    parts ??= [parse(source)]
    return walk(parts, 0, text, from, (end) => end > from && then(end))
  }

  function ends(text: string, from: number): number[] {
    const found = new Set<number>()
    match(text, from, (end) => !found.add(end))
    return [...found].sort((a, b) => a - b)
  }

  function starts(text: string, most = Number.POSITIVE_INFINITY): number[] {
    const found: number[] = []
    for (let at = 0; at < text.length && found.length < most; at = nextWord(text, at))
      if (match(text, at, () => true)) found.push(at)
    return found
  }

  return {
    ends,
    starts,
    at: (text, from) => text.slice(from, ends(text, from).at(-1) ?? from) || undefined,
    foundIn: (text) => starts(text, 1).length > 0,
  }
}

/** Every word that a phrase can match. */
export const wordsIn = (source: string): string[] =>
  [...new Set(folded(source).match(/[\p{L}\p{M}]+\??/gu))].flatMap((word) =>
    word.endsWith('?') ? [word.slice(0, -1), word.slice(0, -2)] : word,
  )
