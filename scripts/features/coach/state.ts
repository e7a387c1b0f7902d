import * as v from 'valibot'

const writer = v.picklist(['agent', 'person'])

/** What comes next. */
const Turn = v.variant('kind', [
  v.object({ kind: v.literal('agent') }),
  /** The agent has changed source in the turn under way. */
  v.object({ kind: v.literal('written') }),
  /** Level 3: the person writes. */
  v.object({ kind: v.literal('person') }),
  /** A piece is to be explained back. `hasReplied` is whether the person has said enough since. */
  v.object({ kind: v.literal('explain'), hasReplied: v.boolean(), next: writer }),
])

/** Changed lines of source, by who wrote them. */
const LinesSchema = v.object({ person: v.number(), agent: v.number() })
export type Lines = v.InferOutput<typeof LinesSchema>

/** A session's coaching. A change of level starts it afresh. */
export const CoachStateSchema = v.object({
  /** Pieces that the agent has generated. */
  pieces: v.number(),
  turn: Turn,
  /** The level is lifted for one turn, which is still to come or under way. */
  override: v.optional(v.picklist(['granted', 'in use'])),
  lines: v.optional(LinesSchema),
})
export type CoachState = v.InferOutput<typeof CoachStateSchema>

export const NEW_COACHING: CoachState = { pieces: 0, turn: { kind: 'agent' } }

export const isPersonsTurn = ({ turn }: CoachState = NEW_COACHING): boolean =>
  (turn.kind === 'explain' ? turn.next : turn.kind) === 'person'

/** Reads the coach's state from session records of formats 1 and 2, which stored it as flags. */
export const CoachFlags = v.pipe(
  v.looseObject({ pieces: v.number(), lines: v.optional(LinesSchema) }),
  v.transform(({ pieces, lines, ...flags }): CoachState => {
    const next = flags.isPersonsTurn ? 'person' : 'agent'
    const turn: CoachState['turn'] = flags.isExplanationPending
      ? { kind: 'explain', hasReplied: flags.hasReplied === true, next }
      : { kind: flags.hasWritten ? 'written' : next }
    return { pieces, lines, turn, override: flags.isLifted ? 'granted' : undefined }
  }),
)
