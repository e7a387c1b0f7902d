import { slug } from 'github-slugger'
import type { Gate } from '../core/run/gate.ts'
import { MAX_STEPS, stepLimit } from '../core/run/run.ts'
import type { Skill, SkillStep } from '../core/run/skill.ts'
import { readable } from '../text/encoding.ts'
import { clip, oneLine, printable, quoted } from '../text/plain.ts'
import type { FoundStep } from './candidate.ts'
import { boxAt } from './from-tasks.ts'
import type { FrontMatter } from './front-matter.ts'
import { frontMatter } from './front-matter.ts'
import { gatesIn } from './gates.ts'
import { labelOf } from './labels.ts'
import { invokedIn, isMandatory } from './marks.ts'
import { blanked, outlineOf, plainText } from './outline.ts'
import type { Hints } from './procedure.ts'
import { findProcedure, sizeOf } from './procedure.ts'

export type Extracted = Omit<Skill, 'path' | 'folder'>

/** The steps of one file, from its structure alone. Nothing in the file is run. */
export function extract(bytes: Uint8Array, fallbackName: string, reading: Hints = {}): Extracted {
  const { lines, front, body } = partsOf(bytes)
  const isPlan = reading.isPlan || /^(?:tasks?|todo|plan)$|[-_]plan$/i.test(fallbackName.replace(/\.md$/, ''))
  const { outline, procedure, workflows, strays, others } = findProcedure(body, {
    ...reading,
    isPlan: reading.isPlan || (isPlan && !front.length),
  })
  const found = procedure?.steps ?? []
  if (sizeOf(found) > MAX_STEPS) throw new Error(`it has ${sizeOf(found)} steps, over ${stepLimit()}`)

  const skill = oneLine(front.name ?? fallbackName)
  if (!procedure || sizeOf(found) < 2) {
    const reason = found.length
      ? 'it has only one step'
      : 'it has no procedure: no step headings, step tags or list of steps'
    return { skill, strategy: 'none', steps: [], reason, shared: '', arguments: front.arguments }
  }
  const prose = blanked(body, outline.fences, '')
  const slugs = new Map<string, number>()
  const everywhere = gatesIn(blanked(prose, [...found, ...others], ''), 1).filter(({ text }) => EVERY_STEP.test(text))
  const steps = found.map((step) => stepOf(step, lines, prose, slugs, everywhere))
  const shared = blanked(lines, [...found, ...others], undefined)
    .slice(front.length)
    .filter((line) => line !== undefined)
  const gaps = [...new Map(strays.map((span) => [span.start, span])).values()].map(
    ({ start, end }) =>
      `Lines ${start + 1}-${end + 1} look like steps, and are in none: ${quoted(plainText(lines[start]?.replace(/^[\s#*+-]+/, '') ?? ''))}`,
  )
  return {
    skill,
    strategy: procedure.strategy,
    steps,
    shared: shared.join('\n').trim(),
    arguments: front.arguments,
    ...(gaps.length > 0 && { gaps }),
    ...(workflows.length > 0 && { workflows }),
  }
}

const EVERY_STEP = /\b(?:after|before|between|at|for) (?:each|every) (?:step|phase|stage)\b|between (?:steps|phases)/i

function partsOf(bytes: Uint8Array): { lines: string[]; front: FrontMatter; body: string[] } {
  const lines = readable(bytes).split('\n')
  const front = frontMatter(lines)
  return { lines, front, body: withoutComments(lines.map(asTyped)).fill('', 0, front.length) }
}

/** A file that is one step, such as `steps/step-01-collect.md`. */
export function wholeFileStep(bytes: Uint8Array, fallbackName: string): SkillStep {
  const { lines, front, body } = partsOf(bytes)
  const { headings, fences } = outlineOf(body)
  const heading = headings[0]?.text ?? fallbackName
  const found = {
    n: '1',
    title: labelOf(heading)?.rest || heading,
    start: headings[0]?.start ?? front.length,
    end: lines.length - 1,
  }
  return { ...stepOf(found, lines, blanked(body, fences, ''), new Map(), []), text: lines.join('\n').trim() }
}

export function slugOf(n: string, title: string): string {
  const kebab = slug(title.replace(/[_/.]/g, ' ')).replace(/-+/g, '-').slice(0, 60).replace(/^-|-$/g, '')
  return [
    `step-${n
      .toLowerCase()
      .replace('–', '-')
      .replace(/[^\w.-]/g, '')}`,
    kebab,
  ]
    .filter(Boolean)
    .join('-')
}

/** Pasted text brings no-break spaces and colour codes, either of which would hide a heading. */
const asTyped = (line: string): string =>
  printable(line)
    .replace(/[\u00a0\u202f\u3000]/g, ' ')
    .replace(/[\u200b\ufeff]/g, '')

/** A step that is commented out is no step. */
function withoutComments(lines: string[]): string[] {
  const kept = [...lines]
  let start: number | undefined
  lines.forEach((line, at) => {
    if (line.startsWith('<!--')) start ??= at
    if (start === undefined || !line.includes('-->')) return
    kept.fill('', start, at + 1)
    start = undefined
  })
  return kept
}

function stepOf(
  { n, title: markdown, start, end, steps }: FoundStep,
  lines: string[],
  prose: string[],
  slugs: Map<string, number>,
  everywhere: Gate[],
): SkillStep {
  let last = end
  while (last > start && /^\s*(?:---+)?\s*$/.test(lines[last] ?? '')) last--
  const title = clip(plainText(markdown).replace(/^[*_]+|[*_:：.\s]+$/g, ''), 200) || `Step ${n}`
  const stem = slugOf(n, title)
  const copy = (slugs.get(stem) ?? 0) + 1
  slugs.set(stem, copy)
  const ownEnd = steps?.[0]?.start ?? last + 1
  const own = prose.slice(start, ownEnd)
  const words = own.map((line) => line.slice(0, 2000)).join('\n')
  return {
    n: oneLine(n),
    title,
    slug: copy > 1 ? `${stem}-${copy}` : stem,
    lines: [start + 1, last + 1],
    mandatory: isMandatory(title, words),
    gates: [...gatesIn(own, start + 1), ...(steps ? [] : everywhere)],
    invokes: invokedIn(words),
    text: lines.slice(start, ownEnd).join('\n'),
    box: boxAt(lines, start),
    steps: steps?.map((step) => stepOf(step, lines, prose, slugs, everywhere)),
  }
}
