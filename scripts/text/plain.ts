// biome-ignore lint/suspicious/noControlCharactersInRegex: escape sequences are what it removes
const ESCAPE_SEQUENCE = /\u001b\[[0-?]{0,32}[@-~]/g
const CONTROL = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu

/** Text from outside as one line that is safe to print. */
export const oneLine = (text: string): string => text.replace(ESCAPE_SEQUENCE, '').replace(CONTROL, ' ').trim()

export const clip = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text

/** The start and the end of a long message, which is where people say what they want. */
export const bothEnds = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length / 2)} […] ${text.slice(-length / 2)}` : text

/** Someone's words, shortened and in quotes, for a message. */
export const quoted = (text: string): string => `"${clip(oneLine(text.slice(0, 400)), 80)}"`

export const withoutFullStop = (text: string): string => text.replace(/\.$/, '')

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? '' : 's'}`

/** Joins the parts that are present, one to a line. */
export const lines = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter((part) => typeof part === 'string').join('\n')

export const messageOf = (error: unknown): string => oneLine(error instanceof Error ? error.message : String(error))

/** Text of many lines from outside, safe to print. */
export const printable = (text: string): string =>
  text.replace(ESCAPE_SEQUENCE, '').replace(CONTROL, (run) => run.replace(/[^\n\t]/g, ''))

/** The first word of a command's arguments, in lower case, and the rest. */
export function firstWord(args: string): [word: string, rest: string] {
  const [, word = '', rest = ''] = /^(\S*)\s*(.*)/s.exec(args) ?? []
  return [word.toLowerCase(), rest]
}

/** Names from outside as a list, with the rest counted. `total` is for a list that has been cut already. */
export const listed = (names: string[], most = 8, total = names.length): string =>
  names.slice(0, most).map(oneLine).join(', ') + (total > most ? `, and ${total - most} more` : '')
