import type { Context } from '../../core/work.ts'
import { causeOf } from '../../store/causes.ts'
import type { Files, FolderEntry } from '../../store/files.ts'
import { outputOf } from '../../store/programs.ts'
import type { Project } from '../../store/project.ts'
import { pathWithin } from '../../text/names.ts'
import type { Shadow } from './shadow.ts'
import { headOf, inShadow, prepareShadow, shadowOf } from './shadow.ts'
import type { Snapshot } from './trail.ts'

export const MAX_FILE_MB = 10
const MAX_STORE_MB = 500
const MAX_NEW_FILES = 20_000

/** Snapshots the files that git would not ignore. A failure is a snapshot too, which says why it holds nothing. */
export async function takeSnapshot(context: Context, owner: string, folder: string): Promise<Snapshot> {
  const { project, ports } = context
  try {
    const shadow = await shadowOf(project, owner, folder)
    const git = (args: string[], stdin?: string) => outputOf(ports.run, { ...inShadow(shadow, args), stdin })
    const head = headOf(ports.run, shadow)
    const [, { ready }] = await Promise.all([head, prepareShadow(context, shadow, head)])
    // Only a kill leaves this behind: one session writes here, one snapshot at a time.
    await project.files.remove(`${shadow.path}/index.lock`)

    const listed = await git(['ls-files', '-z', '--modified', '--others', ...(await exclusions(project, shadow))])
    // A nested repository is listed as a folder.
    const paths = [...new Set(listed.split('\0'))].filter((path) => path && !path.endsWith('/'))
    if (paths.length > MAX_NEW_FILES) throw new Error(`over the limit of ${MAX_NEW_FILES} new or changed files`)
    const { gone, kept, leftOut, bytes } = await sorted(project.files, shadow.top, paths)
    const stored = bytes > 2 ** 20 ? Number(/^size: (\d+)/m.exec(await git(['count-objects', '-v']))?.[1]) * 1024 : 0
    if (stored + bytes > MAX_STORE_MB * 2 ** 20) throw new Error(`over the limit of ${MAX_STORE_MB} MB for a session`)
    if (gone.length) await git(['update-index', '--force-remove', '-z', '--stdin'], `${gone.join('\0')}\0`)
    if (kept.length)
      await git(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], `${kept.join('\0')}\0`)
    await ready
    return { tree: (await git(['write-tree', '--missing-ok'])).trim(), head: await head, leftOut }
  } catch (error) {
    return { fault: causeOf(error) }
  }
}

async function exclusions({ files, configDir }: Project, { top, commonDir }: Shadow): Promise<string[]> {
  const own = `${commonDir}/info/exclude`
  const inside = pathWithin(top, configDir)
  return [
    '--exclude-standard',
    ...((await files.stat(own)) ? [`--exclude-from=${own}`] : []),
    ...(inside ? [`--exclude=/${inside}/`] : []),
  ]
}

/** One listing for each folder is cheaper than a look at each file. A folder that is a link hides nothing of ours. */
async function sorted(
  files: Files,
  top: string,
  paths: string[],
): Promise<{ gone: string[]; kept: string[]; leftOut: Record<string, string>; bytes: number }> {
  const listings = new Map<string, Promise<Map<string, FolderEntry>>>()
  async function entryAt(path: string): Promise<FolderEntry | undefined> {
    const cut = path.lastIndexOf('/')
    const folder = path.slice(0, Math.max(0, cut))
    const list = async () => {
      const self = folder ? await entryAt(folder) : { kind: 'dir', isLink: false }
      return new Map(
        (self?.kind === 'dir' && !self.isLink ? await files.list(`${top}/${folder}`) : []).map((entry) => [
          entry.name,
          entry,
        ]),
      )
    }
    if (!listings.has(folder)) listings.set(folder, list())
    return (await listings.get(folder))?.get(path.slice(cut + 1))
  }
  const result = { gone: [] as string[], kept: [] as string[], leftOut: {} as Record<string, string>, bytes: 0 }
  for (const [path, entry] of await Promise.all(paths.map(async (path) => [path, await entryAt(path)] as const))) {
    const isFile = entry?.isLink || entry?.kind === 'file'
    const size = entry?.isLink ? 0 : (entry?.size ?? 0)
    // A name that is not UTF-8 cannot be handed back to git.
    if (path.includes('\ufffd') || (isFile && size > MAX_FILE_MB * 2 ** 20))
      result.leftOut[path] = `${size} ${entry?.mtimeMs}`
    else if (!isFile) result.gone.push(path)
    else {
      result.kept.push(path)
      result.bytes += size
    }
  }
  return result
}
