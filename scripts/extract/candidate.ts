import type { Span } from './outline.ts'
import { PROCEDURE, REFERENCE } from './vocabulary.ts'

type Strategy =
  | 'step-headings'
  | 'step-tags'
  | 'bold-steps'
  | 'numbered-headings'
  | 'ordered-list'
  | 'order-headings'
  | 'task-headings'
  | 'task-tags'
  | 'checklist'

/** A step as found: its title is still Markdown. */
export type FoundStep = Span & { n: string; title: string; steps?: FoundStep[] }

/** One strategy's guess at the steps of a document. The highest score wins. */
export interface Candidate {
  strategy: Strategy
  steps: FoundStep[]
  score: number
}

/** The score of a list of orders that is too minor to be the procedure. It can still be reported as left out. */
export const MINOR_LIST = 1

/** What a heading or a lead-in says of what follows. "Example workflow" is an example; "Error handling process" a process. */
export function announces(text: string | undefined): 'procedure' | 'reference' | undefined {
  const [procedure, reference] = [PROCEDURE, REFERENCE].map((words) => words.exec(text ?? ''))
  if (!reference) return procedure ? 'procedure' : undefined
  const isProcedureLast = procedure && procedure.index > reference.index + reference[0].length
  return isProcedureLast && !/example|sample/i.test(reference[0]) ? 'procedure' : 'reference'
}

/** Cuts a list into runs whose numbers do not go down. 2.10 may follow 2.9, though its rank is lower. */
export function ascendingRuns<T extends { rank: number }>(items: T[]): T[][] {
  const runs: T[][] = []
  for (const item of items) {
    const last = runs.at(-1)?.at(-1)
    const goesOn =
      last && (item.rank >= last.rank || (item.rank > 1 && Math.trunc(item.rank) === Math.trunc(last.rank)))
    if (goesOn) runs.at(-1)?.push(item)
    else runs.push([item])
  }
  return runs
}

/** Ends each step where the next begins, if that is sooner. */
export const withoutOverlap = (steps: FoundStep[]): FoundStep[] =>
  steps.map((step, i) => ({ ...step, end: Math.min(step.end, (steps[i + 1]?.start ?? Number.POSITIVE_INFINITY) - 1) }))
