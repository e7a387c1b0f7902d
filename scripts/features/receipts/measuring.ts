import { addNews, type Draft, isRunning, type Running, reject, setLive } from '../../core/draft.ts'
import type { AgentEvents, HostEvents, Signals } from '../../core/events.ts'
import type { Session } from '../../core/session.ts'
import { type Entry, isOfTurn, type Label, withEntries } from '../../history/entries.ts'
import { isOwnReport } from '../../language/shell/own-command.ts'
import { checkOf, inForce, mayAsk } from '../../modes/in-force.ts'
import { isInPlace } from '../../run/control.ts'
import { isGuided } from '../../run/holds.ts'
import type { Move } from '../../run/phase-call.ts'
import { activeRun, patch, patchAside } from '../../run/run.ts'
import { openStep } from '../../run/tree.ts'
import { clip, oneLine } from '../../text/plain.ts'
import { afterCheck, excused, hasFailed, isTheCheck } from './check.ts'
import { withoutTrail } from './format-2.ts'
import { checkLine, type Measured, receiptLines } from './receipt.ts'

/** Whether the person has asked to watch the work in some way, so that a missing snapshot is worth a line. */
function isWatched(session: Session): boolean {
  const run = activeRun(session)
  return Boolean(
    isGuided(session) ||
      !mayAsk(session.modes) ||
      checkOf(session) ||
      run?.skill ||
      run?.steps.some(({ stop }) => stop),
  )
}

export const isMeasuring = (session: Session): boolean =>
  session.live.options.alwaysSnapshot ||
  session.bans !== undefined ||
  isWatched(session) ||
  inForce(session.modes, 'coach') !== 'off'

/** What a change that the agent makes now belongs to. */
export function labelOf(session: Session): Label {
  const { control, live } = session
  const run = activeRun(session)
  const turn = live.turn ?? 0
  if (run && control.kind === 'aside')
    return { turn: run.asides?.at(-1)?.turn ?? turn, run: run.id, aside: control.title }
  const step = run && (control.kind !== 'held' || isInPlace(control.hold)) && openStep(run)
  return step ? { turn, run: run.id, step: step.id, redo: step.closings?.length ? step.attempts : undefined } : { turn }
}

/** Other people's changes are not kept. They show as a gap between one entry's tree and the next one's. */
export function addEntries(draft: Draft, { entries }: HostEvents['recorded']): void {
  const own = entries.filter(isOfTurn)
  if (own.length) draft.history = withEntries(draft.history ?? [], own)
}

/** Keeps the start of the person's words, to name the turn that they begin. */
export const notePrompt = (draft: Draft, text: string): void =>
  setLive(draft, { prompt: clip(oneLine(text.slice(0, 400)), 100) })

/** A run that comes from another session brings its entries along. */
export function bringEntries(draft: Draft, { run, from }: Signals['run-beginning']): void {
  const isOfRun = (entry: Entry): boolean => entry.run === run.id
  const theirs = from?.history?.some(isOfRun) ? from.history : withoutTrail(run).history
  const known = new Set(draft.history?.filter(isOfRun).map(({ from, to }) => `${from} ${to}`))
  const entries = theirs?.filter((each) => isOfRun(each) && !each.isReverted && !known.has(`${each.from} ${each.to}`))
  addEntries(draft, { entries: entries ?? [] })
}

export function noteStepChange(draft: Draft, { change }: AgentEvents['changed']): void {
  const isReport = change.kind === 'shell' && isOwnReport(change, draft.live.bin)
  if (labelOf(draft).run && !isReport && !isTheCheck(draft, change))
    draft.stepChange = isMeasuring(draft) ? (draft.stepChange ?? 'measured') : 'missed'
}

export function noteCommand(draft: Draft, { command, hasFailed }: AgentEvents['ran']): void {
  const name = clip(oneLine(command.slice(0, 200)), 60)
  const others = (draft.live.failedCommands ?? []).filter((each) => each !== name)
  setLive(draft, { failedCommands: hasFailed ? [...others.slice(-4), name] : others, hasRunCommand: true })
}

/** Writes the receipt of the open step or aside. */
export function addReceipt(draft: Running, measured: Measured): void {
  const fault = isWatched(draft) ? measured.fault : undefined
  const { total, check } = measured
  // A command that failed earlier and has now passed as the check is no longer a failure.
  const failed = draft.live.failedCommands?.filter((each) => check?.kind !== 'passed' || each !== check.command)
  const receipt = receiptLines({ ...measured, fault }, failed)
  const step = openStep(draft.run)
  const hasRun = check && check.kind !== 'not run'
  const lastCheck = hasRun ? { line: checkLine(check), hasFailed: hasFailed(check) } : draft.run.lastCheck
  draft.run = { ...draft.run, total, lastCheck }
  if (draft.control.kind === 'aside') draft.run = patchAside(draft.run, { receipt })
  else if (step) draft.run = patch(draft.run, step, { receipt })
}

/** Applies the check's result to the agent's report, and writes the receipt. Returns nothing if the work stays open. */
export function withReceipt(draft: Draft, move: Move, measured: Measured | undefined): Move | undefined {
  if (!measured || !isRunning(draft)) return move
  if (measured.isInterrupted)
    reject(
      'Not closed: the check or the measuring was interrupted. Send the same call again when you go on.',
      'the check or the measuring was interrupted, so the work stays open',
    )
  const check = excused(draft, move, measured.check)
  const judged = afterCheck(draft, move, check)
  // The agent's final answer may then say that the check passed, without running it again.
  const name = draft.control.kind === 'aside' ? draft.control.title : openStep(draft.run)?.title
  if (check?.kind === 'passed' || check?.kind === 'could not run')
    addNews(draft, `Reins measured "${name}". ${checkLine(check)}`)
  if (judged) addReceipt(draft, { ...measured, check })
  else if (check) draft.run = { ...draft.run, lastCheck: { line: checkLine(check), hasFailed: true } }
  return judged
}
