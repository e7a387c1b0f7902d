/**
 * Phrases are written as words: `(a|b)` is a choice, `[a|b]` an optional one, `steps?` takes an
 * optional last letter, `_` is any one word, `#` a number, and `*` up to six words of one noun phrase.
 * They match lower-case words that are each followed by one space.
 */
export interface Pattern {
  /** The matched words, if the pattern starts at `from`. */
  at(text: string, from: number): string | undefined
  foundIn(text: string): boolean
}

const NOUN_WORD = '(?!(?:that|which|who|to|so|if|when|can|should|will|is|are|not|dont|never) )[^ ]+ '
const SIGNS: Record<string, string> = {
  '(': '(?:',
  '[': '(?:',
  ']': ')?',
  ')': ')',
  '|': '|',
  $: '$',
  _: '[^ ]+ ',
  '#': '\\d[^ ]* ',
  '*': `(?:${NOUN_WORD}){0,6}?`,
}
const PIECE = /[a-z0-9/§]+\??|\S/g

export function pattern(source: string): Pattern {
  let sticky: RegExp | undefined
  let loose: RegExp | undefined
  const compiled = () =>
    source
      .match(PIECE)
      ?.map((piece) => SIGNS[piece] ?? `${piece} `)
      .join('')
  return {
    at(text, from) {
      sticky ??= new RegExp(`(?:${compiled()})`, 'y')
      sticky.lastIndex = from
      return sticky.exec(text)?.[0] || undefined
    },
    foundIn(text) {
      loose ??= new RegExp(`(?:^| )(?:${compiled()})`)
      return loose.test(text)
    },
  }
}

/** Every word that a phrase can match. */
export const wordsIn = (source: string): string[] =>
  (source.match(/[a-z]+\??/g) ?? []).flatMap((word) =>
    word.endsWith('?') ? [word.slice(0, -1), word.slice(0, -2)] : word,
  )
