import * as v from 'valibot'
import type { Control } from '../core/control.ts'
import { BLOCKED } from '../core/control.ts'
import { ControlSchema, HoldSchema } from '../core/control-schema.ts'
import { RunSchema } from '../core/run/schema.ts'
import type { Live, Session, StoredSession } from '../core/session.ts'
import { COACH_FIELDS } from '../features/coach/state.ts'
import { MODE_FIELDS } from '../features/modes/schema.ts'
import { PACE_FIELDS } from '../features/pace/rules.ts'
import { RECEIPT_FIELDS } from '../features/receipts/rules.ts'
import { SKILL_FIELDS } from '../features/skill-run/run-mode.ts'
import { UNATTENDED_FIELDS } from '../features/unattended/rules.ts'
import type { Formats } from '../store/record.ts'
/** What lasts of a session. */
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
  ...MODE_FIELDS,
  ...RECEIPT_FIELDS,
  ...PACE_FIELDS,
  ...SKILL_FIELDS,
  ...UNATTENDED_FIELDS,
  ...COACH_FIELDS,
}

const flag = v.optional(v.boolean())
const Format1 = v.looseObject({
  ...FIELDS,
  hold: v.optional(v.looseObject({ ...HoldSchema.entries, isAnswering: flag })),
  aside: v.optional(v.object({ title: v.string(), hold: HoldSchema })),
  pass: v.optional(v.string()),
  isRedoing: flag,
  hasCredit: flag,
  isBlocked: flag,
  mayReplan: flag,
})

/** Format 1 said who may act in seven loose fields. */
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

export const SESSION_FORMATS = [
  v.pipe(Format1, v.transform(upgraded)),
  v.looseObject({ ...FIELDS, control: ControlSchema, revision: v.number(), root: v.optional(v.string()) }),
] as Formats<SessionRecord>

export function sessionOf(record: SessionRecord, live: Live): Session {
  const { revision: _revision, root: _root, isGuarded: _isGuarded, ...lasting } = record
  return { ...lasting, live }
}

/** Whether nothing that lasts differs. The engine never changes a value in place, so identity is enough for most. */
export function lastsTheSame(a: Session, b: Session): boolean {
  const keys = Object.keys({ ...a, ...b }) as (keyof Session)[]
  return keys.every(
    (key) =>
      key === 'live' || a[key] === b[key] || (key === 'control' && JSON.stringify(a[key]) === JSON.stringify(b[key])),
  )
}
