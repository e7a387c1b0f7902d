import { addNews, type Draft, emit, refuse, say, tell } from '../../core/draft.ts'
import type { HostEvents } from '../../core/events.ts'
import type { Change } from '../../kernel/action.ts'
import { readReply } from '../../language/reply.ts'
import { inForce } from '../../modes/in-force.ts'
import { isOwnSource } from '../../session/project-paths.ts'
import { fenced } from '../../text/markdown.ts'
import { oneLine } from '../../text/plain.ts'
import { type CoachState, isPersonsTurn, NEW_COACHING } from './state.ts'
import { relianceWarning } from './texts.ts'

export function setCoach(draft: Draft, changes: Partial<CoachState>): void {
  draft.coach = { ...(draft.coach ?? NEW_COACHING), ...changes }
}

/** Notes that the agent has changed source. All such edits in one turn make one piece. */
export function noteEdit(draft: Draft, change: Change): void {
  const isSourceEdit = change.kind === 'edit' && isOwnSource(draft.live, change.path)
  if (inForce(draft.modes, 'coach') !== 'off' && isSourceEdit && draft.coach?.turn.kind !== 'written')
    setCoach(draft, { turn: { kind: 'written' } })
}

const warnsAt = (pieces: number): boolean => pieces === 3 || pieces >= 6

/** Ends the agent's piece, if it wrote one, and an override with it. */
export function endPiece(draft: Draft): void {
  const level = inForce(draft.modes, 'coach')
  const { turn, override, pieces } = draft.coach ?? NEW_COACHING
  const [hasWritten, wasOverridden] = [turn.kind === 'written', override === 'in use']
  if (!hasWritten && !wasOverridden) return
  const next = (hasWritten && level === '3') || isPersonsTurn(draft.coach) ? 'person' : 'agent'
  setCoach(draft, {
    turn: wasOverridden || level === '4' ? { kind: 'explain', hasReplied: false, next } : { kind: next },
    override: wasOverridden ? undefined : override,
  })
  if (!hasWritten) return
  const fault = level === '3' && draft.history?.at(-1)?.fault
  if (fault)
    say(
      draft,
      `Reins cannot see your edits (${fault}). When you have written your piece, /coach pass hands the turn over.`,
    )
  if (!wasOverridden && level !== '3' && level !== '4') return
  setCoach(draft, { pieces: pieces + 1 })
  if (warnsAt(pieces + 1)) say(draft, relianceWarning(pieces + 1))
}

/** Counts what was written for whoever wrote it. Nothing that the agent did can count as the person's turn. */
export function countWritten(draft: Draft, { written }: HostEvents['recorded']): void {
  const level = inForce(draft.modes, 'coach')
  if (level === 'off' || !written) return
  const { lines: more, piece } = written
  const { turn, lines = { person: 0, agent: 0 } } = draft.coach ?? NEW_COACHING
  if (more.person || more.agent) {
    setCoach(draft, { lines: { person: lines.person + more.person, agent: lines.agent + more.agent } })
    emit(draft, { kind: 'remember', note: { wrote: { level, ...more } } })
  }
  if (!piece) return
  setCoach(draft, { turn: turn.kind === 'explain' ? { ...turn, next: 'agent' } : { kind: 'agent' } })
  addNews(
    draft,
    `Reins: the person has written their piece, in ${oneLine(piece.paths.join(', '))}. Review it first.\n${fenced(piece.diff, 'diff')}`,
  )
}

/** Asks the judge whether a reply is an attempt to explain. Whether it is right is for the agent to say. */
export function hearExplanation(draft: Draft, text: string): void {
  const turn = draft.coach?.turn
  if (turn?.kind === 'explain' && !turn.hasReplied && readReply(text).isGuess)
    emit(draft, { kind: 'judge-explanation', text })
}

export function acceptExplanation(draft: Draft): void {
  const turn = draft.coach?.turn
  if (turn?.kind !== 'explain')
    refuse('No explanation is pending. One is due only after your turn with a piece has ended.')
  if (!turn.hasReplied)
    refuse(
      'The person has not explained it yet: "ok" or "makes sense" is not an explanation. Ask them to say, in their own words, what the piece does and why.',
    )
  setCoach(draft, { turn: { kind: turn.next } })
  say(draft, 'Explanation accepted.')
  tell(draft, 'Accepted. You may write the next piece.')
}
