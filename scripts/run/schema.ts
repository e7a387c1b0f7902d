import * as v from 'valibot'
import { RUN_MODES } from '../modes/axes.ts'
import { ENDINGS, type Run, STATUSES } from './run.ts'

// These schemas check what the machine relies on, and let every other field through as it is.

const text = v.string()
const texts = v.array(text)

export const StepSchema = v.looseObject({
  id: text,
  n: text,
  title: text,
  status: v.picklist(STATUSES),
  result: v.optional(text),
  text: v.optional(text),
  dependsOn: v.optional(texts),
  closings: v.optional(v.array(v.object({ call: text, result: text }))),
  deviations: v.optional(texts),
  receipt: v.optional(texts),
  gates: v.optional(v.array(v.looseObject({ text, options: texts }))),
  records: v.optional(v.array(v.looseObject({ kind: text, gate: v.number() }))),
  report: v.optional(v.looseObject({ title: text, text })),
})

const Execution = v.looseObject({
  name: text,
  path: text,
  strategy: text,
  prompt: text,
  workdir: text,
  mode: v.picklist(RUN_MODES),
  sources: v.record(text, v.looseObject({ skill: text, folder: text, shared: text })),
  corrections: texts,
  notes: texts,
})

/** A parent that comes first rules out a loop in the tree. */
function parentsComeFirst(steps: v.InferOutput<typeof StepSchema>[]): boolean {
  const seen = new Set<unknown>([undefined])
  return steps.every(({ id, parent }) => seen.has(parent) && !seen.has(id) && seen.add(id))
}

export const RunSchema = v.looseObject({
  id: text,
  revision: v.number(),
  steps: v.pipe(v.array(StepSchema), v.check(parentsComeFirst)),
  asides: v.optional(v.array(v.looseObject({ title: text, status: v.picklist(STATUSES), receipt: v.optional(texts) }))),
  total: v.optional(text),
  lastCheck: v.optional(v.object({ line: text, hasFailed: v.boolean() })),
  ended: v.optional(v.picklist(ENDINGS)),
  skill: v.optional(Execution),
}) as v.GenericSchema<unknown, Run>
