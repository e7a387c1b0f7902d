import type { Candidate } from './candidate.ts'
import { fromHeadings } from './from-headings.ts'
import { fromLists } from './from-lists.ts'
import { fromParagraphs } from './from-paragraphs.ts'
import { fromTags } from './from-tags.ts'
import { labelOf } from './labels.ts'
import { type Outline, outlineOf, type Span } from './outline.ts'

const MAX_REPAIRS = 3

/** Finds the one procedure of a document, if it has one. */
export function findProcedure(lines: string[]): { outline: Outline; procedure?: Candidate } {
  let outline = outlineOf(lines)
  for (let repairs = 0; repairs < MAX_REPAIRS; repairs++) {
    const broken = brokenFence(outline)
    if (!broken) break
    outline = outlineOf(outline.lines.with(broken.start, ''))
  }
  const candidates = [fromTags, fromHeadings, fromParagraphs, fromLists].flatMap((strategy) => strategy(outline))
  const worth = ({ score, steps }: Candidate) =>
    steps.length > 1 ? score + Math.min(steps.length, 50) / 100 : score / 1000
  const [procedure] = candidates.filter(({ steps }) => steps.length > 0).sort((a, b) => worth(b) - worth(a))
  return { outline, procedure }
}

const markOf = (line = ''): string => /`{3,}|~{3,}/.exec(line)?.[0] ?? ''

/**
 * A fence that its author forgot to close. Either it runs to the end, or it runs to some later
 * fence and swallows the very step that should come next.
 */
function brokenFence({ lines, fences, headings }: Outline): Span | undefined {
  const isUnclosed = ({ start, end }: Span) => end === start || !/^[\s>]*(?:`{3,}|~{3,})\s*$/.test(lines[end] ?? '')
  const last = fences.at(-1)
  const runsToEnd =
    last && isUnclosed(last) && lines.slice(last.end + 1).every((line) => !line.trim()) ? last : undefined
  const labelled = headings.flatMap(({ text, depth, start }) => {
    const label = labelOf(text)
    return label ? { ...label, depth, start } : []
  })
  const taken = new Set(labelled.map(({ depth, rank }) => `${depth} ${rank}`))

  const swallows = ({ start, end }: Span): boolean => {
    const inside = lines.slice(start + 1, end)
    const isSuspect =
      runsToEnd || inside.some((line) => markOf(line) === markOf(lines[start]) && /^\s*[`~]+\w/.test(line))
    const before = isSuspect ? labelled.findLast((heading) => heading.start < start) : undefined
    if (!before || taken.has(`${before.depth} ${before.rank + 1}`)) return false
    return inside.some(
      (line) =>
        line.startsWith(`${'#'.repeat(before.depth)} `) &&
        labelOf(line.slice(before.depth, 300))?.rank === before.rank + 1,
    )
  }
  return fences.slice(0, 2000).find(swallows) ?? runsToEnd
}
