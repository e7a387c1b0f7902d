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

export type Heading = Span & { depth: number; text: string }
export type ListItem = Span & { n: number }
export type List = Span & { items: ListItem[] }

/** The block structure of a document: what stands at its top level, and where its code is. */
export interface Outline {
  lines: string[]
  headings: Heading[]
  orderedLists: List[]
  /** The lines of paragraphs, and the first lines of bullets. */
  proseLines: number[]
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

/** A line's start decides its block, so the rest need not be parsed. Nor does any skill nest 12 deep on one line. */
const essence = (line: string): string =>
  /^(?:\s*(?:>|[-*+] |\d+[.)] )){12}/.test(line.slice(0, 200)) ? 'x' : line.slice(0, 100)

const spanOf = ({ position }: Nodes, offset: number): Span => ({
  start: (position?.start.line ?? 1) - 1 + offset,
  end: (position?.end.line ?? 1) - 1 + offset,
})

const CHUNK_LINES = 200

/** A heading, a bullet, or a paragraph after a blank line, at the very margin: outside a fence, nothing before it matters to it. */
const startsAfresh = (lines: string[], at: number): boolean =>
  /^(?:#{1,6}|[-*+]) /.test(lines[at] ?? '') || (/^\p{L}/u.test(lines[at] ?? '') && !lines[at - 1]?.trim())

/** The parser slows down on long documents, so it gets one stretch at a time. A stretch that ends inside a fence is made longer. */
export function outlineOf(lines: string[]): Outline {
  const outline: Outline = { lines, headings: [], orderedLists: [], proseLines: [], fences: [] }
  for (let start = 0, length = CHUNK_LINES; start < lines.length; ) {
    let end = Math.min(start + length, lines.length)
    while (end < Math.min(lines.length, start + 10 * length) && !startsAfresh(lines, end)) end++
    // An open fence shows by swallowing the heading that is put after the stretch.
    const root = blocks.parse(
      [...lines.slice(start, end).map(essence), ...(end < lines.length ? ['# end'] : [])].join('\n'),
    )
    if (end < lines.length && root.children.pop()?.type === 'code') {
      length = 4 * (end - start)
      continue
    }
    addStretch(outline, root, start)
    start = end
    length = CHUNK_LINES
  }
  outline.fences.sort((a, b) => a.start - b.start)
  return outline
}

function addStretch(outline: Outline, root: Root, offset: number): void {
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
    for (let line = span.start; line <= span.end; line++) outline.proseLines.push(line)
  } else if (node.type === 'list' && node.ordered) {
    const items = node.children
      .map((item) => spanOf(item, offset))
      .map((item) => ({ ...item, n: Number.parseInt(lineAt(item.start), 10) }))
    outline.orderedLists.push({ ...span, items })
  } else if (node.type === 'list') for (const item of node.children) outline.proseLines.push(spanOf(item, offset).start)
}

const textOf = (node: Nodes): string =>
  'value' in node
    ? node.value
    : 'children' in node
      ? node.children.map(textOf).join('')
      : node.type === 'break'
        ? ' '
        : ''

/** The words of one line of Markdown, without its markup. */
export function plainText(markdown: string): string {
  const line = markdown.slice(0, 1000).trim()
  return oneLine(/[*_`[\\&]/.test(line) ? textOf(inlines.parse(line)) : line)
}
