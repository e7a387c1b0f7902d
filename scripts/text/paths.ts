import { dirname, normalize } from 'pathe'

// What `pathe` does not do: compare paths as their disk would, walk up from one, and make a safe name for a file.

/** The part of a path inside a folder, with forward slashes, if it is inside. Windows paths compare without case. */
export function pathWithin(folder: string, path: string): string | undefined {
  const top = `${comparable(folder).replace(/\/$/, '')}/`
  return comparable(path).startsWith(top) ? withSlashes(path).slice(top.length) : undefined
}

export const isAtOrUnder = (folder: string, path: string): boolean => pathWithin(folder, `${path}/`) !== undefined

export const isWindowsPath = (path: string): boolean => /^(?:[a-z]:[\\/]|\\\\)/i.test(path)

const withSlashes = (path: string): string =>
  isWindowsPath(path) ? path.replaceAll('\\', '/').replace(/^\/\/\?\/(?=\w:)/, '') : path

const comparable = (path: string): string => (isWindowsPath(path) ? withSlashes(path).toLowerCase() : path)

export const isSamePath = (a: string, b: string): boolean => comparable(a) === comparable(b)

/** The folders that lead to a relative path: `a` and `a/b` for `a/b/c`. */
export const foldersOf = (path: string): string[] => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))

/** Two names with the same key are one file on a disk that ignores case, as those of macOS and Windows do. */
export const caseKey = (path: string): string => path.normalize().toLowerCase()

/** A path as seen from a folder, with no `.` or `..` in it. A last slash stays. */
export function resolvedPath(folder: string, path: string): string {
  const whole = path.startsWith('/') || isWindowsPath(path) ? path : `${folder}/${path}`
  // Outside Windows a backslash is part of a name, and `pathe` would take it for a separator.
  return isWindowsPath(whole)
    ? normalize(withSlashes(whole))
    : normalize(whole.replaceAll('\\', '\0')).replaceAll('\0', '\\')
}

/** A folder and those above it, nearest first, short of the disk's root. Each is spelled as the folder is. */
export function foldersUp(folder: string): string[] {
  const above = folder.slice(0, dirname(folder).replace(/^\.$|\/$/, '').length)
  return [folder, ...(above && above !== folder ? foldersUp(above) : [])]
}

/** FNV-1a: tells texts apart, and is no defence against a chosen collision. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193)
  return (hash >>> 0).toString(16).padStart(8, '0')
}

/** A file name for any id from outside. One that is safe already, on every system, stays as it is. */
export function fileName(id: string): string {
  if (/^[a-z0-9][a-z0-9-]{0,79}$/.test(id) && !/^(con|prn|aux|nul|com\d|lpt\d)$/.test(id)) return id
  const readable = id
    .slice(0, 60)
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '')
  return `${readable || 'id'}-${fingerprint(id)}`
}

/** A UTC time that can be part of a file name: 20260102T030405Z. */
export const timestamp = (at: number): string => new Date(at).toISOString().replace(/[-:]|\.\d+/g, '')
