import { dirname } from 'pathe'
import * as v from 'valibot'
import type { Context } from '../../kernel/context.ts'
import { OptionalLine, StepNumber } from '../../kernel/tool-input.ts'
import { type Refusal, refuse, refuseUsage } from '../../kernel/verdict.ts'
import { type Level, WORKING_LEVELS } from '../../modes/axes.ts'
import { causeOf } from '../../store/causes.ts'
import { homePath, type Project } from '../../store/project.ts'
import { faultOf, readRecord, updateRecord } from '../../store/record.ts'
import { oneLine } from '../../text/plain.ts'
import type { Lines } from './turns.ts'

export type WorkingLevel = Exclude<Level, 'off'>

const level = v.picklist(WORKING_LEVELS)
const text = v.pipe(v.string(), v.transform(oneLine))

/** What the coach knows of one user, across projects. It holds no code and no session state. */
const MemorySchema = v.object({
  name: v.optional(text),
  /** How many times each level was chosen. The usual level follows from it. */
  levels: v.record(level, v.number()),
  struggles: v.array(text),
  /** The lines of source that were written, for each day and level. The latest is last. */
  sittings: v.optional(v.array(v.object({ date: text, level, person: v.number(), agent: v.number() }))),
  warnings: v.array(v.object({ date: text, sign: text })),
  /** The level to offer next, for each kind of work. The latest is last. */
  next: v.array(v.object({ work: text, level })),
})
export type Memory = v.InferOutput<typeof MemorySchema>

const NO_MEMORY: Memory = { levels: {}, struggles: [], warnings: [], next: [] }
export const ANY_WORK = 'any work'
const KEPT = 20

/** One addition to the memory. */
interface Note {
  name?: string
  struggle?: string
  warning?: string
  work?: string
  next?: WorkingLevel
  used?: WorkingLevel
  wrote?: { level: WorkingLevel } & Lines
}

/** Only the latest few of each list are kept. */
const withLatest = <T>(list: T[], added: T, replaces = (_: T) => false): T[] =>
  [...list.filter((each) => !replaces(each)), added].slice(-KEPT)

function withNote(memory: Memory, note: Note, at: number): Memory {
  const { name, struggle, warning, work = ANY_WORK, next, used, wrote } = note
  const date = new Date(at).toISOString().slice(0, 10)
  const { sittings = [] } = memory
  const sitting = sittings.find((each) => each.date === date && each.level === wrote?.level)
  const longer = wrote && {
    date,
    level: wrote.level,
    person: wrote.person + (sitting?.person ?? 0),
    agent: wrote.agent + (sitting?.agent ?? 0),
  }
  return {
    sittings: longer ? withLatest(sittings, longer, (each) => each === sitting) : memory.sittings,
    name: name ?? memory.name,
    levels: used ? { ...memory.levels, [used]: (memory.levels[used] ?? 0) + 1 } : memory.levels,
    struggles: struggle ? withLatest(memory.struggles, struggle, (each) => each === struggle) : memory.struggles,
    warnings: warning ? withLatest(memory.warnings, { date, sign: warning }) : memory.warnings,
    next: next ? withLatest(memory.next, { work, level: next }, (each) => each.work === work) : memory.next,
  }
}

export const usualLevel = ({ levels }: Memory): WorkingLevel | undefined =>
  (Object.keys(levels) as WorkingLevel[]).sort((a, b) => (levels[b] ?? 0) - (levels[a] ?? 0))[0]

const MAX_NOTE = 160

