import * as v from 'valibot'
import type { Box, Gate, Skill } from '../extract/skill.ts'
import type { RunMode } from '../modes/axes.ts'
import { RUN_MODES } from '../modes/axes.ts'

const STATUSES = ['pending', 'open', 'done', 'failed', 'skipped', 'rejected'] as const

/** What every step has. */
interface Progress {
  id: string
  parent?: string
  /** The number that people see: `2`, `2.1`, or a skill's own `3a`. */
  n: string
  title: string
  status: (typeof STATUSES)[number]
  result?: string
  isSkippedByPerson?: boolean
  /** Opened under autopilot, so it also closes without a banner. */
  isQuiet?: boolean
  /** How many times it has been opened. */
  attempts?: number
  /** Each attempt that ended well, under the id of the call that reported it. A rewind takes attempts back by id. */
  closings?: { call: string; result: string }[]
  deviations?: string[]
  /** What Reins measured of it, in lines for the person. */
  receipt?: string[]
  /** The run holds before it, at any pace. */
  stop?: boolean
}

/** A step that the agent planned, or that `isGiven` by an approved plan or a loaded skill. */
interface Phase {
  isGiven?: boolean
  why?: string
  input?: string
}

/** A step that comes from a file: a skill, a plan or a queue. */
interface FromFile {
  slug: string
  dependsOn?: string[]
  /** The path of the skill that it comes from, the linked file that it is in, its lines there, and their text. */
  source?: string
  file?: string
  lines?: [number, number]
  text?: string
  /** The box that it starts with, and the others in its text that were open. All are ticked when it is done. */
  box?: Box
  boxes?: Box[]
  mandatory?: boolean
  isAlternative?: boolean
}

/** A step that only groups its children. */
interface Group extends FromFile {
  isParent: true
}

/** A step from a file that has work of its own. */
interface Task extends FromFile {
  /** It comes after the skills that a step invokes, and does the rest of that step. */
  isRollUp?: boolean
  gates?: Gate[]
  records?: GateRecord[]
  /** The worker that claimed it through the queue, and what that worker reported. */
  agent?: string
  report?: { title: string; text: string }
}

/** Adds the other roles' fields as always undefined, so that any field can be read on any step. */
type Only<Role> = Role & { [Field in Exclude<keyof (Phase & Group & Task), keyof Role>]?: undefined }

export type Step = Progress & (Only<Phase> | Only<Group> | Only<Task>)

/** A small job that was done at a hold. */
export type Aside = Pick<Step, 'title' | 'status' | 'result' | 'receipt'> & { turn: number }

type Rule = 'skill-default' | 'precondition-match' | 'minimal-scope'

/** What became of a gate. */
export type GateOutcome =
  | { kind: 'picked'; pick: string; rule: Rule; because?: string }
  | { kind: 'answered'; words: string; isCommand?: boolean }
  | { kind: 'unreached'; why?: string }
  | { kind: 'unanswerable' }

/** A step that loops meets its gates again, so a record names the attempt. Gates count from 1. */
export type GateRecord = GateOutcome & { gate: number; attempt: number }

/** What makes a run the execution of a skill. */
export interface Execution {
  name: string
  path: string
  strategy: string
  prompt: string
  workdir: string
  mode: RunMode
  /** By path: the skill itself and each one expanded into it. */
  sources: Record<string, Pick<Skill, 'skill' | 'folder' | 'shared' | 'whole' | 'arguments' | 'pluginRoot'>>
  /** The project that it was started in. */
  root?: string
  gaps?: string[]
  isJudged?: boolean
  /** It is a plan, whose boxes are ticked as its steps close. */
  isPlan?: boolean
  /** The workflow that was chosen and the fingerprint of the file, so that a plan can be read again when it changes. */
  workflow?: number
  print?: string
  /** Each step starts with an empty context. */
  isFresh?: boolean
  /** The person's amendments to the plan, in their words. */
  corrections: string[]
  notes: string[]
}

export const ENDINGS = ['done', 'rejected', 'aborted'] as const
export type Ending = (typeof ENDINGS)[number]

