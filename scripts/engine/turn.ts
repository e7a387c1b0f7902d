import { holdOf } from '../core/control.ts'
import type { Draft } from '../core/draft.ts'
import { emit, setLive } from '../core/draft.ts'
import type { Rules } from '../core/rules.ts'
import { isSkillRun } from '../core/run/execution.ts'
import { mayAsk } from '../features/modes/in-force.ts'
import { heldText } from '../features/pace/hold-texts.ts'
import { tableAndQuestion } from '../features/skill-run/table.ts'
import { reportWork } from '../features/unattended/stop.ts'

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
  emit(draft, {
    kind: 'end-turn',
    text: hold.kind === 'confirm' && isSkillRun(run) ? tableAndQuestion(run, live.isTerminal) : heldText(run, hold),
  })
  // With nobody to reply, this is where the work ends.
  if (!mayAsk(draft.modes)) reportWork(draft, 'append')
}

export const turnRules: Rules = {
  'turn-start': (draft) => setLive(draft, { isWorking: true }),
  'before-request': beforeRequest,
  // Whatever sends a held agent back, it has nothing left to do.
  stop: (draft) => setLive(draft, { mustEndTurn: holdOf(draft) !== undefined }),
  'turn-end': (draft) => setLive(draft, { isWorking: false, mustEndTurn: false }),
}
