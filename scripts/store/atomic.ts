import { timestamp } from '../text/names.ts'
import type { Files } from './files.ts'
import { acquire } from './lock.ts'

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
    const lock = await acquire(files, path)
    const { temporary } = lock
    try {
      const content = await produce()
      if (content === undefined) return
      if (isShared && (await files.stat(path))) await files.copyPermissions(path, temporary)
      await files.write(temporary, content)
      if (await lock.isStillHeld()) return await files.rename(temporary, path)
      await files.remove(temporary)
    } catch (error) {
      await files.remove(temporary).catch(() => {})
      throw error
    } finally {
      // A lock that cannot be removed goes stale by itself.
      await lock.release().catch(() => {})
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
