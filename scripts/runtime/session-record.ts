import * as v from 'valibot'
import type { Live, Session, StoredSession } from '../core/session.ts'
import { FEATURES } from '../engine/features.ts'
import { type CoachState, LinesSchema } from '../features/coach/turns.ts'
import { PaceStateSchema } from '../features/pace/rules.ts'
import { withoutTrail } from '../features/receipts/format-2.ts'
import { ReceiptStateSchema } from '../features/receipts/state.ts'
import { UnattendedStateSchema } from '../features/unattended/rules.ts'
import { HistorySchema, withNumbers } from '../history/entries.ts'
import { OFFERS } from '../kernel/offer.ts'
import { ModeStateSchema } from '../modes/modes.ts'
import { BLOCKED, type Control, ControlSchema, HoldSchema } from '../run/control.ts'
import type { Run } from '../run/run.ts'
import { SkillRunStateSchema } from '../run/run-mode.ts'
import { RunSchema } from '../run/schema.ts'
import type { Formats } from '../store/record.ts'

/** A session as it is stored on disk. */
export type SessionRecord = StoredSession & {
  /** Goes up with every save, so that a writer can tell whether another came between. */
  revision: number
  /** The project whose files the session uses. */
  root?: string
  /** The mod is running this session, or was until it was killed. */
  isGuarded?: boolean
}

const FIELDS = {
  id: v.string(),
  run: v.optional(RunSchema),
  told: v.record(v.string(), v.string()),
  news: v.optional(v.array(v.string())),
  history: v.optional(HistorySchema),
  ...(Object.assign(
    {},
    OFFERS.fields,
    ...FEATURES.flatMap(({ parts = [] }) => parts.map(({ fields }) => fields)),
  ) as object),
  ...ModeStateSchema.entries,
  ...ReceiptStateSchema.entries,
  ...PaceStateSchema.entries,
  ...SkillRunStateSchema.entries,
  ...UnattendedStateSchema.entries,
}

/** Reads the coach's state from session records of formats 1 and 2, which stored it as flags. */
const CoachFlags = v.pipe(
  v.looseObject({ pieces: v.number(), lines: v.optional(LinesSchema) }),
  v.transform(({ pieces, lines, ...flags }): CoachState => {
    const next = flags.isPersonsTurn ? 'person' : 'agent'
    const turn: CoachState['turn'] = flags.isExplanationPending
      ? { kind: 'explain', hasReplied: flags.hasReplied === true, next }
      : { kind: flags.hasWritten ? 'written' : next }
    return { pieces, lines, turn, override: flags.isLifted ? 'granted' : undefined }
  }),
)

const flag = v.optional(v.boolean())
const Format4 = v.looseObject({ ...FIELDS, control: ControlSchema, revision: v.number(), root: v.optional(v.string()) })
const Format2 = v.looseObject({ ...Format4.entries, coach: v.optional(CoachFlags) })
const Format1 = v.looseObject({
  ...FIELDS,
  coach: v.optional(CoachFlags),
  hold: v.optional(v.looseObject({ ...HoldSchema.entries, isAnswering: flag })),
  aside: v.optional(v.object({ title: v.string(), hold: HoldSchema })),
  pass: v.optional(v.string()),
  isRedoing: flag,
  hasCredit: flag,
  isBlocked: flag,
  mayReplan: flag,
})

/** Format 1 has no `control`. It is worked out from the seven fields that format 1 has in its place. */
function upgraded(old: v.InferOutput<typeof Format1>): object {
  const { hold, aside, pass: waiver, isRedoing, hasCredit: isAsked = false, isBlocked, mayReplan, ...rest } = old
  function control(): Control {
    if (isBlocked) return BLOCKED
    if (!rest.run || rest.run.ended) return { kind: 'idle', isAsked }
    if (hold) {
      const { isAnswering, ...plain } = hold
      return { kind: 'held', hold: plain, reply: isAnswering ? 'question' : isAsked ? 'request' : undefined, waiver }
    }
    if (aside) return { kind: 'aside', ...aside }
    return isRedoing
      ? { kind: 'redoing', isAsked }
      : { kind: 'working', isAsked, nextPlan: mayReplan ? 'replaces' : 'nests', waiver }
  }
  return { ...rest, control: control(), revision: 0 }
}

const withHistory = ({ run, ...rest }: { run?: Run }): object => ({ ...rest, ...(run && withoutTrail(run)) })

const OldModes = v.looseObject({ given: v.unknown(), undo: v.optional(v.looseObject({})) })
const withConfigured = ({ given, ...rest }: Record<string, unknown>): object => ({ ...rest, configured: given })

/** Formats 1 and 2 had other names for two fields. */
const Renamed = v.pipe(
  v.looseObject({ modes: OldModes }),
  v.transform(({ modes, looseStops, ...rest }): unknown => ({
    ...rest,
    modes: withConfigured({ ...modes, undo: modes.undo && withConfigured(modes.undo) }),
    unplacedStops: looseStops,
  })),
)

const OldRevert = v.looseObject({ saved: v.looseObject({ owner: v.string() }) })

/** Format 3 did not number its turns, and kept the session of a revert with the files that it had saved. */
const Format3 = v.pipe(
  v.looseObject({ history: v.optional(HistorySchema), reverts: v.optional(v.array(OldRevert)) }),
  v.transform(({ history, reverts, ...rest }): unknown => ({
    ...rest,
    history: history && withNumbers(history),
    reverts: reverts?.map((revert) => ({ ...revert, owner: revert.saved.owner })),
  })),
  Format4,
)

export const SESSION_FORMATS = [
  v.pipe(Renamed, Format1, v.transform(upgraded)),
  v.pipe(Renamed, Format2, v.transform<v.InferOutput<typeof Format2>, object>(withHistory)),
  Format3,
  Format4,
] as Formats<SessionRecord>

export function sessionOf(record: SessionRecord, live: Live): Session {
  const { revision: _revision, root: _root, isGuarded: _isGuarded, ...lasting } = record
  return { ...lasting, live }
}

/** Compares all but `live`. The engine never changes a value in place, so identity is enough, except for `control`. */
export function isSameWhenStored(a: Session, b: Session): boolean {
  const keys = Object.keys({ ...a, ...b }) as (keyof Session)[]
  return keys.every(
    (key) =>
      key === 'live' || a[key] === b[key] || (key === 'control' && JSON.stringify(a[key]) === JSON.stringify(b[key])),
  )
}
