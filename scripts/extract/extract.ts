import { slug } from 'github-slugger'
import { MAX_STEPS, stepLimit } from '../core/run/run.ts'
import type { Skill, SkillStep } from '../core/run/skill.ts'
import { readable } from '../text/encoding.ts'
import { clip, oneLine, printable } from '../text/plain.ts'
import type { FoundStep } from './candidate.ts'
import { frontMatter } from './front-matter.ts'
import { gatesIn } from './gates.ts'
import { invokedIn, isMandatory } from './marks.ts'
import { blanked, plainText } from './outline.ts'
import { findProcedure } from './procedure.ts'

export type Extracted = Omit<Skill, 'path' | 'folder'>

/** The steps of a skill file, from its structure alone. Nothing in the file is run. */
export function extract(bytes: Uint8Array, fallbackName: string): Extracted {
  const lines = readable(bytes).split('\n')
  const front = frontMatter(lines)
  const body = withoutComments(lines.map(asTyped)).fill('', 0, front.length)
  const { outline, procedure } = findProcedure(body)
  const found = procedure?.steps ?? []
  if (found.length > MAX_STEPS) throw new Error(`it has ${found.length} steps, over ${stepLimit()}`)

  const skill = oneLine(front.name ?? fallbackName)
  if (!procedure || found.length < 2) {
    const reason = found.length
      ? 'it has only one step'
      : 'it has no procedure: no step headings, step tags or list of steps'
    return { skill, strategy: 'none', steps: [], reason, shared: '' }
  }
  const prose = blanked(body, outline.fences, '')
  const slugs = new Map<string, number>()
  const steps = found.map((step) => stepOf(step, lines, prose, slugs))
  const shared = blanked(lines, found, undefined)
    .slice(front.length)
    .filter((line) => line !== undefined)
  return { skill, strategy: procedure.strategy, steps, shared: shared.join('\n').trim() }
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
  { n, title: markdown, start, end }: FoundStep,
  lines: string[],
  prose: string[],
  slugs: Map<string, number>,
): SkillStep {
  let last = end
  while (last > start && /^\s*(?:---+)?\s*$/.test(lines[last] ?? '')) last--
  const title = clip(plainText(markdown).replace(/^[*_]+|[*_:：.\s]+$/g, ''), 200) || `Step ${n}`
  const kebab = slug(title.replace(/[_/.]/g, ' ')).replace(/-+/g, '-').slice(0, 60).replace(/^-|-$/g, '')
  const stem = [`step-${n.toLowerCase().replace(/[^\w.-]/g, '')}`, kebab].filter(Boolean).join('-')
  const copy = (slugs.get(stem) ?? 0) + 1
  slugs.set(stem, copy)
  const own = prose.slice(start, last + 1)
  const words = own.map((line) => line.slice(0, 2000)).join('\n')
  return {
    n: oneLine(n),
    title,
    slug: copy > 1 ? `${stem}-${copy}` : stem,
    lines: [start + 1, last + 1],
    mandatory: isMandatory(title, words),
    gates: gatesIn(own, start + 1),
    invokes: invokedIn(words),
    text: lines.slice(start, last + 1).join('\n'),
  }
}
