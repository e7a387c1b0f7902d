import * as v from 'valibot'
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

export const INTENT_FILE = '.pi/execution-intent'

export const PROJECT_DEFAULTS = '.claude/reins.json'

/** What a `reins.json` holds. */
export interface Defaults {
  pace?: Pace
  posture?: Posture
  coach?: Level
  check?: string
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
