import * as v from 'valibot'
import type { Context, Person } from '../kernel/context.ts'
import { type Reader, type SealedPart, storedPart } from '../kernel/part.ts'
import { refuse, refuseUsage, type Verdict } from '../kernel/verdict.ts'
import { AXES, type Axis, DEFAULTS, parseValue, type Setting, setting, type Value } from '../modes/axes.ts'
import {
  type Choice,
  type Configured,
  choiceOn,
  dropsPauses,
  isAtDefaults,
  type Modes,
  ModesSchema,
  mayAsk,
  NO_MODES,
  nobodyIsThere,
  sourceOf,
  valueOn,
  withChoices,
  without,
} from '../modes/modes.ts'
import { keepIntent, keepPace } from '../modes/saving.ts'
import { announcement, confirmation, currentAndOptions, overrideNotes, unknownValue } from '../modes/texts.ts'
import type { ModeSwitch } from '../run/run-mode.ts'

// The session's modes, and every way in which they change.

declare module '../kernel/events.ts' {
  interface Notices {
    'modes-switched': ModeSwitch
    /** After a switch, the agent may ask the person. */
    'person-present': Bare
  }
}

const MODES = storedPart(
  {
    modes: ModesSchema,
    promptsSinceSwitch: v.optional(v.number()),
  },
  {
    initial: { modes: NO_MODES },
    isWorthStoring: ({ modes }) => !isAtDefaults(modes),
    afterClear: ({ modes }) => ({ modes }),
  },
)
export const MODES_PART: SealedPart = MODES

export const modesIn = (session: Reader): Modes => session.read(MODES).modes

export const mayAskIn = (session: Reader): boolean => mayAsk(modesIn(session))

/** After this many prompts, a person who says "undo" means the work. */
const UNDO_PROMPTS = 3

export function hasRecentSwitch(session: Reader): boolean {
  const { modes, promptsSinceSwitch } = session.read(MODES)
  return modes.undo !== undefined && promptsSinceSwitch !== UNDO_PROMPTS
}

export function countPrompt(person: Person): void {
  if (hasRecentSwitch(person))
    person.update(MODES, ({ promptsSinceSwitch = 0 }) => ({
      promptsSinceSwitch: Math.min(promptsSinceSwitch + 1, UNDO_PROMPTS),
    }))
}

interface Switch extends Omit<ModeSwitch, 'before'> {
  to(now: Modes): Modes
  /** Saves and confirms it. By default, each axis that has changed is confirmed. */
  confirm?(): unknown
}

/** Every switch of modes goes through here, where the features hear of it. */
async function applySwitch(context: Context, { to, confirm, ...motive }: Switch): Promise<void> {
  const before = modesIn(context)
  context.update(MODES, ({ modes }) => ({ modes: to(modes), promptsSinceSwitch: undefined }))
  // The run follows at once, before any file is written. What that has to say still comes after the confirmation.
  const { answers } = context.outcome
  const count = answers.length
  await context.announce({ kind: 'modes-switched', before, ...motive })
  const consequences = answers.splice(count)
  await (confirm ? confirm() : confirmChanges(context, before))
  answers.push(...consequences)
  if (mayAskIn(context)) await context.announce({ kind: 'person-present' })
  for (const note of overrideNotes(modesIn(context))) context.outcome.say(note)
}

export const switchModes: (person: Person, change: Switch) => Promise<void> = applySwitch

export function confirmChanges(context: Context, before: Modes): void {
  const modes = modesIn(context)
  const changed = AXES.filter((axis) => valueOn(modes, axis) !== valueOn(before, axis))
  for (const axis of changed) context.outcome.say(confirmation(setting(axis, valueOn(modes, axis))))
  if (!changed.length) context.outcome.say('Every mode already has the value that it had before.')
}

const SILENT_AGAIN = 'Your earlier choice not to be asked applies again. /posture watch ends it.'

const MAY_STALL =
  'Permission prompts can still hold the work up: each is refused and parked. Allow what it needs first, with /permissions or another permission mode.'

/** Why a choice cannot be made, if it cannot. */
export function obstacleTo(modes: Modes, { axis, value }: Setting): string | undefined {
  const current = choiceOn(modes, axis)
  if (axis !== 'intent' || !current || current.pinned || current.value === value) return undefined
  return `Intent is fixed at ${current.value} for this session. Run /intent clear first, then choose again.`
}

/** The project's files get the choices whose axis is in `save`. */
interface Choosing {
  save?: Axis[]
  isSpoken?: boolean
}

