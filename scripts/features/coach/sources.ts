import type { FolderEntry } from '../../store/files.ts'
import type { Project } from '../../store/project.ts'
import { OWN_FOLDER } from '../../store/project.ts'
import { readable } from '../../text/encoding.ts'
import { fingerprint } from '../../text/names.ts'
import { MAX_CODE } from '../coach/logic.ts'
import { extensionOf, isSource } from '../coach/source-files.ts'
import type { Snapshot, SourceMark } from '../coach/state.ts'
import { tokensOf } from '../coach/tokens.ts'

const NOT_THE_PERSONS = /^(?:\..*|node_modules|vendor|target|dist|build|out|coverage|venv|__pycache__|obj|Pods)$/
const MAX_FOLDERS = 3000
/** The most recently changed files are read. Of any other, a newer time is taken for an edit. */
const MAX_READ = 300

async function listSources({ files, root }: Project): Promise<(FolderEntry & { path: string })[]> {
  const found: (FolderEntry & { path: string })[] = []
  let budget = MAX_FOLDERS
  for (let level = ['']; level.length; budget -= level.length) {
    const listed = await Promise.all(
      level.map(async (folder) =>
        (await files.list(`${root}/${folder}`).catch(() => [])).map((entry) => ({
          ...entry,
          path: folder + entry.name,
        })),
      ),
    )
    const entries = listed.flat()
    for (const entry of entries) if (entry.kind === 'file' && isSource(entry.name)) found.push(entry)
    const folders = entries.filter(
      ({ kind, name, path }) => kind === 'dir' && !NOT_THE_PERSONS.test(name) && path !== OWN_FOLDER,
    )
    level = folders.slice(0, Math.max(0, budget)).map(({ path }) => `${path}/`)
  }
  return found
}

/** Fingerprints the project's source. A file whose time is as in `before` is not read again. */
export async function snapshotSources(project: Project, before?: Snapshot): Promise<Snapshot> {
  const { files, root } = project
  const at = files.now()
  const recent = (await listSources(project)).sort((a, b) => b.mtimeMs - a.mtimeMs).slice(0, MAX_READ)

  async function markOf({ path, mtimeMs, size }: FolderEntry & { path: string }): Promise<SourceMark> {
    const old = before?.files[path]
    if (old?.mtimeMs === mtimeMs) return old
    const bytes = size > MAX_CODE ? undefined : await files.read(`${root}/${path}`).catch(() => undefined)
    if (!bytes || bytes.includes(0)) return { mtimeMs }
    const code = tokensOf(readable(bytes), extensionOf(path))
      .map(({ text }) => text)
      .join('')
    return { mtimeMs, print: code && fingerprint(code) }
  }
  return {
    at,
    files: Object.fromEntries(await Promise.all(recent.map(async (entry) => [entry.path, await markOf(entry)]))),
  }
}
