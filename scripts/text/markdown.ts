import { oneLine } from './plain.ts'

const CODE_SPAN = /(?<![`\\])(`[^`]+`)(?!`)/
const MARKUP = /[\\`*[\]<]|(?<![\p{L}\d])_|_(?![\p{L}\d])|~(?=~)|&(?=#?\w+;)/gu

/** Text from outside as one line of Markdown that renders as itself. Code spans stay code. */
export const inline = (text: string): string =>
  oneLine(text)
    .split(CODE_SPAN)
    .map((part, i) => (i % 2 ? part : part.replace(MARKUP, '\\$&')))
    .join('')

/** A table whose columns line up, so that it reads as well in a terminal as rendered. Cells are Markdown already. */
export function table(header: string[], body: string[][]): string {
  const rows = [header, ...body].map((cells) => cells.map((cell) => cell.replaceAll('|', '\\|')))
  const widths = header.map((_, column) =>
    Math.min(44, Math.max(3, ...rows.map((cells) => cells[column]?.length ?? 0))),
  )
  const line = (cells: string[]) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`
  const rule = widths.map((width) => '-'.repeat(width))
  return rows.toSpliced(1, 0, rule).map(line).join('\n')
}

/** A heading with a list under it, or nothing if the list is empty. */
export const section = (heading: string, items: string[]): string | undefined =>
  items.length ? `${heading}\n\n${items.map((item) => `- ${item}`).join('\n')}` : undefined

export const paragraphs = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n\n')

/** A code block that nothing inside it can close. */
export function fenced(text: string, language = ''): string {
  const fence = '`'.repeat((text.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3))
  return `${fence}${language}\n${text.replace(/\n$/, '')}\n${fence}`
}
