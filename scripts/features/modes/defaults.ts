import { DEFAULTS, setting } from '../../core/axes.ts'
import type { Draft } from '../../core/draft.ts'
import { emit, refuse, refuseUsage, say } from '../../core/draft.ts'
import type { Session } from '../../core/session.ts'
import { isAllowed } from './defaults-file.ts'
import { valueOn } from './modes.ts'
import { named } from './texts.ts'

/** The check in force. The session's own choice may be to have none. */
export const checkOf = ({ check, modes: { given } }: Session): string | undefined =>
  (check ?? given.project?.check ?? given.user?.check) || undefined

export function saveCommand(draft: Draft, args: string): void {
  if (!/^(?:project|user)?$/i.test(args))
    refuseUsage('/reins save writes your own defaults, and /reins save project those of the project.')
  const scope = /project/i.test(args) ? 'project' : 'user'
  const now = (['pace', 'posture', 'coach'] as const).map((axis) => setting(axis, valueOn(draft.modes, axis)))
  const left = now.filter(({ axis, value }) => !isAllowed(scope, axis, value) && value !== DEFAULTS[axis])
  const values = Object.fromEntries(
    now.map(({ axis, value }) => [axis, isAllowed(scope, axis, value) && value !== DEFAULTS[axis] ? value : undefined]),
  )
  // A project's check was approved for that project alone.
  const check = scope === 'project' ? checkOf(draft) : (draft.check ?? draft.modes.given.user?.check) || undefined
  emit(draft, { kind: 'save-defaults', scope, values: { ...values, check } })
  if (left.length)
    say(
      draft,
      `Not saved: ${named(left)}. ${scope === 'project' ? 'A project can only ask for more oversight.' : 'No file can make a session headless.'}`,
    )
}

export function approveCommand(draft: Draft): void {
  const { given } = draft.modes
  const check = given.unapprovedCheck ?? refuse('No check is waiting for your approval.')
  draft.modes = {
    ...draft.modes,
    given: { ...given, project: { ...given.project, check }, unapprovedCheck: undefined },
  }
  emit(draft, { kind: 'approve-check', check })
}
