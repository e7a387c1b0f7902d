import * as v from 'valibot'
import type { Call } from '../history/calls.ts'
import { changesIn } from '../history/changes.ts'
import {
  changesFiles,
  type Entry,
  faultIn,
  type History,
  HistorySchema,
  isAgents,
  isOfTurn,
  isSameLabel,
  type Label,
  type NewEntry,
  withEntries,
} from '../history/entries.ts'
import { type Listener, Recorder } from '../history/recorder.ts'
import type { Machine } from '../history/store.ts'
import { lineCounts } from '../history/texts.ts'
import type { Context } from '../kernel/context.ts'
import { livePart, type Reader, storedPart } from '../kernel/part.ts'
import { isInPlace } from '../run/control.ts'
import { isGuided } from '../run/holds.ts'
import type { Run } from '../run/run.ts'
import { branchOf, openStep, stepById } from '../run/steps.ts'
import { count } from '../text/plain.ts'
import { hasChecks } from './checks.ts'
import { mayAskIn } from './modes.ts'
import { activeRunIn, holdIn, runIn, storedRunIn } from './run.ts'
import { TURN, turnId } from './turn.ts'

// The session's history of changes, and the recorder that adds to it.

declare module '../kernel/events.ts' {
  interface Notices {
    /** Files have changed. The entries include other people's changes, which the history does not keep. */
    recorded: { entries: NewEntry[] }
    /** The snapshots may now be over their size limit. */
    'snapshots-grown': Bare
  }
}

export const HISTORY = storedPart(
  { history: v.optional(HistorySchema) },
  { isWorthStoring: ({ history = [] }) => history.some(changesFiles), afterClear: ({ history }) => ({ history }) },
)

/** A history, with the run whose steps it refers to. */
export interface Viewed {
  history?: History
  run?: Run
}

export const historyIn = (session: Reader): Viewed => ({
  history: session.read(HISTORY).history,
  run: storedRunIn(session).run,
})

/** Other people's changes are not kept. They show as a gap between one entry's tree and the next one's. */
export function addEntries(context: Context, entries: NewEntry[]): void {
  const own = entries.filter(isOfTurn)
  if (own.length) context.update(HISTORY, ({ history = [] }) => ({ history: withEntries(history, own) }))
}

/** The entries that a revert could take back. */
export const standing = ({ history = [] }: Viewed): Entry[] =>
  history.filter((each) => isOfTurn(each) && !each.isReverted)

/** Whether there is something to show and to take back. */
export const hasChanges = (viewed: Viewed): boolean =>
  standing(viewed).some((each) => !each.fault && changesFiles(each))

/** The entries of a step and of everything under it, or else those of an aside or a turn. */
export function entriesOf(viewed: Viewed, label: Label): Entry[] {
  const { run } = viewed
  const step = run?.id === label.run && run && stepById(run, label.step)
  const branch = step ? branchOf(run, step) : new Set([label.step])
  return standing(viewed).filter((each) =>
    label.step
      ? each.run === label.run && branch.has(each.step ?? '')
      : each.by !== 'restore' && isSameLabel(each, label),
  )
}

export const machineOf = ({ project, ports, host }: Context): Machine => ({ project, run: ports.run, bin: host.bin })

const RECORDER = livePart<{ recorder?: Recorder }>({})

export function recorderOf(context: Context): Recorder {
  const known = context.read(RECORDER).recorder
  if (known) return known
  const listener: Listener = {
    recorded: (entries) =>
      context.background((own) => {
        addEntries(own, entries)
        return own.announce({ kind: 'recorded', entries })
      }),
    grown: () => context.background((own) => own.announce({ kind: 'snapshots-grown' })),
  }
  const machine = { ...machineOf(context), waitFor: context.ports.waitFor }
  const recorder = new Recorder(machine, context.id, listener, context.host.options.snapshotMegabytes * 250_000)
  context.update(RECORDER, { recorder })
  return recorder
}

/** Whether the person has asked to watch the work in some way, so that a missing snapshot is worth a line. */
export function isWatched(context: Context): boolean {
  const run = activeRunIn(context)
  if (isGuided(runIn(context)) || !mayAskIn(context) || hasChecks(context)) return true
  return Boolean(run?.skill || run?.steps.some(({ stop }) => stop))
}

export const isMeasuring = (context: Context): boolean =>
  context.host.options.alwaysSnapshot ||
  isWatched(context) ||
  context.features.some(({ needsHistory }) => needsHistory?.(context))

/** What a change that the agent makes now belongs to. */
export function labelOf(session: Reader): Label {
  const { control } = storedRunIn(session)
  const run = activeRunIn(session)
  const turn = turnId(session)
  if (run && control.kind === 'aside')
    return { turn: run.asides?.at(-1)?.turn ?? turn, run: run.id, aside: control.title }
  const step = run && (control.kind !== 'held' || isInPlace(control.hold)) && openStep(run)
  return step ? { turn, run: run.id, step: step.id, redo: step.closings?.length ? step.attempts : undefined } : { turn }
}

/** What the agent is doing now, for the history. */
export const currentCall = (session: Reader): Call => ({ label: labelOf(session), prompt: session.read(TURN).prompt })

/** Counts what some work of Reins' own changes as the agent's: the check's files, or a plan's ticks. */
export async function recordedAsAgents<T>(context: Context, call: Partial<Call>, work: () => Promise<T>): Promise<T> {
  const recorder = recorderOf(context)
  await recorder.start('reins', { ...currentCall(context), ...call }, { folder: context.folder })
  return work().finally(() => recorder.end('reins'))
}

/** Records the changes so far. If the host cannot see tool calls, all that changed in an open step is the agent's. */
export async function catchUpHistory(context: Context): Promise<void> {
  const recorder = recorderOf(context)
  if (!context.host.takesAgentsWord) return recorder.recover().then(() => recorder.settle())
  const label = labelOf(context)
  await recorder.snapshot(context.folder, label.run && !holdIn(context) ? label : undefined).catch(() => {})
}

/** The files and lines that some entries have changed. By default they are those of the session's run. */
export async function totalOf(context: Context, given?: Entry[]): Promise<string | undefined> {
  const viewed = historyIn(context)
  const entries = given ?? standing(viewed).filter(({ run }) => run === viewed.run?.id)
  if (!isMeasuring(context) || faultIn(entries)) return undefined
  const changes = await changesIn(machineOf(context), entries.filter(isAgents)).catch(() => undefined)
  return changes && `${count(changes.length, 'file')} ${lineCounts(changes)}`
}
