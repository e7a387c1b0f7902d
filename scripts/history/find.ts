import { outputOf, type RunProgram } from '../store/programs.ts'
import { isWindowsPath } from '../text/names.ts'
import { escapeGlob } from './scan.ts'
import type { Snapshot } from './snapshot.ts'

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

const MAX_FOLDERS = 100
const PATIENCE_MS = 2000

/**
 * What has changed in some folders since the file `mark` was written. A folder is listed only if none of its files is,
 * which means that something in it was removed. It rejects if they are too large to look through.
 */
export async function changedSince(run: RunProgram, folders: string[], mark: string): Promise<string[]> {
  if (!folders.length) return []
  if (isWindowsPath(mark) || folders.length > MAX_FOLDERS) throw new Error('these folders cannot be looked through')
  const skipped = '( -name .git -o -name node_modules ) -prune -o -newer'.split(' ')
  // A folder is printed twice, which tells it from a file.
  const argv = ['find', ...folders, ...skipped, mark, '-print0', '-type', 'd', '-print0']
  const listed = (await outputOf(run, { argv, timeoutMs: PATIENCE_MS }, [0, 1])).split('\0').slice(0, -1)
  return listed.flatMap((path, i) => {
    if (path === listed[i + 1]) return []
    if (path !== listed[i - 1]) return path
    return listed[i + 1]?.startsWith(`${path}/`) ? [] : `${path}/`
  })
}
