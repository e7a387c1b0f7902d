import * as v from 'valibot'
import { type Level, WORKING_LEVELS } from '../../modes/axes.ts'
import { oneLine } from '../../text/plain.ts'
import type { Lines } from './state.ts'

export type WorkingLevel = Exclude<Level, 'off'>

const level = v.picklist(WORKING_LEVELS)
const text = v.pipe(v.string(), v.transform(oneLine))

/** What the coach knows of one user, across projects. It holds no code and no session state. */
export const MemorySchema = v.object({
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

export const NO_MEMORY: Memory = { levels: {}, struggles: [], warnings: [], next: [] }
export const ANY_WORK = 'any work'
const KEPT = 20

/** One addition to the memory. */
export interface Note {
  name?: string
  struggle?: string
  warning?: string
  work?: string
  next?: WorkingLevel
  used?: WorkingLevel
  wrote?: { level: WorkingLevel } & Lines
}

export function withNote(
  memory: Memory,
  { name, struggle, warning, work = ANY_WORK, next, used, wrote }: Note,
  at: number,
): Memory {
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
    sittings: longer ? [...sittings.filter((each) => each !== sitting), longer].slice(-KEPT) : memory.sittings,
    name: name ?? memory.name,
    levels: used ? { ...memory.levels, [used]: (memory.levels[used] ?? 0) + 1 } : memory.levels,
    struggles: struggle
      ? [...memory.struggles.filter((each) => each !== struggle), struggle].slice(-KEPT)
      : memory.struggles,
    warnings: warning ? [...memory.warnings, { date, sign: warning }].slice(-KEPT) : memory.warnings,
    next: next
      ? [...memory.next.filter((each) => each.work !== work), { work, level: next }].slice(-KEPT)
      : memory.next,
  }
}

export const usualLevel = ({ levels }: Memory): WorkingLevel | undefined =>
  (Object.keys(levels) as WorkingLevel[]).sort((a, b) => (levels[b] ?? 0) - (levels[a] ?? 0))[0]

export const MAX_NOTE = 160

const CODE = [
  /[`{}]|[=-]>|[=!<>]=|\+=|:=|&&|\|\||::|\w ?= ?\S|<\/?\w+>|\w\[[^\]]*\]|\$\w/,
  /\w\([^)]*\)(?<!\(s\))|\w\.\w+\(/,
  /;\s*$|\n/,
  /^\s*(?:import [\w.]+(?: as \w+)?|from \S+ import .+|#include.*|(?:def|class|fn|func) \w+:.*|for \w+ in \S+:.*|return \w+ [-+*/] \w+)$|\b(?:SELECT\b.+\bFROM|INSERT INTO|CREATE TABLE|DELETE FROM)\b/,
]

/** A note is a few plain words. Anything shaped like a line of a program is refused. */
export const holdsCode = (text: string): boolean => text.length > MAX_NOTE || CODE.some((shape) => shape.test(text))
