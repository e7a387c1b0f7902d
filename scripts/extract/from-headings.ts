import { announces, ascendingRuns, type Candidate, headingsOver, sectionEnd, withoutOverlap } from './candidate.ts'
import { type Label, labelOf } from './labels.ts'
import type { Heading, Outline } from './outline.ts'
import { EXAMPLE, isOrder } from './vocabulary.ts'

type Labelled = Heading & Label

/** "Step 1: …" headings, and "1. …" headings where they are things to do. */
export function fromHeadings(outline: Outline): Candidate[] {
  const groups = new Map<string, Labelled[]>()
  for (const heading of outline.headings) {
    const label = labelOf(heading.text)
    if (!label) continue
    const key = `${heading.depth} ${label.word}`
    if (!groups.has(key)) groups.set(key, [])
    groups.get(key)?.push({ ...heading, ...label })
  }
  return [...groups.values()].flatMap(ascendingRuns).flatMap((run) => {
    const [first] = run
    if (!first) return []
    const score = scoreOf(run, first, headingsOver(outline, first.start, first.depth))
    const steps = run.map(({ n, rest, text, start, depth }) => ({
      n,
      title: rest || text,
      start,
      end: sectionEnd(outline, start, depth),
    }))
    return score
      ? { strategy: first.word ? 'step-headings' : 'numbered-headings', score, steps: withoutOverlap(steps) }
      : []
  })
}

/** Shallower headings score higher, since the deeper ones are their parts. */
function scoreOf(run: Labelled[], first: Labelled, over: Heading[]): number {
  const sections = over.filter(({ depth }) => depth > 1)
  if (sections.some(({ text }) => EXAMPLE.test(text))) return 0
  if (first.word) return 100 - first.depth
  const parent = announces(sections[0]?.text)
  const orders = run.filter(({ rest }) => isOrder(rest)).length / run.length
  if (parent === 'procedure') return 75 - first.depth
  if (parent === 'reference' || first.rank > 1) return 0
  // Only a procedure counts from zero, or ends in a report.
  const isFramed = first.rank === 0 || /^\W*(?:report|summary|wrap|output|final)/i.test(run.at(-1)?.rest ?? '')
  return orders >= 0.5 || (isFramed && orders > 0) ? 65 - first.depth : 0
}
