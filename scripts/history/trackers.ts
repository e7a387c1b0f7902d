import type { StartedCall } from './calls.ts'
import { foldersReached, realPathOf } from './reach.ts'
import type { Snapshot } from './snapshot.ts'
import { type Recording, storeOf } from './store.ts'
import { Tracker } from './tracker.ts'

/** Where the agent works: the session's folder, and those that the person has added. */
export interface Workplace {
  folder: string
  added?: string[]
}

/** A command could change any folder that the agent has worked in. The latest few are measured for each. */
const RECENT_FOLDERS = 6

/** The folders that one session has reached, each with its tracker. */
export class Trackers {
  readonly #recording: Recording
  /** By their tops, the most recently reached last. */
  readonly #byTop = new Map<string, Tracker>()
  #folder?: string
  /** The tracker of the session's own folder. */
  own?: Tracker
  /** The real paths of the added folders. */
  added: string[] = []

  constructor(recording: Recording) {
    this.#recording = recording
  }

  get all(): Tracker[] {
    return [...this.#byTop.values()]
  }

  get recent(): Tracker[] {
    return this.all.filter((each) => each !== this.own && each.last).slice(-RECENT_FOLDERS)
  }

  at(top: string): Tracker {
    const tracker = this.#byTop.get(top) ?? new Tracker(this.#recording, top)
    this.#byTop.set(top, tracker)
    return tracker
  }

  snapshotsOf(tops: string[]): Snapshot[] {
    return tops.flatMap((top) => this.#byTop.get(top)?.last ?? [])
  }

  /** Follows the session to where it is now, and returns the tracker of its folder. */
  async enter({ folder, added = this.added }: Workplace): Promise<Tracker> {
    const { project, owner } = this.#recording
    this.added = await Promise.all(added.map((path) => realPathOf(project.files, path)))
    if (this.own?.last && folder === this.#folder) return this.own
    const real = await realPathOf(project.files, folder)
    // A folder that can have no store still gets a tracker, whose entries say why.
    const { top } = await storeOf(project, owner, real).catch(() => ({ top: real }))
    this.#folder = folder
    this.own = this.at(top)
    return this.own
  }

  /** The trackers of the other folders that a call works in. With `isOver`, only of worktrees that it has made. */
  async reachedBy(call: StartedCall, isOver = false): Promise<Tracker[]> {
    const last = this.own?.last
    const stores = last ? await foldersReached(this.#recording, last, this.added, call) : []
    const wanted = stores.filter(
      ({ top, gitDir, commonDir }) => !isOver || (gitDir !== commonDir && !call.tops.includes(top)),
    )
    return [...new Set(wanted.map(({ top }) => top))].map((top) => {
      const tracker = this.at(top)
      this.#byTop.delete(top)
      this.#byTop.set(top, tracker)
      return tracker
    })
  }
}