export interface Run {
  id: string
  /** Goes up with every change, so two copies can be compared and progress can be told from none. */
  revision: number
  /** The session that drives it. */
  session?: string
  /** When a session last took it up. */
  startedAt?: number
  /** The id of the call that planned it. */
  plannedBy?: string
  /** The tree in reading order: each step comes after its parent and before its parent's next sibling. */
  steps: Step[]
  asides?: Aside[]
  /** All the files and lines that it has changed, and its last check, as of the last receipt. */
  total?: string
  lastCheck?: { line: string; hasFailed: boolean }
  ended?: Ending
  skill?: Execution
}

export const revised = <R extends Run>(run: R, changes: Partial<Run>): R => ({
  ...run,
  ...changes,
  revision: run.revision + 1,
})

export type StepFields = { [Field in keyof Step]?: Step[Field] }
export type StepChanges = StepFields | ((step: Step) => StepFields)

export const patchWhere = <R extends Run>(run: R, applies: (step: Step) => boolean, changes: StepChanges): R =>
  revised(run, {
    steps: run.steps.map((step) =>
      applies(step) ? ({ ...step, ...(typeof changes === 'function' ? changes(step) : changes) } as Step) : step,
    ),
  })

export const patch = <R extends Run>(run: R, { id }: Step, changes: StepChanges): R =>
  patchWhere(run, (step) => step.id === id, changes)

export const isSettled = (step: Step): boolean =>
  step.status === 'done' || step.status === 'skipped' || step.status === 'rejected'

export const versionOf = ({ id, revision }: Run): string => `${id}@${revision}`

/** Changes the latest aside. */
export const patchAside = <R extends Run>(run: R, changes: Partial<Aside>): R =>
  revised(run, {
    asides: run.asides?.map((aside, i, all) => (i === all.length - 1 ? { ...aside, ...changes } : aside)),
  })

export type SkillRun = Run & { skill: Execution }

export const reviseSkill = (run: SkillRun, changes: Partial<Execution>): SkillRun =>
  revised(run, { skill: { ...run.skill, ...changes } })

export const isSkillRun = (run: Run | undefined): run is SkillRun => run?.skill !== undefined

export const activeRun = ({ run }: { run?: Run }): Run | undefined => (run?.ended ? undefined : run)

// These schemas check what the machine relies on, and let every other field through as it is.

const text = v.string()
const texts = v.array(text)

export const StepSchema = v.looseObject({
  id: text,
  n: text,
  title: text,
  status: v.picklist(STATUSES),
  result: v.optional(text),
  text: v.optional(text),
  dependsOn: v.optional(texts),
  closings: v.optional(v.array(v.object({ call: text, result: text }))),
  deviations: v.optional(texts),
  receipt: v.optional(texts),
  gates: v.optional(v.array(v.looseObject({ text, options: texts }))),
  records: v.optional(v.array(v.looseObject({ kind: text, gate: v.number() }))),
  report: v.optional(v.looseObject({ title: text, text })),
})

const ExecutionSchema = v.looseObject({
  name: text,
  path: text,
  strategy: text,
  prompt: text,
  workdir: text,
  mode: v.picklist(RUN_MODES),
  sources: v.record(text, v.looseObject({ skill: text, folder: text, shared: text })),
  corrections: texts,
  notes: texts,
})

/** A parent that comes first rules out a loop in the tree. */
function parentsComeFirst(steps: v.InferOutput<typeof StepSchema>[]): boolean {
  const seen = new Set<unknown>([undefined])
  return steps.every(({ id, parent }) => seen.has(parent) && !seen.has(id) && seen.add(id))
}

export const RunSchema = v.looseObject({
  id: text,
  revision: v.number(),
  steps: v.pipe(v.array(StepSchema), v.check(parentsComeFirst)),
  asides: v.optional(v.array(v.looseObject({ title: text, status: v.picklist(STATUSES), receipt: v.optional(texts) }))),
  total: v.optional(text),
  lastCheck: v.optional(v.object({ line: text, hasFailed: v.boolean() })),
  ended: v.optional(v.picklist(ENDINGS)),
  skill: v.optional(ExecutionSchema),
}) as v.GenericSchema<unknown, Run>
