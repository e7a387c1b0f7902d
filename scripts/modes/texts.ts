import type { Offer } from '../kernel/offer.ts'
import { INTENT_FILE, PROJECT_DEFAULTS, STATE_FILE } from '../store/project.ts'
import { capitalised, lines, quoted } from '../text/plain.ts'
import { AXES, type Axis, type Setting, VALUES, type Value } from './axes.ts'
import {
  CHECK_KINDS,
  type CheckKind,
  type Checks,
  inForce,
  type Modes,
  mayAsk,
  overriddenBy,
  sourceOf,
  valueOn,
} from './modes.ts'

/** What the agent promises for each value. The wording of the three for the pace is a fixed protocol. */
export const PROMISES: Record<Value, string> = {
  guided: "I'll pause after each phase and wait for /continue.",
  narrated: "I'll announce each phase and run end-to-end.",
  autopilot: "I'll run silently and show you the final output.",
  headless: "I'll finish without asking, and log my decisions and parked questions.",
  watch: "I'll ask as much as I usually do.",
  consult: "I'll bring judgment calls to you, and keep going on routine ones.",
  fast: "I'll follow each skill's own gates and review cycles.",
  autonomous: "I'll work without pauses, fix and verify all I find, and log my decisions.",
  budget: "I'll keep the work in this chat and skip optional research.",
  1: "Advise: you write the code, and I'll discuss and review it.",
  2: "Scaffold: I'll write structure and failing tests, and you write the logic.",
  3: "Alternate: I'll write one piece, then you write the next.",
  4: "Generate: I'll write a whole piece, then you explain it back.",
  off: "I'll write code as usual.",
}

export const confirmation = ({ axis, value }: Setting): string =>
  `${capitalised(axis)} set to ${/\d/.test(value) ? 'level ' : ''}${value}. ${PROMISES[value]}`

export function sourceName(modes: Modes, axis: Axis): string {
  const file = axis === 'pace' ? STATE_FILE : INTENT_FILE
  return {
    session: 'this session',
    file,
    env: 'REINS_POSTURE',
    project: PROJECT_DEFAULTS,
    user: 'your reins.json',
    default: 'default',
  }[sourceOf(modes, axis)]
}

export const announcement = (modes: Modes, axis: Axis): string =>
  `${capitalised(axis)} is ${valueOn(modes, axis)}, from ${sourceName(modes, axis)}. /${axis} changes it.`

function options(axis: Axis): string {
  const width = Math.max(...VALUES[axis].map((value) => value.length))
  return lines(...VALUES[axis].map((value) => `  /${axis} ${value.padEnd(width)}  ${PROMISES[value]}`))
}

export const currentAndOptions = (modes: Modes, axis: Axis): string =>
  lines(
    `${capitalised(axis)} is ${valueOn(modes, axis)} (${sourceName(modes, axis)}).`,
    overrideNote(modes, axis),
    options(axis),
  )

export const unknownValue = (axis: Axis, text: string): string =>
  lines(
    `There is no ${axis === 'coach' ? 'coach level' : axis} ${quoted(text)}, so nothing changed. Which one do you want?`,
    options(axis),
  )

function overrideNote(modes: Modes, axis: Axis): string | undefined {
  const winner = overriddenBy(modes, axis)
  const isSilenced = axis === 'posture' && !mayAsk(modes) && inForce(modes, axis) === 'watch'
  const actsAs = isSilenced ? 'the agent does not ask' : `it acts as ${inForce(modes, axis)}`
  const effect = axis === 'intent' ? 'the agent may still ask' : actsAs
  return winner && `${capitalised(axis)} ${valueOn(modes, axis)} is overridden by ${winner}: ${effect}.`
}

export const overrideNotes = (modes: Modes): string[] => AXES.flatMap((axis) => overrideNote(modes, axis) ?? [])

export const named = (choices: Setting[]): string => choices.map(({ axis, value }) => `${axis} ${value}`).join(' and ')

export const modesOffer = (choices: Setting[]): Offer => ({
  question: `Did you mean ${named(choices)}?`,
  command: 'offered modes',
  args: JSON.stringify(choices),
})

export const CHECK_NAMES: Record<CheckKind, string> = {
  check: 'the check',
  'before-commit': 'the check before commits',
}

/** Its arguments have a line for each kind of check, with the command that waits, if one does. */
export const checkOffer = (checks: Checks): Offer => ({
  question: lines(
    ...CHECK_KINDS.map(
      (kind) => checks[kind] && `${PROJECT_DEFAULTS} asks to run this as ${CHECK_NAMES[kind]}: ${checks[kind]}`,
    ),
    'It does not run until you type /reins approve.',
  ),
  command: 'reins approve',
  args: CHECK_KINDS.map((kind) => checks[kind]).join('\n'),
})
