import * as v from 'valibot'
import { type Draft, emit, rejection, say, tell } from '../../core/draft.ts'
import { Line, parseInput } from '../../core/tool-input.ts'
import type { AgentsQuestion } from '../../kernel/action.ts'
import { isSignOff, RECOMMENDED } from '../../language/questions.ts'
import { inForce, mayAsk } from '../../modes/in-force.ts'
import { lines, oneLine, quoted } from '../../text/plain.ts'
import type { Decision, Parked } from './decision-log.ts'
import { decisionEntry } from './log-texts.ts'

const SHAPE =
  'Send {"chose": "…", "over": "…", "because": "…", "risk": "…", "fix": "…"}, each one line of text, or {"park": "a question for the person"}.'
const Input = v.object({ chose: Line, over: Line, because: Line, risk: Line, fix: Line })
const Parking = v.object({ park: Line, options: v.optional(v.array(Line)) })
/** A call has either all the fields of a decision or `park`. The spec cannot say so, so every field is optional there. */
export const DecideInput = v.partial(v.object({ ...Input.entries, ...Parking.entries }))

export function logEntry(draft: Draft, what: Decision | Parked): void {
  const entry = { ...what, at: draft.at, session: draft.id }
  draft.unreported = [...(draft.unreported ?? []), entry]
  if (entry.kind === 'parked') draft.parked = [...(draft.parked ?? []), entry].slice(-20)
  emit(draft, { kind: 'log', entry })
}

export function useDecideTool(draft: Draft, input: unknown): void {
  if (Object(input).park != null) {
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

/** When the agent may not ask, its questions go to the log instead of the person. */
export function parkQuestions(draft: Draft, questions: AgentsQuestion[]): void {
  if (mayAsk(draft.modes)) return
  const advice = questions.map(({ text, options }) => {
    const recommended = isSignOff(text) ? undefined : options.find((option) => RECOMMENDED.test(option))
    const advised = recommended?.replace(RECOMMENDED, '').trim()
    logEntry(draft, {
      kind: 'parked',
      question: oneLine(text),
      options: options.map(oneLine),
      advised: advised && oneLine(advised),
    })
    if (advised) return `For ${quoted(text)}, take the recommended option: ${oneLine(advised)}.`
    return `For ${quoted(text)}: if it is a sign-off or cannot be undone, leave that part undone and say so. Otherwise take the smallest reversible option.`
  })
  // Emit the refusal instead of throwing it, which would discard the log entries.
  const text = lines(
    'Reins: the person is not available, so the question is parked for their return.',
    ...advice,
    `Log any choice with ${draft.live.toolName('decide')}, and go on.`,
  )
  emit(draft, rejection(text, 'the question is parked for your return'))
}
