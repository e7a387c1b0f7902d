import { toJsonSchema } from '@valibot/to-json-schema'
// The questions to the judge are declared as the features load.
import '../scripts/app/enforcing.ts'
import { TOOLS } from '../scripts/app/tools.ts'
import { SIDE_QUESTIONS } from '../scripts/kernel/judge.ts'

/** The specs that the mod registers, without the keys that would tell a model nothing. */
export const TOOL_SPECS = Object.entries(TOOLS).map(([name, { description, input }]) => {
  const schema = toJsonSchema(input, {
    typeMode: 'input',
    errorMode: 'ignore',
    overrideAction: ({ valibotAction, jsonSchema }) =>
      'metadata' in valibotAction ? { ...jsonSchema, ...Object(valibotAction.metadata) } : undefined,
  })
  const isNoise = (key: string, value: unknown): boolean =>
    ['$schema', 'additionalProperties', 'minItems'].includes(key) ||
    (['required', 'properties'].includes(key) && !Object.keys(Object(value)).length)
  const inputSchema = JSON.parse(JSON.stringify(schema, (key, value) => (isNoise(key, value) ? undefined : value)))
  return { name, description, inputSchema, isDeferred: false }
})

/** The shape of each kind of answer from the judge. Reins accepts a missing or empty field, but does not ask for one. */
export const ANSWER_SCHEMAS = Object.fromEntries(
  SIDE_QUESTIONS.map(({ name, answer, isPartial }) => {
    const { $schema: _version, ...schema } = toJsonSchema(answer, {
      typeMode: 'output',
      overrideSchema({ jsonSchema: { default: _default, anyOf, ...rest } }) {
        if (anyOf) return Object(anyOf[0])
        const required = isPartial ? [] : Object.keys(rest.properties ?? {})
        return rest.properties ? { ...rest, required, additionalProperties: false } : rest
      },
    })
    return [name, schema]
  }),
)
