import type { Change } from '../../core/action.ts'
import { isAxis } from '../../core/axes.ts'
import { holdOf } from '../../core/control.ts'
import type { Event } from '../../core/events.ts'
import { activeRun } from '../../core/session.ts'
import { type Context, type Learned, orRefusal, type Work } from '../../core/work.ts'
import { changesIn, filesNamed, notableUnkeptIn, patchLaunches, unkeptIn } from '../../history/changes.ts'
import { type Entry, faultIn, isAgents, totalFaultIn } from '../../history/entries.ts'
import type { Call } from '../../history/recorder.ts'
import type { RevertPlan } from '../../history/revert-plan.ts'
import { runRevert, runTidy } from '../../history/script.ts'
import type { Machine } from '../../history/store.ts'
import { causeOf } from '../../store/causes.ts'
import { outputOf } from '../../store/programs.ts'
import { resolvedPath } from '../../text/names.ts'
import { count, listed, messageOf, printable } from '../../text/plain.ts'
import { detail } from '../../text/rows.ts'
import { checkOf } from '../modes/in-force.ts'
import { parseMove } from '../pace/phase-input.ts'
import { caveatsOf } from './caveats.ts'
import { runCheck } from './check-run.ts'
import { isMeasuring, labelOf } from './measuring.ts'
import { lineCounts, type Measured, shellChangesLine } from './receipt.ts'
import type { RevertRequest } from './reverting.ts'
import { reviewedFiles } from './review.ts'
import { entriesOf, standing } from './selection.ts'

export const machineOf = ({ project, ports }: Context): Machine => ({ project, run: ports.run })
export const folderOf = ({ session, project }: Context): string => session.live.folder ?? project.root

/** Counts what some work of Reins' own changes as the agent's: the check's files, or a plan's ticks. */
export async function asAgents<T>(context: Context, call: Call, work: () => Promise<T>): Promise<T> {
  await context.recorder.start('reins', call, folderOf(context))
  return work().finally(() => context.recorder.end('reins'))
}

/** Records the changes so far. If the host cannot see tool calls, all that changed in an open step is the agent's. */
export async function catchUpHistory(context: Context): Promise<void> {
  const { session, recorder } = context
  if (!session.live.isBlind) return recorder.settle()
  const label = labelOf(session)
  await recorder.snapshot(folderOf(context), label.run && !holdOf(session) ? label : undefined).catch(() => {})
}

async function measure(context: Context): Promise<Measured> {
  const { recorder, session } = context
  await recorder.settle()
  const entries = entriesOf(context.current(), labelOf(session))
  const heads = entries.flatMap(({ head = [] }) => head)
  let fault = session.stepChange === 'missed' ? 'receipts began after this phase did' : faultIn(entries)
  const changes = await changesIn(machineOf(context), entries).catch((error) => {
    fault = messageOf(error)
    return []
  })
  const unread = session.live.hasRunCommand ? recorder.unread : []
  return { changes, unkept: unkeptIn(entries), unread, fault, isWhole: !fault, head: [heads[0], heads.at(-1)] }
}

/** Measures the open step or aside as it closes, and runs the check if the agent has changed anything. */
async function measureClosing(context: Context, command: string | undefined): Promise<Measured> {
  const before = context.current()
  const measured = await measure(context)
  if (!command) return measured
  const { changes, unkept, fault } = measured
  if (!context.session.stepChange && !changes.length && !unkept.length && !fault)
    return { ...measured, check: { command, kind: 'not run', detail: 'nothing changed' } }
  const [label, folder] = [labelOf(context.session), folderOf(context)]
  const check = await asAgents(context, { label }, () => runCheck(context, command, folder))
  // Caveats come from the entries before the check. Files that the check wrote are only listed on the receipt.
  const entries = entriesOf(before, label)
  const caveats =
    check.kind === 'passed' &&
    (await caveatsOf(machineOf(context), entries, changes, command, folder).catch(() => [
      'the changes to its tests could not be read',
    ]))
  return { ...(await measure(context)), check: caveats ? { ...check, caveats } : check }
}

/** Measures all that some entries have changed. By default they are those of the session's run. */
export async function totalOf(
  context: Context,
  entries = standing(context.current()).filter(({ run }) => run === context.session.run?.id),
): Promise<string | undefined> {
  if (!isMeasuring(context.session) || faultIn(entries)) return undefined
  const changes = await changesIn(machineOf(context), entries).catch(() => undefined)
  return changes && `${count(changes.length, 'file')} ${lineCounts(changes)}`
}

async function measurePhaseCall(event: Event & { kind: 'phase' }, context: Context): Learned {
  await catchUpHistory(context)
  const { session, recorder } = context
  const move = context.wouldRefuse(event) ? undefined : parseMove(event)
  if (!move || !['done', 'failed', 'skip', 'finish'].includes(move.kind)) return undefined
  const measured = await measureClosing(context, move.kind === 'failed' ? undefined : checkOf(session))
  const total = await totalOf(context)
  const isInterrupted = recorder.isBehind || measured.check?.kind === 'interrupted'
  return { ...event, measured: { ...measured, total, isInterrupted } }
}

async function measureTurnEnd(context: Context): Learned {
  const { session, recorder } = context
  await recorder.endTurn()
  if (session.control.kind !== 'aside') return undefined
  const measured = await measureClosing(context, checkOf(session))
  return { kind: 'turn-end', measured: { ...measured, total: await totalOf(context) } }
}

function callOf(context: Context, change: Change): Call {
  const path = change.kind === 'edit' ? resolvedPath(folderOf(context), change.path) : undefined
  return { label: labelOf(context.session), path }
}

