import * as v from 'valibot'
import { isAxis, parseValue, VALUES } from '../../core/axes.ts'

const Choices = v.array(
  v.pipe(
    v.looseObject({ axis: v.string(), value: v.string() }),
    v.check(({ axis, value }) => isAxis(axis) && parseValue(axis, value) === value),
  ),
)

export const MODE_FIELDS = {
  offer: v.optional(Choices),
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
}
