import { logSections } from '../features/away/decision-log.ts'
import { LOGGED } from '../features/away/decisions.ts'
import { stopsAtLimit } from '../features/away/limits.ts'
import { hasReportDue, reportWork, trackAway } from '../features/away/report.ts'
import { checkTurn, showVerdict } from '../features/check/turn-end.ts'
import type { Context } from '../kernel/context.ts'
import type { OtherEvents } from '../kernel/events.ts'
import type { Verdict } from '../kernel/verdict.ts'
import { inForce, sourceOf } from '../modes/modes.ts'
import { sourceName } from '../modes/texts.ts'
import { heldBanner } from '../run/banners.ts'
import { holdOf } from '../run/control.ts'
import { isStartingFresh } from '../run/guard.ts'
import { isExecuting } from '../run/machine.ts'
import { progressLines } from '../run/report.ts'
import { isSkillRun } from '../run/run.ts'
import { openStep } from '../run/steps.ts'
import { cancelFreshStart, dropNotice, endTurn } from '../run/stopping.ts'
import { tableAndQuestion } from '../run/table.ts'
import { checkOf } from '../session/checks.ts'
import { mayAskIn, modesIn } from '../session/modes.ts'
import { moveRun, runIn } from '../session/run.ts'
import { TURN } from '../session/turn.ts'
import { inline, paragraphs } from '../text/markdown.ts'

// How a turn begins and ends.

export function startTurn(context: Context): void {
  const now = context.project.files.now()
  context.update(TURN, ({ startedAt = 0 }) => ({
    isWorking: true,
    sendsBack: undefined,
    startedAt: Math.max(now, startedAt + 1),
  }))
}

/** Whether `beforeRequest` has anything to do, apart from a limit. */
export function mayEndTurn(context: Context): boolean {
  const { mustEndTurn, isFreshDue } = runIn(context).turn
  return Boolean(mustEndTurn || isFreshDue || context.read(TURN).hasUnreadPrompt)
}

/** A hold ends the turn, but not before the model has read what the person typed meanwhile. */
export async function beforeRequest({ isSubagent }: OtherEvents['before-request'], context: Context): Promise<Verdict> {
  const isStopped = await stopsAtLimit(context, isSubagent)
  const isUnattended = !mayAskIn(context)
  if (isStopped && !isSubagent && isUnattended) {
    trackAway(context)
    await reportWork(context, 'append')
  }
  if (isStopped || isSubagent) return

  // The open step then stays in this context, so that neither their words nor the answer is lost.
  if (context.read(TURN).hasUnreadPrompt) {
    context.update(TURN, { hasUnreadPrompt: false })
    return moveRun(context, cancelFreshStart)
  }
  const state = runIn(context)
  if (isStartingFresh(state))
    return context.outcome.endTurn('Emptying the context for the next step.', { isRepeat: true })

  const { run, turn } = state
  const hold = holdOf(state)
  if (!turn.mustEndTurn || !run || !hold) return
  const isTable = hold.kind === 'confirm' && isSkillRun(run)
  const shown = turn.notice ?? (isTable ? tableAndQuestion(run, context.host.isTerminal) : heldBanner(run, hold))
  context.outcome.endTurn(shown, { isRepeat: !turn.notice && !isTable })
  await moveRun(context, dropNotice)
  if (hold.kind !== 'slowed') await checkTurn(context)
  // With nobody to reply, this is where the work ends.
  if (isUnattended) await reportWork(context, 'append')
  showVerdict(context)
}

/** Whether Reins has any use for the text that ends a turn. */
export const readsAnswers = (context: Context): boolean =>
  runIn(context).turn.notice !== undefined || hasReportDue(context) || checkOf(context) !== undefined

/** Under the agent's answer come the check's verdict, and a line if the person's reply has left the run held. */
export function afterAnswer(context: Context): Promise<Verdict> {
  showVerdict(context)
  const state = runIn(context)
  if (state.turn.notice && holdOf(state)) context.outcome.add({ kind: 'append', text: inline(state.turn.notice) })
  return moveRun(context, dropNotice)
}

export function sendBackIfDue(context: Context): void {
  const { sendsBack } = context.read(TURN)
  context.update(TURN, { sendsBack: undefined })
  if (sendsBack) context.outcome.add({ kind: 'send-back', text: sendsBack })
}

export async function finishTurn(context: Context): Promise<void> {
  const state = runIn(context)
  if (isStartingFresh(state) && isExecuting(state)) {
    const decisions = context.read(LOGGED).unreported?.filter(({ kind }) => kind === 'decision') ?? []
    const text = paragraphs(
      `Reins has emptied this conversation, so that step ${openStep(state.run)?.n} starts fresh. The working folder is ${context.folder}.`,
      `What has been done so far:\n${progressLines(state.run)}`,
      logSections(decisions, '##'),
    )
    context.outcome.add({ kind: 'start-fresh', text })
  }
  await moveRun(context, endTurn)
  context.update(TURN, { isWorking: false })
}

/** Tells a script why nothing was done, when a file has set guided pace and nobody is there to reply. */
export function notDoneLine(context: Context): string | undefined {
  const modes = modesIn(context)
  if (context.host.isTerminal || inForce(modes, 'pace') !== 'guided' || sourceOf(modes, 'pace') === 'session')
    return undefined
  return `The work is not done: ${sourceName(modes, 'pace')} asks for guided pace, which waits for a person. To run it unattended, set REINS_POSTURE=headless.`
}
