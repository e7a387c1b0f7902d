import { type Candidate, type FoundStep, MINOR_LIST } from './candidate.ts'
import { fromHeadings, fromOrderHeadings } from './from-headings.ts'
import { fromLists } from './from-lists.ts'
import { fromParagraphs } from './from-paragraphs.ts'
import { fromTags, fromTaskTags } from './from-tags.ts'
import { fromTasks } from './from-tasks.ts'
import { labelOf } from './labels.ts'
import { blanked, headingsOver, type Outline, outlineOf, plainText, type Span } from './outline.ts'

const MAX_REPAIRS = 3

/** In a plan, the section of changes has the steps, and the one on how to test them does not. */
const CHANGES = /^\W*(?:(?:the|proposed|planned|code|required) )?(?:changes|plan|files to (?:change|modify))\W*$/i
const VERIFIES =
  /^\W*(?:verif(?:y|ication)|validation|test(?:s|ing)?|how to (?:test|verify))(?: (?:plan|steps|strategy|checklist))?\W*$/i

export interface Hints {
  /** The file is known to be a plan. */
  isPlan?: boolean
  /** Which of several workflows is wanted, from 1. */
  workflow?: number
}

interface Procedure {
  outline: Outline
  procedure?: Candidate
  workflows: string[]
  /** Lines that look like steps, but are in none of the chosen ones. */
  strays: Span[]
  /** The lines of the workflows that were not picked. */
  otherWorkflows: Span[]
}

/** Finds the procedure of a document, if it has one, and accounts for whatever else looks like one. */
export function findProcedure(lines: string[], { isPlan = false, workflow }: Hints = {}): Procedure {
  let outline = outlineOf(lines)
  for (let repairs = 0; repairs < MAX_REPAIRS; repairs++) {
    const broken = brokenFence(outline)
    if (!broken) break
    outline = outlineOf(outline.lines.with(broken.start, ''))
  }
  if (isPlan)
    outline = {
      ...outline,
      headings: outline.headings.map((each) => (CHANGES.test(each.text) ? { ...each, text: 'Steps' } : each)),
    }
  const candidates = [
    ...fromTasks(outline, isPlan),
    ...fromTaskTags(outline, isPlan),
    ...[fromTags, fromHeadings, fromParagraphs, fromLists, fromOrderHeadings].flatMap((strategy) => strategy(outline)),
  ].filter(({ steps }) => steps.length > 0)
  // More steps break a tie, and a single step loses to any candidate with several.
  const worth = (each: Candidate) =>
    sizeOf(each.steps) > 1 ? each.score + Math.min(each.steps.length, 50) / 100 : each.score / 1000
  const sections = outline.headings.filter(({ depth }) => depth === 2)
  const onlyVerifies = ({ steps }: Candidate): boolean =>
    isPlan &&
    sections
      .slice(1)
      .some(
        ({ text, start, end }) => VERIFIES.test(text) && steps.every((step) => step.start > start && step.start <= end),
      )
  const rivals = candidates.filter((each) => each.score !== MINOR_LIST && !onlyVerifies(each))
  const [best] = rivals.toSorted((a, b) => worth(b) - worth(a))
  const workflows = best ? workflowsLike(outline, best, rivals) : []
  const procedure = (workflow && workflows[workflow - 1]?.candidate) || best
  if (procedure && sizeOf(procedure.steps) > 1 && !workflows.length)
    procedure.steps = withBeforeAndAfter(outline, procedure.steps)
  const otherWorkflows = workflow
    ? workflows.filter(({ candidate }) => candidate !== procedure).map(({ section }) => section)
    : []

  const taken = blanked(lines, [...(procedure?.steps ?? []), ...otherWorkflows], undefined)
  // A list that only gives the titles of the steps is their table of contents.
  const isOverview = ({ steps, strategy }: Candidate) =>
    strategy !== procedure?.strategy &&
    steps.length === procedure?.steps.length &&
    steps.every(({ start, end }) => end - start < 2 && end < (procedure.steps[0]?.start ?? 0))
  // Before the first step, a minor list is work that the run would skip. After it, it is usually for a special case.
  const leadsIn = ({ steps }: Candidate) => (steps[0]?.start ?? 0) < (procedure?.steps[0]?.start ?? 0)
  const strays = candidates
    .filter((each) => each !== procedure && each.strategy !== 'order-headings' && !isOverview(each))
    .filter((each) => each.score !== MINOR_LIST || leadsIn(each))
    .filter((each) => each.steps.length > 1 || each.score > 90)
    .flatMap(({ steps }) => {
      const outside = steps.filter(({ start }) => taken[start] !== undefined)
      return outside[0] ? { start: outside[0].start, end: outside.at(-1)?.end ?? 0 } : []
    })
  return { outline, procedure, workflows: workflows.map(({ title }) => title), strays, otherWorkflows }
}

