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
