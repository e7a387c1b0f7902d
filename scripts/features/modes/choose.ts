import { type Draft, emit, say } from '../../core/draft.ts'
import type { Signals } from '../../core/events.ts'
import { AXES, type Axis, DEFAULTS, type Setting, setting } from '../../modes/axes.ts'
import { dropsPauses, mayAsk, nobodyIsThere } from '../../modes/in-force.ts'
import {
  type Choice,
  type Configured,
  choiceOn,
  type Modes,
  PROJECT_DEFAULTS,
  sourceOf,
  valueOn,
  withChoices,
} from '../../modes/modes.ts'
import { announcement, confirmation, overrideNotes } from '../../modes/texts.ts'

type Motive = Omit<Signals['modes-switched'], 'before'>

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
  const { chosen, configured } = draft.modes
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
      configured: pace ? { ...configured, savedPace: pace.value } : configured,
      beforeAway,
      undo: { chosen, saved, configured },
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

/** Confirms each axis on which `modes` differs from the current modes. */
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

/** Takes in what the files and the environment say, and announces what that changes. */
export function takeConfigured(draft: Draft, read: Configured): void {
  const before = draft.modes
  const { budgetUntil = 0 } = before.configured
  const asRead = { ...before.configured, ...read }
  const keepsBudget = budgetUntil > Math.max(draft.at, asRead.budgetUntil ?? 0)
  const configured: Configured = keepsBudget ? { ...asRead, intent: 'budget', budgetUntil } : asRead
  if (JSON.stringify(configured) === JSON.stringify(before.configured)) return
  draft.modes = { ...before, configured }
  for (const axis of AXES) {
    const value = valueOn(draft.modes, axis)
    const isNews = value !== valueOn(before, axis) && value !== DEFAULTS[axis]
    if (isNews && sourceOf(draft.modes, axis) !== 'env') say(draft, announcement(draft.modes, axis))
  }
  const { unapprovedCheck } = configured
  if (unapprovedCheck && unapprovedCheck !== before.configured.unapprovedCheck)
    say(
      draft,
      `${PROJECT_DEFAULTS} asks to run this as the check: ${unapprovedCheck}\nIt does not run until you type /reins approve.`,
    )
}

/** Gives back the pace and the posture from before the person left. */
export function back(draft: Draft): void {
  const { beforeAway, ...before } = draft.modes
  if (!beforeAway) return choose(draft, [setting('posture', 'watch')])
  const since = before.chosen.filter(({ axis }) => axis === 'intent' || axis === 'coach')
  const restored = beforeAway.filter(({ axis }) => axis === 'pace' || axis === 'posture')
  const modes = { ...before, chosen: [...since, ...restored], undo: { chosen: before.chosen, saved: [] } }
  confirmChanges(draft, modes)
  switchModes(draft, modes, { goesBack: 'back' })
  // Coming back always works, even past an autonomous intent.
  if (!mayAsk(draft.modes) && !nobodyIsThere(draft.modes)) choose(draft, [setting('posture', 'watch')])
}
