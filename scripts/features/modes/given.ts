import { AXES, DEFAULTS } from '../../core/axes.ts'
import type { Draft } from '../../core/draft.ts'
import { say } from '../../core/draft.ts'
import { type Given, sourceOf, valueOn } from '../modes/modes.ts'
import { PROJECT_DEFAULTS } from './modes.ts'
import { announcement } from './texts.ts'

/** Takes in what the files and the environment say, and announces what that changes. */
export function takeGiven(draft: Draft, read: Given): void {
  const before = draft.modes
  const { budgetUntil = 0 } = before.given
  const asRead = { ...before.given, ...read }
  const keepsBudget = budgetUntil > Math.max(draft.at, asRead.budgetUntil ?? 0)
  const given: Given = keepsBudget ? { ...asRead, intent: 'budget', budgetUntil } : asRead
  if (JSON.stringify(given) === JSON.stringify(before.given)) return
  draft.modes = { ...before, given }
  for (const axis of AXES) {
    const value = valueOn(draft.modes, axis)
    const isNews = value !== valueOn(before, axis) && value !== DEFAULTS[axis]
    if (isNews && sourceOf(draft.modes, axis) !== 'env') say(draft, announcement(draft.modes, axis))
  }
  const { unapprovedCheck } = given
  if (unapprovedCheck && unapprovedCheck !== before.given.unapprovedCheck)
    say(
      draft,
      `${PROJECT_DEFAULTS} asks to run this as the check: ${unapprovedCheck}\nIt does not run until you type /reins approve.`,
    )
}
