import { announces, type Candidate, type FoundStep, MINOR_LIST, withoutOverlap } from './candidate.ts'
import { labelOf } from './labels.ts'
import { headingsOver, type ListItem, type Outline } from './outline.ts'
import { EXAMPLE, isOrder, OFFERS } from './vocabulary.ts'

/** Ordered lists that a heading or a lead-in calls the procedure, or that are plainly the whole skill. */
export function fromLists(outline: Outline): Candidate[] {
  return joined(outline).flatMap((items) => {
    const isDistinct = new Set(items.map(({ n }) => n)).size === items.length
    const steps = items.map(
      ({ n, start, end }, i): FoundStep => ({
        n: String(isDistinct ? n : i + 1),
        title: titleOf(outline.lines.slice(start, end + 1)),
        start,
        end: i < items.length - 1 ? outline.lines.length : end,
      }),
    )
    const score = scoreOf(outline, steps)
    return score ? { strategy: 'ordered-list', score, steps: withoutOverlap(steps) } : []
  })
}

/** A table or a fence that is not indented cuts a list in two. This joins the parts whose numbers go on. */
function joined({ orderedLists }: Outline): ListItem[][] {
  const lists: ListItem[][] = []
  for (const items of orderedLists) {
    const before = lists.at(-1)
    if (before && items[0]?.n === (before.at(-1)?.n ?? 0) + 1 && items[0].n > 1)
      for (const item of items) before.push(item)
    else lists.push([...items])
  }
  return lists
}

/** The title in a list item's lines: its opening bold words if they stand alone, or else its first sentence. */
export function titleOf(lines: string[]): string {
  const more = lines.slice(1, 4)
  const wrapped = more.findIndex((line) => !/^\s*[\p{L}`(]/u.test(line) || /^\s*```/.test(line))
  const first = (lines[0] ?? '').slice(0, 400).replace(/^\s*(?:\d+[.)]|[-*+] )\s*(?:\[[ x]\] +)?/i, '')
  const lead = /^(\*\*|__)(.+?)(?:[.:：。]\1|\1(?=\s*(?:[:：.。(–—-]|$)))/.exec(first)?.[2]
  const text = [
    first,
    ...more.slice(0, wrapped < 0 ? undefined : wrapped).map((line) => line.slice(0, 200).trim()),
  ].join(' ')
  const title = lead ?? text.split(/(?<!\be\.g|\bi\.e|\betc|\bvs)[.:!](?:\s|$)|[。：]| [–—] /)[0] ?? text
  const label = labelOf(title)
  return label?.word && label.rest ? label.rest : title
}

function scoreOf(outline: Outline, steps: FoundStep[]): number {
  const start = steps[0]?.start ?? 0
  const sections = headingsOver(outline, start).filter(({ depth }) => depth > 1)
  const above = outline.lines.slice(Math.max(0, start - 3), start).findLast((line) => line.trim()) ?? ''
  const [heading, outer] = sections.map(({ text }) => announces(text))
  const hasLeadIn = !above.startsWith('#') && /[:：>*]\s*$|\bsteps\b|in order/i.test(above)
  const leadIn = hasLeadIn ? announces(above.slice(-120)) : undefined
  const orders = steps.filter(({ title }) => isOrder(title)).length / steps.length
  // Favour a list with more orders, more items and fewer headings above it.
  const weight = 5 * orders + Math.min(4, steps.length / 2) - sections.length

  if (sections.some(({ text }) => EXAMPLE.test(text)) || (steps[0] && Number(steps[0].n) > 1)) return 0
  const end = steps.at(-1)?.end ?? 0
  const below = outline.lines.slice(end + 1, end + 3).find((line) => line.trim()) ?? ''
  const isChoice =
    (OFFERS.test(above) && /[:：?]\W*$/.test(above) && !/\bsteps\b/i.test(above)) ||
    (OFFERS.test(below) && below.includes('?'))
  const isEitherOr = steps.length < 4 && /(?:,|\s)or\W*$/i.test(outline.lines[steps.at(-2)?.start ?? 0] ?? '')
  if (outer === 'reference' || isChoice || isEitherOr) return 0
  if (heading === 'procedure') return (leadIn === 'reference' ? 30 : 50) + weight
  if (heading === 'reference') return 0
  if (leadIn === 'procedure') return 45 + weight
  if (leadIn === 'reference' && orders < 0.8) return 0
  const share = (end - start + 1) / (outline.lines.length - outline.lines.findIndex((line) => line.trim()))
  if (!sections.length) return orders >= 0.5 || share > 0.4 ? 35 + weight : 0
  if ((outer === 'procedure' && orders >= 0.5) || (orders >= 0.6 && share > 0.15)) return 25 + weight
  return orders >= 0.8 ? MINOR_LIST : 0
}
