import { messageOf } from '../text/plain.ts'

const CAUSES: Record<string, string> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'read-only file system',
  ENOSPC: 'no space left on the disk',
  EDQUOT: 'disk quota exceeded',
  ENOTDIR: 'a folder on its path is a file',
  EEXIST: 'a folder on its path is a file',
  EISDIR: 'it is a folder',
  ELOOP: 'its links form a loop',
  E2BIG: 'the text is too long to be passed as an argument',
  ENOENT: 'no such file or folder',
  ENAMETOOLONG: 'its name is too long',
}

/** The system's code for a failed file call. The mod's host gives it only as the message's last word. */
export const codeOf = (error: unknown): string | undefined =>
  (error as { code?: string } | undefined)?.code ?? /\bE[A-Z]{3,}$/.exec(messageOf(error))?.[0]

const isMissing = (error: unknown): boolean => codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR'

/** A handler for a failed file call, which gives `fallback` if the path leads to nothing. */
export function unlessMissing<T>(fallback: T): (error: unknown) => T {
  return (error) => {
    if (isMissing(error)) return fallback
    throw error
  }
}

/** The result of a synchronous file call, or nothing if its path leads to nothing. */
export function ifThere<T>(call: () => T): T | undefined {
  try {
    return call()
  } catch (error) {
    return unlessMissing(undefined)(error)
  }
}

/** The result of a call, or nothing if it fails for any reason. */
export function orNothing<T>(call: () => T): T | undefined {
  try {
    return call()
  } catch {
    return undefined
  }
}

export function causeOf(error: unknown): string {
  const code = codeOf(error) ?? ''
  return CAUSES[code] ? `${code}: ${CAUSES[code]}` : messageOf(error)
}

/** A handler for a failed write to the user's folder, from which a sandboxed shell may be shut out. */
export function whenShutOut<T>(instead: () => Promise<T>): (error: unknown) => Promise<T> {
  return (error) => {
    if (['EACCES', 'EPERM', 'EROFS', 'ENOTDIR', 'EEXIST', 'ENOENT'].includes(codeOf(error) ?? '')) return instead()
    throw error
  }
}

/** The mod's host ends each call that is under way for a turn when that turn is interrupted. */
export const isAborted = (error: unknown): boolean => /\baborted\b/i.test(messageOf(error))
