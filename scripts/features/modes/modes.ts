import type { Axis, Intent, Level, Pace, Posture, Setting, Value } from '../../core/axes.ts'
import { AXES, DEFAULTS } from '../../core/axes.ts'

declare module '../../core/session.ts' {
  interface Session {
    modes: Modes
    /** The command that the person has chosen as the check. An empty one turns off a saved check too. */
    check?: string
    /** How many prompts have come since the last switch of modes. */
    promptsSinceSwitch?: number
  }
}

export const INTENT_FILE = '.pi/execution-intent'

export const PROJECT_DEFAULTS = '.claude/reins.json'

/** What a `reins.json` holds. */
export interface Defaults {
  pace?: Pace
  posture?: Posture
  coach?: Level
  check?: string
}

/** A pinned choice is a default put back by a reset: it hides the files, and expresses no wish. */
export type Choice = Setting & { pinned?: true }

/** What the project's files and the environment say. A session's own choice comes first. */
export interface Given {
  pace?: Pace
  /** What this session has written to the state file since. It is no source, and only serves to undo a write. */
  savedPace?: Pace
  posture?: Posture
  intent?: Intent
  /** When the budget read from the intent file runs out. Until then, no change to the file lifts it. */
  budgetUntil?: number
  project?: Defaults
  user?: Defaults
  /** The project's check, while the person has not approved it. */
  unapprovedCheck?: string
}

export interface Modes {
  /** At most one for each axis, oldest first. */
  chosen: Choice[]
  given: Given
  /** The choices before the last switch, and the axes that it also saved to a file. */
  undo?: { chosen: Choice[]; saved: Axis[]; given?: Given }
  /** The choices before the person left. */
  beforeAway?: Choice[]
}

export type Source = 'session' | 'file' | 'env' | 'project' | 'user' | 'default'

export const NO_MODES: Modes = { chosen: [], given: {} }

export const choiceOn = (modes: Modes, axis: Axis): Choice | undefined =>
  modes.chosen.find((choice) => choice.axis === axis)

/** Where an axis gets its value. The first that has one wins. */
function originOf(modes: Modes, axis: Axis): [Source, Value] {
  const { given } = modes
  const found: [Source, Value | undefined][] = [
    ['session', choiceOn(modes, axis)?.value],
    [axis === 'posture' ? 'env' : 'file', axis === 'coach' ? undefined : given[axis]],
    ['project', axis === 'intent' ? undefined : given.project?.[axis]],
    ['user', axis === 'intent' ? undefined : given.user?.[axis]],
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
