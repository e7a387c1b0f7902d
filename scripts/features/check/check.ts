import * as v from 'valibot'
import { tellAgentLater } from '../../kernel/briefs.ts'
import type { Briefs, Context, Feature, Person } from '../../kernel/context.ts'
import type { Change } from '../../kernel/events.ts'
import { offer, withdrawOffer } from '../../kernel/offer.ts'
import { type Reader, storedPart } from '../../kernel/part.ts'
import { type Refusal, refuse, type Verdict } from '../../kernel/verdict.ts'
import { isOwnReport } from '../../language/shell/own-command.ts'
import { mayAsk } from '../../modes/modes.ts'
import { stepName } from '../../run/banners.ts'
import { reportAgain } from '../../run/controls.ts'
import { addReceipt, noteMeasured } from '../../run/phase-moves.ts'
import { failedStep, openStep } from '../../run/steps.ts'
import { isMeasuring, labelOf } from '../../session/history.ts'
import { checkOf, setCheck } from '../../session/modes.ts'
import { activeRunIn, moveRun, runIn, storedRunIn } from '../../session/run.ts'
import { fenced } from '../../text/markdown.ts'
import { clip, lines, oneLine } from '../../text/plain.ts'
import { markdown } from '../../text/rows.ts'
import { measureStep, receiptOf, STEP_CHANGE, STEP_COMMANDS } from './measuring.ts'
import { type CheckResult, checkLine, hasFailed } from './receipt.ts'

const FAILURES = storedPart({
  /** How often the check has failed since the open step opened. */
  checkFailures: v.optional(v.number()),
  /** The end of the check's output, if its last run failed, and whether the person has accepted that failure. */
  failedCheck: v.optional(v.object({ output: v.string(), isAccepted: v.optional(v.boolean()) })),
})

/** Measures each step as it closes, and closes it only if the person's check passes. */
export const check: Feature = {
  parts: [FAILURES, STEP_CHANGE],
  commands: { 'reins check': checkCommand },
  briefs,
  on: {
    'step-opened'(_, context) {
      context.update(STEP_CHANGE, { stepChange: undefined })
      context.update(STEP_COMMANDS, STEP_COMMANDS.initial)
      context.update(FAILURES, ({ failedCheck }) => ({
        checkFailures: undefined,
        failedCheck: failedCheck?.isAccepted ? undefined : failedCheck,
      }))
    },
    changed({ change }, context) {
      if (!labelOf(context).run || isAlwaysAllowed(context, change)) return
      const isMeasured = isMeasuring(context)
      context.update(STEP_CHANGE, ({ stepChange = 'measured' }) => ({ stepChange: isMeasured ? stepChange : 'missed' }))
    },
    ran({ command, hasFailed }, context) {
      const name = clip(oneLine(command.slice(0, 200)), 60)
      const others = context.read(STEP_COMMANDS).failed.filter((each) => each !== name)
      context.update(STEP_COMMANDS, { hasRun: true, failed: hasFailed ? [...others.slice(-4), name] : others })
    },
    // An aside that the agent leaves open ends with the turn, and gets its receipt then.
    async 'turn-end'(_, context) {
      if (storedRunIn(context).control.kind !== 'aside') return
      const measured = await measureStep(context, checkOf(context))
      if (storedRunIn(context).control.kind === 'aside')
        await moveRun(context, addReceipt, receiptOf(context, measured))
    },
    reset: (_, person) => (checkOf(person) ? setCheck(person, '') : undefined),
  },
}

export const isTheCheck = (session: Reader, change: Change): boolean =>
  change.kind === 'shell' && change.command.trim() === checkOf(session)

/** The check and Reins' own reports are no change of the agent's. */
const isAlwaysAllowed = (context: Context, change: Change): boolean =>
  isTheCheck(context, change) || (change.kind === 'shell' && isOwnReport(change, context.host.bin))

/** Adds an excuse to a failure that the agent expected or the person accepted. An excused failure lets the step close. */
export function excused(session: Reader, result?: CheckResult, expectFail?: string): CheckResult | undefined {
  if (result?.kind === 'passed' && expectFail)
    return { ...result, caveats: [...(result.caveats ?? []), 'a failure was expected'] }
  if (hasFailed(result) && session.read(FAILURES).failedCheck?.isAccepted)
    return { ...result, excuse: `(${clip(oneLine(result.detail), 60)}), and you accepted that` }
  return result?.kind === 'failed' && expectFail ? { ...result, excuse: `as expected (${expectFail})` } : result
}

const MAX_CHECK_FAILURES = 3

