import {
  addNews,
  type Draft,
  emit,
  isRunning,
  type Running,
  reject,
  rejection,
  say,
  setLive,
} from '../../core/draft.ts'
import type { Session } from '../../core/session.ts'
import type { Change } from '../../kernel/action.ts'
import type { Briefs } from '../../kernel/context.ts'
import { checkOf, mayAsk } from '../../modes/in-force.ts'
import { stepName } from '../../run/banners.ts'
import { holdOf } from '../../run/control.ts'
import { goOn, wake } from '../../run/controls.ts'
import type { Move } from '../../run/phase-call.ts'
import { failedStep, openStep } from '../../run/tree.ts'
import { fenced } from '../../text/markdown.ts'
import { clip, lines, oneLine } from '../../text/plain.ts'
import { markdown } from '../../text/rows.ts'
import type { CheckFailure, CheckResult } from './check-run.ts'

const MAX_CHECK_FAILURES = 3
const ACCEPT = { question: '/reins check output shows why it failed. Accept that once?', args: 'check accept' }

export const hasFailed = (check: CheckResult | undefined): check is CheckResult & { kind: CheckFailure } =>
  check?.kind === 'failed' || check?.kind === 'timed out' || check?.kind === 'could not run'

/** Adds an excuse to a failure that the agent expected or the person accepted. An excused failure lets the step close. */
export function excused(
  { failedCheck }: Session,
  { expectFail }: Move,
  check: CheckResult | undefined,
): CheckResult | undefined {
  if (check?.kind === 'passed' && expectFail)
    return { ...check, caveats: [...(check.caveats ?? []), 'a failure was expected'] }
  if (hasFailed(check) && failedCheck?.isAccepted)
    return { ...check, excuse: `(${clip(oneLine(check.detail), 60)}), and you accepted that` }
  return check?.kind === 'failed' && expectFail ? { ...check, excuse: `as expected (${expectFail})` } : check
}

/** Returns the agent's move if the check lets it through, a failure after too many tries, or nothing if it may retry. */
export function afterCheck(draft: Running, move: Move, check: CheckResult | undefined): Move | undefined {
  const failures = (draft.checkFailures ?? 0) + 1
  if (check) draft.failedCheck = hasFailed(check) ? { output: check.output ?? '' } : undefined
  draft.checkFailures = undefined
  if (check && draft.live.offer === ACCEPT) setLive(draft, { offer: undefined })
  if (!hasFailed(check) || check.excuse) return move
  if (mayAsk(draft.modes)) setLive(draft, { offer: ACCEPT })
  // What keeps a check from running is the person's setup, which the agent is not to work around.
  if (check.kind === 'could not run') return { kind: 'failed', failed: 'the check could not run' }
  if (failures >= MAX_CHECK_FAILURES)
    return { kind: 'failed', failed: `the check ${check.kind} ${MAX_CHECK_FAILURES} times` }
  draft.checkFailures = failures
  const step = draft.control.kind === 'aside' ? undefined : openStep(draft.run)
  const what = step ? stepName(draft.run, step) : 'the aside'
  say(draft, { kind: 'failed', text: `The check ${check.kind} (${check.detail}), so ${what} stays open.` })
  // The refusal is emitted, since throwing it would discard the new count of failures.
  return void emit(draft, rejection(checkRefusal(check, failures), 'the agent has the output, and can try again'))
}

const checkRefusal = (check: CheckResult & { detail: string; output?: string }, failures: number): string =>
  lines(
    `Not closed: the person's check, \`${check.command}\`, ${check.kind} (${check.detail}). That is failure ${failures} of ${MAX_CHECK_FAILURES}, and the last closes the phase as failed.`,
    'Fix the cause and send the same call again, or send {"failed": "reason"}. If it is meant to fail for now, add "expectFail": "why". The person can accept a failure with /reins check accept.',
    check.output && `The end of its output:\n${check.output}`,
  )

/** Accepts a failed check once. The agent has to report the step again, so that the receipt is up to date. */
function acceptFailure(draft: Draft): void {
  const { failedCheck } = draft
  const isWaiting = isRunning(draft) && (draft.checkFailures !== undefined || failedStep(draft.run) !== undefined)
  if (!failedCheck || !isWaiting)
    reject('No failed check is holding anything up. /reins check off turns the check off.')
  say(draft, 'That failure is accepted, once. The receipt will say so.')
  if (!draft.live.isWorking || holdOf(draft)) {
    if (failedStep(draft.run) || openStep(draft.run)) goOn(draft)
    wake(draft)
  }
  draft.failedCheck = { ...failedCheck, isAccepted: true }
  addNews(
    draft,
    'Reins: the person has accepted the failing check, this once. Report the same work as done again, with no more changes.',
  )
}

export function checkCommand(draft: Draft, args: string): void {
  if (/^(?:accept|skip)$/i.test(args)) return acceptFailure(draft)
  if (/^output$/i.test(args)) {
    const { output } = draft.failedCheck ?? reject('The check has not failed lately, so no output is kept.')
    return say(draft, output ? markdown(fenced(output, 'text')) : 'The check printed nothing.')
  }
  if (!args) {
    const now = checkOf(draft)
    if (!now) return say(draft, 'No check is set. Name one: /reins check npm test')
    return say(draft, `The check is: ${oneLine(now)}. /reins check off clears it.`)
  }
  const isOff = /^off$/i.test(args)
  draft.check = isOff ? '' : args
  if (isOff) return say(draft, 'The check is off.')
  say(draft, `Check set: ${oneLine(args)}. Reins runs it whenever a phase that changed files is reported as done.`)
}

export const isTheCheck = (session: Session, change: Change): boolean =>
  change.kind === 'shell' && change.command.trim() === checkOf(session)

export function checkBriefs(session: Session): Briefs {
  const check = checkOf(session)
  return {
    check: {
      text: check
        ? `Reins: the person set a check, \`${check}\`. Reins runs it when you report a phase that changed files as done, and the phase closes only if it passes. Where a phase is meant to leave it failing, as with a test written first, add "expectFail": "why" to its done. Outside a skill run, report even a small job as a plan of one phase. You may run exactly that command at any time.`
        : 'Reins: there is no check any more.',
      isDefault: !check,
    },
  }
}