async function applyChoices(
  context: Context,
  choices: Choice[],
  { save = [], isSpoken }: Choosing = {},
): Promise<void> {
  const has = (wanted: Value): boolean => choices.some(({ value }) => value === wanted)
  const saved = choices.filter(({ axis }) => save.includes(axis))
  const pace = saved.find((choice) => choice.axis === 'pace')?.value
  const before = modesIn(context)
  await applySwitch(context, {
    to: (now) => ({
      chosen: withChoices(now.chosen, choices),
      configured: pace ? { ...now.configured, savedPace: pace } : now.configured,
      beforeAway: has('headless') && valueOn(now, 'posture') !== 'headless' ? now.chosen : now.beforeAway,
      undo: { chosen: now.chosen, saved: saved.map(({ axis }) => axis), configured: now.configured },
    }),
    async confirm() {
      for (const choice of choices) await confirmChoice(context, choice, saved.includes(choice), isSpoken)
    },
    wish: has('guided') ? 'pauses' : choices.some(dropsPauses) ? 'no-pauses' : undefined,
  })
  if (mayAsk(before) && !mayAskIn(context) && !has('headless') && !has('autonomous')) context.outcome.say(SILENT_AGAIN)
  if (has('headless') && !context.host.neverAsksPermission) context.outcome.say(MAY_STALL)
}

async function confirmChoice(context: Context, choice: Choice, isSaved: boolean, isSpoken?: boolean): Promise<void> {
  const text = confirmation(choice)
  if (isSaved && choice.axis === 'intent') return keepIntent(context, choice.value, text)
  if (!isSaved || choice.axis !== 'pace') return context.outcome.say(text)
  if (await keepPace(context, choice.value, text, isSpoken)) return
  // The file was left as it was, so an undo has nothing to put back there.
  context.update(MODES, ({ modes }) => {
    const configured = { ...modes.configured, savedPace: modes.undo?.configured?.savedPace }
    return { modes: { ...modes, configured, undo: modes.undo && { ...modes.undo, saved: [] } } }
  })
}

export const choose: (person: Person, choices: Choice[], how?: Choosing) => Promise<void> = applyChoices

/** The only choices that the agent may make without the person. Both add oversight. */
type Tightening = { axis: 'pace'; value: 'guided' } | { axis: 'posture'; value: 'consult' }

export const tightens = (choice: Setting): choice is Tightening =>
  choice.value === 'guided' || choice.value === 'consult'

export const tighten: (context: Context, choices: Tightening[]) => Promise<void> = applyChoices

/** The agent may end an autonomous intent, and no other: ending a budget would loosen. */
export async function endAutonomy(context: Context): Promise<void> {
  if (valueOn(modesIn(context), 'intent') !== 'autonomous') return
  await applySwitch(context, {
    // Drop the file's intent too, unless it is budget, or the session would fall back on it.
    to: ({ chosen, configured, ...now }) => ({
      ...now,
      chosen: without(chosen, 'intent'),
      configured: configured.intent === 'budget' ? configured : { ...configured, intent: undefined },
    }),
    confirm() {},
  })
}

/** An axis's command: with no argument it shows the options. */
export async function showOrChoose(person: Person, axis: Axis, args: string): Promise<Verdict> {
  const modes = modesIn(person)
  if (!args) return person.outcome.say(currentAndOptions(modes, axis))
  const value = parseValue(axis, args)
  if (!value) return refuseUsage(unknownValue(axis, args))
  const obstacle = obstacleTo(modes, setting(axis, value))
  return obstacle ? refuse(obstacle) : choose(person, [setting(axis, value)], { save: [axis] })
}

/** Gives back the pace and the posture from before the person left. */
export async function comeBack(person: Person): Promise<void> {
  const { beforeAway } = modesIn(person)
  const restored = beforeAway?.filter(({ axis }) => axis === 'pace' || axis === 'posture')
  if (restored)
    await switchModes(person, {
      to: ({ chosen, configured }) => ({
        chosen: [...chosen.filter(({ axis }) => axis === 'intent' || axis === 'coach'), ...restored],
        configured,
        undo: { chosen, saved: [] },
      }),
      goesBack: 'back',
    })
  // Coming back always works, even past an autonomous intent.
  const modes = modesIn(person)
  if (!restored || (!mayAsk(modes) && !nobodyIsThere(modes))) await choose(person, [setting('posture', 'watch')])
}

/** Takes in what the files and the environment say, and announces what that changes. Only the keys that are present were looked at. */
export function takeConfigured(context: Context, read: Configured): void {
  const before = modesIn(context)
  const now = context.project.files.now()
  context.update(MODES, ({ modes }) => {
    const { budgetUntil = 0 } = modes.configured
    const asRead = { ...modes.configured, ...read }
    const keepsBudget = budgetUntil > Math.max(now, asRead.budgetUntil ?? 0)
    const configured: Configured = keepsBudget ? { ...asRead, intent: 'budget', budgetUntil } : asRead
    return JSON.stringify(configured) === JSON.stringify(modes.configured) ? {} : { modes: { ...modes, configured } }
  })
  const modes = modesIn(context)
  for (const axis of AXES) {
    const value = valueOn(modes, axis)
    const isNew = value !== valueOn(before, axis) && value !== DEFAULTS[axis]
    if (isNew && sourceOf(modes, axis) !== 'env') context.outcome.say(announcement(modes, axis))
  }
}
