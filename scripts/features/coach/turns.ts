import type { Draft } from '../../core/draft.ts'
import { refuse, say, tell } from '../../core/draft.ts'
import { oneLine } from '../../text/plain.ts'
import { isSource } from '../coach/source-files.ts'
import { type CoachState, changedFiles, NEW_COACHING, type Snapshot, warnsAt } from '../coach/state.ts'
import { inForce } from '../modes/in-force.ts'
import { relianceWarning } from './texts.ts'

export function setCoach(draft: Draft, changes: Partial<CoachState>): void {
  draft.coach = { ...(draft.coach ?? NEW_COACHING), ...changes }
}

/** An edit has been made. A piece is all of one turn's edits. */
export function noteEdit(draft: Draft, path: string): void {
  if (inForce(draft.modes, 'coach') !== 'off' && isSource(path) && !draft.coach?.hasWritten)
    setCoach(draft, { hasWritten: true })
}

/** Ends the agent's piece, if it wrote one, and an override with it. */
export function endPiece(draft: Draft): void {
  const level = inForce(draft.modes, 'coach')
  const { hasWritten, isLifted, pieces } = draft.coach ?? NEW_COACHING
  const wasLifted = isLifted && draft.live.hasUsedOverride
  if (!hasWritten && !wasLifted) return
  setCoach(draft, { hasWritten: false, isLifted: isLifted && !wasLifted })
  if (wasLifted || level === '4') setCoach(draft, { isExplanationPending: true, hasReplied: false })
  if (!hasWritten) return
  if (level === '3') setCoach(draft, { isPersonsTurn: true, baseline: undefined })
  if (!wasLifted && level !== '3' && level !== '4') return
  setCoach(draft, { pieces: pieces + 1 })
  if (warnsAt(pieces + 1)) say(draft, relianceWarning(pieces + 1))
}

/**
 * The source as it is now. After the agent has acted, it is the new baseline, so that nothing
 * the agent did can count as the person's turn.
 */
export function takeSources(draft: Draft, snapshot: Snapshot, isAgents: boolean): void {
  if (!draft.coach?.isPersonsTurn) return
  const { baseline } = draft.coach
  if (isAgents || !baseline) return setCoach(draft, { baseline: snapshot })
  const changed = changedFiles(baseline, snapshot)
  if (!changed.length) return
  setCoach(draft, { isPersonsTurn: false, baseline: undefined })
  tell(
    draft,
    `Reins: the person has written their piece, in ${oneLine(changed.slice(0, 8).join(', '))}. Review it first.`,
  )
}

export function acceptExplanation(draft: Draft): void {
  if (!draft.coach?.isExplanationPending)
    refuse('No explanation is pending. One is due only after your turn with a piece has ended.')
  if (!draft.coach.hasReplied)
    refuse(
      'The person has not explained it yet: "ok" or "makes sense" is not an explanation. Ask them to say, in their own words, what the piece does and why.',
    )
  setCoach(draft, { isExplanationPending: false, hasReplied: false })
  say(draft, 'Explanation accepted.')
  tell(draft, 'Accepted. You may write the next piece.')
}
