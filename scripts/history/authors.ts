import { caseKey, foldersOf, pathWithin } from '../text/paths.ts'
import { isForeground, type StartedCall } from './calls.ts'
import { claimedSince, hasRival } from './other-sessions.ts'
import type { Recording } from './store.ts'

export const AUTHORS = ['other', 'unsure', 'edit', 'shell'] as const
export type Author = (typeof AUTHORS)[number]

/** Whether some calls plainly write a path under `top`, or a folder that it is in. */
export function writtenBy(top: string, calls: StartedCall[]): (path: string) => boolean {
  const paths = calls.flatMap(({ writes }) => writes.flatMap(({ path }) => pathWithin(top, path) ?? []))
  const keys = new Set(paths.map(caseKey))
  return (path) => [path, ...foldersOf(path)].some((each) => keys.has(caseKey(each)))
}

/**
 * Tells who changed a path. It is the agent only if one of its calls since the last snapshot could have made it. It is
 * unsure if that call ran in the background, or while another session's command did.
 */
export async function authorsOf(
  recording: Recording,
  top: string,
  calls: StartedCall[],
  since: number,
): Promise<(path: string) => Author> {
  const [edits, commands] = [calls.filter(({ isEdit }) => isEdit), calls.filter(isForeground)]
  const [isEdited, isNamed] = [writtenBy(top, edits), writtenBy(top, commands)]
  if (edits.length === calls.length) return (path) => (isEdited(path) ? 'edit' : 'other')
  const [claims, isShared] = await Promise.all([claimedSince(recording, top, since), hasRival(recording, top)])
  return (path) => {
    if (isEdited(path)) return 'edit'
    if (claims.get(path) === 'sure') return 'other'
    return isNamed(path) || (commands.length && !isShared && !claims.has(path)) ? 'shell' : 'unsure'
  }
}