const CODE = [
  /[`{}]|[=-]>|[=!<>]=|\+=|:=|&&|\|\||::|\w ?= ?\S|<\/?\w+>|\w\[[^\]]*\]|\$\w/,
  /\w\([^)]*\)(?<!\(s\))|\w\.\w+\(/,
  /;\s*$|\n/,
  /^\s*(?:import [\w.]+(?: as \w+)?|from \S+ import .+|#include.*|(?:def|class|fn|func) \w+:.*|for \w+ in \S+:.*|return \w+ [-+*/] \w+)$|\b(?:SELECT\b.+\bFROM|INSERT INTO|CREATE TABLE|DELETE FROM)\b/,
]

/** A note is a few plain words. Anything shaped like a line of a program is refused. */
export const holdsCode = (text: string): boolean => text.length > MAX_NOTE || CODE.some((shape) => shape.test(text))

const memoryPath = (project: Project): string => homePath(project, 'coach.json')

export async function readMemory(project: Project): Promise<{ memory: Memory; warning?: string }> {
  const stored = await readRecord(project.files, memoryPath(project), MemorySchema)
  const fault = faultOf(stored)
  return {
    memory: stored.kind === 'found' ? stored.value : NO_MEMORY,
    warning: fault && `The coach's memory, ${memoryPath(project)}, is not used: ${fault}.`,
  }
}

/** Returns the path of the backup, if the file was broken. */
export const addNote = (project: Project, note: Note): Promise<string | undefined> =>
  updateRecord(project.files, memoryPath(project), MemorySchema, (memory) =>
    withNote(memory ?? NO_MEMORY, note, project.files.now()),
  )

/** The memory, or an empty one and a warning. */
export async function recall({ project, outcome }: Context): Promise<Memory> {
  const { memory, warning } = await readMemory(project).catch((error) => ({
    memory: NO_MEMORY,
    warning: `Couldn't read the coach's memory (${causeOf(error)}).`,
  }))
  if (warning) outcome.warnings.push(warning)
  return memory
}

export const remember = ({ project, outcome }: Context, note: Note): Promise<void> =>
  outcome.attempt(
    async () => outcome.noteBackup("The coach's memory", await addNote(project, note)),
    (cause) => `Couldn't write ${memoryPath(project)} (${cause}).`,
  )

/** Forgetting takes the backups too, since they hold the same things. */
export function forget({ project, outcome }: Context): Promise<void> {
  const { files } = project
  const path = memoryPath(project)
  async function removeAll(): Promise<string> {
    const stored = await readRecord(files, path, MemorySchema).catch(() => undefined)
    if (stored?.kind === 'newer') throw new Error(faultOf(stored))
    for (const { name } of await files.list(dirname(path)))
      if (/^coach\.json(?:$|\.broken-)/.test(name)) await files.remove(`${dirname(path)}/${name}`)
    return "The coach's memory is deleted."
  }
  return outcome.attempt(removeAll, (cause) => `Couldn't delete ${path} (${cause}).`)
}

const SHAPE =
  'Send {"remember": {"name"?: "…", "struggle"?: "…", "warning"?: "…", "work"?: "kind of work", "next"?: 1 to 4}}.'

const FIELDS = {
  name: OptionalLine,
  struggle: OptionalLine,
  warning: OptionalLine,
  work: OptionalLine,
  next: v.optional(v.pipe(StepNumber, v.picklist(WORKING_LEVELS))),
}

/** Reads a note of the agent's. A bad field is named in `faults`, and the good ones are still kept. */
export function readNote(input: unknown): { note: Note; faults: string[] } | Refusal {
  const given = Object.entries(typeof input === 'object' ? Object(input) : {}).filter(
    ([, value]) => value !== null && value !== '',
  )
  const good: Record<string, string | undefined> = {}
  const faults = given.flatMap(([field, value]) => {
    const parsed = Object.hasOwn(FIELDS, field) ? v.safeParse(FIELDS[field as keyof typeof FIELDS], value) : undefined
    if (!parsed?.success) return `${oneLine(field)} is not ${parsed ? 'valid' : 'a field'}`
    if (holdsCode(String(value)))
      return `${field}: the memory never holds code or file contents, only one plain line of at most ${MAX_NOTE} characters`
    good[field] = parsed.output
    return []
  })
  if (good.work && !good.next) faults.push('work needs "next", the level to offer for it')
  const note: Note = { ...good, work: good.next && good.work }
  if (Object.values(note).some(Boolean)) return { note, faults }
  const complaint = `Not remembered: ${faults.join('; ') || 'there is nothing to remember'}. ${SHAPE}`
  return given.some(([, value]) => holdsCode(String(value))) ? refuse(complaint) : refuseUsage(complaint)
}
