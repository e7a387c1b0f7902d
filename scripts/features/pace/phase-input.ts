import * as v from 'valibot'
import { refuseUsage } from '../../core/draft.ts'
import type { ToolUse } from '../../core/events.ts'
import { Line, OptionalLine, OptionalLines, parseInput, StepNumber } from '../../core/tool-input.ts'

const SHAPE =
  'Send exactly one of {"plan": [{"title": "…", "why"?: "…", "input"?: "…"}, …]}, {"done": "one-line result"}, ' +
  '{"failed": "reason"}, {"redo": <phase number>}, {"aside": "title"} or {"continue": true}. A skill run also takes {"gate": n}, {"skip": "why"} and {"finish": "why"}.'

const n = v.nullish(StepNumber)
const note = v.optional(OptionalLine)
const Planned = v.object({
  title: Line,
  why: note,
  input: note,
  stop: v.optional(
    v.pipe(
      v.nullable(v.boolean()),
      v.transform((stop) => stop || undefined),
    ),
  ),
})

const GateMove = v.object({
  gate: StepNumber,
  n,
  pick: note,
  because: note,
  unreached: note,
  ask: v.optional(OptionalLines),
})
const gates = v.nullish(v.array(GateMove))

const MOVES = {
  plan: v.object({ plan: v.pipe(v.array(Planned), v.nonEmpty()), prescribed: note }),
  done: v.object({ done: Line, n, deviation: note, gates }),
  failed: v.object({ failed: Line, n, deviation: note }),
  redo: v.object({ redo: StepNumber, reason: note }),
  aside: v.object({ aside: Line }),
  continue: v.object({ continue: v.union([v.literal(true), v.literal('true')]) }),
  gate: GateMove,
  skip: v.object({ skip: Line, n }),
  finish: v.object({ finish: Line, gates }),
}

type Kind = keyof typeof MOVES
export type Move<K extends Kind = Kind> = { [M in K]: { kind: M; call?: string } & v.InferOutput<(typeof MOVES)[M]> }[K]

export function parseMove({ input, call }: ToolUse): Move {
  const { done, gate, ...rest } = Object(input)
  // A gate beside `done` is one of its gates.
  if (done && gate)
    return parseMove({ input: { ...rest, done, gates: [{ ...rest, gate }, ...[rest.gates ?? []].flat()] }, call })
  const fields = Object.entries(input ?? {}).filter(
    ([, value]) => value !== undefined && value !== null && value !== false,
  )
  const kinds = fields.map(([name]) => name).filter((name): name is Kind => Object.hasOwn(MOVES, name))
  const [kind] = kinds
  if (!kind || kinds.length > 1)
    refuseUsage(`Malformed call: ${kind ? `${kinds.join(' and ')} came together` : 'it names no action'}. ${SHAPE}`)
  return { kind, call, ...parseInput(MOVES[kind], input, SHAPE) } as Move
}
