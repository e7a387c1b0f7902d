import { type Entry, isAgents } from '../../history/entries.ts'
import { tellAgentLater } from '../../kernel/briefs.ts'
import type { Context } from '../../kernel/context.ts'
import type { OtherEvents } from '../../kernel/events.ts'
import { livePart } from '../../kernel/part.ts'
import { endsOnQuestion } from '../../language/questions.ts'
import { type TestRun, testRunsIn } from '../../language/shell/test-runs.ts'
import { checkOf, folderOf, noteFailedTurn } from '../../session/checks.ts'
import { historyIn, isMeasuring, recorderOf, standing } from '../../session/history.ts'
import { mayAskIn } from '../../session/modes.ts'
import { holdIn, runIn } from '../../session/run.ts'
import { isSentBack, sendBack, turnId } from '../../session/turn.ts'
import { type CheckResult, changesWork, filesNow, hasFailed, verdictOn } from '../../session/verdicts.ts'
import { inline } from '../../text/markdown.ts'
import { detail } from '../../text/rows.ts'
import { withCaveats } from './caveats.ts'
import { excused, failureText, keepResult, MAX_FAILURES, withOutput } from './failures.ts'
import { checkLine, commandName } from './receipt.ts'
import { runOnWork } from './running.ts'

// The end of a turn that changed files: the check runs, or with none, Reins says if the tests or the build last failed.

interface Ending {
  /** The first turn whose changes count. It is an earlier one if this turn only carries that work on. */
  since?: number
  /** The turn ended with subagents still at work. */
  isUnfinished?: boolean
  /** The person has written since, so the next turn is new work. Otherwise a background command or a retry begins it. */
  isAnswered?: boolean
  /** The turn came to its end, and was not cut short. Or else `cutShort` is the first that was. */
  hasEnded?: boolean
  cutShort?: number
  /** The agent has used an edit tool. Without snapshots, no more is known. */
  hasEdited?: boolean
  failures?: number
  expectFail?: string
  /** The verdict that has been dealt with, and its line. */
  last?: { verdict?: CheckResult; line: string; hasFailed: boolean; isOnScreen?: boolean }
  /** The latest run of the tests and of the build. */
  runs?: Partial<Record<TestRun['kind'], TestRun>>
}

const ENDING = livePart<{ ending: Ending }>({ ending: {} })
const endingIn = (context: Context): Ending => context.read(ENDING).ending
export const noteOfTurn = (context: Context, changes: Ending): void =>
  context.update(ENDING, ({ ending }) => ({ ending: { ...ending, ...changes } }))

export function beginTurn(context: Context): void {
  const { isUnfinished, isAnswered, hasEnded, last, since = turnId(context), cutShort = since } = endingIn(context)
  const carried = isAnswered ? isUnfinished && { since } : { since, last }
  context.update(ENDING, { ending: turnId(context) ? { ...carried, cutShort: hasEnded ? undefined : cutShort } : {} })
}

export function noteRun(context: Context, ran: OtherEvents['ran']): void {
  for (const run of testRunsIn(ran)) noteOfTurn(context, { runs: { ...endingIn(context).runs, [run.kind]: run } })
}

/** A step has been weighed by this verdict, so the end of the turn does not weigh it again. */
export function noteWeighed(
  context: Context,
  verdict: CheckResult | undefined,
  result: CheckResult,
  isOnScreen: boolean,
): void {
  if (verdict)
    noteOfTurn(context, { last: { verdict, line: checkLine(result), hasFailed: hasFailed(result), isOnScreen } })
}

/** What the agent has changed in this turn, or from an earlier one on, unless that comes to nothing. */
async function workOfTurn(context: Context, since = endingIn(context).since): Promise<Entry[] | undefined> {
  const { hasEdited, failures } = endingIn(context)
  if (!isMeasuring(context)) return hasEdited ? [] : undefined
  await recorderOf(context).settle()
  const entries = standing(historyIn(context)).filter(
    (each) => (isAgents(each) || (since && each.isUnsure)) && each.turn >= (since ?? turnId(context)),
  )
  return failures || (await changesWork(context, entries)) ? entries : undefined
}

function noteLine(context: Context, last: Ending['last']): void {
  noteOfTurn(context, { last })
  noteFailedTurn(context, last?.hasFailed ? { turn: turnId(context), line: last.line } : undefined)
}

