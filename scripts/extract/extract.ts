import { slug } from 'github-slugger'
import { readable } from '../text/encoding.ts'
import { clip, oneLine, printable, quoted } from '../text/plain.ts'
import type { FoundStep } from './candidate.ts'
import { boxAt } from './from-tasks.ts'
import { type FrontMatter, frontMatter } from './front-matter.ts'
import { checkpointsIn, gatesIn } from './gates.ts'
import { labelOf } from './labels.ts'
import { blanked, linesOutside, outlineOf, plainText } from './outline.ts'
import { findProcedure, type Hints, sizeOf } from './procedure.ts'
import { type Box, type Gate, MAX_STEPS, placesOf, type Skill, type SkillStep, stepLimit } from './skill.ts'

export type Extracted = Omit<Skill, 'path' | 'folder'>

/** The steps of one file, from its structure alone. Nothing in the file is run. */
export function extract(bytes: Uint8Array, fallbackName: string, hints: Hints = {}): Extracted {
  const { lines, front, body } = partsOf(bytes)
  const isNamedAsPlan = /^(?:tasks?|todo|plan)$|[-_]plan$/i.test(fallbackName.replace(/\.md$/, ''))
  const isPlan = hints.isPlan || (isNamedAsPlan && !front.length)
  const { outline, procedure, workflows, strays, otherWorkflows } = findProcedure(body, { ...hints, isPlan })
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
  const taken = [...found, ...otherWorkflows]
  const everyStepGates = gatesIn(blanked(prose, taken, ''), 1).filter(({ text }) => EVERY_STEP.test(text))
  const steps = found.map(stepMaker(lines, prose, everyStepGates))
  const gaps = [...new Map(strays.map((span) => [span.start, span])).values()].map(
    ({ start, end }) =>
      `Lines ${start + 1}-${end + 1} look like steps, and are in none: ${quoted(plainText(lines[start]?.replace(/^[\s#*+-]+/, '') ?? ''))}`,
  )
  return {
    skill,
    strategy: procedure.strategy,
    steps,
    shared: linesOutside(lines, taken, front.length).join('\n').trim(),
    arguments: front.arguments,
    ...(gaps.length > 0 && { gaps }),
    ...(workflows.length > 0 && { workflows }),
  }
}

const EVERY_STEP = /\b(?:after|before|between|at|for) (?:each|every) (?:step|phase|stage)\b|between (?:steps|phases)/i

/** `body` is `lines` with the front matter and comments blanked out, so the two have the same line numbers. */
function partsOf(bytes: Uint8Array): { lines: string[]; front: FrontMatter; body: string[] } {
  const lines = readable(bytes).split('\n')
  const front = frontMatter(lines)
  return { lines, front, body: withoutComments(lines.map(withoutInvisibles)).fill('', 0, front.length) }
}

/** A file that is one step, such as `steps/step-01-collect.md`. */
export function wholeFileStep(bytes: Uint8Array, fallbackName: string): SkillStep {
  const { lines, front, body } = partsOf(bytes)
  const { headings, prose } = outlineOf(body)
  const heading = headings[0]?.text ?? fallbackName
  const found = {
    n: '1',
    title: labelOf(heading)?.rest || heading,
    start: headings[0]?.start ?? front.length,
    end: lines.length - 1,
  }
  return { ...stepMaker(lines, prose)(found), text: lines.join('\n').trim() }
}

/** Returns a function that makes a step of any range of a file's lines. */
export function stepMakerFor(bytes: Uint8Array): (found: FoundStep) => SkillStep {
  const { lines, body } = partsOf(bytes)
  return stepMaker(lines, outlineOf(body).prose)
}

/** A file without its front matter, and every open box in it. */
export function wholeOf(bytes: Uint8Array): { text: string; openBoxes: Box[] } {
  const { lines, front, body } = partsOf(bytes)
  const { prose } = outlineOf(body)
  const openBoxes = placesOf(lines)
    .flatMap((place, at) => boxAt(prose, at, place) ?? [])
    .filter(({ isTicked }) => !isTicked)
  return { text: lines.slice(front.length).join('\n').trim(), openBoxes }
}

export function slugOf(n: string, title: string): string {
  const kebab = slug(title.replace(/[_/.]/g, ' ')).replace(/-+/g, '-').slice(0, 60).replace(/^-|-$/g, '')
  const number = n.replace('–', '-').toLowerCase()
  return `step-${number.replace(/[^\w.-]/g, '')}${kebab && `-${kebab}`}`
}

