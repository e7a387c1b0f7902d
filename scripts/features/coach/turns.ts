import * as v from 'valibot'
import type { Context, Person } from '../../kernel/context.ts'
import { type Reader, type SealedPart, storedPart } from '../../kernel/part.ts'
import type { Level } from '../../modes/axes.ts'
import { inForce } from '../../modes/modes.ts'
import { modesIn } from '../../session/modes.ts'

// Whose turn it is to write, and what has been written.

/** What comes next. */
const Turn = v.variant('kind', [
  v.object({ kind: v.literal('agent') }),
  /** The agent has changed source in the turn under way. */
  v.object({ kind: v.literal('written') }),
  /** Level 3: the person writes. */
  v.object({ kind: v.literal('person') }),
  /** A piece is to be explained back. `hasReplied` is whether the person has said enough since. */
  v.object({ kind: v.literal('explain'), hasReplied: v.boolean(), next: v.picklist(['agent', 'person']) }),
])

/** Changed lines of source, by who wrote them. */
const LinesSchema = v.object({ person: v.number(), agent: v.number() })
export type Lines = v.InferOutput<typeof LinesSchema>

/** A session's coaching. A change of level starts it afresh. */
const CoachStateSchema = v.object({
  /** Pieces that the agent has generated. */
  pieces: v.number(),
  turn: Turn,
  /** The level is lifted for one turn, which is still to come or under way. */
  override: v.optional(v.picklist(['granted', 'in use'])),
  lines: v.optional(LinesSchema),
})
export type CoachState = v.InferOutput<typeof CoachStateSchema>

const NEW_COACHING: CoachState = { pieces: 0, turn: { kind: 'agent' } }

export const isPersonsTurn = ({ turn }: CoachState): boolean =>
  (turn.kind === 'explain' ? turn.next : turn.kind) === 'person'

const COACHING = storedPart({ coach: v.optional(CoachStateSchema) })
export const COACH_PARTS: SealedPart[] = [COACHING]

export const coachingIn = (session: Reader): CoachState => session.read(COACHING).coach ?? NEW_COACHING

export const levelIn = (session: Reader): Level => inForce(modesIn(session), 'coach')

function changeCoaching(context: Context, change: (now: CoachState) => Partial<CoachState> | false): void {
  context.update(COACHING, ({ coach = NEW_COACHING }) => {
    const changes = change(coach)
    return changes ? { coach: { ...coach, ...changes } } : {}
  })
}

export const startAfresh = (context: Context): void => context.update(COACHING, { coach: undefined })

/** All the agent's edits of source in one turn make one piece. */
export const noteSourceEdit = (context: Context): void =>
  changeCoaching(context, ({ turn }) => turn.kind !== 'written' && { turn: { kind: 'written' } })

export const useOverride = (context: Context): void =>
  changeCoaching(context, ({ override }) => override === 'granted' && { override: 'in use' })

/** Ends the agent's piece, if it wrote one, and an override with it. Returns whether the piece counts as generated. */
export function endPiece(context: Context): boolean {
  const level = levelIn(context)
  const isGenerated = ({ turn, override }: CoachState): boolean =>
    turn.kind === 'written' && (override === 'in use' || level === '3' || level === '4')
  const before = coachingIn(context)
  changeCoaching(context, (now) => {
    const [hasWritten, wasOverridden] = [now.turn.kind === 'written', now.override === 'in use']
    if (!hasWritten && !wasOverridden) return false
    const next = (hasWritten && level === '3') || isPersonsTurn(now) ? 'person' : 'agent'
    return {
      turn: wasOverridden || level === '4' ? { kind: 'explain', hasReplied: false, next } : { kind: next },
      override: wasOverridden ? undefined : now.override,
      pieces: now.pieces + Number(isGenerated(now)),
    }
  })
  return isGenerated(before)
}

export const countLines = (context: Context, more: Lines): void =>
  changeCoaching(context, ({ lines = { person: 0, agent: 0 } }) => ({
    lines: { person: lines.person + more.person, agent: lines.agent + more.agent },
  }))

/** The history shows that the person has written their piece. */
export const notePersonsPiece = (context: Context): void =>
  changeCoaching(context, ({ turn }) => ({
    turn: turn.kind === 'explain' ? { ...turn, next: 'agent' } : { kind: 'agent' },
  }))

/** The agent's word ends a turn to explain only after the person has made an attempt. */
export const acceptExplanation = (context: Context): void =>
  changeCoaching(context, ({ turn }) => turn.kind === 'explain' && turn.hasReplied && { turn: { kind: turn.next } })

export const noteAttempt = (person: Person): void =>
  changeCoaching(person, ({ turn }) => turn.kind === 'explain' && { turn: { ...turn, hasReplied: true } })

export const passTurn = (person: Person): void => changeCoaching(person, () => ({ turn: { kind: 'agent' } }))

export const grantOverride = (person: Person, override: CoachState['override']): void =>
  changeCoaching(person, () => ({ override }))
