import type { Nodes, RootContent } from 'mdast'
import remarkParse from 'remark-parse'
import { unified } from 'unified'
import { oneLine } from '../text/plain.ts'

/** Lines are counted from 0 here, and `end` is the last one. */
export interface Span {
  start: number
  end: number
}

export type Heading = Span & { depth: number; text: string }
export type Item = Span & { n: number }
export type List = Span & { items: Item[] }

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

const spanOf = ({ position }: Nodes): Span => ({
  start: (position?.start.line ?? 1) - 1,
  end: (position?.end.line ?? 1) - 1,
})

export function outlineOf(lines: string[]): Outline {
  const outline: Outline = { lines, headings: [], orderedLists: [], proseLines: [], fences: [] }
  const root = blocks.parse(lines.map(essence).join('\n'))
  for (const node of root.children) addBlock(outline, node)
  const pending: Nodes[] = [root]
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type === 'code' && /```|~~~/.test(lines[spanOf(node).start] ?? '')) outline.fences.push(spanOf(node))
    if ('children' in node) for (const child of node.children) pending.push(child)
  }
  outline.fences.sort((a, b) => a.start - b.start)
  return outline
}

function addBlock(outline: Outline, node: RootContent): void {
  const span = spanOf(node)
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
    const items = node.children.map(spanOf).map((item) => ({ ...item, n: Number.parseInt(lineAt(item.start), 10) }))
    outline.orderedLists.push({ ...span, items })
  } else if (node.type === 'list') for (const item of node.children) outline.proseLines.push(spanOf(item).start)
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
  const line = markdown.slice(0, 400).trim()
  return oneLine(/[*_`[\\&]/.test(line) ? textOf(inlines.parse(line)) : line)
}
