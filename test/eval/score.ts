import { readFileSync } from 'node:fs'

export interface Score {
  /** One line of figures. */
  summary: string
  /** One line for each thing that was wrong. */
  errors: string[]
}

// biome-ignore lint/suspicious/noExplicitAny: each data set has rows of its own shape
export const rowsOf = (path: string): any[] =>
  readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => (path.endsWith('.txt') ? { text: line, expect: {} } : JSON.parse(line)))

export const share = (part: number, whole: number): string =>
  `${part}/${whole} (${whole ? ((100 * part) / whole).toFixed(1) : '0.0'}%)`
