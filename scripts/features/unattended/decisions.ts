import * as v from 'valibot'
import type { Draft } from '../../core/draft.ts'
import { emit, say, tell } from '../../core/draft.ts'
import { Line, parseInput } from '../../core/tool-input.ts'
import { inForce, mayAsk } from '../modes/in-force.ts'
import type { Decision, Parked } from './entry.ts'
import { decisionEntry } from './log-texts.ts'

const SHAPE =
  'Send {"chose": "…", "over": "…", "because": "…", "risk": "…", "fix": "…"}, each one line of text, or {"park": "a question for the person"}.'
const Input = v.object({ chose: Line, over: Line, because: Line, risk: Line, fix: Line })
const Parking = v.object({ park: Line, options: v.optional(v.array(Line)) })

export function logEntry(draft: Draft, what: Decision | Parked): void {
  const entry = { ...what, at: draft.at, session: draft.id }
  draft.unreported = [...(draft.unreported ?? []), entry]
  emit(draft, { kind: 'log', entry })
}

export function useDecideTool(draft: Draft, input: unknown): void {
  if (Object.hasOwn(Object(input), 'park')) {
    const { park, options = [] } = parseInput(Parking, input, SHAPE)
    logEntry(draft, { kind: 'parked', question: park, options })
    return tell(draft, 'Parked for the person. Do what you can without the answer, and say what is left.')
  }
  const decision = { kind: 'decision', ...parseInput(Input, input, SHAPE) } as const
  const isShown = inForce(draft.modes, 'pace') !== 'autopilot'
  logEntry(draft, { ...decision, isSeen: (isShown && mayAsk(draft.modes) && draft.live.isWorking) || undefined })
  if (isShown) say(draft, `Decision logged: ${decision.chose} over ${decision.over}.`)
  tell(draft, `Logged. If you write a design doc or a PR, put this in it:\n\n${decisionEntry(decision)}`)
}
