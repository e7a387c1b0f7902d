import * as v from 'valibot'
import type { ToolUse } from '../kernel/events.ts'
import { Line, OptionalLine, parseInput, StepNumber } from '../kernel/tool-input.ts'
import { isRefusal, type Refusal, refuseUsage } from '../kernel/verdict.ts'
import { oneLine } from '../text/plain.ts'

const SHAPE =
  'Send exactly one of {"plan": [{"title": "…", "why"?: "…", "input"?: "…"}, …]}, {"done": "one-line result"}, ' +
  '{"failed": "reason"}, {"redo": <phase number>}, {"aside": "title"} or {"continue": true}. A skill run also takes {"gate": n}, {"skip": "why"} and {"finish": "why"}.'

/** A question may hold a menu, so it keeps its lines. */
const Question = v.pipe(
  v.string(),
  v.transform((text) => text.split('\n').map(oneLine).filter(Boolean).join('\n') || undefined),
)
const Planned = v.object({ title: Line, why: OptionalLine, input: OptionalLine, stop: v.optional(v.boolean()) })
const AT_GATE = { pick: OptionalLine, because: OptionalLine, unreached: OptionalLine, ask: v.optional(Question) }
const GateReport = v.object({ gate: StepNumber, ...AT_GATE })

/** A call has exactly one of these. */
const ACTIONS = {
  plan: v.pipe(v.array(Planned), v.nonEmpty()),
  done: Line,
  failed: Line,
  redo: StepNumber,
  aside: Line,
  continue: v.pipe(v.unknown(), v.transform(String), v.literal('true')),
  /** `true` for the latest change, or a phase's number. */
  revert: v.pipe(v.unknown(), v.transform(String), Line),
  gate: StepNumber,
  skip: Line,
  finish: Line,
}

/** These go with an action. A brief explains each where it is of use. */
const DETAILS = {
  n: v.optional(StepNumber),
  expectFail: OptionalLine,
  next: v.optional(StepNumber),
  ...AT_GATE,
  gates: v.optional(v.pipe(v.array(v.looseObject({})), v.array(GateReport))),
  deviation: OptionalLine,
  reason: OptionalLine,
  prescribed: OptionalLine,
}

/** The phase tool's input. Its spec is made from this. */
export const PhaseInput = v.object({ ...v.partial(v.object(ACTIONS)).entries, ...DETAILS })

type Input = v.InferOutput<typeof PhaseInput>
type Kind = keyof typeof ACTIONS
export type PhaseCall<K extends Kind = Kind> = {
  [M in K]: { kind: M; id?: string } & Pick<Input, keyof typeof DETAILS> & Required<Pick<Input, M>>
}[K]

const NOT_DONE =
  /^\W*(?:not (?:done|run|applicable|needed)|skipped|left undone)(?:\s*[:,;.—–-]\s*|\s+(?=\(|because|since|as |per |at )|$)(.*)/i

const actionsIn = (fields: Partial<Record<Kind, unknown>>): Kind[] =>
  (Object.keys(ACTIONS) as Kind[]).filter((name) => fields[name] !== undefined)

export function parsePhaseCall({ input, call: id }: ToolUse): PhaseCall | Refusal {
  const given = parseInput(PhaseInput, input, SHAPE)
  if (isRefusal(given)) return given
  // A gate beside `done` is one of its gates.
  const { gate, gates = [] } = given
  const fields = given.done && gate ? { ...given, gate: undefined, gates: [{ ...given, gate }, ...gates] } : given
  const kinds = actionsIn(fields)
  const [kind] = kinds
  if (!kind || kinds.length > 1)
    return refuseUsage(
      `Malformed call: ${kind ? `${kinds.join(' and ')} came together` : 'it names no action'}. ${SHAPE}`,
    )
  // Models report a step that they left out as "done" too, and it must not be shown as complete.
  const why = kind === 'done' && NOT_DONE.exec(fields.done ?? '')
  if (why) return { kind: 'skip', id, ...fields, skip: why[1] || 'no reason given' }
  return { kind, id, ...fields } as PhaseCall
}

/** The reason in a call that says no more than that the check is meant to fail. */
export function expectedFailure({ input }: ToolUse, isInRun: boolean): string | undefined {
  const given = parseInput(PhaseInput, input, SHAPE)
  if (isRefusal(given)) return undefined
  return actionsIn(given).every((name) => name === 'done' && !isInRun) ? given.expectFail : undefined
}

/** A revert is no move of the run's. */
export type RunCall = Exclude<PhaseCall, PhaseCall<'revert'>>
