import { holdOf } from '../core/control.ts'
import type { Draft } from '../core/draft.ts'
import { emit, setLive } from '../core/draft.ts'
import type { Rules } from '../core/rules.ts'
import { isSkillRun } from '../core/run/execution.ts'
import type { Session } from '../core/session.ts'
import { mayAsk } from '../features/modes/in-force.ts'
import { heldText } from '../features/pace/hold-texts.ts'
import { tableAndQuestion } from '../features/skill-run/table.ts'
import { hasReportDue, reportWork } from '../features/unattended/report.ts'
import { inline } from '../text/markdown.ts'

declare module '../core/session.ts' {
  interface Live {
    /** The person typed something during the turn that the model has not read yet. */
    hasUnreadPrompt?: boolean
  }
}

/** A hold ends the turn, but not before the model has read what the person typed meanwhile. */
function beforeRequest(draft: Draft): void {
  const { run, live } = draft
  const hold = holdOf(draft)
  if (live.hasUnreadPrompt) return setLive(draft, { hasUnreadPrompt: false })
  if (!live.mustEndTurn || !run || !hold) return
  const isTable = hold.kind === 'confirm' && isSkillRun(run)
  const text = live.notice ?? (isTable ? tableAndQuestion(run, live.isTerminal) : heldText(run, hold))
  emit(draft, { kind: 'end-turn', text, isRepeat: !live.notice && !isTable })
  setLive(draft, { notice: undefined })
  // With nobody to reply, this is where the work ends.
  if (!mayAsk(draft.modes)) reportWork(draft, 'append')
}

/** Whether the engine has any use for the text that ends a turn. */
export const readsAnswers = (session: Session): boolean => session.live.notice !== undefined || hasReportDue(session)

export const turnRules: Rules = {
  'turn-start': (draft) => setLive(draft, { isWorking: true }),
  'before-request': beforeRequest,
  answer(draft) {
    if (draft.live.notice && holdOf(draft)) emit(draft, { kind: 'append', text: inline(draft.live.notice) })
    setLive(draft, { notice: undefined })
  },
  // Whatever sends a held agent back, it has nothing left to do.
  stop: (draft) => setLive(draft, { mustEndTurn: holdOf(draft) !== undefined }),
  'turn-end': (draft) => setLive(draft, { isWorking: false, mustEndTurn: false }),
}
