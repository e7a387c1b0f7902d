import type { Axis, Setting } from '../../core/axes.ts'
import { AXES, setting } from '../../core/axes.ts'
import type { Draft } from '../../core/draft.ts'
import { emit, say } from '../../core/draft.ts'
import { dropsPauses, mayAsk } from '../modes/in-force.ts'
import { type Choice, choiceOn, type Modes, valueOn, withChoices } from '../modes/modes.ts'
import { confirmation, overrideNotes } from './texts.ts'

declare module '../../core/events.ts' {
  interface Signals {
    /** `wish` is what the person asked for. With `goesBack` they asked for an earlier state of things. */
    'modes-switched': { before: Modes } & Motive
  }
}

interface Motive {
  wish?: 'pauses' | 'no-pauses'
  goesBack?: 'undo' | 'back'
}

const NEVER_PROMPTS = ['bypassPermissions', 'dontAsk']
const SILENT_AGAIN = 'Your earlier choice not to be asked applies again. /posture watch ends it.'
const MAY_STALL =
  'Permission prompts can still hold the work up: each is refused and parked. Allow what it needs first, with /permissions or another permission mode.'

/** Why a choice cannot be made, if it cannot. */
export function obstacleTo({ modes }: Draft, { axis, value }: Setting): string | undefined {
  const current = choiceOn(modes, axis)
  if (axis !== 'intent' || !current || current.pinned || current.value === value) return undefined
  return `Intent is fixed at ${current.value} for this session. Run /intent clear first, then choose again.`
}

/** Makes choices for this session and confirms them. The project's files get those whose axis is in `save`. */
export function choose(draft: Draft, choices: Choice[], { save = [] as Axis[], isSpoken = false } = {}): void {
  const { chosen, given } = draft.modes
  const has = (wanted: Setting['value']) => choices.some(({ value }) => value === wanted)
  for (const choice of choices) confirm(draft, choice, save.includes(choice.axis), isSpoken)
  const saved = save.filter((axis) => choices.some((choice) => choice.axis === axis))
  const isLeaving = has('headless') && valueOn(draft.modes, 'posture') !== 'headless'
  const beforeAway = isLeaving ? chosen : draft.modes.beforeAway
  const pace = saved.includes('pace') ? choices.find((choice) => choice.axis === 'pace') : undefined
  const couldAsk = mayAsk(draft.modes)
  switchModes(
    draft,
    {
      chosen: withChoices(chosen, choices),
      given: pace ? { ...given, savedPace: pace.value } : given,
      beforeAway,
      undo: { chosen, saved, given },
    },
    { wish: has('guided') ? 'pauses' : choices.some(dropsPauses) ? 'no-pauses' : undefined },
  )
  if (couldAsk && !mayAsk(draft.modes) && !has('headless') && !has('autonomous')) say(draft, SILENT_AGAIN)

  if (has('headless') && !NEVER_PROMPTS.includes(draft.live.permissionMode ?? '')) say(draft, MAY_STALL)
}

function confirm(draft: Draft, choice: Setting, isSaved: boolean, isSpoken: boolean): void {
  const text = confirmation(choice)
  if (isSaved && choice.axis === 'pace')
    emit(draft, { kind: 'save-pace', pace: choice.value, confirmation: text, isSpoken })
  else if (isSaved && choice.axis === 'intent')
    emit(draft, { kind: 'save-intent', intent: choice.value, confirmation: text })
  else say(draft, text)
}

/** Confirms each axis on which `modes` differs from the modes of now. */
export function confirmChanges(draft: Draft, modes: Modes): void {
  const changed = AXES.filter((axis) => valueOn(modes, axis) !== valueOn(draft.modes, axis))
  for (const axis of changed) say(draft, confirmation(setting(axis, valueOn(modes, axis))))
  if (!changed.length) say(draft, 'Every mode already has the value that it had before.')
}

/** Every switch of modes ends here, where the other features hear of it. */
export function switchModes(draft: Draft, modes: Modes, motive: Motive = {}): void {
  const before = draft.modes
  draft.modes = modes
  draft.promptsSinceSwitch = undefined
  draft.raise({ kind: 'modes-switched', before, ...motive })
  for (const note of overrideNotes(modes)) say(draft, note)
}
