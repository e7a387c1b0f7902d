import * as v from 'valibot'
import { tellAgentLater } from '../../kernel/briefs.ts'
import type { Context, Person } from '../../kernel/context.ts'
import { offer, openOffer, withdrawOffer } from '../../kernel/offer.ts'
import { type Reader, storedPart } from '../../kernel/part.ts'
import { type Refusal, refuse, type Verdict } from '../../kernel/verdict.ts'
import type { CheckKind } from '../../modes/modes.ts'
import { stepName } from '../../run/banners.ts'
import { reportAgain } from '../../run/controls.ts'
import { wakeWithRequest } from '../../run/holds.ts'
import { noteMeasured } from '../../run/phase-moves.ts'
import { failedStep, openStep } from '../../run/steps.ts'
import { mayAskIn } from '../../session/modes.ts'
import { activeRunIn, moveRun, runIn } from '../../session/run.ts'
import { isAgentWorking } from '../../session/turn.ts'
import { type CheckResult, hasFailed } from '../../session/verdicts.ts'
import { fenced } from '../../text/markdown.ts'
import { clip, lines, oneLine } from '../../text/plain.ts'
import { markdown } from '../../text/rows.ts'
import { checkLine } from './receipt.ts'

// What comes of a check that fails: it is kept for the person to read, and may be excused.

/** Where a check was run. It is absent for a phase. */
type Occasion = 'turn' | 'commit' | undefined

/** The end of a check's output, if its last run failed, and whether the person has accepted that failure. */
const Failure = v.optional(
  v.object({
    output: v.string(),
    at: v.optional(v.picklist(['turn', 'commit'])),
    isAccepted: v.optional(v.boolean()),
    /** The person has written since. */
    isOld: v.optional(v.boolean()),
  }),
)

export const FAILURES = storedPart({
  /** How often the check has failed since the open step opened. */
  checkFailures: v.optional(v.number()),
  failedCheck: Failure,
  failedBeforeCommit: Failure,
})

const fieldFor = (at: Occasion) => (at === 'commit' ? 'failedBeforeCommit' : 'failedCheck')

/** A check that is set afresh has no failure, and no acceptance of one. */
export const forgetFailure = (context: Context, kind: CheckKind): void =>
  context.update(FAILURES, { [fieldFor(kind === 'check' ? 'turn' : 'commit')]: undefined })

export function ageFailures(context: Context): void {
  context.update(FAILURES, ({ failedBeforeCommit: failed }) =>
    failed && !failed.isOld ? { failedBeforeCommit: { ...failed, isOld: true } } : {},
  )
}

export function showOutput({ read, outcome }: Context): Verdict {
  const failures = [read(FAILURES).failedCheck, read(FAILURES).failedBeforeCommit].flatMap((each) => each ?? [])
  if (!failures.length) return refuse('The check has not failed lately, so no output is kept.')
  for (const { output, at } of failures)
    outcome.say(
      failures.length > 1 && at === 'commit' && 'Before the commit:',
      output ? markdown(fenced(output, 'text')) : 'The check printed nothing.',
    )
}

/** Adds an excuse to a failure that the agent expected or the person accepted. An excused failure holds nothing up. */
export function excused(session: Reader, result: CheckResult, at: Occasion, expectFail?: string): CheckResult {
  if (result.kind === 'passed' && expectFail)
    return { ...result, caveats: [...(result.caveats ?? []), 'a failure was expected'] }
  if (hasFailed(result) && session.read(FAILURES)[fieldFor(at)]?.isAccepted)
    return { ...result, excuse: `(${clip(oneLine(result.detail), 60)}), and you accepted that` }
  return result.kind === 'failed' && expectFail ? { ...result, excuse: `as expected (${expectFail})` } : result
}

/** Keeps a result for `/reins check output`, which uses up an acceptance. Returns whether it is a failure with no excuse. */
export function keepResult(
  context: Context,
  result: CheckResult,
  at: Occasion,
): result is Exclude<CheckResult, { kind: 'passed' }> {
  if (result.kind === 'not run' || result.kind === 'interrupted') return false
  if (context.read(FAILURES)[fieldFor(at)]) withdrawOffer(context, 'reins check')
  context.update(FAILURES, { [fieldFor(at)]: hasFailed(result) ? { output: result.output ?? '', at } : undefined })
  return hasFailed(result) && !result.excuse
}

