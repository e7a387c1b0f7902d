import * as v from 'valibot'
import { quoted } from '../text/plain.ts'
import {
  AXES,
  type Axis,
  DEFAULTS,
  type Intent,
  isAxis,
  type Level,
  type Pace,
  type Posture,
  parseValue,
  type Setting,
  VALUES,
  type Value,
} from './axes.ts'

/** `check` runs when work that changed files is over, and `before-commit` when the agent commits or pushes. */
export const CHECK_KINDS = ['check', 'before-commit'] as const
export type CheckKind = (typeof CHECK_KINDS)[number]
export type Checks = Partial<Record<CheckKind, string>>

/** What a `reins.json` holds. */
export interface Defaults extends Checks {
  pace?: Pace
  posture?: Posture
  coach?: Level
}

/** A pinned choice is a default that /reins reset put back. It outranks the files, but never decides `mayAsk`. */
export type Choice = Setting & { pinned?: true }

/** What the project's files and the environment say. A session's own choice comes first. */
export interface Configured {
  pace?: Pace
  /** The pace that this session last wrote to the state file. Only /reins undo reads it. */
  savedPace?: Pace
  posture?: Posture
  intent?: Intent
  /** When the budget read from the intent file runs out. Until then, no change to the file lifts it. */
  budgetUntil?: number
  project?: Defaults
  user?: Defaults
  /** The checks that the person has adopted from the instruction files. */
  adopted?: Checks
}

export interface Modes {
  /** At most one for each axis, oldest first. */
  chosen: Choice[]
  configured: Configured
  /** The choices and the configuration before the last switch, and the axes that the switch saved to a file. */
  undo?: { chosen: Choice[]; saved: Axis[]; configured?: Configured }
  /** The choices before the person left. */
  beforeAway?: Choice[]
}

type Source = 'session' | 'file' | 'env' | 'project' | 'user' | 'default'

export const NO_MODES: Modes = { chosen: [], configured: {} }

export const choiceOn = (modes: Modes, axis: Axis): Choice | undefined =>
  modes.chosen.find((choice) => choice.axis === axis)

/** Where an axis gets its value. The first that has one wins. */
function originOf(modes: Modes, axis: Axis): [Source, Value] {
  const { configured } = modes
  const found: [Source, Value | undefined][] = [
    ['session', choiceOn(modes, axis)?.value],
    [axis === 'posture' ? 'env' : 'file', axis === 'coach' ? undefined : configured[axis]],
    ['project', axis === 'intent' ? undefined : configured.project?.[axis]],
    ['user', axis === 'intent' ? undefined : configured.user?.[axis]],
  ]
  return found.find((each): each is [Source, Value] => each[1] !== undefined) ?? ['default', DEFAULTS[axis]]
}

export const valueOn = <A extends Axis>(modes: Modes, axis: A): Value<A> => originOf(modes, axis)[1] as Value<A>

export const sourceOf = (modes: Modes, axis: Axis): Source => originOf(modes, axis)[0]

export const without = (chosen: Choice[], axis: Axis): Choice[] => chosen.filter((choice) => choice.axis !== axis)

export const withChoices = (chosen: Choice[], choices: Choice[]): Choice[] =>
  choices.reduce((list, choice) => [...without(list, choice.axis), choice], chosen)

/** A chosen pace or intent counts even at its default value: it outranks a file. */
export const isAtDefaults = (modes: Modes): boolean =>
  !choiceOn(modes, 'pace') &&
  !choiceOn(modes, 'intent') &&
  AXES.every((axis) => valueOn(modes, axis) === DEFAULTS[axis])

const Choices = v.array(
  v.pipe(
    v.looseObject({ axis: v.string(), value: v.string() }),
    v.check(({ axis, value }) => isAxis(axis) && parseValue(axis, value) === value),
  ),
)

export const ModesSchema = v.looseObject({
  chosen: Choices,
  configured: v.looseObject({
    pace: v.optional(v.picklist(VALUES.pace)),
    posture: v.optional(v.picklist(VALUES.posture)),
    intent: v.optional(v.picklist(VALUES.intent)),
  }),
  undo: v.optional(v.looseObject({ chosen: Choices, saved: v.array(v.string()) })),
  beforeAway: v.optional(Choices),
}) as v.GenericSchema<unknown, Modes>

/** Whether a value wants the person involved. Values that are not listed take no side. */
const WANTS_PERSON: Partial<Record<Value, boolean>> = {
  guided: true,
  consult: true,
  watch: true,
  headless: false,
  autonomous: false,
}

/** `REINS_POSTURE=headless`: no choice made in the session can bring a person. */
export const nobodyIsThere = (modes: Modes): boolean => modes.configured.posture === 'headless'

const decidingChoice = (modes: Modes): Choice | undefined =>
  modes.chosen.findLast((choice) => !choice.pinned && WANTS_PERSON[choice.value] !== undefined)

/** Whether the agent may ask, which includes pausing. Of the choices that take a side, the last one decides. */
export function mayAsk(modes: Modes): boolean {
  if (nobodyIsThere(modes)) return false
  const choice = decidingChoice(modes)
  return !choice || WANTS_PERSON[choice.value] === true
}

/** Names the setting that overrides this axis, if any does. */
export function overriddenBy(modes: Modes, axis: Axis): string | undefined {
  const value = valueOn(modes, axis)
  const environment = nobodyIsThere(modes) ? 'REINS_POSTURE=headless' : undefined
  if (axis === 'coach') return value === 'off' ? undefined : environment
  if (axis === 'posture' && value !== 'headless' && environment) return environment
  const choice = choiceOn(modes, axis)
  const takesNoSide = WANTS_PERSON[value] === undefined || choice?.pinned || (value === 'watch' && !choice)
  if (takesNoSide || WANTS_PERSON[value] === mayAsk(modes)) return undefined
  const winner = decidingChoice(modes)
  return environment ?? (winner && `${winner.value} ${winner.axis}`)
}

const WHEN_OVERRIDDEN: Partial<Record<Axis, Value>> = { pace: 'narrated', posture: 'watch', coach: 'off' }

/** The value that the rules act on. An overridden intent keeps its value, and only `mayAsk` disregards it. */
export function inForce<A extends Axis>(modes: Modes, axis: A): Value<A> {
  if (axis === 'posture' && nobodyIsThere(modes)) return 'headless' as Value<A>
  return ((overriddenBy(modes, axis) && WHEN_OVERRIDDEN[axis]) || valueOn(modes, axis)) as Value<A>
}

/** Whether choosing this is a wish to do without pauses. */
export const dropsPauses = ({ axis, value }: Setting): boolean =>
  WANTS_PERSON[value] === false || (axis === 'pace' && value !== 'guided')

/** The person has said that they are away, in a session that they can come back to. */
export const isAway = (modes: Modes): boolean => Boolean(modes.beforeAway) && !mayAsk(modes) && !nobodyIsThere(modes)

/** The value of REINS_POSTURE. */
export function readPosture(text: string | undefined): { configured: Configured; warning?: string } {
  const posture = parseValue('posture', text ?? '')
  const warning =
    text?.trim() && !posture ? `REINS_POSTURE has the unknown value ${quoted(text)}, so it is ignored.` : undefined
  return { configured: { posture }, warning }
}
