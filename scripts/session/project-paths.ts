import type { Live } from '../core/session.ts'
import { isSource } from '../language/source-files.ts'
import { pathWithin, resolvedPath } from '../text/paths.ts'

/** A path within the project or the session's worktree, if it is within either. */
export function projectPath({ folder, root = folder }: Live, path: string): string | undefined {
  if (!folder || !root) return path
  const full = resolvedPath(folder, path)
  return pathWithin(folder, full) ?? pathWithin(root, full)
}

export const isOwnSource = (live: Live, path: string): boolean =>
  isSource(path) && projectPath(live, path) !== undefined
