import type { Candidate, FoundStep } from './candidate.ts'
import { blanked, type Outline } from './outline.ts'

const OPEN = /^\s*<(step|phase)(?:[_-]?(\d[\da-z.]*))?(\s[^>]*)?>(.*)/i
const CLOSE = /<\/(step|phase)(?:[_-]?\d[\da-z.]*)?>/i

const attribute = (attributes: string, names: string): string | undefined =>
  new RegExp(`\\b(?:${names})\\s*=\\s*(?:"([^"]*)"|'([^']*)')`, 'i').exec(attributes)?.slice(1).find(Boolean)

/** The outermost `<step>` or `<phase>` tags. One that is never closed ends where the next opens. */
export function fromTags({ lines, fences }: Outline): Candidate[] {
  const prose = blanked(lines, fences, '')
  const steps: FoundStep[] = []
  let outermost: string | undefined
  let open: FoundStep | undefined
  prose.forEach((line, at) => {
    const [, tag, number, attributes = '', after = ''] = OPEN.exec(line.slice(0, 600)) ?? []
    outermost ??= tag?.toLowerCase()
    if (tag && tag.toLowerCase() === outermost) {
      if (open) open.end = at - 1
      const firstWords = [after, ...prose.slice(at + 1, at + 4)]
        .map((text) => text.slice(0, 300).replace(/<[^>]*>|^[\s#]+/g, ''))
        .find(Boolean)
      const n =
        number ??
        attribute(attributes, 'n|number|num|order') ??
        attribute(attributes, 'id')?.match(/^\d\w*$/)?.[0] ??
        String(steps.length + 1)
      const title = attribute(attributes, 'name|title|goal') ?? firstWords ?? `Step ${n}`
      open = { n, title, start: at, end: lines.length - 1 }
      steps.push(open)
    }
    if (open && CLOSE.exec(line)?.[1]?.toLowerCase() === outermost) {
      open.end = at
      open = undefined
    }
  })
  return [{ strategy: 'step-tags', score: 110, steps }]
}
