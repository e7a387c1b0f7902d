import { announces, ascendingRuns, type Candidate, headingsOver, sectionEnd, withoutOverlap } from './candidate.ts'
import { type Label, labelOf } from './labels.ts'
import type { Heading, Outline } from './outline.ts'
import { EXAMPLE, isNounLike, isOrder } from './vocabulary.ts'

type Labelled = Heading & Label

/** "Step 1: …" headings, and "1. …" headings where they are things to do. */
export function fromHeadings(outline: Outline): Candidate[] {
  const groups = new Map<string, Labelled[]>()
  for (const heading of outline.headings) {
    const label = labelOf(heading.text)
    if (!label) continue
    // "## Phase 0" and then "### Phase 1" are one sequence, however their levels differ.
    const last = [...groups].findLast(([, group]) => group.at(-1)?.word === label.word)
    const goesOn =
      label.word && last && !groups.has(`${heading.depth} ${label.word}`) && last[1].at(-1)?.rank === label.rank - 1
    const key = (goesOn && last[0]) || `${heading.depth} ${label.word}`
    if (goesOn) groups.set(`${heading.depth} ${label.word}`, last[1])
    if (!groups.has(key)) groups.set(key, [])
    groups.get(key)?.push({ ...heading, ...label })
  }
  return [...new Set(groups.values())].flatMap(ascendingRuns).flatMap((run) => {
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
  if (orders >= 0.5 || (isFramed && orders > 0)) return 65 - first.depth
  // The list of verbs cannot hold them all, so a whole file of titles that are not nouns counts too.
  return !sections.length && !run.some(({ rest }) => isNounLike(rest)) ? 40 : 0
}

const WRAPS_UP = /^\W*(?:report|summar|wrap|finish|hand ?off|commit|push|verify|done|after|present|deliver|clean ?up)/i

/** Sections with no numbers. A manual has orders for titles too, so these count only if they lead up to an end. */
export function fromOrderHeadings(outline: Outline): Candidate[] {
  const sections = outline.headings.filter(({ depth }) => depth === 2)
  const first = sections.findIndex(({ text }) => isOrder(text) || /^\W*pre-?flight/i.test(text))
  const last = sections.findLastIndex(({ text }) => WRAPS_UP.test(text))
  const run = first < 0 ? [] : sections.slice(first, last + 1)
  const inner = run.slice(1, -1)
  if (!inner.length || inner.filter(({ text }) => isOrder(text) && !announces(text)).length < 0.7 * inner.length)
    return []
  const steps = run.map(({ text, start }, i) => ({
    n: String(i + 1),
    title: text,
    start,
    end: sectionEnd(outline, start, 2),
  }))
  return [{ strategy: 'order-headings', score: 24, steps }]
}
