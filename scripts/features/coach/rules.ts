import type { Edit } from '../../core/action.ts'
import { refuse, refuseUsage, setLive, tell } from '../../core/draft.ts'
import type { Rules } from '../../core/rules.ts'
import type { Briefs, Session } from '../../core/session.ts'
import { couldExplain } from '../../language/explanation.ts'
import { inForce } from '../modes/in-force.ts'
import { changeLevel, takeNote } from './commands.ts'
import { inspectEdit } from './guard.ts'
import type { Logic } from './logic.ts'
import type { Look } from './looking.ts'
import type { Memory } from './memory.ts'
import { NEW_COACHING } from './state.ts'
import { coachBrief, memoryBrief, REFUSALS, turnBrief } from './texts.ts'
import { acceptExplanation, endPiece, hearExplanation, noteEdit, setCoach, takeLook } from './turns.ts'

declare module '../../core/events.ts' {
  interface HostEvents {
    memory: { memory: Memory }
    look: Look
    /** An edit that is waiting to be made, with its file as it is now. */
    'edit-in-place': { edit: Edit; current?: string }
    /** The judge has found logic in it, on this line. */
    'edit-has-logic': { logic: Logic }
  }
  interface PersonEvents {
    /** With no verdict, the rules say whether it could be one. */
    explanation: { text: string; isAttempt?: boolean }
  }
}

export const COACH_AGENT = 'reins:coach'

export const coachRules: Rules = {
  mode(draft, { input }) {
    const { explained, remember } = Object(input)
    if (explained === true || explained === 'true') acceptExplanation(draft)
    else if (explained) refuseUsage('Malformed call: explained is not valid. Send {"explained": true}.')
    if (remember) takeNote(draft, remember)
  },
  look: takeLook,
  memory: (draft, { memory }) => setLive(draft, { memory }),
  'modes-switched'(draft, { before }) {
    const [from, to] = [inForce(before, 'coach'), inForce(draft.modes, 'coach')]
    if (from !== to) changeLevel(draft, from, to)
  },
  spawn(draft, { agent }) {
    if (agent === COACH_AGENT && draft.live.memory)
      tell(draft, `${memoryBrief(draft.live.memory)}\nThe level now: ${inForce(draft.modes, 'coach')}`)
  },
}

export const coachTurnRules: Rules = {
  prompt(draft, { text }) {
    // A crash can leave a piece without its end.
    if (!draft.live.isWorking && draft.coach?.hasWritten) endPiece(draft)
    else hearExplanation(draft, text)
  },
  explanation(draft, { text, isAttempt = couldExplain(text) }) {
    if (isAttempt && draft.coach?.isExplanationPending) setCoach(draft, { hasReplied: true })
  },
  changed: (draft, { change }) => noteEdit(draft, change),
  'edit-in-place': inspectEdit,
  'edit-has-logic': (_, { logic }) => refuse(REFUSALS.logic(logic)),
  'turn-start': (draft) => setLive(draft, { hasUsedOverride: draft.coach?.isLifted }),
  'turn-end'(draft) {
    endPiece(draft)
    setLive(draft, { hasUsedOverride: false })
  },
}

export function coachBriefs({ modes, coach = NEW_COACHING, live, told }: Session): Briefs {
  const level = inForce(modes, 'coach')
  // The memory is for the greeting, so later additions are not sent again.
  const memory = level !== 'off' && !told.memory && live.memory ? { text: memoryBrief(live.memory) } : undefined
  return { coach: coachBrief(level, coach), memory, turn: turnBrief(level, coach) }
}
