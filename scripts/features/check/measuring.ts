import * as v from 'valibot'
import { changesIn, unrestorableIn } from '../../history/changes.ts'
import { type Entry, faultIn, isAgents, type Label } from '../../history/entries.ts'
import { gitLines } from '../../history/git-words.ts'
import type { Context } from '../../kernel/context.ts'
import { livePart, type Reader, storedPart } from '../../kernel/part.ts'
import type { Receipt } from '../../run/phase-moves.ts'
import { entriesOf, historyIn, isWatched, labelOf, machineOf, recorderOf, totalOf } from '../../session/history.ts'
import { hasFailed } from '../../session/verdicts.ts'
import { messageOf } from '../../text/plain.ts'
import { withCaveats } from './caveats.ts'
import { checkLine, type Measured, receiptLines } from './receipt.ts'
import { runOnWork } from './running.ts'

// Measures the open step or aside, and runs the check on it.

/** The agent has made a change in the open step. It was `missed` if snapshots were off at the time. */
export const STEP_CHANGE = storedPart({ stepChange: v.optional(v.picklist(['measured', 'missed'])) })

/** Whether the open step has run a command, and those of its commands whose last run failed. */
export const STEP_COMMANDS = livePart({ hasRun: false, failed: [] as string[] })

/** Without what happened between turns, which is on no receipt. */
const agentsEntries = (session: Reader, label: Label): Entry[] => entriesOf(historyIn(session), label).filter(isAgents)

async function measure(context: Context, label: Label): Promise<Measured> {
  const recorder = recorderOf(context)
  await recorder.settle()
  const entries = agentsEntries(context, label)
  let fault =
    context.read(STEP_CHANGE).stepChange === 'missed' ? 'receipts began after this phase did' : faultIn(entries)
  const changes = await changesIn(machineOf(context), entries).catch((error) => {
    fault = messageOf(error)
    return []
  })
  const unread = context.read(STEP_COMMANDS).hasRun ? recorder.unread : []
  return {
    changes,
    unrestorable: unrestorableIn(entries),
    unread,
    fault,
    isWhole: !fault,
    git: await gitLines(machineOf(context), entries),
  }
}

/** The check is run only if the agent has changed anything. */
async function measureAndCheck(context: Context, command: string | undefined): Promise<Measured> {
  const label = labelOf(context)
  const measured = await measure(context, label)
  const { changes, unrestorable, fault } = measured
  if (!command) return measured
  if (!context.read(STEP_CHANGE).stepChange && !changes.length && !unrestorable.length && !fault)
    return { ...measured, check: { command, kind: 'not run', detail: 'nothing changed' } }

  // Caveats come from the entries before the check. Files that the check wrote are only listed on the receipt.
  const entries = agentsEntries(context, label)
  const verdict = await runOnWork(context, command, entries)
  return { ...(await measure(context, label)), verdict, check: await withCaveats(context, verdict, entries) }
}

export async function measureStep(context: Context, command: string | undefined): Promise<Measured> {
  const measured = await measureAndCheck(context, command)
  const total = await totalOf(context)
  return { ...measured, total, isInterrupted: recorderOf(context).isBehind || measured.check?.kind === 'interrupted' }
}

export function receiptOf(context: Context, measured: Measured): Receipt {
  const { total, check } = measured
  // A command that failed earlier and has now passed as the check is no longer a failure.
  const failed = context.read(STEP_COMMANDS).failed.filter((each) => check?.kind !== 'passed' || each !== check.command)
  return {
    lines: receiptLines({ ...measured, fault: isWatched(context) ? measured.fault : undefined }, failed),
    total,
    lastCheck: check && check.kind !== 'not run' ? { line: checkLine(check), hasFailed: hasFailed(check) } : undefined,
  }
}
