import { quoted } from '../text/plain.ts'
import { type Axis, parseValue, type Setting, type Value } from './axes.ts'
import { type Choice, type Configured, choiceOn, type Modes, valueOn } from './modes.ts'

/** Whether a value wants the person involved. Values that are not listed take no side. */
const WANTS_PERSON: Partial<Record<Value, boolean>> = {
  guided: true,
  consult: true,
  watch: true,
  headless: false,
  autonomous: false,
}

const wantsPerson = (value: Value): boolean | undefined => WANTS_PERSON[value]

/** `REINS_POSTURE=headless`: no choice made in the session can bring a person. */
export const nobodyIsThere = (modes: Modes): boolean => modes.configured.posture === 'headless'

const decidingChoice = (modes: Modes): Choice | undefined =>
  modes.chosen.findLast((choice) => !choice.pinned && wantsPerson(choice.value) !== undefined)

/** Whether the agent may ask, which includes pausing. Of the choices that take a side, the last one decides. */
export function mayAsk(modes: Modes): boolean {
  if (nobodyIsThere(modes)) return false
  const choice = decidingChoice(modes)
  return !choice || wantsPerson(choice.value) === true
}

/** Names the setting that overrides this axis, if any does. */
export function overriddenBy(modes: Modes, axis: Axis): string | undefined {
  const value = valueOn(modes, axis)
  const environment = nobodyIsThere(modes) ? 'REINS_POSTURE=headless' : undefined
  if (axis === 'coach') return value === 'off' ? undefined : environment
  if (axis === 'posture' && value !== 'headless' && environment) return environment
  const choice = choiceOn(modes, axis)
  const takesNoSide = wantsPerson(value) === undefined || choice?.pinned || (value === 'watch' && !choice)
  if (takesNoSide || wantsPerson(value) === mayAsk(modes)) return undefined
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
  wantsPerson(value) === false || (axis === 'pace' && value !== 'guided')

/** The person has said that they are away, in a session that they can come back to. */
export const isAway = (modes: Modes): boolean => Boolean(modes.beforeAway) && !mayAsk(modes) && !nobodyIsThere(modes)

/** The value of REINS_POSTURE. */
export function readPosture(text: string | undefined): { configured: Configured; warning?: string } {
  const posture = parseValue('posture', text ?? '')
  const warning =
    text?.trim() && !posture ? `REINS_POSTURE has the unknown value ${quoted(text)}, so it is ignored.` : undefined
  return { configured: { posture }, warning }
}
