import type { Nodes, Root, RootContent } from 'mdast'
import remarkParse from 'remark-parse'
import { unified } from 'unified'
import { oneLine } from '../text/plain.ts'

/** Lines are counted from 0 here, and `end` is the last one. */
export interface Span {
  start: number
  end: number
}

/** A copy of the lines, with `blank` in place of those in the spans. */
export function blanked<Blank>(lines: string[], spans: Span[], blank: Blank): (string | Blank)[] {
  const kept: (string | Blank)[] = [...lines]
  for (const { start, end } of spans) kept.fill(blank, start, end + 1)
  return kept
}

/** The lines from `start` on that are in none of the spans. */
export const linesOutside = (lines: string[], spans: Span[], start: number): string[] =>
  blanked(lines, spans, undefined)
    .slice(start)
    .filter((line) => line !== undefined)

/** A heading spans its whole section. */
export type Heading = Span & { depth: number; text: string }
export type ListItem = Span & { n: number }

/** The block structure of a document: what stands at its top level, and where its code is. */
export interface Outline {
  lines: string[]
  /** The same lines, with fenced code blanked out. */
  prose: string[]
  headings: Heading[]
  orderedLists: ListItem[][]
  /** The indexes of the lines of paragraphs, and of the first line of each bullet. */
  paragraphLines: number[]
  fences: Span[]
}

/** Only blocks matter. Without inline syntax the parse is faster, and XML-like wrappers hide nothing. */
const INLINE = [
  'attention',
  'autolink',
  'characterReference',
  'codeText',
  'htmlFlow',
  'htmlText',
  'labelEnd',
  'labelStartImage',
  'labelStartLink',
  'definition',
]
const blocks = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [{ disable: { null: INLINE } }])
  .freeze()
const inlines = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [{ disable: { null: ['htmlText', 'htmlFlow', 'list', 'blockQuote', 'headingAtx'] } }])
  .freeze()

/** Only a line's start decides its block. A line that nests 12 deep would slow the parser, so it becomes plain text. */
const shortened = (line: string): string =>
  /^(?:\s*(?:>|[-*+] |\d+[.)] )){12}/.test(line.slice(0, 200)) ? 'x' : line.slice(0, 100)

const spanOf = ({ position }: Nodes, offset: number): Span => ({
  start: (position?.start.line ?? 1) - 1 + offset,
  end: (position?.end.line ?? 1) - 1 + offset,
})

const CHUNK_LINES = 200

/** Whether a chunk may start here: at an unindented heading, bullet or new paragraph, which parses the same without what precedes it. */
const startsAfresh = (lines: string[], at: number): boolean =>
  /^(?:#{1,6}|[-*+]) /.test(lines[at] ?? '') || (/^\p{L}/u.test(lines[at] ?? '') && !lines[at - 1]?.trim())

/** The parser slows down on long documents, so it gets one chunk at a time. A chunk that ends inside a fence is made longer. */
export function outlineOf(lines: string[]): Outline {
  const outline: Outline = { lines, prose: [], headings: [], orderedLists: [], paragraphLines: [], fences: [] }
  for (let start = 0, length = CHUNK_LINES; start < lines.length; ) {
    let end = Math.min(start + length, lines.length)
    while (end < Math.min(lines.length, start + 10 * length) && !startsAfresh(lines, end)) end++
    // Append a heading. If it is parsed as code, the chunk ends inside a fence.
    const root = blocks.parse(
      [...lines.slice(start, end).map(shortened), ...(end < lines.length ? ['# end'] : [])].join('\n'),
    )
    if (end < lines.length && root.children.pop()?.type === 'code') {
      length = 4 * (end - start)
      continue
    }
    addChunk(outline, root, start)
    start = end
    length = CHUNK_LINES
  }
  outline.fences.sort((a, b) => a.start - b.start)
  for (const heading of outline.headings) heading.end = sectionEnd(outline, heading.start, heading.depth)
  return { ...outline, prose: blanked(lines, outline.fences, '') }
}

function addChunk(outline: Outline, root: Root, offset: number): void {
  for (const node of root.children) addBlock(outline, node, offset)
  const pending: Nodes[] = [root]
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type === 'code' && /```|~~~/.test(outline.lines[spanOf(node, offset).start] ?? ''))
      outline.fences.push(spanOf(node, offset))
    if ('children' in node) for (const child of node.children) pending.push(child)
  }
}

function addBlock(outline: Outline, node: RootContent, offset: number): void {
  const span = spanOf(node, offset)
  const lineAt = (line: number) => outline.lines[line] ?? ''
  if (node.type === 'heading' && span.end - span.start <= 1) {
    const text = lineAt(span.start)
      .slice(0, 300)
      .replace(/^\s*#+\s*/, '')
      .replace(/ #+\s*$/, '')
    outline.headings.push({ ...span, depth: node.depth, text })
  } else if (node.type === 'paragraph' || node.type === 'heading') {
    for (let line = span.start; line <= span.end; line++) outline.paragraphLines.push(line)
  } else if (node.type === 'list' && node.ordered) {
    const items = node.children
      .map((item) => spanOf(item, offset))
      .map((item) => ({ ...item, n: Number.parseInt(lineAt(item.start), 10) }))
    outline.orderedLists.push(items)
  } else if (node.type === 'list')
    for (const item of node.children) outline.paragraphLines.push(spanOf(item, offset).start)
}

/** The index of the last heading that starts before `line`. */
function lastBefore(headings: Heading[], line: number): number {
  let [low, high] = [0, headings.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if ((headings[middle]?.start ?? line) < line) low = middle + 1
    else high = middle
  }
  return low - 1
}

/** The headings that a line stands under, nearest first. */
export function headingsOver({ headings }: Outline, line: number, depth = 7): Heading[] {
  const over: Heading[] = []
  for (let i = lastBefore(headings, line), limit = depth; i >= 0 && limit > 1; i--) {
    const heading = headings[i]
    if (heading && heading.depth < limit) {
      over.push(heading)
      limit = heading.depth
    }
  }
  return over
}

/** The last line before the next heading of at most this depth. */
export function sectionEnd({ headings, lines }: Outline, line: number, depth: number): number {
  for (let i = lastBefore(headings, line + 1) + 1; i < headings.length; i++) {
    const heading = headings[i]
    if (heading && heading.depth <= depth) return heading.start - 1
  }
  return lines.length - 1
}

function textOf(node: Nodes): string {
  if ('value' in node) return node.value
  if ('children' in node) return node.children.map(textOf).join('')
  return node.type === 'break' ? ' ' : ''
}

/** The words of one line of Markdown, without its markup. */
export function plainText(markdown: string): string {
  const line = markdown.slice(0, 1000).trim()
  return oneLine(/[*_`[\\&]/.test(line) ? textOf(inlines.parse(line)) : line)
}
