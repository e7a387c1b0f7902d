import type { Candidate, FoundStep } from './candidate.ts'
import type { Outline } from './outline.ts'

const OPEN = /^\s*<(step|phase)(?:[_-]?(\d[\da-z.]*))?(\s[^>]*)?>(.*)/i
const CLOSE = /<\/(step|phase)(?:[_-]?\d[\da-z.]*)?>/i

const attribute = (attributes: string, names: string): string | undefined =>
  new RegExp(`\\b(?:${names})\\s*=\\s*(?:"([^"]*)"|'([^']*)')`, 'i').exec(attributes)?.slice(1).find(Boolean)

/** The `<task type="…">` elements of a plan. The title is the `<name>` child, the `name` attribute, or else the first line. */
export function fromTaskTags({ prose }: Outline, isPlan: boolean): Candidate[] {
  const starts = prose.flatMap((line, at) => (/^\s*<task\s[^>]*\b(?:type|id|name)=/.test(line.slice(0, 600)) ? at : []))
  const steps = starts.map((start, i): FoundStep => {
    const own = prose.slice(start, starts[i + 1])
    const closing = own.findIndex((line) => line.includes('</task>'))
    const text = own.slice(0, 40).join('\n').slice(0, 4000)
    const name =
      /<name>([^<]+)/.exec(text)?.[1] ?? attribute(own[0] ?? '', 'name') ?? text.replace(/<[^>]*>/g, '').trim()
    const [title = ''] = name
      .trim()
      .replace(/^task [\w.]+: */i, '')
      .split('\n')
    return { n: String(i + 1), title, start, end: start + (closing < 0 ? own.length - 1 : closing) }
  })
  return [{ strategy: 'task-tags', score: isPlan ? 125 : 108, steps }]
}

/** The outermost `<step>` or `<phase>` tags. One that is never closed ends where the next opens. */
export function fromTags({ prose }: Outline): Candidate[] {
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
      open = { n, title, start: at, end: prose.length - 1 }
      steps.push(open)
    }
    if (open && CLOSE.exec(line)?.[1]?.toLowerCase() === outermost) {
      open.end = at
      open = undefined
    }
  })
  return [{ strategy: 'step-tags', score: 110, steps }]
}
