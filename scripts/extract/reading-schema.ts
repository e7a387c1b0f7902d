import * as v from 'valibot'
import { oneOf } from '../kernel/judge.ts'
import { homePath, type User } from '../store/project.ts'

/** A skill and the files that it links to, as numbered lines for a model. `id` is derived from the lines. */
export interface ToRead {
  id: string
  skill: string
  lines: string[]
}

const line = v.pipe(v.number(), v.integer())
const words = v.nullish(v.string())

/** A model's reading of a skill. It only points at lines, and the extractor checks all of it against the files. */
export const ReadingSchema = v.object({
  steps: v.optional(
    v.array(
      v.object({
        from: line,
        to: line,
        number: words,
        title: words,
        kind: v.optional(oneOf(['work', 'alternative', 'person'])),
      }),
    ),
  ),
  gates: v.array(
    v.object({
      from: line,
      to: line,
      kind: oneOf(['question', 'sign_off']),
      conditional: v.optional(v.boolean(), false),
      every_step: v.optional(v.boolean(), false),
      default: words,
      options: v.nullish(v.array(v.string())),
    }),
  ),
  mandatory: v.optional(v.array(line), []),
})
export type Reading = v.InferOutput<typeof ReadingSchema>

export const readingPath = (user: Pick<User, 'configDir'>, id: string): string => homePath(user, `gates/${id}.json`)
