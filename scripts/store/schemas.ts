import * as v from 'valibot'
import type { Session } from '../engine/session.ts'
import { isAxis, parseValue, VALUES } from '../modes/axes.ts'
import { HOLD_KINDS } from '../run/hold.ts'
import { ENDINGS, type Run, STATUSES } from '../run/run.ts'
import { RUN_MODES } from '../run/skill.ts'
import { EntrySchema } from './decision-log.ts'

/** These check what the engine relies on, and let every other field through as it is. */

const text = v.string()
const texts = v.array(text)

const Step = v.looseObject({
  id: text,
  n: text,
  title: text,
  status: v.picklist(STATUSES),
  result: v.optional(text),
  text: v.optional(text),
  dependsOn: v.optional(texts),
  deviations: v.optional(texts),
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
function parentsComeFirst(steps: v.InferOutput<typeof Step>[]): boolean {
  const seen = new Set<unknown>([undefined])
  return steps.every(({ id, parent }) => seen.has(parent) && !seen.has(id) && seen.add(id))
}

export const RunSchema = v.looseObject({
  id: text,
  revision: v.number(),
  steps: v.pipe(v.array(Step), v.check(parentsComeFirst)),
  ended: v.optional(v.picklist(ENDINGS)),
  skill: v.optional(Execution),
}) as v.GenericSchema<unknown, Run>

const Choices = v.array(
  v.pipe(
    v.looseObject({ axis: text, value: text }),
    v.check(({ axis, value }) => isAxis(axis) && parseValue(axis, value) === value),
  ),
)
const RunModeMark = v.object({ run: text, mode: v.picklist(RUN_MODES) })
const Hold = v.looseObject({ kind: v.picklist(HOLD_KINDS) })

export type SessionRecord = Omit<Session, 'live'> & {
  /** The mod is running this session, or was until it was killed. */
  isGuarded?: boolean
}

export const SessionSchema = v.looseObject({
  id: text,
  modes: v.looseObject({
    chosen: Choices,
    given: v.looseObject({
      pace: v.optional(v.picklist(VALUES.pace)),
      posture: v.optional(v.picklist(VALUES.posture)),
      intent: v.optional(v.picklist(VALUES.intent)),
    }),
    undo: v.optional(v.looseObject({ chosen: Choices, saved: texts })),
    beforeAway: v.optional(Choices),
  }),
  run: v.optional(RunSchema),
  hold: v.optional(Hold),
  aside: v.optional(v.object({ title: text, hold: Hold })),
  earlierSteps: v.optional(v.array(Step)),
  unreported: v.optional(v.array(EntrySchema)),
  coach: v.optional(
    v.looseObject({
      pieces: v.number(),
      baseline: v.optional(v.object({ at: v.number(), files: v.record(text, v.looseObject({ mtimeMs: v.number() })) })),
    }),
  ),
  runModeForUndo: v.optional(RunModeMark),
  runModeForBack: v.optional(RunModeMark),
  told: v.record(text, text),
}) as unknown as v.GenericSchema<unknown, SessionRecord>
