import { type Draft, emit, setLive } from '../core/draft.ts'
import type { HostEvents } from '../core/events.ts'
import type { Rules } from '../core/rules.ts'
import type { Session } from '../core/session.ts'
import { cancelFreshStart, isStartingFresh } from '../features/skill-run/fresh.ts'
import { trackAway } from '../features/unattended/away.ts'
import { stopsAtLimit } from '../features/unattended/limits.ts'
import { hasReportDue, reportWork } from '../features/unattended/report.ts'
import { inForce, mayAsk } from '../modes/in-force.ts'
import { sourceOf } from '../modes/modes.ts'
import { sourceName } from '../modes/texts.ts'
import { heldBanner } from '../run/banners.ts'
import { holdOf } from '../run/control.ts'
import { isSkillRun } from '../run/run.ts'
import { tableAndQuestion } from '../run/table.ts'
import { inline } from '../text/markdown.ts'
import { rowsOf, textOf } from '../text/rows.ts'

/** A hold ends the turn, but not before the model has read what the person typed meanwhile. */
function beforeRequest(draft: Draft, { isSubagent }: HostEvents['before-request']): void {
  const isStopped = stopsAtLimit(draft, isSubagent)
  if (isStopped && !isSubagent && !mayAsk(draft.modes)) {
    trackAway(draft)
    reportWork(draft, 'append')
  }
  if (isStopped || isSubagent) return
  const { run, live } = draft
  const hold = holdOf(draft)
  if (live.hasUnreadPrompt) {
    cancelFreshStart(draft)
    return setLive(draft, { hasUnreadPrompt: false })
  }
  if (isStartingFresh(draft))
    return emit(draft, { kind: 'end-turn', text: 'Emptying the context for the next step.', rows: [], isRepeat: true })
  if (!live.mustEndTurn || !run || !hold) return
  const isTable = hold.kind === 'confirm' && isSkillRun(run)
  const shown = live.notice ?? (isTable ? tableAndQuestion(run, live.isTerminal) : heldBanner(run, hold))
  emit(draft, { kind: 'end-turn', text: textOf(shown), rows: rowsOf(shown), isRepeat: !live.notice && !isTable })
  setLive(draft, { notice: undefined })
  // With nobody to reply, this is where the work ends.
  if (!mayAsk(draft.modes)) reportWork(draft, 'append')
}

/** Whether the engine has any use for the text that ends a turn. */
export const readsAnswers = (session: Session): boolean => session.live.notice !== undefined || hasReportDue(session)

export const turnRules: Rules = {
  'turn-start': (draft) => setLive(draft, { isWorking: true, turn: Math.max(draft.at, (draft.live.turn ?? 0) + 1) }),
  'before-request': beforeRequest,
  answer(draft) {
    if (draft.live.notice && holdOf(draft)) emit(draft, { kind: 'append', text: inline(draft.live.notice) })
    setLive(draft, { notice: undefined })
  },
  // If another Stop hook sends a held agent back to work, that turn ends at once too.
  stop: (draft) => setLive(draft, { mustEndTurn: holdOf(draft) !== undefined }),
  'turn-end': (draft) => setLive(draft, { isWorking: false, mustEndTurn: false, hasAnswered: false }),
}

/** Tells a script why nothing was done, when a file has set guided pace and nobody is there to reply. */
export function notDoneLine(session: Session): string | undefined {
  const { modes, live } = session
  if (live.isTerminal || inForce(modes, 'pace') !== 'guided' || sourceOf(modes, 'pace') === 'session') return undefined
  return `The work is not done: ${sourceName(modes, 'pace')} asks for guided pace, which waits for a person. To run it unattended, set REINS_POSTURE=headless.`
}
