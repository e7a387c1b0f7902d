import type { Change } from '../../core/action.ts'
import type { Draft, Running } from '../../core/draft.ts'
import { emit, say } from '../../core/draft.ts'
import type { Step } from '../../core/run/run.ts'
import type { Briefs, Session } from '../../core/session.ts'
import { lines, oneLine } from '../../text/plain.ts'
import { checkOf } from '../modes/defaults.ts'
import type { Move } from '../pace/phase-input.ts'
import { stepName } from '../pace/step-names.ts'
import type { CheckResult } from './receipt.ts'

declare module '../../core/session.ts' {
  interface Session {
    /** How often the check has failed since the open step opened. */
    checkFailures?: number
  }
}

const MAX_CHECK_FAILURES = 3

/** The move that a check's result leaves of the agent's: the same, a failure, or none while it may try again. */
export function afterCheck(draft: Running, step: Step, move: Move, check: CheckResult | undefined): Move | undefined {
  const hasFailed = check?.kind === 'failed' || check?.kind === 'timed out'
  const failures = (draft.checkFailures ?? 0) + 1
  draft.checkFailures = hasFailed && failures < MAX_CHECK_FAILURES ? failures : undefined
  if (!hasFailed) return move
  if (!draft.checkFailures) return { kind: 'failed', failed: `the check ${check.kind} ${MAX_CHECK_FAILURES} times` }
  say(draft, `✗ The check ${check.kind} (${check.detail}), so ${stepName(draft.run, step)} stays open.`)
  // Not thrown, since the count has to stay.
  return void emit(draft, { kind: 'refuse', text: checkRefusal(check, failures) })
}

const checkRefusal = (check: CheckResult & { detail: string; output?: string }, failures: number): string =>
  lines(
    `Not closed: the person's check, \`${check.command}\`, ${check.kind} (${check.detail}). That is failure ${failures} of ${MAX_CHECK_FAILURES}, and the last closes the phase as failed.`,
    'Fix the cause and send the same call again, or send {"failed": "reason"}. Only the person can waive the check.',
    check.output && `The end of its output:\n${check.output}`,
  )

export function checkCommand(draft: Draft, args: string): void {
  const now = checkOf(draft)
  if (!args)
    return say(
      draft,
      now
        ? `The check is: ${oneLine(now)}. /reins check off clears it.`
        : 'No check is set. Name one: /reins check npm test',
    )
  const isOff = /^off$/i.test(args)
  draft.check = isOff ? '' : args
  say(
    draft,
    isOff
      ? 'The check is off.'
      : `Check set: ${oneLine(args)}. Reins runs it whenever a phase that changed files is reported as done.`,
  )
}

export const isTheCheck = (session: Session, change: Change): boolean =>
  change.kind === 'shell' && change.command.trim() === checkOf(session)

export function checkBriefs(session: Session): Briefs {
  const check = checkOf(session)
  return {
    check: {
      text: check
        ? `Reins: the person set a check, \`${check}\`. Reins runs it when you report a phase that changed files as done, and the phase closes only if it passes. Report even a small job as a plan of one phase. You may run exactly that command at any time.`
        : 'Reins: there is no check any more.',
      isDefault: !check,
    },
  }
}
