import { timestamp } from '../text/paths.ts'
import { unlessMissing } from './causes.ts'
import { type Files, utf8 } from './files.ts'

type Content = string | Uint8Array

const ATTEMPTS = 3

/**
 * Replaces a file in one step, under its lock. `produce` runs with the lock held, so it can read
 * the file first; it returns nothing to leave the file alone, and may run again if the lock is lost.
 */
export async function replaceFile(
  files: Files,
  path: string,
  produce: () => Promise<Content | undefined> | Content,
  { isShared = false } = {},
): Promise<void> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const token = await acquire(files, path)
    const temporary = temporaryOf(path, token)
    try {
      const content = await produce()
      if (content === undefined) return
      if (isShared && (await files.stat(path))) await files.copyPermissions(path, temporary)
      await files.write(temporary, content)
      if (await holds(files, path, token)) return await files.rename(temporary, path)
      await files.remove(temporary)
    } catch (error) {
      await files.remove(temporary).catch(() => {})
      throw error
    } finally {
      // A lock that cannot be removed goes stale by itself.
      await release(files, path, token).catch(() => {})
    }
  }
  throw new Error('another process keeps taking its lock')
}

/** Keeps the bytes of a broken file beside it, and returns the suffix of the copy. Call it with the lock held. */
export async function keepBroken(files: Files, path: string, bytes: Uint8Array): Promise<string> {
  const stem = `.broken-${timestamp(files.now())}`
  for (let copy = 1; ; copy++) {
    const suffix = copy === 1 ? stem : `${stem}-${copy}`
    if (await files.create(path + suffix, bytes)) return suffix
  }
}

/** A lock is held for milliseconds. One this old was left by a process that died. */
const STALE_MS = 3000
const PATIENCE_MS = 9000

/** Takes `<path>.lock` by exclusive creation, which every host can do. Returns the token that it wrote there. */
async function acquire(files: Files, path: string): Promise<string> {
  const lock = `${path}.lock`
  const token = Math.random().toString(36).slice(2)
  const deadline = files.now() + PATIENCE_MS
  while (!(await createOrClean(files, lock, token))) {
    if (files.now() > deadline) throw new Error('another process keeps it locked')
    if (await isStale(files, lock)) await breakStale(files, path)
    await files.sleep(5 + Math.random() * 25)
  }
  return token
}

/** False if the holder stalled for so long that the lock was taken from it. */
const holds = async (files: Files, path: string, token: string): Promise<boolean> =>
  (await holderOf(files, `${path}.lock`)) === token

async function release(files: Files, path: string, token: string): Promise<void> {
  if (await holds(files, path, token)) await files.remove(`${path}.lock`)
}

/** Where a holder writes the new version, before renaming it into place. */
const temporaryOf = (path: string, token: string): string => `${path}.${token}.tmp`

const holderOf = async (files: Files, lock: string): Promise<string> =>
  utf8(await files.read(lock).catch(unlessMissing(undefined)))

/** Creates the lock. If a full disk leaves it empty or half written, removes it so that nobody waits on it. */
const createOrClean = (files: Files, lock: string, token: string): Promise<boolean> =>
  files.create(lock, token).catch(async (error) => {
    if (token.startsWith(await holderOf(files, lock).catch(() => '?'))) await files.remove(lock).catch(() => {})
    throw error
  })

async function isStale(files: Files, path: string): Promise<boolean> {
  const info = await files.stat(path)
  return info !== undefined && Math.abs(files.now() - info.mtimeMs) > STALE_MS
}

/** Waiters take turns to break a lock. Otherwise a slow one would remove the lock that a quick one had just made. */
async function breakStale(files: Files, path: string): Promise<void> {
  const lock = `${path}.lock`
  const turn = `${lock}.break`
  if (await files.create(turn, '')) {
    if (await isStale(files, lock)) {
      const dead = await holderOf(files, lock)
      if (/^\w+$/.test(dead)) await files.remove(temporaryOf(path, dead))
      await files.remove(lock)
    }
    await files.remove(turn)
  } else if (await isStale(files, turn)) await files.remove(turn)
}