/** Pasted text brings no-break spaces and colour codes, either of which would hide a heading. */
const withoutInvisibles = (line: string): string =>
  printable(line)
    .replace(/[\u00a0\u202f\u3000]/g, ' ')
    .replace(/[\u200b\ufeff]/g, '')

/** Blanks out HTML comments, so that a step inside one is not found. */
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

/** The steps that one maker returns have distinct slugs. `prose` is `lines` with code blanked out. */
function stepMaker(lines: string[], prose: string[], everyStepGates: Gate[] = []): (found: FoundStep) => SkillStep {
  const slugs = new Map<string, number>()
  const places = placesOf(lines)
  return function stepOf({ n, title: markdown, start, end, steps }): SkillStep {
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
      gates: [...checkpointsIn(own, start + 1, title), ...gatesIn(own, start + 1), ...(steps ? [] : everyStepGates)],
      invokes: invokedIn(words),
      text: lines.slice(start, ownEnd).join('\n'),
      box: boxAt(lines, start, places[start]),
      steps: steps?.map(stepOf),
    }
  }
}

const MANDATORY_IN_TITLE =
  /\b(?:mandatory|required|must|hard gate|hitl|blocking)\b|obligatoire|obligatori|obrigatóri|pflicht|обязательн|必须|必須|필수/i
const MANDATORY_SHOUTED =
  /\b(?:MANDATORY|REQUIRED|NON-NEGOTIABLE|HARD[- ]GATE|[Yy]ou MUST|DO NOT (?:START|PROCEED|CONTINUE))\b/
const MANDATORY_SAID =
  /\b(?:do not|don['’]t|never|cannot|can['’]t|must not) (?:be )?skip(?:ped)?(?: (?:this|it)\b|\s*(?:[.)!*]|$))|\b(?:step|phase|this) is (?:mandatory|required|not optional)|^\W*(?:mandatory|required)\W*(?:[.:]\**\s|$|before)|do not proceed (?:without|until)|不[可得能要]跳过|スキップ(?:禁止|しない)/im
const OPTIONAL = /\boptional\b|not (?:mandatory|required)|\b(?:if|when|as) required\b|\brequired \w+s\b/i

/** Whether a step says that it may not be skipped. */
function isMandatory(title: string, prose: string): boolean {
  if (MANDATORY_SAID.test(title)) return true
  if (OPTIONAL.test(title)) return false
  return (
    MANDATORY_IN_TITLE.test(title) ||
    MANDATORY_SHOUTED.test(prose.replace(/NOT (?:REQUIRED|MANDATORY)/g, '')) ||
    MANDATORY_SAID.test(prose)
  )
}

const NAME = '([a-z0-9][\\w-]{0,60}(?::[a-z][\\w-]{0,60})?)'
const VERB = '\\b(?:use|using|invoke|invoking|run|call|load|apply|follow|execute|trigger|delegate to|hand off to|via)'
const QUOTING = '[`*"]{0,3}'
const INVOCATIONS = [
  `${VERB} (?:the )?${QUOTING}/?${NAME}${QUOTING} (?:sub-?)?skill\\b`,
  `${VERB} (?:the )?(?:sub-?)?skill:? (?:[\`*"]{1,3}/?|/|(?=\\w+-\\w))${NAME}`,
  `${VERB} (?:the )?${QUOTING}/${NAME}(?![\\w/.:-]*[/.]\\w)`,
  `\\b(?:sub-skill\\W{0,6}use|${VERB.slice(2)}) ${QUOTING}([a-z][\\w-]{0,60}:[a-z]\\w{0,30}-[\\w-]{1,60})`,
  `\\bSkill\\((?:skill[:=] ?)?["']?${NAME}`,
  `\\]\\(\\.\\./${NAME}/SKILL\\.md\\)`,
].map((form) => new RegExp(form, 'gi'))
const NOT_NAMES =
  /^(?:this|that|a|an|the|same|other|another|any|each|appropriate|relevant|right|following|next|new|your|which|tool|tmp)$/i

/** The skills that a step tells the agent to use. */
function invokedIn(prose: string): string[] {
  const isDeclined = (at: number) => /\b(?:not|never|don['’]t)\W{1,4}$/i.test(prose.slice(Math.max(0, at - 12), at))
  const matches = INVOCATIONS.flatMap((form) => [...prose.matchAll(form)]).filter(({ index }) => !isDeclined(index))
  const names = matches
    .sort((a, b) => a.index - b.index)
    .flatMap(([, name]) => (name && !NOT_NAMES.test(name) ? name : []))
  return [...new Set(names)]
}
