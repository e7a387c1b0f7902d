import { dirname } from 'pathe'
import { outputOf } from '../store/programs.ts'
import type { Copies } from './copies.ts'
import type { RevertJob, RevertPlan } from './revert-plan.ts'
import type { Machine, Store } from './store.ts'

/** What the script needs to bring the snapshots within their size limit. */
export interface TidyJob {
  /** Reins' folder in the user's Claude Code folder, and the folder of this session's snapshots within it. */
  home: string
  own: string
  maxBytes: number
  /** This session's stores, and the objects that each entry needs in them. */
  stores: { store: Store; needs: { id: number; object: string }[] }[]
}

/** The jobs of `history.mjs`. They need Node, since the mod cannot read or set a file's mode, or make a link. */
export interface Jobs {
  /** Saves what is staged and in progress, and returns its id. */
  saveStaging(job: { store: Store; head: string }): string
  /** Copies the files at and under these full paths, but for those in `except`. */
  copy(job: { store: Store; roots: string[]; except: string[]; maxBytes: number }): Omit<Copies, 'roots' | 'store'>
  /** Works out a revert, and saves all that it would replace. It changes nothing of the person's. */
  planRevert(job: RevertJob): RevertPlan
  applyRevert(job: Pick<RevertJob, 'places'> & Pick<RevertPlan, 'changes' | 'wanted'>): null
  /** Prunes snapshots. Returns the id of the oldest entry whose objects were kept, or 0 if all were. */
  tidy(job: TidyJob): number
}

/** Hands a job to `history.mjs`, which lies beside the Reins script. */
export async function runScript<Name extends keyof Jobs>(
  { run, bin }: Machine,
  name: Name,
  job: Parameters<Jobs[Name]>[0],
): Promise<ReturnType<Jobs[Name]>> {
  const argv = ['node', `${dirname(bin)}/history.mjs`, name]
  return JSON.parse(await outputOf(run, { argv, stdin: JSON.stringify(job), timeoutMs: 600_000 }))
}
