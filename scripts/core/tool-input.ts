import * as v from 'valibot'
import { oneLine } from '../text/plain.ts'
import { refuseUsage } from './draft.ts'

/** One line of text, cleaned. Everything that an agent hands to a tool passes through here. */
export const Line = v.pipe(v.string(), v.transform(oneLine), v.nonEmpty('it is empty'))
export const OptionalLine = v.pipe(
  v.nullish(v.string()),
  v.transform((text) => oneLine(text ?? '') || undefined),
)
/** A question may hold a menu, so it keeps its lines. */
export const OptionalLines = v.pipe(
  v.nullish(v.string()),
  v.transform((text) => (text ?? '').split('\n').map(oneLine).filter(Boolean).join('\n') || undefined),
)
export const StepNumber = v.pipe(v.union([v.number(), Line]), v.transform(String))

/** Checks a tool's input. A refusal says what was wrong and shows the right `shape`. */
export function parseInput<S extends v.GenericSchema>(schema: S, input: unknown, shape: string): v.InferOutput<S> {
  const parsed = v.safeParse(schema, input, { abortEarly: true })
  if (parsed.success) return parsed.output
  const [issue] = parsed.issues
  const field = oneLine(v.getDotPath(issue) ?? 'the input')
  const fault =
    issue.received === 'undefined' ? 'is missing' : issue.expected === 'never' ? 'is not a field' : 'is not valid'
  return refuseUsage(`Malformed call: ${field} ${fault}. ${shape}`)
}
