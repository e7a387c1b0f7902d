import type { EngineInterface } from 'claude-code'
import { dirname } from 'pathe'
import { codeOf, unlessMissing } from '../../store/causes.ts'
import type { Files } from '../../store/files.ts'
import { isWindowsPath } from '../../text/paths.ts'

const CHUNK = 4 * 2 ** 20

const toData = (content: string | Uint8Array): string | { base64: string } =>
  typeof content === 'string' ? content : { base64: content.toBase64() }

/**
 * The host aborts a call that a hook has under way when its turn is interrupted, which would leave a save half done. This
 * loop began outside any turn, so the calls that it makes are not aborted.
 */
function outsideTurns(): <T>(call: () => Promise<T>) => Promise<T> {
  const calls: (() => void)[] = []
  let wake = (): void => {}
  void (async () => {
    for (;;) {
      for (const call of calls.splice(0)) call()
      await new Promise<void>((resolve) => {
        wake = resolve
      })
    }
  })()
  return (call) =>
    new Promise((resolve) => {
      calls.push(() => resolve(call()))
      wake()
    })
}

/** The store's port, on the file calls that the host gives a mod. */
export function hostFiles($: EngineInterface): Files {
  const detach = outsideTurns()
  const calls = Object.entries(fileCalls($)).map(([name, call]) => [
    name,
    (...args: unknown[]) => detach(() => Reflect.apply(call, undefined, args)),
  ])
  return { ...Object.fromEntries(calls), now: () => Date.now() }
}

function fileCalls($: EngineInterface): Omit<Files, 'now'> {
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
    realPath: async (path) => (await $.fs.stat(path, { resolve: true }).catch(unlessMissing(undefined)))?.realPath,
    list: (path) => $.fs.list(path).catch(unlessMissing([])),
    write: (path, content) => $.fs.write(path, toData(content)),
    create: (path, content) =>
      $.fs.write(path, toData(content), { ifVersion: 0 }).then(
        ({ isSet }) => isSet,
        async (error) => {
          // Losing a race for the name throws EEXIST. So does a file in the parent folder's place, which is a real
          // error.
          if (codeOf(error) === 'EEXIST' && (await $.fs.stat(dirname(path)).catch(() => undefined))?.kind === 'dir')
            return false
          throw error
        },
      ),
    rename: (from, to) => $.fs.rename(from, to),
    // The host's own copy makes a private file. Windows has no `cp`, and no modes to keep.
    async copyPermissions(from, to) {
      if (!isWindowsPath(from)) await $.process.run(['cp', '-p', '--', from, to]).catch(() => {})
    },
    remove: (path) => $.fs.remove(path).catch(unlessMissing(undefined)),
    removeFolder,
    sleep: (ms) => $.clock.sleep(Math.ceil(ms)),
  }
}