/** The turn is about to end, on the agent's `answer` or at a hold. */
export async function checkTurn(context: Context, answer = ''): Promise<void> {
  const command = checkOf(context)
  noteOfTurn(context, { hasEnded: true })
  if (!command) return noteFailedRuns(context)
  const isStopped = (): boolean => runIn(context).turn.toldToStop === 'all'
  const hasHelpers = Boolean((await context.ports.agents?.())?.length)
  noteOfTurn(context, { isUnfinished: hasHelpers, hasEnded: !isStopped() })
  if (isStopped()) return
  const entries = await workOfTurn(context)
  if (!entries) return noteUnchecked(context, command)
  const verdict = await runOnWork(context, command, entries)
  const { last, failures = 0, expectFail } = endingIn(context)
  if (verdict.kind === 'interrupted') {
    noteOfTurn(context, { last: undefined })
    return context.outcome.say(detail(checkLine(verdict)))
  }
  if (verdict === last?.verdict && !expectFail) return noteLine(context, last)

  const result = excused(context, await withCaveats(context, verdict, entries), 'turn', expectFail)
  noteLine(context, { verdict, line: checkLine(result), hasFailed: hasFailed(result) })
  if (!keepResult(context, result, 'turn')) return
  noteOfTurn(context, { failures: failures + 1 })
  const asksPerson = mayAskIn(context) && endsOnQuestion(answer)
  const mustEnd = asksPerson || hasHelpers || isStopped() || holdIn(context) || result.kind === 'could not run'
  if (mustEnd || failures + 1 >= MAX_FAILURES)
    return tellAgentLater(context, withOutput(result, `Reins: at the end of your last turn ${failureText(result)}.`))
  const text = withOutput(
    result,
    `Reins: ${failureText(result)}. That is try ${failures + 1} of ${MAX_FAILURES} in this turn.`,
    'If your work caused it, or it is part of your task, fix it. If not, or it is meant to fail for now, change nothing and say so. Either way, end on your whole answer again.',
  )
  sendBack(context, text)
  // The terminal shows nothing of why the agent goes on.
  if (context.host.isTerminal)
    context.outcome.say(detail(`The check ${result.kind} (${result.detail}), so the agent is sent back.`))
}

/** This turn has changed nothing, so it runs no check. Its answer may still speak for the turn before, which had none. */
async function noteUnchecked(context: Context, command: string): Promise<void> {
  const { cutShort } = endingIn(context)
  if (!cutShort || !(await workOfTurn(context, cutShort))) return
  if (verdictOn(context, await filesNow(context, folderOf(context, command)), command)) return
  noteOfTurn(context, { cutShort: undefined })
  context.outcome.say(
    detail(checkLine({ command, kind: 'not run', detail: 'the turn that changed the files was cut short' })),
  )
}

async function noteFailedRuns(context: Context): Promise<void> {
  const runs = Object.values(endingIn(context).runs ?? {})
  const failed = runs.find(({ hasFailed }) => hasFailed)
  if (!failed) return runs.length ? noteLine(context, undefined) : undefined
  const line = `The last run ${failed.isChain ? '' : `of the ${failed.kind} `}failed: ${commandName(failed.command)}`
  if (line !== endingIn(context).last?.line && (await workOfTurn(context))) noteLine(context, { line, hasFailed: true })
}

/** Gives the person the turn's one line, unless the turn goes on, or a banner or a report has that line already. */
export function showVerdict(context: Context): void {
  const { outcome, host } = context
  const { last } = endingIn(context)
  if (!last || isSentBack(context)) return
  const { line, verdict } = last
  const isTold = [outcome.text('append'), outcome.text('end-turn')].some(
    (text) => text?.includes(line) || text?.includes(inline(line)),
  )
  // `claude -p` prints only the answer, and Reins adds to that only for a person who has set a check.
  if (!isTold && verdict && !host.isTerminal) outcome.add({ kind: 'append', text: inline(line) })
  else if (!isTold && !last.isOnScreen) outcome.say({ kind: last.hasFailed ? 'failed' : 'done', text: line })
  noteOfTurn(context, { last: { ...last, isOnScreen: true } })
}
