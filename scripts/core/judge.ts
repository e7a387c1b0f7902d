import * as v from 'valibot'
import { homePath } from '../store/places.ts'
import type { Project } from '../store/project.ts'
import { tryRecord, updateRecord } from '../store/record.ts'
import { messageOf, oneLine } from '../text/plain.ts'
import type { Context } from './work.ts'

/** A question for the judge: a model that Reins asks outside the agent's conversation. */
export interface SideQuestion {
  system: string
  /** What is to be judged. It is sent as JSON, so that nothing in it can pass for an instruction. */
  data: object
  /**
   * The answer's properties, as JSON Schema. Keep them constant for each kind of question, because the API is slow to
   * compile a new schema. Describe them in `system` too, because some providers ignore the schema.
   */
  properties: Record<string, object>
  /** The properties that every answer has. By default that is all of them. */
  required?: string[]
  maxTokens: number
  /** It goes to the session's own model, not to the small one. */
  needsCapableModel?: boolean
}

/** The JSON Schema of a list of objects, each with all of these properties. */
export const listOf = (properties: object): object => ({
  type: 'array',
  items: { type: 'object', properties, required: Object.keys(properties), additionalProperties: false },
})

const Health = v.object({ failures: v.number(), cause: v.string() })
const healthPath = (project: Project): string => homePath(project, 'judge.json')
const KEEPS_FAILING = 3

/** What to tell the person, if the judge's last few answers have all failed, in whichever sessions. */
export async function judgeWarning(project: Project): Promise<string | undefined> {
  const { failures = 0, cause = '' } = (await tryRecord(project.files, healthPath(project), Health)).value ?? {}
  if (failures < KEEPS_FAILING) return undefined
  return `The judge keeps failing (${oneLine(cause)}), so Reins understands only plain wordings for now. If it is slow, raise the option judge_seconds.`
}

/**
 * Gives nothing if the judge is off, late, fails, or answers in the wrong shape. `patience` multiplies its time limit.
 */
export async function askJudge<T>(
  { ports, session, project, warnOnce }: Context,
  question: SideQuestion,
  shape: v.GenericSchema<unknown, T>,
  patience = 1,
): Promise<T | undefined> {
  const { judgeSeconds } = session.live.options
  if (!judgeSeconds || !ports.judge) return undefined
  let cause = 'its answer made no sense'
  try {
    const text = await ports.judge(question, judgeSeconds * 1000 * patience).catch((error) => {
      cause = messageOf(error)
      return ''
    })
    const answer = v.parse(shape, JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)))
    await project.files.remove(healthPath(project)).catch(() => {})
    return answer
  } catch {
    const counted = (health = { failures: 0 }): v.InferOutput<typeof Health> => ({
      failures: health.failures + 1,
      cause,
    })
    await updateRecord(project.files, healthPath(project), Health, counted).catch(() => {})
    return warnOnce(await judgeWarning(project), 'judge')
  }
}

/** One of some words, as a model may spell it: "Go" for "go". */
export const oneOf = <const Words extends readonly string[]>(words: Words): v.GenericSchema<unknown, Words[number]> =>
  v.pipe(
    v.string(),
    v.transform((word) => word.trim().toLowerCase().replace(/[ -]/g, '_')),
    v.picklist(words),
  )
