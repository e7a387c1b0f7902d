import { basename } from 'pathe'
import { readable } from '../text/encoding.ts'
import { paragraphs } from '../text/markdown.ts'
import { oneLine } from '../text/plain.ts'
import { type Extracted, extract, slugOf, wholeFileStep } from './extract.ts'
import { type Hints, sizeOf } from './procedure.ts'
import { MAX_STEPS, type SkillStep, stepLimit } from './skill.ts'

/** The files that a skill may send the agent to. */
export interface Library {
  /** The path of the file that a link in `from` means, if it is there and may be read. */
  find(link: string, from: string): string | undefined
  read(path: string): Uint8Array
}

const LINK = /(@?)((?:\$?\{[\w-]+\}|[\w.~/-])+\.md)\b/g
const SENDS = /\b(?:follow|open|read|load|execute|run|proceed|continue|go|see|next\w*|start|begin)\b/i
const HOLDS_STEPS = /\bfollow|\bexecute|\bfor (?:the )?(?:\w+ )?(?:instructions|steps|procedure|workflow|process)\b/i
const STEP_FILE = /(?:^|\/)(?:(?:step|phase)[-_]?\d[^/]*|(?:steps|phases)[^/]*\/[^/]*\d[^/]*)\.md$/i
const WORKFLOW_FILE = /(?:^|[/_.-])(?:workflows?|steps|procedure|process|instructions)(?:\/[^/]+|[-_][^/]*)?\.md$/i
const MAX_FILES = 100

/** The links to step files, and any others that pass a test. `isImport` means that the link starts with `@`. */
const linksWhere = (lines: string[], test: (link: string, line: string, isImport: boolean) => boolean): string[] =>
  lines.flatMap((line) =>
    [...(line.includes('.md') ? line.slice(0, 2000).matchAll(LINK) : [])].flatMap(([, at, link = '']) =>
      STEP_FILE.test(link) || test(link, line, Boolean(at)) ? link : [],
    ),
  )

const sendsAgent = (line: string): boolean => SENDS.test(line.replace(LINK, ''))

/** The links that lead to more steps. More of them count in a file that has no steps of its own. */
function linksIn(text: string, hasNoSteps: boolean): string[] {
  const links = linksWhere(text.split('\n'), (link, line, isImport) => {
    const leadsOn = /\.md\W* now\b/i.test(line) || WORKFLOW_FILE.test(link)
    return hasNoSteps ? leadsOn || isImport || HOLDS_STEPS.test(line) : leadsOn && (isImport || sendsAgent(line))
  })
  return [...new Set(links)]
}

/** Every file that some lines send the agent to, for whatever reason. */
export const sentTo = (lines: string[]): string[] =>
  linksWhere(lines, (link, line, isImport) => isImport || WORKFLOW_FILE.test(link) || sendsAgent(line))

/** Extracts a skill with the steps that it keeps in other files, in the order in which it leads to them. */
export function extractLinked(path: string, name: string, library: Library, hints: Hints = {}): Extracted {
  const seen = new Set([path])
  const notes = new Set<string>()
  const gaps = new Set<string>()
  const missing = new Set<string>()
  const shared: string[] = []
  const top = extract(library.read(path), name, hints)
  if (hints.isPlan || ['task-headings', 'task-tags', 'checklist'].includes(top.strategy)) return top
  let workflows = top.workflows

  function targetsIn(text: string, from: string, hasNoSteps: boolean, chain: string[]): string[] {
    return linksIn(text, hasNoSteps).flatMap((link) => {
      const target = library.find(link, from)
      if (!target)
        missing.add(
          `${basename(from)} leads to ${oneLine(link)}, which is missing, or outside the skill and the project.`,
        )
      else if (chain.includes(target) && target !== from)
        notes.add(`Cycle, not followed again: ${basename(from)} → ${basename(target)}.`)
      return target && !seen.has(target) ? target : []
    })
  }

  function stepsOf(file: string, chain: string[]): SkillStep[] {
    if (seen.has(file)) return []
    if (seen.add(file).size > MAX_FILES) throw new Error(`it leads to over the limit of ${MAX_FILES} files`)
    const bytes = library.read(file)
    const within = [...chain, file]
    if (STEP_FILE.test(file.replaceAll('\\', '/'))) {
      const step = { ...wholeFileStep(bytes, basename(file)), file }
      return [step, ...targetsIn(step.text, file, false, within).flatMap((next) => stepsOf(next, within))]
    }
    const own = extract(bytes, basename(file), workflows ? {} : hints)
    workflows ??= own.workflows
    const steps = withLinked({ ...own, steps: own.steps.map((step) => ({ ...step, file })) }, file, within)
    if (steps.length) shared.push(own.steps.length ? own.shared : readable(bytes))
    for (const gap of own.gaps ?? []) gaps.add(`In ${basename(file)}: ${gap}`)
    return steps
  }

  function withLinked(own: Extracted, file: string, chain: string[]): SkillStep[] {
    const follow = (text: string, hasNoSteps: boolean) =>
      targetsIn(text, file, hasNoSteps, chain).flatMap((next) => stepsOf(next, chain))
    if (!own.steps.length) return follow(readable(library.read(file)), true)
    // Where each step has a file of its own, that file is added to the step's text, and makes no new step.
    const hasFilePerStep = own.steps.filter(({ text }) => linksIn(text, false).length).length > 1
    const steps = own.steps.flatMap((step) => {
      if (!hasFilePerStep) return [step, ...follow(step.text, false)]
      const parts = targetsIn(step.text, file, false, chain).map(
        (target) => seen.add(target) && wholeFileStep(library.read(target), ''),
      )
      return {
        ...step,
        text: paragraphs(step.text, ...parts.map(({ text }) => text)),
        gates: [step, ...parts].flatMap(({ gates }) => gates),
      }
    })
    return [...steps, ...follow(own.shared, false)]
  }

  const steps = withLinked(top, path, [path])
  const all = {
    ...top,
    workflows,
    notes: [...notes],
    gaps: [...(top.gaps ?? []), ...gaps, ...missing],
    missing: [...missing],
  }
  if (sizeOf(steps) < 2) return { ...all, reason: [top.reason, ...gaps, ...missing].join('. ').replace(/\.$/, '') }
  if (sizeOf(steps) > MAX_STEPS) throw new Error(`it has ${sizeOf(steps)} steps, over ${stepLimit()}`)
  const isDistinct = new Set(steps.map(({ n }) => n)).size === steps.length || steps.length === top.steps.length
  return {
    ...all,
    reason: undefined,
    strategy: top.steps.length ? top.strategy : 'linked-files',
    steps: isDistinct
      ? steps
      : steps.map((step, i) => ({ ...step, n: String(i + 1), slug: slugOf(String(i + 1), step.title) })),
    shared: paragraphs(top.steps.length ? top.shared : readable(library.read(path)), ...shared),
  }
}