/** Counts a result of the check. It gives a refusal if the agent may try again, or the reason for which the step has failed. */
export async function weighCheck(context: Context, result?: CheckResult): Promise<Refusal | { failed?: string }> {
  const failures = (context.read(FAILURES).checkFailures ?? 0) + 1
  context.update(FAILURES, { checkFailures: undefined })
  if (!result) return {}
  context.update(FAILURES, { failedCheck: hasFailed(result) ? { output: result.output ?? '' } : undefined })
  withdrawOffer(context, 'reins check')

  const { run, control, modes } = runIn(context)
  const step = run && control.kind !== 'aside' ? openStep(run) : undefined
  // The agent's final answer may then say that the check passed, without running it again.
  const title = control.kind === 'aside' ? control.title : step?.title
  if (result.kind === 'passed' || result.kind === 'could not run')
    tellAgentLater(context, `Reins measured "${title}". ${checkLine(result)}`)
  if (!hasFailed(result) || result.excuse) return {}

  if (mayAsk(modes))
    offer(context, {
      question: '/reins check output shows why it failed. Accept that once?',
      command: 'reins check',
      args: 'accept',
    })
  // What keeps a check from running is the person's setup, which the agent is not to work around.
  if (result.kind === 'could not run') return { failed: 'the check could not run' }
  if (failures >= MAX_CHECK_FAILURES) return { failed: `the check ${result.kind} ${MAX_CHECK_FAILURES} times` }

  context.update(FAILURES, { checkFailures: failures })
  await moveRun(context, noteMeasured, { lastCheck: { line: checkLine(result), hasFailed: true } })
  const what = run && step ? stepName(run, step) : 'the aside'
  context.outcome.say({ kind: 'failed', text: `The check ${result.kind} (${result.detail}), so ${what} stays open.` })
  return refuse(
    lines(
      `Not closed: the person's check, \`${result.command}\`, ${result.kind} (${result.detail}). That is failure ${failures} of ${MAX_CHECK_FAILURES}, and the last closes the phase as failed.`,
      'Fix the cause and send the same call again, or send {"failed": "reason"}. If it is meant to fail for now, add "expectFail": "why". The person can accept a failure with /reins check accept.',
      result.output && `The end of its output:\n${result.output}`,
    ),
    'the agent has the output, and can try again',
  )
}

function checkCommand(args: string, person: Person): Verdict | Promise<Verdict> {
  const { outcome } = person
  if (/^(?:accept|skip)$/i.test(args)) return acceptFailure(person)
  if (/^output$/i.test(args)) {
    const { failedCheck } = person.read(FAILURES)
    if (!failedCheck) return refuse('The check has not failed lately, so no output is kept.')
    return outcome.say(failedCheck.output ? markdown(fenced(failedCheck.output, 'text')) : 'The check printed nothing.')
  }
  const now = checkOf(person)
  if (!args && !now) return outcome.say('No check is set. Name one: /reins check npm test')
  if (!args && now) return outcome.say(`The check is: ${oneLine(now)}. /reins check off clears it.`)
  const isOff = /^off$/i.test(args)
  setCheck(person, isOff ? '' : args)
  if (isOff) return outcome.say('The check is off.')
  outcome.say(`Check set: ${oneLine(args)}. Reins runs it whenever a phase that changed files is reported as done.`)
}

/** Accepts a failed check once. The agent has to report the step again, so that the receipt is up to date. */
async function acceptFailure(person: Person): Promise<Verdict> {
  const { failedCheck, checkFailures } = person.read(FAILURES)
  const run = activeRunIn(person)
  if (!failedCheck || !run || (checkFailures === undefined && !failedStep(run)))
    return refuse('No failed check is holding anything up. /reins check off turns the check off.')
  person.outcome.say('That failure is accepted, once. The receipt will say so.')
  await moveRun(person, reportAgain)
  person.update(FAILURES, { failedCheck: { ...failedCheck, isAccepted: true } })
  tellAgentLater(
    person,
    'Reins: the person has accepted the failing check, this once. Report the same work as done again, with no more changes.',
  )
}

function briefs(session: Reader): Briefs {
  const check = checkOf(session)
  const text = check
    ? `Reins: the person set a check, \`${check}\`. Reins runs it when you report a phase that changed files as done, and the phase closes only if it passes. Where a phase is meant to leave it failing, as with a test written first, add "expectFail": "why" to its done. Outside a skill run, report even a small job as a plan of one phase. You may run exactly that command at any time.`
    : 'Reins: there is no check any more.'
  return { check: { text, isDefault: !check } }
}
