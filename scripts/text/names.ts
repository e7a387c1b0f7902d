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

export const baseName = (path: string): string =>
  path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)

/** A UTC time that can be part of a file name: 20260102T030405Z. */
export const timestamp = (at: number): string => new Date(at).toISOString().replace(/[-:]|\.\d+/g, '')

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

export const parentOf = (path: string): string => path.slice(0, Math.max(0, path.length - baseName(path).length - 1))

/** Resolves a path against a folder, and removes its `.` and `..` parts. */
export function resolvedPath(folder: string, path: string): string {
  const whole = withSlashes(path.startsWith('/') || isWindowsPath(path) ? path : `${folder}/${path}`)
  const parts: string[] = []
  for (const part of whole.split('/')) {
    if (part === '..' && parts.length > 1) parts.pop()
    else if (part !== '.') parts.push(part)
  }
  return parts.join('/')
}

/** The folders that lead to a relative path: `a` and `a/b` for `a/b/c`. */
export const foldersOf = (path: string): string[] => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))

/** Two names with the same key are one file on a disk that ignores case, as those of macOS and Windows do. */
export const caseKey = (path: string): string => path.normalize().toLowerCase()
