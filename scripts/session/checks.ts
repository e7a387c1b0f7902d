import * as v from 'valibot'
import type { Context, Person } from '../kernel/context.ts'
import { type Reader, type SealedPart, storedPart } from '../kernel/part.ts'
import { CHECK_KINDS, type CheckKind, type Checks } from '../modes/modes.ts'
import { wayDown } from '../store/project.ts'
import { modesIn } from './modes.ts'

// The commands that the person has chosen as checks, and what was last found of the agent's work.

const CHECKS = storedPart(
  {
    /** An empty command turns off a saved check too. */
    check: v.optional(v.string()),
    'before-commit': v.optional(v.string()),
    /** The line on the latest turn that changed files, if its check failed, or its last run of the tests or the build. */
    failedTurn: v.optional(v.object({ turn: v.number(), line: v.string() })),
  },
  {
    isWorthStoring: (state) => CHECK_KINDS.some((kind) => state[kind] !== undefined),
    afterClear: (state) => ({ check: state.check, 'before-commit': state['before-commit'] }),
  },
)

export const CHECKS_PART: SealedPart = CHECKS

export const eachCheck = (commandOf: (kind: CheckKind) => string | undefined): Checks =>
  Object.fromEntries(CHECK_KINDS.map((kind) => [kind, commandOf(kind)]))

export const chosenCheck = (session: Reader, kind: CheckKind): string | undefined => session.read(CHECKS)[kind]

export function checkOf(session: Reader, kind: CheckKind = 'check'): string | undefined {
  const { project, adopted, user } = modesIn(session).configured
  return (chosenCheck(session, kind) ?? project?.[kind] ?? adopted?.[kind] ?? user?.[kind]) || undefined
}

/** Where a check runs: at the top if it is the project's, and otherwise in the session's folder. */
export function folderOf(context: Context, command: string): string {
  const { project, folder } = context
  const saved = modesIn(context).configured.project
  const isProjects = CHECK_KINDS.some((kind) => !chosenCheck(context, kind) && saved?.[kind] === command)
  return isProjects && wayDown(project, folder) ? project.root : folder
}

export const checksIn = (session: Reader): string[] => CHECK_KINDS.flatMap((kind) => checkOf(session, kind) ?? [])

export const hasChecks = (session: Reader): boolean => checksIn(session).length > 0

export const setChecks = (person: Person, checks: Checks): void => person.update(CHECKS, checks)

/** The line on a turn that ended in failure, if that turn began at `since` or later. */
export function failureSince(session: Reader, since: number): string | undefined {
  const { failedTurn } = session.read(CHECKS)
  return failedTurn && failedTurn.turn >= since ? failedTurn.line : undefined
}

export function noteFailedTurn(context: Context, failedTurn: { turn: number; line: string } | undefined): void {
  context.update(CHECKS, { failedTurn })
}
