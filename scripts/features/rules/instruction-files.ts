import { dirname } from 'pathe'
import type { Context } from '../../kernel/context.ts'
import { askGit } from '../../session/effects.ts'
import { causeOf } from '../../store/causes.ts'
import { readIfThere } from '../../store/files.ts'
import { readable } from '../../text/encoding.ts'
import { foldersUp, isAtOrUnder, pathWithin, resolvedPath } from '../../text/paths.ts'

// The files that tell an agent how to work in a project: those that the client loads, and AGENTS.md.

declare module '../../kernel/host.ts' {
  interface Ports {
    /** What the client has loaded, and would load for work in these folders. */
    instructionFiles?(folders: string[], names: string[]): Promise<Listed[]>
  }
}

interface Listed {
  path: string
  /** The folder that it is for, if that is known. One that `isUsers` is for all of their projects. */
  folder?: string
  isUsers?: boolean
}

export interface InstructionFile {
  /** From the top of the project, or else in full. */
  path: string
  /** The folder of the project that it is for, unless that is all of it. */
  folder?: string
  lines: string[]
}

const NAMES = ['CLAUDE.md', 'CLAUDE.local.md', 'AGENTS.md', '.claude/CLAUDE.md']
const MAX_FILES = 60
const MAX_KILOBYTES = 300

/** A file's lines, without the comments that the client leaves out too. One that is not there has none. */
export async function linesOf({ project }: Context, path: string): Promise<string[]> {
  const read = (root: string): Promise<Uint8Array | undefined> =>
    readIfThere(project.files, resolvedPath(root, path), 1)
  // A worktree lacks the files that git does not track.
  const bytes = (await read(project.root)) ?? (project.mainRoot ? await read(project.mainRoot) : undefined)
  const text = bytes ? readable(bytes) : ''
  const shown = text.replace(/^<!--[\s\S]*?(?:-->|(?![\s\S]))/gm, (comment) => comment.replace(/.+/g, ''))
  return shown.split(/\r\n?|\n/).map((line) => line.trim())
}

/** The instruction files that git knows of, in any folder of the project. */
async function listedByGit(context: Context): Promise<{ path: string; folder: string }[]> {
  const { root } = context.project
  const globs = [...NAMES, '.claude/rules/**/*.md'].map((name) => `:(glob)**/${name}`)
  const listing = await askGit(
    context,
    root,
    'ls-files',
    '--cached',
    '--others',
    '--exclude-standard',
    '-z',
    '--',
    ...globs,
  )
  const paths = listing.split('\0').flatMap((name) => (name ? `${root}/${name}` : []))
  return paths
    .map((path) => ({ path, folder: dirname(path).replace(/\/\.claude(?:\/rules(?:\/.*)?)?$/, '') }))
    .sort((a, b) => a.folder.length - b.folder.length)
}

/** Those for the whole project come first. */
async function listedFiles(context: Context): Promise<Listed[]> {
  const { project, ports, folder: here } = context
  const known = await listedByGit(context)
  const above = foldersUp(here).filter((folder) => isAtOrUnder(project.root, folder))
  const own = above.reverse().flatMap((folder) => NAMES.map((name) => ({ path: `${folder}/${name}`, folder })))
  const folders = [...new Set([here, ...known.map(({ folder }) => folder)])].slice(0, MAX_FILES)
  const listed: Listed[] = [...own, ...((await ports.instructionFiles?.(folders, NAMES)) ?? []), ...known]
  // After /cd, the client still has the files of the project before.
  const isOwn = ({ path, folder, isUsers }: Listed): boolean =>
    Boolean(folder || isUsers) ||
    (isAtOrUnder(project.root, path) && !listed.some((each) => each.folder && each.path === path))
  return listed
    .filter(isOwn)
    .map(({ path, folder = '' }) => ({ path, folder: pathWithin(project.root, folder) ?? '' }))
    .sort((a, b) => a.folder.length - b.folder.length)
}

/** A file with `paths` in its front matter is for some files only. Reins can hold its rules if those are all of one folder. */
function folderOf(lines: string[], folder: string | undefined): string | undefined {
  const matter = lines[0] === '---' ? lines.slice(1, Math.max(1, lines.indexOf('---', 1))).join('\n') : ''
  const globs = /^paths:(.*(?:\n-.*)*)/m.exec(matter)?.[1]?.match(/[\w.@*][^\s"',[\]]*/g)
  if (!globs) return folder || undefined
  const first = /^([^*{]+)\/\*/.exec(globs[0])?.[1]
  if (!first || globs.some((glob) => !glob.startsWith(`${first}/`))) throw new Error('it is for some files only')
  return folder ? `${folder}/${first}` : first
}

/** `unread` names each file that is left out, with the cause. */
export async function instructionFiles(context: Context): Promise<{ files: InstructionFile[]; unread: string[] }> {
  const { project } = context
  const files: InstructionFile[] = []
  const unread: string[] = []
  const seen = new Set<string>()
  let size = 0
  for (const { path: full, folder } of await listedFiles(context)) {
    const real = await project.files.realPath(full).catch(() => undefined)
    // CLAUDE.md is often a link to AGENTS.md. A link or an import could also lead to a secret, so only prose is read.
    if (!real || seen.has(real) || !/\.(?:md|mdc|txt|rst|\w*rules)$/i.test(real)) continue
    seen.add(real)
    const path = pathWithin(project.root, full) ?? full
    try {
      const lines = await linesOf(context, path)
      const length = lines.join('').length
      if (files.length >= MAX_FILES || size + length > MAX_KILOBYTES * 1024)
        throw new Error(`over the limit of ${MAX_FILES} files and ${MAX_KILOBYTES} KB`)
      if (length) files.push({ path, folder: folderOf(lines, folder), lines })
      size += length
    } catch (error) {
      unread.push(`${path} (${causeOf(error)})`)
    }
  }
  return { files, unread }
}
