import { isAbsolute } from 'pathe'
import { changesIn, notableUnrestorableIn } from '../history/changes.ts'
import { faultIn, hasBuildName, type NewEntry, type Unrestorable } from '../history/entries.ts'
import { askRepository } from '../history/store.ts'
import type { Context } from '../kernel/context.ts'
import { livePart } from '../kernel/part.ts'
import { isSource } from '../language/source-files.ts'
import { checkoutOf } from './effects.ts'
import { machineOf, recorderOf } from './history.ts'

// What each check has found of which files, so that it is not run on them again.

type CheckFailure = 'failed' | 'timed out' | 'could not run'

/** `place` names the folder that it ran in, if that is not the session's. */
export type CheckResult = { command: string; place?: string } & (
  | { kind: 'passed'; caveats?: string[] }
  /** It is `not run` when there is nothing to check. */
  | { kind: CheckFailure | 'not run' | 'interrupted'; detail: string; output?: string; excuse?: string }
)

export const hasFailed = (check: CheckResult | undefined): check is CheckResult & { kind: CheckFailure } =>
  check?.kind === 'failed' || check?.kind === 'timed out' || check?.kind === 'could not run'

/** The files of a folder at one moment. There is no `tree` where no snapshot can be taken. */
export interface FileState {
  folder: string
  top?: string
  tree?: string
}

type Known = FileState & { result: CheckResult }

const VERDICTS = livePart({ known: [] as Known[] })
const MAX_KNOWN = 20

const isSame = (a: FileState, b: FileState): boolean => a.folder === b.folder && a.tree === b.tree

export async function filesNow(context: Context, folder = context.folder): Promise<FileState> {
  const snapshot = await recorderOf(context).snapshotAt(folder, context.folder)
  return { folder, top: snapshot?.store.top, tree: snapshot?.tree }
}

/**
 * Whether files have only gained output, as when a check adds to its log or rewrites an untracked report.
 * Anything more is a fix that the check made, or an edit by someone else meanwhile, and the check has not judged that.
 */
export async function hasOnlyGainedOutput(context: Context, before: FileState, after: FileState): Promise<boolean> {
  const span = {
    by: 'shell',
    turn: 0,
    owner: context.id,
    folder: after.top ?? '',
    from: before.tree,
    to: after.tree,
  } as const
  const changes = await changesIn(machineOf(context), [span]).catch(() => undefined)
  if (!changes || changes.some(({ path }) => isSource(path))) return false
  const rewritten = changes.flatMap(({ path, lines }) => (lines?.[1] === 0 ? [] : path)).slice(0, 200)
  const store = rewritten.length ? await checkoutOf(context, after.folder) : undefined
  const args = ['--literal-pathspecs', 'ls-files', '--', ...rewritten]
  return !store || (await askRepository(context.ports.run, store, args).catch(() => undefined)) === ''
}

export const verdictOn = (context: Context, files: FileState, command: string): CheckResult | undefined =>
  context.read(VERDICTS).known.findLast((each) => isSame(each, files) && each.result.command === command)?.result

export const keepVerdict = (context: Context, files: FileState, result: CheckResult): void =>
  context.update(VERDICTS, ({ known }) => ({ known: [...known, { ...files, result }].slice(-MAX_KNOWN) }))

export const dropVerdicts = (context: Context, isDropped: (known: Known) => boolean = () => true): void =>
  context.update(VERDICTS, ({ known }) => ({ known: known.filter((each) => !isDropped(each)) }))

/** Whether some entries leave the work other than it was. Build output and files outside the project do not count. */
export async function changesWork(context: Context, entries: NewEntry[]): Promise<boolean> {
  if (faultIn(entries) || notableUnrestorableIn(entries).some(({ why }) => why !== 'outside the project')) return true
  const changes = await changesIn(machineOf(context), entries).catch(() => undefined)
  return changes?.some(({ path, isCopy }) => !isCopy || !isAbsolute(path)) ?? true
}

/** Drops the verdicts that a change outside the tree may have overturned. An install or a build can cure a failure. */
export async function dropOutdated(context: Context, entries: NewEntry[]): Promise<void> {
  if (!context.read(VERDICTS).known.length) return
  const outsideTree = entries.map((each) => (each.base || each.isCopy ? each : { ...each, from: undefined }))
  // A check may need what is in a folder such as `node_modules/`, as it does not need a log.
  const isLoss = ({ path, change }: Unrestorable): boolean =>
    change !== 'new' && hasBuildName(path.replace(/[^/]*$/, ''))
  if (entries.some(({ unkept }) => unkept?.some(isLoss)) || (await changesWork(context, outsideTree)))
    dropVerdicts(context)
  else if (entries.some(({ unkept }) => unkept)) dropVerdicts(context, ({ result }) => hasFailed(result))
}

/** Does some bookkeeping of Reins' own in the files, after which each verdict on them still stands. */
export async function keepingVerdicts(context: Context, work: () => Promise<void>): Promise<void> {
  if (!context.read(VERDICTS).known.length) return work()
  const before = await filesNow(context)
  const standing = context.read(VERDICTS).known.filter(({ top, tree }) => top === before.top && tree === before.tree)
  await work()
  const after = await filesNow(context)
  for (const { folder, result } of standing) keepVerdict(context, { ...after, folder }, result)
}
