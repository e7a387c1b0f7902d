import * as v from 'valibot'
import { homePath, type Project } from '../store/project.ts'
import { tryRecord, updateRecord } from '../store/record.ts'
import { messageOf, oneLine } from '../text/plain.ts'
import type { Context } from './context.ts'
import type { SideQuestion } from './host.ts'

/** Every kind of question, for the build. */
export const SIDE_QUESTIONS: SideQuestion<unknown>[] = []

export function sideQuestion<T>(question: SideQuestion<T>): SideQuestion<T> {
  SIDE_QUESTIONS.push(question)
  return question
}

const Health = v.object({ failures: v.number(), cause: v.string() })
const healthPath = (project: Project): string => homePath(project, 'judge.json')
const KEEPS_FAILING = 3

/** What to tell the person, if the judge's last few answers have all failed, in whichever sessions. */
export async function judgeWarning(project: Project): Promise<string | undefined> {
  const { failures = 0, cause = '' } = (await tryRecord(project.files, healthPath(project), Health)).value ?? {}
  if (failures < KEEPS_FAILING) return undefined
  return `The judge keeps failing (${oneLine(cause)}), so Reins understands only plain wordings for now. If it is slow, raise the option judge_seconds.`
}

/** The way to ask the judge, unless the host has none or the person has turned it off. */
export const judgeOf = ({ host, ports }: Context): Context['ports']['judge'] =>
  host.options.judgeSeconds ? ports.judge : undefined

/**
 * Gives nothing if the judge is off, late, fails, or answers in the wrong shape. `data` is sent as JSON, so that nothing
 * in it can pass for an instruction.
 */
export async function askJudge<T>(context: Context, question: SideQuestion<T>, data: object): Promise<T | undefined> {
  const { host, project } = context
  const judge = judgeOf(context)
  if (!judge) return undefined
  const timeoutMs = host.options.judgeSeconds * 1000 * (question.patience ?? 1)
  let cause = 'its answer made no sense'
  try {
    const text = await judge({ ...question, data }, timeoutMs).catch((error) => {
      cause = messageOf(error)
      return ''
    })
    const answer = v.parse(question.answer, JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)))
    await project.files.remove(healthPath(project)).catch(() => {})
    return answer
  } catch {
    const oneMore = (health = { failures: 0 }) => ({ failures: health.failures + 1, cause })
    await updateRecord(project.files, healthPath(project), Health, oneMore).catch(() => {})
    return context.warnOnce(await judgeWarning(project), 'judge')
  }
}

/** One of some words, as a model may spell it: "Go" for "go". */
export const oneOf = <const Words extends readonly string[]>(words: Words): v.GenericSchema<unknown, Words[number]> =>
  v.pipe(
    v.string(),
    v.transform((word) => word.trim().toLowerCase().replace(/[ -]/g, '_')),
    v.picklist(words),
  )