/** A `/reins yes` that is meant for another offer must not come to accept a failure. */
export function offerToAccept(context: Context): void {
  const question = '/reins check output shows why it failed. Accept that once?'
  if (mayAskIn(context) && !openOffer(context)) offer(context, { question, command: 'reins check', args: 'accept' })
}

export const MAX_FAILURES = 3

export const failureText = (result: Exclude<CheckResult, { kind: 'passed' }>): string =>
  `the person's check, \`${result.command}\`, ${result.kind} (${result.detail})${result.place ? ` in ${result.place}` : ''}`

/** How each message on a failure ends. */
export const withOutput = ({ output }: { output?: string }, ...text: string[]): string =>
  lines(
    ...text,
    'Reins runs it again only when a file has changed. After any other fix, such as starting a service, run exactly that command yourself.',
    output && `The end of its output:\n${output}`,
  )

/** Counts a result as a step closes. It gives a refusal if the agent may try again, or the reason for which the step has failed. */
export async function weighForStep(context: Context, result?: CheckResult): Promise<Refusal | { failed?: string }> {
  const failures = (context.read(FAILURES).checkFailures ?? 0) + 1
  context.update(FAILURES, { checkFailures: undefined })
  if (!result) return {}
  const { run, control } = runIn(context)
  const step = run && control.kind !== 'aside' ? openStep(run) : undefined
  // The agent's final answer may then say that the check passed, without running it again.
  const title = control.kind === 'aside' ? control.title : step?.title
  if (result.kind === 'passed' || result.kind === 'could not run')
    tellAgentLater(context, `Reins measured "${title}". ${checkLine(result)}`)
  if (!keepResult(context, result, undefined)) return {}
  offerToAccept(context)
  // What keeps a check from running is the person's setup, which the agent is not to work around.
  if (result.kind === 'could not run') return { failed: 'the check could not run' }
  if (failures >= MAX_FAILURES) return { failed: `the check ${result.kind} ${MAX_FAILURES} times` }
  context.update(FAILURES, { checkFailures: failures })
  await moveRun(context, noteMeasured, { lastCheck: { line: checkLine(result), hasFailed: true } })
  const what = run && step ? stepName(run, step) : 'the aside'
  context.outcome.say({ kind: 'failed', text: `The check ${result.kind} (${result.detail}), so ${what} stays open.` })
  return refuse(
    withOutput(
      result,
      `Not closed: ${failureText(result)}. That is failure ${failures} of ${MAX_FAILURES}, and the last closes the phase as failed.`,
      'Fix the cause and send the same call again, or send {"failed": "reason"}. If it is meant to fail for now, add "expectFail": "why". The person can accept a failure with /reins check accept.',
    ),
    'the agent has the output, and can try again',
  )
}

/** Accepts a failed check once: the one that has just refused a commit, or else the other. A step has to be reported again. */
export async function acceptFailure(person: Person): Promise<Verdict> {
  const { failedCheck: other, failedBeforeCommit, checkFailures } = person.read(FAILURES)
  const run = activeRunIn(person)
  const isCommits = failedBeforeCommit && !failedBeforeCommit.isAccepted && !(failedBeforeCommit.isOld && other)
  const failedCheck = isCommits ? failedBeforeCommit : other
  const holdsStep = !isCommits && run && (checkFailures !== undefined || failedStep(run))
  if (!failedCheck || !(holdsStep || failedCheck.at))
    return refuse('No failed check is holding anything up. /reins check off turns the check off.')
  const accept = (effect: string, forAgent: string): void => {
    person.update(FAILURES, { [fieldFor(failedCheck.at)]: { ...failedCheck, isAccepted: true } })
    person.outcome.say(`That failure is accepted, once. ${effect}`)
    tellAgentLater(person, `Reins: the person has accepted the failing check, this once. ${forAgent}`)
  }
  if (holdsStep) {
    await moveRun(person, reportAgain)
    return accept('The receipt will say so.', 'Report the same work as done again, with no more changes.')
  }
  if (failedCheck.at === 'turn') return accept('The next one does not send the agent back.', 'You need not fix it.')
  accept('The next commit or push goes ahead.', 'Make the call that it refused again.')
  if (!isAgentWorking(person)) await moveRun(person, wakeWithRequest, 'I accept that failure. Go on.')
}
