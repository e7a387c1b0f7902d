// What a skill is once it has been read. The run needs this without the Markdown stack, so it imports nothing.

export const MAX_STEPS = 1000

export const MAX_DEPTH = 5

/** A function, because loading the locale would slow every start. */
export const stepLimit = (): string => `the limit of ${MAX_STEPS.toLocaleString('en')} tasks`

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

/** A check box, by its line from 1. The text after it and its `place` find it again if the file has shifted. */
export interface Box {
  line: number
  text: string
  place?: string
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

/** What can stand in a box. Some tools mark a task that is under way with `/`, `-` or `~`. */
export const BOX_MARK = '[ xX/~-]'

const TICKED = new RegExp(String.raw`^([ \t]*(?:[-*+]|\d+[.)]) +\[)${BOX_MARK}\]`, 'gm')

export const unticked = (text: string): string => text.replace(TICKED, '$1 ]')

/** For each line, what tells it from equal ones: the heading above it, and how many of them have come under such a heading. */
export function placesOf(lines: string[]): string[] {
  const seen = new Map<string, number>()
  let heading = ''
  return lines.map((line) => {
    // The letters that depend on the file's encoding are left out.
    if (/^#+ /.test(line)) heading = line.slice(0, 200).replace(/[^!-~\p{L}]|[\x80-\xff]/gu, '')
    const key = `${heading} ${unticked(line).trim()}`
    return `${heading} ${seen.set(key, (seen.get(key) ?? 0) + 1).get(key)}`
  })
}

/** A place where a skill asks the person something. */
export interface Gate {
  text: string
  line: number
  /** Critical is a sign-off, a decision that is the person's, or free-form input with neither a default nor options. */
  kind: 'routine' | 'critical'
  isSignOff: boolean
  /** It comes up only in some cases: "if the tests fail, ask". */
  isConditional: boolean
  /** The skill says that the decision is the person's, so it is never made for them. */
  isTheirs?: boolean
  /** Nothing in its step comes before it. */
  isFirst?: boolean
  default?: string
  options: string[]
}

/** Whether only the person can settle a gate. With `isAnswerAtHand`, somebody has given the value that it asks for. */
export const needsPerson = (gate: Omit<Gate, 'kind'>, isAnswerAtHand = false): boolean =>
  gate.isSignOff || gate.isTheirs === true || (gate.default === undefined && !gate.options.length && !isAnswerAtHand)

export const classified = (gate: Omit<Gate, 'kind'>): Gate => ({
  ...gate,
  kind: needsPerson(gate) ? 'critical' : 'routine',
})

/** The most characters of a gate's text that are quoted. */
export const MAX_GATE = 600

export const isRequiredSignOff = ({ isSignOff, isConditional }: Gate): boolean => isSignOff && !isConditional

/** The words by which a skill or an agent asks for a sign-off. */
export const APPROVAL = /approv|sign(?:s|ed)?[- ]?off|authori[sz]|go-ahead|承認|批准|승인/i

const IF_DECLINED = /\bif (?:the user|they|the person) (?:declines?|says? no|refuses?)\b([^.\n]{0,200})/i

/** Whether a sign-off is an offer, and its step says how to go on without it: "If they decline, work in place." */
export function goesOnAfterNo(gate: Gate, stepText = ''): boolean {
  const otherwise = gate.isConditional ? IF_DECLINED.exec(stepText)?.[1] : undefined
  return otherwise !== undefined && !/\b(?:stop|abort|cancel|exit|end|halt|nothing)\b/i.test(otherwise)
}
