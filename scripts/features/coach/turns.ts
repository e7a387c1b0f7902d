import type { Change } from '../../core/action.ts'
import type { Draft } from '../../core/draft.ts'
import { addNews, emit, refuse, say, tell } from '../../core/draft.ts'
import { readReply } from '../../language/reply.ts'
import { fenced } from '../../text/markdown.ts'
import { oneLine } from '../../text/plain.ts'
import { inForce } from '../modes/in-force.ts'
import type { Look } from './looking.ts'
import { isOwnSource } from './source-files.ts'
import type { CoachState } from './state.ts'
import { NEW_COACHING, warnsAt } from './state.ts'
import { relianceWarning } from './texts.ts'

export function setCoach(draft: Draft, changes: Partial<CoachState>): void {
  draft.coach = { ...(draft.coach ?? NEW_COACHING), ...changes }
}

/** An edit has been made. A piece is all of one turn's edits. */
export function noteEdit(draft: Draft, change: Change): void {
  if (
    inForce(draft.modes, 'coach') !== 'off' &&
    change.kind === 'edit' &&
    isOwnSource(draft.live, change.path) &&
    !draft.coach?.hasWritten
  )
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
  if (level === '3') setCoach(draft, { isPersonsTurn: true })
  const fault = level === '3' && draft.coach?.mark?.snapshot.fault
  if (fault)
    say(
      draft,
      `Reins cannot see your edits (${fault}). When you have written your piece, /coach pass hands the turn over.`,
    )
  if (!wasLifted && level !== '3' && level !== '4') return
  setCoach(draft, { pieces: pieces + 1 })
  if (warnsAt(pieces + 1)) say(draft, relianceWarning(pieces + 1))
}

/** Counts what was written for whoever wrote it. Nothing that the agent did can count as the person's turn. */
export function takeLook(draft: Draft, { mark, isAgents, lines: added, piece }: Look): void {
  const level = inForce(draft.modes, 'coach')
  if (level === 'off' || JSON.stringify(mark) === JSON.stringify(draft.coach?.mark)) return
  const { person = 0, agent = 0 } = draft.coach?.lines ?? {}
  const more = isAgents ? { person: 0, agent: added } : { person: added, agent: 0 }
  setCoach(draft, { mark, lines: { person: person + more.person, agent: agent + more.agent } })
  if (added) emit(draft, { kind: 'remember', note: { wrote: { level, ...more } } })
  if (!piece) return
  setCoach(draft, { isPersonsTurn: false })
  addNews(
    draft,
    `Reins: the person has written their piece, in ${oneLine(piece.paths.join(', '))}. Review it first.\n${fenced(piece.diff, 'diff')}`,
  )
}

/** Whether a reply is an attempt to explain. Whether it is right is the agent's call. */
export function hearExplanation(draft: Draft, text: string): void {
  if (!draft.coach?.isExplanationPending || draft.coach.hasReplied || !readReply(text).isGuess) return
  emit(draft, { kind: 'judge-explanation', text })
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
