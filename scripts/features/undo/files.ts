import { unrestorableIn } from '../../history/changes.ts'
import {
  canGoBack,
  type Entry,
  isAgents,
  isBuildOutput,
  type Unrestorable,
  withoutContent,
} from '../../history/entries.ts'
import { UNKNOWN } from '../../history/git-state.ts'
import { type Place, type RevertPlan, runScript, type TidyJob, type Undoable } from '../../history/script.ts'
import { existingStoreOf, storeAt, storesOf } from '../../history/store.ts'
import type { Context } from '../../kernel/context.ts'
import { HISTORY, historyIn, machineOf, recorderOf } from '../../session/history.ts'
import { homePath } from '../../store/project.ts'
import { resolvedPath } from '../../text/paths.ts'
import { REVERTS, type RevertRequest } from './reverts.ts'

// Hands a revert to the script that works it out and puts the files back, and keeps the snapshots within their limit.

/** A restore is the revert of what its revert did. */
const changesOf = ({ isRestore, earlier, entries }: RevertRequest): Undoable[] =>
  (isRestore && earlier?.made) || entries

/** The folders that a revert works in, the session's own first. One that is gone has nothing to put back. */
async function placesOf({ project, id }: Context, request: RevertRequest): Promise<Place[]> {
  const changes = changesOf(request).filter((each) => canGoBack(each) || each.head)
  const places = new Map<string, Place>()
  const distinct = new Map(changes.map((each) => [`${each.owner} ${each.folder}`, each]))
  for (const change of [...distinct.values()].sort((a, b) => Number(Boolean(a.base)) - Number(Boolean(b.base)))) {
    const theirs = await existingStoreOf(project, change)
    if (!theirs) continue
    const { top, path } = theirs
    const store = { ...theirs, ...storeAt(project, id, top) }
    const others = [storeAt(project, request.earlier?.owner ?? id, top).path]
    const place = places.get(top) ?? { store, isCopy: change.isCopy, folders: [], others }
    places.set(top, { ...place, folders: [...place.folders, change.folder], others: [...place.others, path] })
  }
  return [...places.values()]
}

const measuredTops = (places: Place[]): string[] => places.flatMap(({ store, isCopy }) => (isCopy ? [] : store.top))

/** What some entries changed that is in no snapshot, less what they made and is gone by now. */
async function stillChanged({ project }: Context, entries: Entry[]): Promise<Unrestorable[]> {
  const all = unrestorableIn(entries).map(async (item) => {
    const { base, folder = '' } = entries.find(({ unkept }) => unkept?.includes(item)) ?? {}
    const isGone = item.change === 'new' && !(await project.files.stat(resolvedPath(base ?? folder, item.path)))
    return isGone ? [] : item
  })
  return (await Promise.all(all)).flat()
}

export async function planRevert(context: Context, request: RevertRequest): Promise<RevertPlan> {
  const { entries, earlier, isRestore, only, choice } = request
  const { history = [] } = historyIn(context)
  const places = await placesOf(context, request)
  // This also makes this session's stores, in which the script saves the files that it is going to replace.
  const snapshots = await recorderOf(context).snapshotsOf(measuredTops(places))
  const since = isRestore ? [] : history.filter((each) => isAgents(each) && each.id >= (entries[0]?.id ?? 0))
  const unrestorable = isRestore ? [] : await stillChanged(context, entries)
  const gitOf = ({ store }: Place) => snapshots.find((each) => each.store.top === store.top)?.git
  return runScript(machineOf(context), 'planRevert', {
    owner: context.id,
    places: places.map((place) => ({ ...place, git: gitOf(place) })),
    changes: changesOf(request),
    unrestorable: unrestorable.filter((each) => !isBuildOutput(each)),
    output: unrestorable.flatMap((each) => (isBuildOutput(each) && each.change === 'new' ? each.path : [])),
    isRetry: earlier !== undefined,
    lost: since
      .flatMap((each) => each.unkept ?? [])
      .filter(({ change }) => change === 'deleted' || change === 'shrunk'),
    only,
    keep: choice === 'keep',
    saved: isRestore ? earlier?.saved : undefined,
  })
}

export async function applyRevert(context: Context, request: RevertRequest, plan: RevertPlan): Promise<void> {
  const places = await placesOf(context, request)
  const job = { places, changes: plan.changes, wanted: plan.wanted }
  await recorderOf(context).unrecorded(measuredTops(places), () => runScript(machineOf(context), 'applyRevert', job))
}

/** Prunes the snapshots of all sessions to 97.5% of their limit, which leaves room to grow until the next pruning. */
export async function tidySnapshots(context: Context): Promise<void> {
  const { project, id: owner } = context
  const { history = [] } = historyIn(context)
  const { reverts = [] } = context.read(REVERTS)
  const made = reverts.flatMap(({ entries: [id = 0], made, saved, owner }) => {
    const { folder = '' } = history.find((each) => each.id === id) ?? {}
    return (made ?? [{ owner, folder, from: saved?.tree }]).map((change) => ({ ...change, id }))
  })
  const changes = [...history, ...made].filter((each) => each.owner === owner && canGoBack(each))
  const stores = new Map<string, TidyJob['stores'][number]>()
  for (const folder of new Set(changes.map((each) => each.folder))) {
    const store = await existingStoreOf(project, { owner, folder }).catch(() => undefined)
    const needs = changes.flatMap(({ id, folder: own, from, to, staging = [] }) =>
      [from, to, ...staging].flatMap((object) =>
        own === folder && object && object !== UNKNOWN ? { id, object } : [],
      ),
    )
    if (store) stores.set(store.path, { store, needs: [...(stores.get(store.path)?.needs ?? []), ...needs] })
  }
  const firstKept = await runScript(machineOf(context), 'tidy', {
    home: homePath(project, ''),
    own: storesOf(project, owner),
    maxBytes: context.host.options.snapshotMegabytes * 975_000,
    stores: [...stores.values()],
  })
  if (!firstKept) return
  const why = 'it was pruned to make room for newer ones'
  context.update(HISTORY, (now) => ({
    history: now.history?.map((entry) =>
      entry.id < firstKept && canGoBack(entry) ? withoutContent(entry, why) : entry,
    ),
  }))
  context.update(REVERTS, (now) => ({
    reverts: now.reverts?.filter(({ entries }) => entries.every((id) => id >= firstKept)),
  }))
}
