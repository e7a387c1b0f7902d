import type { Context } from '../kernel/context.ts'
import { pathWithin, resolvedPath } from '../text/paths.ts'

/** A path within the project or the session's worktree, if it is within either. */
export function projectPath({ folder, project }: Context, path: string): string | undefined {
  const full = resolvedPath(folder, path)
  return pathWithin(folder, full) ?? pathWithin(project.root, full)
}
