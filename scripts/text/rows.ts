/** One piece of what the person is shown. The kind says how to draw it, so that no host has to read the text. */
export interface Row {
  /** The part of its text that a narrow screen may cut short. */
  title?: string
  text: string
  /** A `detail` belongs to the row above it. Without a kind, it is plain text. */
  kind?: keyof typeof MARKS | 'markdown'
}

/** What stands before each kind of row, in plain text. */
export const MARKS = { opened: '▶ ', done: '✓ ', failed: '✗ ', skipped: '○ ', question: '? ', detail: '  ' }

export type Shown = string | Row | false | undefined | Shown[]

export const detail = (text: string): Row => ({ kind: 'detail', text })
export const markdown = (text: string | undefined): Shown => text && { kind: 'markdown', text }

export function rowsOf(shown: Shown): Row[] {
  if (!shown) return []
  if (Array.isArray(shown)) return shown.flatMap(rowsOf)
  return [typeof shown === 'string' ? { text: shown } : shown]
}

export const textOf = (shown: Shown): string =>
  rowsOf(shown)
    .map(({ kind, text }) => (kind && kind !== 'markdown' ? MARKS[kind] + text : text))
    .join('\n')
