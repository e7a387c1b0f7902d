/**
 * Phrases are written as words: `(a|b)` is a choice, `[a|b]` an optional one, `<a|b>` what must not come next,
 * `steps?` takes an
 * optional last letter, `_` is any one word, `#` a number, `~` up to three words, `*` up to six words
 * of one noun phrase, and `^` and `$` the ends of the clause.
 * They match lower-case words that are each followed by one space.
 */
export interface Pattern {
  /** The matched words, if the pattern starts at `from`. */
  at(text: string, from: number): string | undefined
  /** Every place at which a match that starts at `from` can end. */
  ends(text: string, from: number): number[]
  /** Where its matches start. */
  starts(text: string): number[]
  foundIn(text: string): boolean
}

const NOUN_WORD = '(?!(?:that|which|who|to|so|if|when|can|should|will|is|are|not|dont|never) )[^ ]+ '
const SIGNS: Record<string, string> = {
  '(': '(?:',
  '[': '(?:',
  ']': ')?',
  ')': ')',
  '|': '|',
  $: '(?=¶?$)',
  '^': '^',
  '<': '(?!',
  '>': ')',
  _: '[^ ]+ ',
  '~': '(?:[^ ]+ ){0,3}?',
  '#': '\\d[^ ]* ',
  '*': `(?:${NOUN_WORD}){0,6}?`,
}
const MAX_WORDS = 20
const PIECE = /[a-z0-9/§]+\??|\S/g

export function pattern(source: string): Pattern {
  const compiled = (before: string, after: string, flags = '') => {
    let regex: RegExp | undefined
    return (): RegExp => {
      regex ??= new RegExp(
        `${before}(?:${source
          .match(PIECE)
          ?.map((piece) => SIGNS[piece] ?? `${piece} `)
          .join('')})${after}`,
        flags,
      )
      return regex
    }
  }
  const sticky = compiled('', '', 'y')
  const loose = compiled('(?:^| )', '')
  const every = compiled('(?<![^ ])(?=', ')', 'g')
  const upToMark = compiled('^', '¶')

  function at(text: string, from: number): string | undefined {
    sticky().lastIndex = from
    return sticky().exec(text)?.[0] || undefined
  }

  // A regular expression reports one match, so each possible end is marked and tried in turn.
  function ends(text: string, from: number): number[] {
    const found: number[] = []
    for (let end = at(text, from) ? from : text.length, words = 0; end < text.length && words < MAX_WORDS; words++) {
      end = text.indexOf(' ', end) + 1
      if (upToMark().test(`${text.slice(from, end)}¶${end < text.length ? '…' : ''}`)) found.push(end)
    }
    return found
  }

  return {
    at,
    ends,
    starts: (text) => [...text.matchAll(every())].map(({ index }) => index),
    foundIn: (text) => loose().test(text),
  }
}

/** Every word that a phrase can match. */
export const wordsIn = (source: string): string[] =>
  (source.match(/[a-z]+\??/g) ?? []).flatMap((word) =>
    word.endsWith('?') ? [word.slice(0, -1), word.slice(0, -2)] : word,
  )