const BEFORE = /^\W*before (?:you )?(?:start|begin)(?:n?ing)?\W*$/i
const AFTER = /^\W*after (?:you(?:['’]re| are)? )?(?:finish(?:ing|ed)?|done|completion|completing)\W*$/i

/** The steps, with a "Before you start" and an "After you finish" section added as steps. */
function withBeforeAndAfter(outline: Outline, steps: FoundStep[]): FoundStep[] {
  const [first, last] = [steps[0], steps.at(-1)]
  if (!first || !last) return steps
  const sections = outline.headings.map(({ text, start, end }) => ({ title: text, start, end }))
  const before = sections.find(({ title, end }) => BEFORE.test(title) && end < first.start && first.n !== '0')
  const after = sections.find(({ title, start }) => AFTER.test(title) && start > last.end)
  const next = /^\d+$/.test(last.n) ? String(Number(last.n) + 1) : `${last.n}+1`
  return [...(before ? [{ ...before, n: '0' }] : []), ...steps, ...(after ? [{ ...after, n: next }] : [])]
}

/** The number of steps, where one with parts counts as the number of its parts. */
export const sizeOf = (steps: { steps?: unknown[] }[]): number =>
  steps.reduce((sum, step) => sum + (step.steps?.length ?? 1), 0)

/** A file's alternative workflows: candidates of the same strategy as `best`, each numbered from the start, under headings of one depth. */
function workflowsLike(
  outline: Outline,
  best: Candidate,
  all: Candidate[],
): { title: string; candidate: Candidate; section: Span }[] {
  const headed = all.flatMap((candidate) => {
    const [first] = candidate.steps
    if (!first || candidate.strategy !== best.strategy || candidate.steps.length < 2 || Number.parseFloat(first.n) > 1)
      return []
    const own = outline.headings.find(({ start }) => start === first.start)
    const over = headingsOver(outline, first.start, own?.depth).find(
      ({ text }) => !/^\W*(?:steps|process|procedure|instructions)\W*$/i.test(text),
    )
    return over && over.depth > 1 ? { candidate, over } : []
  })
  const depth = headed.find(({ candidate }) => candidate === best)?.over.depth
  const isNamed = (text: string) =>
    best.strategy !== 'ordered-list' || /work ?flow|\b(?:flow|mode|scenario|option|path|case)\b/i.test(text)
  const found = headed.filter(
    ({ over }, i) =>
      over.depth === depth && isNamed(over.text) && headed.findIndex((other) => other.over === over) === i,
  )
  if (found.length < 2 || !found.some(({ candidate }) => candidate === best)) return []
  return found.map(({ candidate, over }) => ({ title: plainText(over.text), candidate, section: over }))
}

const fenceOf = (line = ''): string => /`{3,}|~{3,}/.exec(line)?.[0] ?? ''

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
      runsToEnd || inside.some((line) => fenceOf(line) === fenceOf(lines[start]) && /^\s*[`~]+\w/.test(line))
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
