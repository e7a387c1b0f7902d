import { announces, ascendingRuns, type Candidate, withoutOverlap } from './candidate.ts'
import { labelOf } from './labels.ts'
import { headingsOver, type Outline, sectionEnd } from './outline.ts'
import { EXAMPLE, isOrder } from './vocabulary.ts'

/** Lines such as "**Step 1: Read the file**", "- Step 2: …" and "**3. Check**". */
export function fromParagraphs(outline: Outline): Candidate[] {
  const labelled = outline.paragraphLines.flatMap((start) => {
    const line = (outline.lines[start] ?? '')
      .slice(0, 400)
      .trim()
      .replace(/^[-*+] +(?:\[[ x]\] +)?/i, '')
    const bold = /^(\*\*|__)(.+?)\1(.*)/.exec(line)
    const label = labelOf(bold?.[2] ?? line)
    // In running text, "Step 2 is optional" only mentions a step.
    if (!label || (!bold && !(label.word && /[:：.–—-]\s*$/.test(line.slice(0, line.length - label.rest.length)))))
      return []
    const title = label.rest || bold?.[3]?.replace(/^[\s:：–—-]+/, '') || line
    const isBullet = /^\s*[-*+] +(?!\[)/.test(outline.lines[start] ?? '')
    return { ...label, start, title, isBold: bold !== null, isBullet }
  })
  // Keep "Step 4" apart from bare numbers: a "4a" between steps 4 and 5 is a part of step 4.
  const kinds = [labelled.filter(({ word }) => word), labelled.filter(({ word }) => !word)]
  return kinds.flatMap(ascendingRuns).flatMap((run) => {
    const [first] = run
    if (!first) return []
    const [parent] = headingsOver(outline, first.start)
    const isProcedure = announces(parent?.text) === 'procedure'
    const hasOrders =
      announces(parent?.text) !== 'reference' && run.filter(({ title }) => isOrder(title)).length * 2 >= run.length
    if ((parent && parent.depth > 1 && EXAMPLE.test(parent.text)) || !(first.word || isProcedure || hasOrders))
      return []
    // Bullets that start after step 1, or stand under a heading like "Reminders", only refer to steps.
    if (first.isBullet && (first.rank > 1 || (parent && parent.depth > 1 && announces(parent.text) === 'reference')))
      return []
    const depth = Math.max(2, parent?.depth ?? 2)
    const steps = run.map(({ n, title, start }) => ({ n, title, start, end: sectionEnd(outline, start, depth) }))
    const score = first.word ? (first.isBold ? 80 : 58) : isProcedure ? 62 : 50
    return { strategy: 'bold-steps', score, steps: withoutOverlap(steps) }
  })
}
