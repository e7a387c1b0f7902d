import { AXES, DEFAULTS, setting } from '../../core/axes.ts'
import { holdOf } from '../../core/control.ts'
import type { Draft } from '../../core/draft.ts'
import { emit, refuse, say } from '../../core/draft.ts'
import { mayAsk, nobodyIsThere } from '../modes/in-force.ts'
import { type Choice, without } from '../modes/modes.ts'
import { choose, confirmChanges, switchModes } from './choose.ts'

/** The commands that move several axes, or move one back. */

export const careful = (draft: Draft): void => choose(draft, [setting('pace', 'guided'), setting('posture', 'consult')])

export function away(draft: Draft): void {
  choose(draft, [setting('pace', 'autopilot'), setting('posture', 'headless')])
  if (holdOf(draft)) say(draft, 'The run is still held. Before you go, reply to proceed, or /abort.')
}

export function back(draft: Draft): void {
  const { beforeAway, ...before } = draft.modes
  if (!beforeAway) return choose(draft, [setting('posture', 'watch')])
  const since = before.chosen.filter(({ axis }) => axis === 'intent' || axis === 'coach')
  const restored = beforeAway.filter(({ axis }) => axis === 'pace' || axis === 'posture')
  const chosen = [...since, ...restored]
  const modes = { ...before, chosen, undo: { chosen: before.chosen, saved: [] } }
  confirmChanges(draft, modes)
  switchModes(draft, modes, { goesBack: 'back' })
  // Coming back always works, even past an autonomous intent.
  if (!mayAsk(draft.modes) && !nobodyIsThere(draft.modes)) choose(draft, [setting('posture', 'watch')])
}

/** The way out of anything. It touches no shared file. */
export function reset(draft: Draft): void {
  draft.raise({ kind: 'reset' })
  const chosen = AXES.map((axis): Choice => ({ ...setting(axis, DEFAULTS[axis]), pinned: true }))
  say(
    draft,
    'Reins reset: no run, no hold, and every mode at its default for this session. No shared file was changed.',
  )
  switchModes(draft, { chosen, given: draft.modes.given, undo: { chosen: draft.modes.chosen, saved: [] } })
}

/** After this many prompts, a person who says "undo" means the work. */
export const UNDO_PROMPTS = 3

/** Sets the values from before the last switch again. A file that it wrote gets back what it held, which may be another value. */
export function undo(draft: Draft): void {
  const before = draft.modes
  if (!before.undo) refuse('There is no switch to undo.')
  if (draft.promptsSinceSwitch === UNDO_PROMPTS)
    refuse(
      'Nothing changed: /reins undo takes back a switch of mode that was just made. /reins revert takes back a phase, and /pace sets the pace.',
    )
  const { chosen, saved, given = {} } = before.undo
  const files = {
    ...(saved.includes('pace') && { savedPace: given.savedPace }),
    ...(saved.includes('intent') && { intent: given.intent, budgetUntil: given.budgetUntil }),
  }
  if (saved.includes('pace')) emit(draft, { kind: 'save-pace', pace: given.savedPace ?? given.pace ?? DEFAULTS.pace })
  if (saved.includes('intent')) emit(draft, { kind: 'save-intent', intent: given.intent })
  const modes = {
    ...before,
    chosen,
    given: { ...before.given, ...files },
    undo: { chosen: before.chosen, saved, given: before.given },
  }
  confirmChanges(draft, modes)
  switchModes(draft, modes, { goesBack: 'undo' })
}

export function clearIntent(draft: Draft): void {
  const { chosen, given } = draft.modes
  emit(draft, { kind: 'save-intent', confirmation: 'Intent cleared. It is fast until you choose another.' })
  switchModes(draft, {
    ...draft.modes,
    chosen: without(chosen, 'intent'),
    given: { ...given, intent: undefined, budgetUntil: undefined },
    undo: { chosen, saved: ['intent'], given },
  })
}
