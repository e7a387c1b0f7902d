import { toJsonSchema } from '@valibot/to-json-schema'
import { TOOLS } from '../scripts/engine/tools.ts'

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
