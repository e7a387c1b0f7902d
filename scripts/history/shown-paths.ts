import { relative } from 'pathe'
import { pathWithin, resolvedPath } from '../text/paths.ts'
import type { FolderChange } from './entries.ts'

// A tree names a file from the top of its own folder. A person reads and types it as seen from the session's folder.

type Place = Pick<FolderChange, 'folder' | 'base' | 'isCopy'>

/** `src/a.ts`, `../worktree/a.ts`, or the full path of a file outside. A folder keeps its last slash. */
export function shownPath({ folder, base, isCopy }: Place, path: string): string {
  if (!base) return path
  const full = `${folder.replace(/\/$/, '')}/${path}`
  return isCopy ? (pathWithin(base, full) ?? full) : `${relative(base, folder)}/${path}`
}

/** The other way round. Paths that lie in another folder are dropped. */
export const pathsInTree = ({ folder, base }: Place, shown: string[]): string[] =>
  shown.flatMap((path) => pathWithin(folder, resolvedPath(base ?? folder, path)) ?? [])
