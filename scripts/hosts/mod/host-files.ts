import type { EngineInterface } from 'claude-code'
import { unlessMissing } from '../../store/causes.ts'
import type { Files } from '../../store/files.ts'

const CHUNK = 4 * 2 ** 20

const toData = (content: string | Uint8Array): string | { base64: string } =>
  typeof content === 'string' ? content : { base64: content.toBase64() }

/** The store's port, on the file calls that the host gives a mod. */
export function hostFiles($: EngineInterface): Files {
  async function read(path: string, offset = 0): Promise<Uint8Array> {
    const bytes = Uint8Array.fromBase64((await $.fs.read(path, { as: 'bytes', offset, length: CHUNK })).base64)
    return bytes.length < CHUNK ? bytes : new Uint8Array([...bytes, ...(await read(path, offset + CHUNK))])
  }
  async function removeFolder(path: string): Promise<void> {
    const entries = await $.fs.list(path)
    await Promise.all(
      entries.map(({ name, kind, isLink }) =>
        kind === 'dir' && !isLink ? removeFolder(`${path}/${name}`) : $.fs.remove(`${path}/${name}`),
      ),
    )
    await $.fs.remove(path)
  }
  return {
    read: (path) => read(path),
    async stat(path) {
      const info = await $.fs.stat(path).catch(unlessMissing(undefined))
      return info?.isLink ? $.fs.stat(path, { resolve: true }) : info
    },
    list: (path) => $.fs.list(path).catch(unlessMissing([])),
    write: (path, content) => $.fs.write(path, toData(content)),
    create: async (path, content) => (await $.fs.write(path, toData(content), { ifVersion: 0 })).isSet,
    rename: (from, to) => $.fs.rename(from, to),
    // The host's own copy makes a private file. Where there is no `cp`, as on Windows, there are no modes to keep.
    copyPermissions: async (from, to) => void (await $.process.run(['cp', '-p', '--', from, to]).catch(() => {})),
    remove: (path) => $.fs.remove(path).catch(unlessMissing(undefined)),
    removeFolder,
    now: () => Date.now(),
    sleep: (ms) => $.clock.sleep(Math.ceil(ms)),
  }
}
