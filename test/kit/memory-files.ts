/** The store's port on a map of paths to bytes, for tests that need no program and no real disk. */
export function memoryFiles(now: () => number) {
  const disk = new Map<string, Uint8Array>()
  const infoOf = (path: string) =>
    disk.has(path)
      ? { kind: 'file', size: disk.get(path).length, mtimeMs: now(), isLink: false }
      : path === '/' || [...disk.keys()].some((each) => each.startsWith(`${path}/`))
        ? { kind: 'dir', size: 0, mtimeMs: now(), isLink: false }
        : undefined
  const write = async (path, content) => void disk.set(path, Buffer.from(content))
  return {
    disk,
    stat: async (path) => infoOf(path),
    realPath: async (path) => infoOf(path) && path,
    read: async (path) => disk.get(path) ?? Promise.reject(Object.assign(new Error(path), { code: 'ENOENT' })),
    async list(folder) {
      const names = [...disk.keys()].flatMap((path) =>
        path.startsWith(`${folder}/`) ? path.slice(folder.length + 1).split('/')[0] : [],
      )
      return [...new Set(names)].map((name) => ({ name, ...infoOf(`${folder}/${name}`) }))
    },
    write,
    create: async (path, content) => !disk.has(path) && write(path, content).then(() => true),
    async rename(from, to) {
      disk.set(to, disk.get(from))
      disk.delete(from)
    },
    copyPermissions: async () => {},
    remove: async (path) => void disk.delete(path),
    removeFolder: async () => {},
    now,
    sleep: async () => {},
  }
}
