import type { Gate } from './gate.ts'

/** A skill as the extractor reads it. */
export interface Skill {
  skill: string
  path: string
  folder: string
  strategy: string
  /** Empty if the file has fewer than two steps, and then `reason` says why. */
  steps: SkillStep[]
  reason?: string
  /** The text that belongs to no step. */
  shared: string
  /** What could not be expanded: cycles, and skills that were not found. */
  notes?: string[]
  /** What looks like procedure and is in no step, each as a sentence that names its lines. */
  gaps?: string[]
  /** Those of the gaps that are linked files which are not there. */
  missing?: string[]
  /** The titles of its workflows, if it has several. `steps` holds the steps of just one. */
  workflows?: string[]
  /** The names that its front matter gives to its arguments. */
  arguments?: string[]
  pluginRoot?: string
  /** A model has read it. */
  isJudged?: boolean
  /** For a run: the whole file, unless it is too long to hand over at once, its fingerprint, and its open boxes. */
  whole?: string
  print?: string
  openBoxes?: Box[]
}

/** A check box, by its line from 1 and the text after it, which finds it again if the file has shifted. */
export interface Box {
  line: number
  text: string
  isTicked: boolean
}

export interface SkillStep {
  n: string
  title: string
  slug: string
  /** The first and last line, counted from 1. */
  lines: [number, number]
  mandatory: boolean
  gates: Gate[]
  invokes: string[]
  text: string
  /** The invoked skills, as far as the depth allows. */
  children?: Skill[]
  /** A task's own steps. Its `text` is then what comes before them. */
  steps?: SkillStep[]
  box?: Box
  /** It is done only in some cases, or instead of another. */
  isAlternative?: boolean
  /** The linked file that it is in, if it is not in the skill's own. */
  file?: string
}

export const RUN_MODES = ['auto', 'assisted', 'guided'] as const
export type RunMode = (typeof RUN_MODES)[number]

export const parseRunMode = (text: string): RunMode | undefined =>
  RUN_MODES.find((mode) => mode === text.trim().toLowerCase())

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

/** What can stand in a box. Some tools mark a task that is under way with `/`, `-` or `~`. */
export const BOX_MARK = '[ xX/~-]'

const TICKED = new RegExp(String.raw`^([ \t]*(?:[-*+]|\d+[.)]) +\[)${BOX_MARK}\]`, 'gm')

export const unticked = (text: string): string => text.replace(TICKED, '$1 ]')
