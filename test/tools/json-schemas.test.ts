import { expect, it } from 'vitest'
import { ANSWER_SCHEMAS } from '../../tools/json-schemas.ts'

const text = { type: 'string' }
const closed = (properties, required = Object.keys(properties)) => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
})

it('the judge is asked for every field in one plain type, whatever Reins would accept', () => {
  expect(Object.keys(ANSWER_SCHEMAS).sort()).toEqual([
    'answered',
    'bans',
    'broken',
    'explanation',
    'instructions',
    'lifted',
    'logic',
    'message',
    'skill',
  ])
  expect(ANSWER_SCHEMAS.bans).toEqual(
    closed({
      bans: {
        type: 'array',
        items: closed({
          kind: { ...text, enum: ['path', 'only', 'commit', 'push', 'command', 'described', 'edits'] },
          quote: text,
          ...Object.fromEntries(['names', 'programs', 'except'].map((name) => [name, { type: 'array', items: text }])),
          leaves: text,
        }),
      },
    }),
  )
  expect(ANSWER_SCHEMAS.message).toMatchObject({ required: [], properties: { step: text, quote: text } })
  expect(JSON.stringify(ANSWER_SCHEMAS)).not.toMatch(/anyOf|"null"|"default":(?!\{)/)
})
