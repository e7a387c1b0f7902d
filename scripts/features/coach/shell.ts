import type { Live } from '../../core/session.ts'
import type { Change } from '../../kernel/action.ts'
import { readChange } from '../../language/shell/read.ts'
import { isOwnSource } from '../../session/project-paths.ts'

/** Whether a command, or a tool that Reins does not know, writes the project's source. */
export function writesSource(change: Change, live: Live): 'free' | 'unknown' | 'writes-source' {
  const { authoring } = readChange(change, { cwd: '.', home: '', root: '', bin: live.bin })
  const hasSource = (paths: string[] = []): boolean => paths.some((path) => isOwnSource(live, path))
  if (authoring.some(({ named, makesSource }) => makesSource || hasSource(named))) return 'writes-source'
  return authoring.some(({ mayWrite, isUnsure }) => isUnsure || hasSource(mayWrite)) ? 'unknown' : 'free'
}
