/** A whole sentence of a step, however it is wrapped. */
export interface Sentence {
  /** With the list or the quotation that it introduces. */
  text: string
  /** The sentence alone. */
  own: string
  /** From the sentence to the end of its paragraph. */
  rest: string
  /** The index of its paragraph's first and last line. */
  at: number
  end: number
  /** The heading or the list item that it stands under, and the sentence before it. */
  over: string
  before: string
}

export const ITEM = /^\s*(?:[-*+]|\d{1,2}[.)]|[a-d][.)])\s+(.*)/i
const STARTS_BLOCK = /^\s*(?:#|[-*+] |\d+[.)] |\||<|\*\*|$)/
const SENTENCE =
  /(?:"[^"]{0,400}"(?<![.!]")|“[^”]{0,400}”(?<![.!]”)|\b(?:e\.g|i\.e|etc|vs)\.|[^.。!]|[.!](?!["”]?(?:\s|$)))*(?:[.。!]["”]?|$)/g

const indentOf = (line = ''): number => line.length - line.trimStart().length
const bare = (line: string): string =>
  line
    .slice(0, 1000)
    .replace(/[*_]{2}/g, '')
    .replace(/^\s*(?:(?:#+|[-*+>]|\d+[.)]|\[[ x]\])\s+)*/i, '')

/** The sentences of those paragraphs for which `matters` is true. */
export function sentencesOf(lines: string[], matters: (paragraph: string) => boolean): Sentence[] {
  const sentences: Sentence[] = []
  const open: { text: string; indent: number }[] = []
  for (let at = 0, end = 0; at < lines.length; at = ++end) {
    const first = lines[at] ?? ''
    if (!first.trim()) continue
    const isHeading = /^\s*(?:#|\*\*[^*]+\*\*:?\s*$)/.test(first)
    while (
      !isHeading &&
      end - at < 8 &&
      !STARTS_BLOCK.test(lines[end + 1] ?? '') &&
      /^\s*>/.test(first) === /^\s*>/.test(lines[end + 1] ?? '')
    )
      end++
    const paragraph = lines
      .slice(at, end + 1)
      .map(bare)
      .join(' ')
    const indent = isHeading ? -2 : ITEM.test(first) ? indentOf(first) : indentOf(first) - 1
    while ((open.at(-1)?.indent ?? -3) >= indent) open.pop()
    const over = open.map(({ text }) => text).join('\n')
    if (at > 0 && (isHeading || /[:：]\s*$/.test(paragraph))) open.push({ text: paragraph, indent })
    if (!matters(paragraph)) continue
    const split = (paragraph.match(SENTENCE) ?? []).map((sentence) => sentence.trim()).filter(Boolean)
    split.forEach((own, i) => {
      const introduces = i === split.length - 1 && /[:：]\s*$/.test(own)
      const introduced = introduces ? introducedAt(lines, end + 1, ITEM.test(first) ? indent : -1) : []
      sentences.push({
        text: [own, introduced.join('; ')].join(' ').trim(),
        own,
        rest: split.slice(i).join(' '),
        at,
        end,
        over,
        before: split[i - 1] ?? '',
      })
    })
  }
  return sentences
}

/** The list items or quoted lines that start here, and are further in than `indent`. */
function introducedAt(lines: string[], from: number, indent: number): string[] {
  const below = lines.slice(from, from + 14)
  const start = below.findIndex((line) => line.trim())
  if (start < 0) return []
  const isPart = (line: string) => (ITEM.test(line) && indentOf(line) > indent) || /^\s*[>"“]/.test(line)
  const length = below
    .slice(start)
    .findIndex((line, i) => !isPart(line) && !(i > 0 && /^\s{2,}\S/.test(line) && !ITEM.test(line)))
  const introduced = below.slice(start, length < 0 ? undefined : start + length)
  return introduced.map(bare).filter(Boolean)
}
