import { homePath } from '../store/places.ts'
import { outputOf } from '../store/programs.ts'
import { parentOf } from '../text/names.ts'
import type { RevertJob, RevertPlan } from './revert-plan.ts'
import { existingStoreOf, type Machine, type Store, storeOf, storesOf } from './store.ts'

/** What the script needs to bring the snapshots within their size limit. */
export interface TidyJob {
  /** Reins' folder in the user's Claude Code folder, and the folder of this session's snapshots within it. */
  home: string
  own: string
  maxBytes: number
  /** This session's stores, and the trees that each entry needs in them. */
  stores: { store: Store; trees: { id: number; tree: string }[] }[]
}

/** Hands a job to `history.mjs`, which lies beside the Reins script at `bin`. */
async function runScript<T>({ run }: Machine, bin: string, job: RevertJob | TidyJob): Promise<T> {
  const argv = ['node', `${parentOf(bin)}/history.mjs`]
  return JSON.parse(await outputOf(run, { argv, stdin: JSON.stringify(job), timeoutMs: 600_000 }))
}

/** Plans a revert or a restore in the store of the session `owner`, or with `planned` carries it out. */
export async function runRevert(
  machine: Machine,
  bin: string,
  owner: string,
  job: Omit<RevertJob, 'store' | 'others'>,
): Promise<RevertPlan> {
  const folder = job.entries.at(-1)?.folder ?? machine.project.root
  const owners = new Set([...job.entries, job.saved ?? { owner }].map((each) => each.owner))
  const stores = await Promise.all([...owners].map((each) => existingStoreOf(machine.project, each, folder)))
  const others = stores.map(({ path }) => path)
  return runScript(machine, bin, { ...job, store: await storeOf(machine.project, owner, folder), others })
}

/** Prunes snapshots. Returns the id of the oldest entry whose trees in `needs` were kept, or 0 if all were. */
export async function runTidy(
  machine: Machine,
  bin: string,
  owner: string,
  maxBytes: number,
  needs: { id: number; folder: string; tree: string }[],
): Promise<number> {
  const { project } = machine
  const stores = new Map<string, TidyJob['stores'][number]>()
  for (const folder of new Set(needs.map((need) => need.folder))) {
    const store = await storeOf(project, owner, folder)
    const trees = [...(stores.get(store.path)?.trees ?? []), ...needs.filter((need) => need.folder === folder)]
    stores.set(store.path, { store, trees })
  }
  const job = { home: homePath(project, ''), own: storesOf(project, owner), maxBytes, stores: [...stores.values()] }
  return runScript(machine, bin, job)
}
