export const WORKING_LEVELS = ['1', '2', '3', '4'] as const

export const VALUES = {
  pace: ['guided', 'narrated', 'autopilot'],
  posture: ['headless', 'watch', 'consult'],
  intent: ['fast', 'autonomous', 'budget'],
  coach: [...WORKING_LEVELS, 'off'],
} as const

export type Axis = keyof typeof VALUES
export type Value<A extends Axis = Axis> = (typeof VALUES)[A][number]
export type Pace = Value<'pace'>
export type Posture = Value<'posture'>
export type Intent = Value<'intent'>
export type Level = Value<'coach'>

/** An axis with one of its own values. */
export type Setting = { [A in Axis]: { axis: A; value: Value<A> } }[Axis]

export const AXES = Object.keys(VALUES) as Axis[]

export const DEFAULTS: { [A in Axis]: Value<A> } = { pace: 'narrated', posture: 'watch', intent: 'fast', coach: 'off' }

export const isAxis = (name: string): name is Axis => Object.hasOwn(VALUES, name)

/** The value that `text` names, whatever its case, spaces or quotes. It never guesses. */
export function parseValue<A extends Axis>(axis: A, text: string): Value<A> | undefined {
  const word = text
    .trim()
    .replace(/^["'“‘](.*)["'”’]$/, '$1')
    .trim()
    .toLowerCase()
  return (VALUES[axis] as readonly Value<A>[]).find((value) => value === word)
}

export const setting = <A extends Axis>(axis: A, value: Value<A>): Setting => ({ axis, value }) as Setting

/** A skill run has a mode of its own, beside the four axes. */
export const RUN_MODES = ['auto', 'assisted', 'guided'] as const

export type RunMode = (typeof RUN_MODES)[number]

export const parseRunMode = (text: string): RunMode | undefined =>
  RUN_MODES.find((mode) => mode === text.trim().toLowerCase())
