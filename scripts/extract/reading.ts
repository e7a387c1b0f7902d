import { basename } from 'pathe'
import { orNothing } from '../store/causes.ts'
import { readable } from '../text/encoding.ts'
import { fingerprint } from '../text/paths.ts'
import { clip, oneLine } from '../text/plain.ts'
import { type Extracted, stepMakerFor } from './extract.ts'
import { titleOf } from './from-lists.ts'
import { frontMatter } from './front-matter.ts'
import { forPerson, withOwners } from './gates.ts'
import { type Library, sentTo } from './linked.ts'
import { linesOutside, plainText, type Span } from './outline.ts'
import { sizeOf } from './procedure.ts'
import type { Reading, ToRead } from './reading-schema.ts'
import { classified, type Gate, isRequiredSignOff, MAX_GATE, MAX_STEPS, type SkillStep, unticked } from './skill.ts'

/** One of the files that a model is shown. Lines are numbered across all of them, and `first` is the number of this file's first line. */
export interface Document {
  path: string
  bytes: Uint8Array
  lines: string[]
  first: number
}

const MAX_DOCUMENTS = 40
const MAX_LINKED_CHARACTERS = 300_000
const MAX_CHARACTERS = 600_000
const MAX_LINE = 400

/** A skill's own file, those that the rules took steps from, and any other that it sends the agent to. */
export function documentsOf(path: string, { steps }: Extracted, library: Library, isPlan = false): Document[] {
  const paths = new Set([path, ...steps.flatMap(({ file }) => file ?? [])])
  const needed = paths.size
  const documents: Document[] = []
  let characters = 0
  for (const each of paths) {
    // A file that is only mentioned may be a folder, or over the limit. That is no reason to refuse the skill.
    const read = () => library.read(each)
    const bytes = documents.length < needed ? read() : (orNothing(read) ?? new Uint8Array())
    characters += bytes.length
    if (documents.length >= needed && (documents.length >= MAX_DOCUMENTS || characters > MAX_LINKED_CHARACTERS)) break
    const last = documents.at(-1)
    const lines = readable(bytes).split('\n')
    documents.push({ path: each, bytes, lines, first: last ? last.first + last.lines.length : 1 })
    for (const link of isPlan ? [] : sentTo(lines)) paths.add(library.find(link, each) ?? path)
  }
  return documents
}

/** The numbered lines for the model, or nothing if they are too long. Boxes are unticked, so that progress does not change the id. */
export function toRead(skill: string, documents: Document[]): ToRead | undefined {
  const lines = documents.flatMap(({ path, lines: own, first }, i) => [
    ...(documents.length > 1
      ? [`(${i ? 'linked file' : 'the main file'}: ${path.split(/[\\/]/).slice(-2).join('/')})`]
      : []),
    ...own.flatMap((line, at) => (line.trim() ? `${first + at}: ${clip(unticked(line), MAX_LINE)}` : [])),
  ])
  const text = lines.join('\n')
  return text.length > MAX_CHARACTERS ? undefined : { id: `steps-${fingerprint(text)}-${text.length}`, skill, lines }
}

type Range = { from: number; to: number }
type Place = Span & { document: Document }

/** The file that a range lies in, and its lines there from 0. */
function placeOf(documents: Document[], { from, to }: Range): Place | undefined {
  const document = documents.findLast(({ first }) => first <= from)
  if (!document || to < from || to >= document.first + document.lines.length) return undefined
  return { document, start: from - document.first, end: to - document.first }
}

