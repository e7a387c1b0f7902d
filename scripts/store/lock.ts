import { readable } from '../text/encoding.ts'
import { unlessMissing } from './causes.ts'
import type { Files } from './files.ts'

/** A lock is held for milliseconds. One this old was left by a process that died. */
const STALE_MS = 3000
const PATIENCE_MS = 9000

export interface Lock {
  /** Unique to this holder, and usable in a file name. */
  token: string
  /** False if the holder stalled for so long that the lock was taken from it. */
  isStillHeld(): Promise<boolean>
  release(): Promise<void>
}

/** Takes `<path>.lock` by exclusive creation, which every host can do. */
export async function acquire(files: Files, path: string): Promise<Lock> {
  const lock = `${path}.lock`
  const token = Math.random().toString(36).slice(2)
  const deadline = files.now() + PATIENCE_MS
  while (!(await files.create(lock, token))) {
    if (files.now() > deadline) throw new Error('another process keeps it locked')
    if (await isStale(files, lock)) await breakStale(files, lock)
    await files.sleep(5 + Math.random() * 25)
  }
  const isStillHeld = async () => readable(await files.read(lock).catch(unlessMissing(new Uint8Array()))) === token
  return {
    token,
    isStillHeld,
    async release() {
      if (await isStillHeld()) await files.remove(lock)
    },
  }
}

async function isStale(files: Files, path: string): Promise<boolean> {
  const info = await files.stat(path)
  return info !== undefined && Math.abs(files.now() - info.mtimeMs) > STALE_MS
}

/** Waiters take turns to break a lock. Otherwise a slow one would remove the lock that a quick one had just made. */
async function breakStale(files: Files, lock: string): Promise<void> {
  const turn = `${lock}.break`
  if (await files.create(turn, '')) {
    if (await isStale(files, lock)) await files.remove(lock)
    await files.remove(turn)
  } else if (await isStale(files, turn)) await files.remove(turn)
}
