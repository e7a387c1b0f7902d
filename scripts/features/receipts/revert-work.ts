import { type Learned, orRefusal, type Work, type WorkContext } from '../../core/work.ts'
import { unrestorableIn } from '../../history/changes.ts'
import { canGoBack, type Entry, isAgents, isBuildOutput, type Unrestorable } from '../../history/entries.ts'
import { UNKNOWN } from '../../history/git-state.ts'
import type { Place, RevertPlan, Undoable } from '../../history/revert-plan.ts'
import { runScript, type TidyJob } from '../../history/script.ts'
import { existingStoreOf, storeAt, storesOf } from '../../history/store.ts'
import { machineOf } from '../../session/history.ts'
import { causeOf } from '../../store/causes.ts'
import { homePath } from '../../store/places.ts'
import { resolvedPath } from '../../text/paths.ts'
import { withoutFullStop } from '../../text/plain.ts'
import { type RevertRequest, restoreRequest } from './revert-requests.ts'
import { withoutLastRevert } from './reverting.ts'
import { selectFile } from './review-work.ts'

/** A restore is the revert of what its revert did. */
const changesOf = ({ isRestore, earlier, entries }: RevertRequest): Undoable[] =>
  (isRestore && earlier?.made) || entries

/** The folders that a revert works in, the session's own first. One that is gone has nothing to put back. */
async function placesOf({ project, session }: WorkContext, request: RevertRequest): Promise<Place[]> {
  const changes = changesOf(request).filter((each) => canGoBack(each) || each.head)
  const places = new Map<string, Place>()
  const distinct = new Map(changes.map((each) => [`${each.owner} ${each.folder}`, each]))
  for (const change of [...distinct.values()].sort((a, b) => Number(Boolean(a.base)) - Number(Boolean(b.base)))) {
    const theirs = await existingStoreOf(project, change)
    if (!theirs) continue
    const { top, path } = theirs
    const store = { ...theirs, ...storeAt(project, session.id, top) }
    const others = [storeAt(project, request.earlier?.owner ?? session.id, top).path]
    const place = places.get(top) ?? { store, isCopy: change.isCopy, folders: [], others }
    places.set(top, { ...place, folders: [...place.folders, change.folder], others: [...place.others, path] })
  }
  return [...places.values()]
}

const measuredTops = (places: Place[]): string[] => places.flatMap(({ store, isCopy }) => (isCopy ? [] : store.top))

/** What some entries changed that is in no snapshot, less what they made and is gone by now. */
async function stillChanged({ project }: WorkContext, entries: Entry[]): Promise<Unrestorable[]> {
  const all = unrestorableIn(entries).map(async (item) => {
    const { base, folder = '' } = entries.find(({ unkept }) => unkept?.includes(item)) ?? {}
    const isGone = item.change === 'new' && !(await project.files.stat(resolvedPath(base ?? folder, item.path)))
    return isGone ? [] : item
  })
  return (await Promise.all(all)).flat()
}

async function planRevert(context: WorkContext, request: RevertRequest): Promise<RevertPlan> {
  const { entries, earlier, isRestore, only, choice } = request
  const { id: owner, history = [] } = context.session
  const places = await placesOf(context, request)
  // This also makes this session's stores, in which the script saves the files that it is going to replace.
  const snapshots = await context.recorder.snapshotsOf(measuredTops(places))
  const since = isRestore ? [] : history.filter((each) => isAgents(each) && each.id >= (entries[0]?.id ?? 0))
  const unkept = isRestore ? [] : await stillChanged(context, entries)
  return runScript(machineOf(context), 'planRevert', {
    owner,
    places: places.map((place) => ({
      ...place,
      git: snapshots.find(({ store }) => store.top === place.store.top)?.git,
    })),
    changes: changesOf(request),
    unkept: unkept.filter((each) => !isBuildOutput(each)),
    output: unkept.flatMap((each) => (isBuildOutput(each) && each.change === 'new' ? each.path : [])),
    isRetry: earlier !== undefined,
    lost: since.flatMap(({ unkept = [] }) =>
      unkept.filter(({ change }) => change === 'deleted' || change === 'shrunk'),
    ),
    only,
    keep: choice === 'keep',
    saved: isRestore ? earlier?.saved : undefined,
  })
}

/** Prunes the snapshots of all sessions to 97.5% of their limit, which leaves room to grow until the next pruning. */
export async function tidySnapshots(context: WorkContext): Learned {
  const { project } = context
  const { id: owner, history = [], reverts = [], live } = context.current()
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
    maxBytes: live.options.snapshotMegabytes * 975_000,
    stores: [...stores.values()],
  })
  return firstKept ? { kind: 'pruned', firstKept } : undefined
}

const untouched = (error: Error): string => `Nothing was touched: ${withoutFullStop(causeOf(error))}.`

export const revertWork: Work = {
  chores: {
    'plan-revert': ({ request: asked }, context) =>
      orRefusal(context, untouched, async () => {
        const { name, file } = asked
        const found =
          file && !asked.only ? await selectFile(machineOf(context), context.session, name, file) : undefined
        const request = found ? { ...asked, title: found.title, entries: found.entries, only: found.only } : asked
        return { kind: 'revert-planned', request, plan: await planRevert(context, request) }
      }),
    revert({ request, plan }, context) {
      const command = `/reins revert${request.name && ` ${request.name}`}`
      const again = request.isRestore
        ? '/reins restore finishes it'
        : `${command} finishes it, and /reins restore undoes it`
      const explain = (error: Error): string => `It stopped part way (${causeOf(error)}). Nothing is lost: ${again}.`
      return orRefusal(context, explain, async () => {
        if (context.outcome.hasFailed) throw new Error('the way back could not be saved, so no file was touched')
        const places = await placesOf(context, request)
        const job = { places, changes: plan.changes, wanted: plan.wanted }
        await context.recorder.unrecorded(measuredTops(places), () => runScript(machineOf(context), 'applyRevert', job))
        return { kind: 'revert-done', request, plan }
      })
    },
    async 'find-revert'({ choice }, { sessions, session, outcome }) {
      const other = await sessions.newest(({ id, reverts }) => id !== session.id && reverts?.at(-1)?.owner === id)
      const request = other && restoreRequest(other, choice)
      if (request) return { kind: 'revert-confirmed', request: { ...request, isInherited: true } }
      outcome.answers.push({ kind: 'refuse', text: 'There is no revert to undo.' })
    },
    'forget-revert': ({ revert }, { sessions, outcome }) =>
      outcome.attempt(
        () =>
          sessions.change(revert.owner, (record) =>
            `${record.reverts?.at(-1)?.entries}` === `${revert.entries}` ? withoutLastRevert(record) : undefined,
          ),
        (cause) => `Couldn't note that in the session that made the revert (${cause}).`,
      ),
  },
}
