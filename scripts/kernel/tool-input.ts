import * as v from 'valibot'
import { oneLine } from '../text/plain.ts'
import { type Refusal, refuseUsage } from './verdict.ts'

/** One line of text, cleaned. Everything that an agent hands to a tool passes through here. */
export const Line = v.pipe(v.string(), v.transform(oneLine), v.nonEmpty('it is empty'))
export const OptionalLine = v.optional(
  v.pipe(
    v.string(),
    v.transform((text) => oneLine(text) || undefined),
  ),
)
/** Models send a number as a number or as text, so the tool's spec names no type. */
export const StepNumber = v.pipe(
  v.unknown(),
  v.transform((value) => (typeof value === 'number' ? String(value) : value)),
  Line,
)

/** Some models fill every field that they do not use with `null` or `false`. */
const withoutBlanks = (input: unknown): unknown =>
  JSON.parse(JSON.stringify(input ?? {}, (_, value) => (value === null || value === false ? undefined : value)) ?? '{}')

/** Checks a tool's input. A refusal says what was wrong and shows the right `shape`. */
export function parseInput<S extends v.GenericSchema>(
  schema: S,
  input: unknown,
  shape: string,
): v.InferOutput<S> | Refusal {
  const parsed = v.safeParse(schema, withoutBlanks(input), { abortEarly: true })
  if (parsed.success) return parsed.output
  const [issue] = parsed.issues
  const field = oneLine(v.getDotPath(issue) ?? 'the input')
  const fault =
    issue.received === 'undefined' ? 'is missing' : issue.expected === 'never' ? 'is not a field' : 'is not valid'
  return refuseUsage(`Malformed call: ${field} ${fault}. ${shape}`)
}
