import { outputOf, type RunProgram } from '../store/programs.ts'
import { isWindowsPath } from '../text/paths.ts'
import { escapeGlob } from './scan.ts'
import type { Snapshot } from './snapshot.ts'
import { pathsIn } from './store.ts'

// What neither git nor the host's file calls can tell quickly, `find` is asked. Windows has none.

/** The permissions of files that are private or read-only, and of folders that are private or empty. */
export async function unusualPermissions(run: RunProgram, { store, watched }: Snapshot): Promise<Map<string, number>> {
  if (isWindowsPath(store.top)) return new Map()
  const folders = Object.keys(watched).filter((path) => path.endsWith('/'))
  const skipped = folders.slice(0, 500).flatMap((path) => ['-o', '-path', `./${escapeGlob(path.slice(0, -1))}`])
  const unusual = '( -type f ! -perm -244 -o -type d ( -empty -o ! -perm -055 ) ) -exec ls -ld {} +'.split(' ')
  const argv = ['find', '.', '(', '-name', '.git', ...skipped, ')', '-prune', '-o', ...unusual]
  const listed = await outputOf(run, { argv, cwd: store.top, env: { QUOTING_STYLE: 'literal' } }, [0, 1])
  return new Map(
    [...listed.matchAll(/^([-d])(.{9}).*? \.\/(.*)$/gm)].map(([, kind, bits = '', path = '']) => [
      kind === 'd' ? `${path}/` : path,
      Number.parseInt(bits.replace(/[^-]/g, '1').replaceAll('-', '0'), 2),
    ]),
  )
}

const PATIENCE_MS = 2000

/** The files in some folders, and those that are newer than the file `mark`. It rejects if that takes too long. */
export async function filesIn(
  run: RunProgram,
  folders: string[],
  mark?: string,
): Promise<{ files: string[]; newer: string[] }> {
  if (!folders[0]) return { files: [], newer: [] }
  if (isWindowsPath(folders[0])) throw new Error('there is no find')
  const files = '( -name .git -o -name node_modules ) -prune -o ! -type d -print0'.split(' ')
  // A newer file is printed twice.
  const argv = ['find', ...folders, ...files, ...(mark ? ['-newer', mark, '-print0'] : [])]
  const listed = pathsIn(await outputOf(run, { argv, timeoutMs: PATIENCE_MS }, [0, 1]))
  return {
    files: listed.filter((path, i) => path !== listed[i - 1]),
    newer: listed.filter((path, i) => path === listed[i - 1]),
  }
}
