import { refuseUsage, setLive, tell } from '../../core/draft.ts'
import type { Rules } from '../../core/rules.ts'
import type { Briefs, Session } from '../../core/session.ts'
import { couldExplain } from '../../language/explanation.ts'
import { inForce } from '../../modes/in-force.ts'
import { changeLevel, takeNote } from './commands.ts'
import { inspectEdit, refuseLogic } from './guard.ts'
import { NEW_COACHING } from './state.ts'
import { coachBrief, memoryBrief, turnBrief } from './texts.ts'
import { acceptExplanation, countWritten, endPiece, hearExplanation, noteEdit, setCoach } from './turns.ts'

export const COACH_AGENT = 'reins:coach'

export const coachRules: Rules = {
  mode(draft, { input }) {
    const { explained, remember } = Object(input)
    if (explained === true || explained === 'true') acceptExplanation(draft)
    else if (explained) refuseUsage('Malformed call: explained is not valid. Send {"explained": true}.')
    if (remember) takeNote(draft, remember)
  },
  recorded: countWritten,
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
    // After a crash the last turn never ended, so its piece is ended here.
    if (!draft.live.isWorking && draft.coach?.turn.kind === 'written') endPiece(draft)
    else hearExplanation(draft, text)
  },
  explanation(draft, { text, isAttempt = couldExplain(text) }) {
    const turn = draft.coach?.turn
    if (isAttempt && turn?.kind === 'explain') setCoach(draft, { turn: { ...turn, hasReplied: true } })
  },
  changed: (draft, { change }) => noteEdit(draft, change),
  'edit-in-place': inspectEdit,
  'edit-has-logic': (_, { logic }) => refuseLogic(logic),
  'turn-start': (draft) => draft.coach?.override && setCoach(draft, { override: 'in use' }),
  'turn-end': endPiece,
}

export function coachBriefs({ modes, coach = NEW_COACHING, live, told }: Session): Briefs {
  const level = inForce(modes, 'coach')
  // The memory is for the greeting, so later additions are not sent again.
  const memory = level !== 'off' && !told.memory && live.memory ? { text: memoryBrief(live.memory) } : undefined
  const tool = live.toolName('mode')
  return { coach: coachBrief(level, coach, tool), memory, turn: turnBrief(level, coach, tool) }
}