/** Prunes the snapshots of all sessions to 97.5% of their limit, which leaves room to grow until the next pruning. */
export async function tidySnapshots(context: Context): Learned {
  const { id, history = [], reverts = [], live } = context.current()
  const needs = [
    ...history
      .filter(({ owner }) => owner === id)
      .flatMap(({ id, folder, from, to }) => [from ?? [], to ?? []].flat().map((tree) => ({ id, folder, tree }))),
    ...reverts.flatMap(({ entries, saved }) => {
      const entry = history.find((each) => each.id === entries[0])
      return entry && saved.owner === id ? { id: entry.id, folder: entry.folder, tree: saved.tree } : []
    }),
  ]
  const firstKept = await runTidy(machineOf(context), live.bin, id, live.options.snapshotMegabytes * 975_000, needs)
  return firstKept ? { kind: 'pruned', firstKept } : undefined
}

function runRevertScript(
  context: Context,
  { entries, earlier, isRestore, only }: RevertRequest,
  planned?: string,
): Promise<RevertPlan> {
  const { id, history = [], live } = context.session
  const since = history.filter((each) => isAgents(each) && each.id >= (entries[0]?.id ?? 0))
  const lost = since.flatMap(({ unkept = [] }) =>
    unkept.filter(({ change }) => change === 'deleted' || change === 'shrunk'),
  )
  const job = { entries, lost, saved: earlier?.saved, isRestore, only, planned }
  return runRevert(machineOf(context), live.bin, id, job)
}

const withCause =
  (lead: string) =>
  (error: Error): string =>
    `${lead}: ${causeOf(error)}.`

export const receiptWork: Work = {
  facts(event, context) {
    const { session, recorder } = context
    if (event.kind === 'change-end') return recorder.end(event.call, event.isBackground)
    if (event.kind === 'turn-end') return measureTurnEnd(context)
    if (event.kind === 'interrupt' || event.kind === 'cut-short') return recorder.settle()
    if (!isMeasuring(session)) return undefined
    if (event.kind === 'turn-start') recorder.beginTurn(folderOf(context))
    if (event.kind === 'change-start')
      return recorder.start(event.call, callOf(context, event.change), folderOf(context))
    if (event.kind === 'phase') return measurePhaseCall(event, context)
    if (event.kind !== 'command') return undefined
    const mayEndRun = session.run && /^(?:reins )?(?:abort|skip)\b/.test(`${event.name} ${event.args.trim()}`)
    if (mayEndRun)
      return catchUpHistory(context).then(async () => ({ kind: 'totalled', total: await totalOf(context) }))
    return activeRun(session) && !isAxis(event.name) ? catchUpHistory(context) : undefined
  },
  chores: {
    'show-diff': ({ title, name, entries, file }, context) =>
      orRefusal(context, withCause('The diff cannot be shown'), async () => {
        const { project, ports, outcome } = context
        const fault = totalFaultIn(entries)
        if (fault) throw new Error(`a snapshot is missing (${fault})`)
        const only = file ? await filesNamed(machineOf(context), entries, file) : undefined
        const changes = (await changesIn(machineOf(context), entries)).filter(
          ({ path }) => only?.includes(path) ?? true,
        )
        const launches = await patchLaunches(project, entries, [], only)
        const text = printable((await Promise.all(launches.map((launch) => outputOf(ports.run, launch)))).join(''))
        const omitted = omissions(entries)
        const files = reviewedFiles(changes, text)
        if (text) outcome.answers.push({ kind: 'patch', title, name, text, counts: lineCounts(changes), files })
        outcome.say(text || omitted.length ? omitted : `${title} changed no files.`)
      }),
    async 'show-shell-changes'({ entries }, context) {
      const changes = await changesIn(machineOf(context), entries).catch(() => [])
      const line = shellChangesLine(changes, notableUnkeptIn(entries))
      context.outcome.say(line && detail(line))
    },
    'plan-revert': ({ request: asked }, context) =>
      orRefusal(context, withCause('Nothing was touched'), async () => {
        const request = asked.file
          ? { ...asked, only: await filesNamed(machineOf(context), asked.entries, asked.file) }
          : asked
        // The script saves files in this session's store, which may not exist yet if the entries are another session's.
        await context.recorder.snapshot(request.entries.at(-1)?.folder ?? folderOf(context)).catch(() => {})
        return { kind: 'revert-planned', request, plan: await runRevertScript(context, request) }
      }),
    revert({ request, plan }, context) {
      const again = request.isRestore
        ? '/reins restore finishes it'
        : '/reins revert finishes it, and /reins restore undoes it'
      const explain = (error: Error): string => `It stopped part way (${causeOf(error)}). Nothing is lost: ${again}.`
      return orRefusal(context, explain, async () => {
        if (context.outcome.hasFailed) throw new Error('the way back could not be saved, so no file was touched')
        const folder = request.entries.at(-1)?.folder ?? folderOf(context)
        await context.recorder.unrecorded(folder, () => runRevertScript(context, request, plan.tree))
        return { kind: 'revert-done', request, plan }
      })
    },
  },
}

/** What a patch of these entries leaves out. */
export function omissions(entries: Entry[]): string[] {
  const unkept = notableUnkeptIn(entries).map(({ path, why }) => `${path} (${why})`)
  return [
    unkept.length > 0 && `Changed too, but not in the patch: ${listed(unkept)}.`,
    faultIn(entries) && `Part of that work has no snapshot (${faultIn(entries)}).`,
  ].filter((line) => typeof line === 'string')
}
