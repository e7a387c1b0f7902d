import { AXES, DEFAULTS } from '../modes/axes.ts'
import { type Given, sourceOf, valueOn } from '../modes/modes.ts'
import { announcement } from '../view/modes.ts'
import { type Draft, say } from './draft.ts'

/** Takes in what the files and the environment say, and announces what that changes. */
export function takeGiven(draft: Draft, read: Given): void {
  const before = draft.modes
  const given = { ...before.given, ...read }
  if ((before.given.budgetUntil ?? 0) > Math.max(draft.at, given.budgetUntil ?? 0)) {
    Object.assign(given, { intent: 'budget', budgetUntil: before.given.budgetUntil })
  }
  if (JSON.stringify(given) === JSON.stringify(before.given)) return
  draft.modes = { ...before, given }
  for (const axis of AXES) {
    const value = valueOn(draft.modes, axis)
    const isNews = value !== valueOn(before, axis) && value !== DEFAULTS[axis]
    if (isNews && sourceOf(draft.modes, axis) === 'file') say(draft, announcement(draft.modes, axis))
  }
}
