import type { Event } from '../../core/events.ts'
import type { Learned, Work, WorkContext } from '../../core/work.ts'
import type { Call } from '../../history/calls.ts'
import { changesIn, unrestorableIn } from '../../history/changes.ts'
import { faultIn, isAgents } from '../../history/entries.ts'
import { isAxis } from '../../modes/axes.ts'
import { checkOf } from '../../modes/in-force.ts'
import { holdOf } from '../../run/control.ts'
import { parseMove } from '../../run/phase-call.ts'
import { activeRun } from '../../run/run.ts'
import { machineOf } from '../../session/history.ts'
import { count, messageOf } from '../../text/plain.ts'
import { callOf, plainCall } from './calls.ts'
import { caveatsOf } from './caveats.ts'
import { runCheck } from './check-run.ts'
import { isMeasuring, labelOf } from './measuring.ts'
import { lineCounts, type Measured } from './receipt.ts'
import { agentsEntriesOf, standing } from './selection.ts'

export const folderOf = ({ session, project }: WorkContext): string => session.live.folder ?? project.root

/** Counts what some work of Reins' own changes as the agent's: the check's files, or a plan's ticks. */
export async function recordedAsAgents<T>(
  context: WorkContext,
  call: Partial<Call>,
  work: () => Promise<T>,
): Promise<T> {
  await context.recorder.start('reins', { ...plainCall(context.session), ...call }, { folder: folderOf(context) })
  return work().finally(() => context.recorder.end('reins'))
}

/** Records the changes so far. If the host cannot see tool calls, all that changed in an open step is the agent's. */
export async function catchUpHistory(context: WorkContext): Promise<void> {
  const { session, recorder } = context
  if (!session.live.isBlind) return recorder.recover().then(() => recorder.settle())
  const label = labelOf(session)
  await recorder.snapshot(folderOf(context), label.run && !holdOf(session) ? label : undefined).catch(() => {})
}

async function measure(context: WorkContext): Promise<Measured> {
  const { recorder, session } = context
  await recorder.settle()
  const entries = agentsEntriesOf(context.current(), labelOf(session))
  const heads = entries.flatMap(({ head = [], base }) => (base ? [] : head))
  let fault = session.stepChange === 'missed' ? 'receipts began after this phase did' : faultIn(entries)
  const changes = await changesIn(machineOf(context), entries).catch((error) => {
    fault = messageOf(error)
    return []
  })
  const unread = session.live.hasRunCommand ? recorder.unread : []
  return { changes, unkept: unrestorableIn(entries), unread, fault, isWhole: !fault, head: [heads[0], heads.at(-1)] }
}

/** Measures the open step or aside as it closes, and runs the check if the agent has changed anything. */
async function measureClosing(context: WorkContext, command: string | undefined): Promise<Measured> {
  const before = context.current()
  const measured = await measure(context)
  if (!command) return measured
  const { changes, unkept, fault } = measured
  if (!context.session.stepChange && !changes.length && !unkept.length && !fault)
    return { ...measured, check: { command, kind: 'not run', detail: 'nothing changed' } }
  const [label, folder] = [labelOf(context.session), folderOf(context)]
  const check = await recordedAsAgents(context, { label }, () => runCheck(context, command, folder))
  // Caveats come from the entries before the check. Files that the check wrote are only listed on the receipt.
  const entries = agentsEntriesOf(before, label)
  const caveats =
    check.kind === 'passed' &&
    (await caveatsOf(machineOf(context), entries, changes, command, folder).catch(() => [
      'the changes to its tests could not be read',
    ]))
  return { ...(await measure(context)), check: caveats ? { ...check, caveats } : check }
}

/** Measures all that some entries have changed. By default they are those of the session's run. */
export async function totalOf(
  context: WorkContext,
  entries = standing(context.current()).filter(({ run }) => run === context.session.run?.id),
): Promise<string | undefined> {
  if (!isMeasuring(context.session) || faultIn(entries)) return undefined
  const changes = await changesIn(machineOf(context), entries.filter(isAgents)).catch(() => undefined)
  return changes && `${count(changes.length, 'file')} ${lineCounts(changes)}`
}

async function measurePhaseCall(event: Event & { kind: 'phase' }, context: WorkContext): Learned {
  await catchUpHistory(context)
  const { session, recorder } = context
  const move = context.wouldRefuse(event) ? undefined : parseMove(event)
  if (!move || !['done', 'failed', 'skip', 'finish'].includes(move.kind)) return undefined
  const measured = await measureClosing(context, move.kind === 'failed' ? undefined : checkOf(session))
  const total = await totalOf(context)
  const isInterrupted = recorder.isBehind || measured.check?.kind === 'interrupted'
  return { ...event, measured: { ...measured, total, isInterrupted } }
}

async function measureTurnEnd(context: WorkContext): Learned {
  const { session, recorder } = context
  await recorder.endTurn()
  if (session.control.kind !== 'aside') return undefined
  const measured = await measureClosing(context, checkOf(session))
  return { kind: 'turn-end', measured: { ...measured, total: await totalOf(context) } }
}

/** The subcommands that look at the history, which has to be complete by then. */
const READS_HISTORY = /^(?:diff|revert|restore|history|undo|yes)\b/i

export const receiptWork: Work = {
  facts(event, context) {
    const { session, recorder, project } = context
    const { isBlind, turn = 0 } = session.live
    if (event.kind === 'change-end') return recorder.end(event.call, event.isBackground)
    if (event.kind === 'turn-end') return measureTurnEnd(context)
    if (event.kind === 'interrupt' || event.kind === 'cut-short') return recorder.settle()
    if (event.kind === 'stop' && !event.isBusy) recorder.endBackground(turn)
    if (!isMeasuring(session)) return undefined
    if (event.kind === 'prompt' && !isBlind) return recorder.recover()
    if (event.kind === 'turn-start') recorder.beginTurn()
    if (event.kind === 'change-start') {
      const folder = folderOf(context)
      const start = () =>
        recorder.start(event.call, callOf(session, event, folder, project.home), { folder, added: event.added })
      return recorder.recover().then(start)
    }
    if (event.kind === 'phase') return measurePhaseCall(event, context)
    if (event.kind !== 'command') return undefined
    const mayEndRun = session.run && /^(?:reins )?(?:abort|skip)\b/.test(`${event.name} ${event.args.trim()}`)
    if (mayEndRun)
      return catchUpHistory(context).then(async () => ({ kind: 'totalled', total: await totalOf(context) }))
    const isNeeded = activeRun(session) ? !isAxis(event.name) : !isBlind && READS_HISTORY.test(event.args.trim())
    return isNeeded ? catchUpHistory(context) : undefined
  },
}
