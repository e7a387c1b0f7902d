import { announces, ascendingRuns, type Candidate, withoutOverlap } from './candidate.ts'
import { type Label, labelOf } from './labels.ts'
import { type Heading, headingsOver, type Outline } from './outline.ts'
import { EXAMPLE, isNounLike, isOrder } from './vocabulary.ts'

type Labelled = Heading & Label

/** "Step 1: …" headings, and "1. …" headings where they are things to do. */
export function fromHeadings(outline: Outline): Candidate[] {
  const groups = new Map<string, Labelled[]>()
  for (const heading of outline.headings) {
    const label = labelOf(heading.text)
    if (!label) continue
    // "## Phase 0" and then "### Phase 1" are one sequence, however their levels differ.
    const key = `${heading.depth} ${label.word}`
    const last = [...groups.values()].findLast((group) => group.at(-1)?.word === label.word)
    const goesOn = label.word && last?.at(-1)?.rank === label.rank - 1
    const group = groups.get(key) ?? (goesOn ? last : [])
    group.push({ ...heading, ...label })
    groups.set(key, group)
  }
  return [...new Set(groups.values())].flatMap(ascendingRuns).flatMap((run) => {
    const [first] = run
    if (!first) return []
    const score = scoreOf(run, first, headingsOver(outline, first.start, first.depth))
    const steps = run.map(({ n, rest, text, start, end }) => ({ n, title: rest || text, start, end }))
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
  const looksLikeProcedure =
    first.rank === 0 || /^\W*(?:report|summary|wrap|output|final)/i.test(run.at(-1)?.rest ?? '')
  if (orders >= 0.5 || (looksLikeProcedure && orders > 0)) return 65 - first.depth
  // `isOrder` does not know every verb, so top-level titles also count if none of them looks like a noun.
  return !sections.length && !run.some(({ rest }) => isNounLike(rest)) ? 40 : 0
}

const WRAPS_UP = /^\W*(?:report|summar|wrap|finish|hand ?off|commit|push|verify|done|after|present|deliver|clean ?up)/i

/** Sections with no numbers. A manual's titles are orders too, so these count only if the last one wraps the work up. */
export function fromOrderHeadings(outline: Outline): Candidate[] {
  const sections = outline.headings.filter(({ depth }) => depth === 2)
  const first = sections.findIndex(({ text }) => isOrder(text) || /^\W*pre-?flight/i.test(text))
  const last = sections.findLastIndex(({ text }) => WRAPS_UP.test(text))
  const run = first < 0 ? [] : sections.slice(first, last + 1)
  const inner = run.slice(1, -1)
  if (!inner.length || inner.filter(({ text }) => isOrder(text) && !announces(text)).length < 0.7 * inner.length)
    return []
  const steps = run.map(({ text, start, end }, i) => ({ n: String(i + 1), title: text, start, end }))
  return [{ strategy: 'order-headings', score: 24, steps }]
}