/** The model's steps, or nothing if any of them overlaps another or is not within one file. */
function pickedSteps(picks: NonNullable<Reading['steps']>, documents: Document[]): SkillStep[] | undefined {
  const sorted = picks.toSorted((a, b) => a.from - b.from)
  const overlaps = sorted.some(({ from }, i) => from <= (sorted[i - 1]?.to ?? 0))
  const places = picks.flatMap((pick) => placeOf(documents, pick) ?? [])
  if (overlaps || places.length < picks.length || picks.length > MAX_STEPS) return undefined
  const opening = places.map(({ document, start, end }) => document.lines.slice(start, Math.min(end + 1, start + 4)))
  const ns = numbered(
    picks.map(({ number }, i) =>
      number && /^[\w.–-]{1,8}$/.test(number) && opening[i]?.join().includes(number) ? number : undefined,
    ),
  )
  const used = documents.filter((document) => places.some((place) => place.document === document))
  const makers = new Map(used.map((document) => [document, stepMakerFor(document.bytes)]))
  return places.flatMap(({ document, start, end }, i) => {
    const { title, kind } = picks[i] ?? {}
    const lines = opening[i] ?? []
    const isQuoted = title?.trim() && lines.some((line) => line.includes(title) || plainText(line).includes(title))
    const own = isQuoted ? title : titleOf([(lines[0] ?? '').replace(/^\s*#+/, '')])
    const step = makers.get(document)?.({ n: ns[i] ?? '', title: own ?? '', start, end })
    if (!step) return []
    const gates = kind === 'person' ? [forPerson(step.title, start + 1)] : []
    return {
      ...step,
      gates,
      file: document === documents[0] ? undefined : document.path,
      isAlternative: kind === 'alternative' || undefined,
    }
  })
}

/** A step keeps the number that the file gives it, since the text refers to that. Unnumbered steps after step 3 become 3+1 and 3+2. */
function numbered(written: (string | undefined)[]): string[] {
  let [last, extra] = ['0', -1]
  const ns = written.map((n) => {
    extra = n ? 0 : extra + 1
    last = n ?? last
    return extra ? `${last}+${extra}` : last
  })
  return written.some(Boolean) && new Set(ns).size === ns.length ? ns : written.map((_, i) => String(i + 1))
}

const flat = (steps: SkillStep[]): SkillStep[] => steps.flatMap((step) => [step, ...flat(step.steps ?? [])])

/** The text comes from the file. The model's default and options are kept only if that text has them. */
function gateOf(pick: Reading['gates'][number], { document, start, end }: Place): Gate {
  // The lines are joined, so a heading gets a colon.
  const lines = document.lines
    .slice(start, end + 1)
    .map((line, i) => (start + i < end ? line.replace(/^(#+ .*\w)\s*$/, '$1:') : line))
    .map((line) => line.replace(/^[\s#>]+|\*\*/g, ''))
  const text = oneLine(
    lines
      .filter(Boolean)
      .join(' ')
      .replace(/^(?:[-*+]|\d+[.)]) +/, ''),
  )
  const isQuoted = (words: string | null | undefined): words is string => Boolean(words && text.includes(words))
  return classified({
    text: clip(text, MAX_GATE),
    line: start + 1,
    isSignOff: pick.kind === 'sign_off',
    isConditional: pick.conditional,
    default: pick.kind === 'question' && isQuoted(pick.default) ? pick.default : undefined,
    options: (pick.options ?? []).filter(isQuoted),
  })
}

/** A skill as a model has read it, or nothing if the reading does not fit the files. No sign-off that the rules found is lost. */
export function withReading(byRules: Extracted, reading: Reading, documents: Document[]): Extracted | undefined {
  const steps = reading.steps ? pickedSteps(reading.steps, documents) : structuredClone(byRules.steps)
  if (!steps) return undefined
  const main = documents[0]?.path
  const ruleGates = flat(byRules.steps).flatMap(({ gates, file = main }) => gates.map((gate) => ({ gate, file })))
  if (sizeOf(steps) < 2) {
    if (ruleGates.some(({ gate }) => isRequiredSignOff(gate))) return undefined
    const reason = 'it has no procedure of two steps or more'
    return { ...byRules, steps: [], workflows: undefined, isJudged: true, reason }
  }

  const leaves = flat(steps).filter((step) => !step.steps)
  const inFile = (path: string | undefined): SkillStep[] => leaves.filter(({ file = main }) => file === path)
  const stepAt = (path: string | undefined, line: number): SkillStep | undefined =>
    inFile(path).find(({ lines }) => lines[0] <= line && line <= lines[1])
  /** A sign-off outside every step guards what follows it. */
  const stepAfter = (path: string | undefined, line: number): SkillStep | undefined =>
    stepAt(path, line) ?? inFile(path).find(({ lines }) => lines[0] > line) ?? inFile(path).at(-1) ?? leaves[0]

  function stepsWith(gate: Gate, path: string, isForEveryStep?: boolean | null): SkillStep[] {
    const own = stepAt(path, gate.line)
    if (own) return [own]
    if (isForEveryStep) return leaves
    if (inFile(path).length) return isRequiredSignOff(gate) ? [stepAfter(path, gate.line) ?? []].flat() : []
    // A linked file with no steps, such as a checklist, is part of the first step that names it.
    return path === main ? [] : leaves.filter(({ text }) => text.includes(basename(path))).slice(0, 1)
  }

  // Start from the required sign-offs that the rules found.
  if (!reading.steps) for (const step of flat(steps)) step.gates = []
  for (const { gate, file } of ruleGates.filter(({ gate }) => isRequiredSignOff(gate))) {
    // The rules copy a gate like "confirm after each step" into every step, so it occurs more than once.
    const isEverywhere = ruleGates.filter((other) => other.gate.line === gate.line && other.file === file).length > 1
    for (const step of isEverywhere ? leaves : [stepAfter(file, gate.line) ?? []].flat()) {
      if (!step.gates.some(({ line }) => line === gate.line)) step.gates.push(gate)
      step.isAlternative = undefined
    }
  }
  // Add the model's gates, except a required sign-off in a step that has one already.
  for (const pick of reading.gates) {
    const place = placeOf(documents, pick)
    if (!place) continue
    const { path } = place.document
    const gate = gateOf(pick, place)
    if (!gate.text) continue
    const same = ruleGates.find(
      (each) => each.file === path && each.gate.line >= gate.line && each.gate.line <= place.end + 1,
    )?.gate
    for (const step of stepsWith(gate, path, pick.every_step)) {
      const isKnown =
        step.gates.some(isRequiredSignOff) && (isRequiredSignOff(gate) || (same && isRequiredSignOff(same)))
      const isSignOff = gate.isSignOff || same?.isSignOff === true
      if (!isKnown)
        step.gates.push(
          classified({ ...gate, isSignOff, isFirst: same?.isFirst, default: gate.default ?? same?.default }),
        )
    }
  }
  // Keep a conditional sign-off that the rules found, if its step now has no sign-off.
  for (const { gate, file } of ruleGates.filter(({ gate }) => gate.isSignOff && gate.isConditional)) {
    const step = stepAt(file, gate.line)
    if (step && !step.gates.some(({ isSignOff }) => isSignOff)) step.gates.push(gate)
  }
  for (const step of leaves)
    step.gates = withOwners(
      step.gates.sort((a, b) => a.line - b.line),
      step.text.split('\n'),
      step.lines[0],
    )
  for (const place of reading.mandatory.flatMap((line) => placeOf(documents, { from: line, to: line }) ?? [])) {
    const step = stepAt(place.document.path, place.start + 1)
    if (step) step.mandatory = true
  }
  if (!reading.steps) return { ...byRules, steps, isJudged: true }

  const outside = documents.flatMap(({ path, lines }, i) => {
    const spans = inFile(path).map((step) => ({ start: step.lines[0] - 1, end: step.lines[1] - 1 }))
    return i && !spans.length ? [] : linesOutside(lines, spans, frontMatter(lines).length)
  })
  return {
    ...byRules,
    strategy: 'model',
    workflows: undefined,
    steps,
    shared: outside.join('\n').trim(),
    gaps: byRules.missing,
    reason: undefined,
    isJudged: true,
  }
}
