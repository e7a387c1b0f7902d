import * as v from 'valibot'
import { HOLD_KINDS, REPLY_KINDS } from './control.ts'
export const HoldSchema = v.looseObject({ kind: v.picklist(HOLD_KINDS) })

const isAsked = v.boolean()
const flag = v.optional(v.boolean())
const waiver = v.optional(v.string())

export const ControlSchema = v.variant('kind', [
  v.object({ kind: v.literal('idle'), isAsked, isPlanApproved: flag }),
  v.object({
    kind: v.literal('working'),
    isAsked,
    nextPlan: v.picklist(['replaces', 'nests']),
    waiver,
    isPlanApproved: flag,
  }),
  v.object({
    kind: v.literal('held'),
    hold: HoldSchema,
    reply: v.optional(v.picklist(REPLY_KINDS)),
    isUnsure: flag,
    waiver,
  }),
  v.object({ kind: v.literal('aside'), title: v.string(), hold: HoldSchema, thenGoesOn: flag }),
  v.object({ kind: v.literal('redoing'), isAsked, thenGoesOn: flag }),
  v.object({ kind: v.literal('blocked') }),
])
