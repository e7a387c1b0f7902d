import jsTokens from 'js-tokens'

export interface Token {
  kind: 'word' | 'mark' | 'literal'
  text: string
  /** Counted from 1. */
  line: number
}

export type Language = 'js' | 'python' | 'go' | 'rust' | 'c-like' | 'ruby' | 'hash-comments'

const LANGUAGES: [Language, RegExp][] = [
  ['js', /^[cm]?[jt]sx?$/],
  ['python', /^(?:pyi?|ipynb)$/],
  ['go', /^go$/],
  ['rust', /^rs$/],
  ['c-like', /^(?:java|kts?|scala|c|h|cc|cpp|cxx|hpp|cs|swift|dart|php)$/],
  ['ruby', /^rb$/],
  ['hash-comments', /^(?:sh|bash|zsh|r|pl|exs?|jl|ps1|tf|gd|nim|cr)$/],
]

export const languageOf = (extension: string): Language | undefined =>
  LANGUAGES.find(([, extensions]) => extensions.test(extension))?.[0]

/** A comment or a string that is never closed runs to the end of the line or the text, so nothing is scanned twice. */
const SLASHES = String.raw`//.*|/\*[^]*?(?:\*/|$(?![^]))`
const quotes = (mark: string, inside = String.raw`[^\\\n]`): string =>
  String.raw`${mark}(?:\\[^]?|${inside})*?(?:${mark}|$)`
const long = (mark: string): string => String.raw`${mark}(?:\\[^]?|[^\\])*?(?:${mark}|$(?![^]))`
const NESTED = String.raw`/\*(?:(?!\*/|/\*)[^]){0,2000}/\*[^]{0,2000}?\*/[^]{0,2000}?\*/`
const CHARACTER = String.raw`'(?:\\.[^'\n]{0,8}|[^\\\n])'`

/** Only comments and strings differ between these languages, which is too little to bundle a lexer for. */
const SYNTAX: Record<Exclude<Language, 'js'>, [comment: string, literal: string]> = {
  python: ['#.*', [long('"""'), long("'''"), quotes('"'), quotes("'")].join('|')],
  go: [SLASHES, ['`[^`]*`?', quotes('"'), CHARACTER].join('|')],
  rust: [
    `${NESTED}|${SLASHES}`,
    [String.raw`\bb?r(?<hashes>#{0,8})"[^]*?(?:"\k<hashes>|$(?![^]))`, long('"'), CHARACTER].join('|'),
  ],
  'c-like': [String.raw`${SLASHES}|^[ \t]*#.*`, [long('"""'), quotes('"'), quotes("'")].join('|')],
  ruby: ['#.*', [quotes('"'), quotes("'")].join('|')],
  'hash-comments': ['#.*', [quotes('"'), quotes("'")].join('|')],
}

function* rawTokens(code: string, language: Language, isJsx: boolean): Generator<[Token['kind'] | undefined, string]> {
  if (language === 'js') {
    for (const { type, value } of isJsx ? jsTokens(code, { jsx: true }) : jsTokens(code)) {
      if (/Comment|WhiteSpace|LineTerminator/.test(type)) yield [undefined, value]
      else if (type === 'IdentifierName') yield ['word', value]
      else yield [type.endsWith('Punctuator') ? 'mark' : 'literal', value]
    }
    return
  }
  const [comment, literal] = SYNTAX[language]
  // Ruby's ternary has a space on each side. It keeps the second, which tells it from the end of `empty?`.
  const ternary = language === 'ruby' ? String.raw`(?<= )\? |` : ''
  const scanner = new RegExp(
    String.raw`(?<silent>${comment}|\n|[^\S\n]+)|(?<literal>${literal})|(?<word>(?:r#)?\w+)|${ternary}->|=>|::|&&|\|\||\?\?|[^]`,
    'gm',
  )
  for (const { 0: text, groups } of code.matchAll(scanner)) {
    if (groups?.silent) yield [undefined, text]
    else if (groups?.literal) yield ['literal', text]
    else yield [groups?.word ? 'word' : 'mark', text]
  }
}

/** The tokens of some code, without its white space and comments. */
export function tokensOf(code: string, extension: string): Token[] {
  const tokens: Token[] = []
  let line = 1
  for (const [kind, text] of rawTokens(code, languageOf(extension) ?? 'c-like', /^(?:[jt]sx|js)$/.test(extension))) {
    if (kind) tokens.push({ kind, text, line })
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) line++
  }
  return tokens
}
