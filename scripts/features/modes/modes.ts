import type { Axis, Intent, Pace, Posture, Setting, Value } from '../../core/axes.ts'
import { AXES, DEFAULTS } from '../../core/axes.ts'

declare module '../../core/session.ts' {
  interface Session {
    modes: Modes
    /** How many prompts have come since the last switch of modes. */
    promptsSinceSwitch?: number
  }
}

export const INTENT_FILE = '.pi/execution-intent'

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

export type Source = 'session' | 'file' | 'env' | 'default'

export const NO_MODES: Modes = { chosen: [], given: {} }

export const choiceOn = (modes: Modes, axis: Axis): Choice | undefined =>
  modes.chosen.find((choice) => choice.axis === axis)

const givenOn = (modes: Modes, axis: Axis): Value | undefined => (axis === 'coach' ? undefined : modes.given[axis])

export function valueOn<A extends Axis>(modes: Modes, axis: A): Value<A> {
  return (choiceOn(modes, axis)?.value ?? givenOn(modes, axis) ?? DEFAULTS[axis]) as Value<A>
}

export function sourceOf(modes: Modes, axis: Axis): Source {
  if (choiceOn(modes, axis)) return 'session'
  if (!givenOn(modes, axis)) return 'default'
  return axis === 'posture' ? 'env' : 'file'
}

export const without = (chosen: Choice[], axis: Axis): Choice[] => chosen.filter((choice) => choice.axis !== axis)

export const withChoices = (chosen: Choice[], choices: Choice[]): Choice[] =>
  choices.reduce((list, choice) => [...without(list, choice.axis), choice], chosen)

/** A chosen pace or intent counts even at its default value: it outranks a file. */
export const isAtDefaults = (modes: Modes): boolean =>
  !choiceOn(modes, 'pace') &&
  !choiceOn(modes, 'intent') &&
  AXES.every((axis) => valueOn(modes, axis) === DEFAULTS[axis])
