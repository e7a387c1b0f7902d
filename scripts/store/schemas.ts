import * as v from 'valibot'
import type { Session } from '../engine/session.ts'
import { isAxis, parseValue, VALUES } from '../modes/axes.ts'
import { HOLD_KINDS } from '../run/hold.ts'
import { ENDINGS, type Run, STATUSES } from '../run/run.ts'
import { EntrySchema } from './decision-log.ts'

/** These check what the engine relies on, and let every other field through as it is. */

const Step = v.looseObject({ id: v.string(), n: v.string(), title: v.string(), status: v.picklist(STATUSES) })

/** A parent that comes first rules out a loop in the tree. */
function parentsComeFirst(steps: v.InferOutput<typeof Step>[]): boolean {
  const seen = new Set<unknown>([undefined])
  return steps.every(({ id, parent }) => seen.has(parent) && !seen.has(id) && seen.add(id))
}

export const RunSchema = v.looseObject({
  id: v.string(),
  revision: v.number(),
  steps: v.pipe(v.array(Step), v.check(parentsComeFirst)),
  ended: v.optional(v.picklist(ENDINGS)),
}) as v.GenericSchema<unknown, Run>

const Choices = v.array(
  v.pipe(
    v.looseObject({ axis: v.string(), value: v.string() }),
    v.check(({ axis, value }) => isAxis(axis) && parseValue(axis, value) === value),
  ),
)
const Hold = v.looseObject({ kind: v.picklist(HOLD_KINDS) })

export type SessionRecord = Omit<Session, 'live'> & {
  /** The mod is running this session, or was until it was killed. */
  isGuarded?: boolean
}

export const SessionSchema = v.looseObject({
  id: v.string(),
  modes: v.looseObject({
    chosen: Choices,
    given: v.looseObject({
      pace: v.optional(v.picklist(VALUES.pace)),
      posture: v.optional(v.picklist(VALUES.posture)),
      intent: v.optional(v.picklist(VALUES.intent)),
    }),
    undo: v.optional(v.looseObject({ chosen: Choices, saved: v.array(v.string()) })),
    beforeAway: v.optional(Choices),
  }),
  run: v.optional(RunSchema),
  hold: v.optional(Hold),
  aside: v.optional(v.object({ title: v.string(), hold: Hold })),
  earlierSteps: v.optional(v.array(Step)),
  unreported: v.optional(v.array(EntrySchema)),
  coach: v.optional(
    v.looseObject({
      pieces: v.number(),
      baseline: v.optional(
        v.object({ at: v.number(), files: v.record(v.string(), v.looseObject({ mtimeMs: v.number() })) }),
      ),
    }),
  ),
  told: v.record(v.string(), v.string()),
}) as unknown as v.GenericSchema<unknown, SessionRecord>
