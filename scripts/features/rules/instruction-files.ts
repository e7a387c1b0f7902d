import { dirname } from 'pathe'
import type { Context } from '../../kernel/context.ts'
import { causeOf } from '../../store/causes.ts'
import { readIfThere } from '../../store/files.ts'
import { readable } from '../../text/encoding.ts'
import { foldersUp, isAtOrUnder, pathWithin, resolvedPath } from '../../text/paths.ts'
import { askGit } from './branches.ts'

// The files that tell an agent how to work in a project: those that the client loads, and AGENTS.md.

declare module '../../kernel/host.ts' {
  interface Ports {
    /** What the client has loaded, and would load for work in these folders. `folder` is the one that a file is for. */
    instructionFiles?(folders: string[]): Promise<{ path: string; folder?: string }[]>
  }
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

/** Those for the whole project come first. `unread` names each file that is left out, with the cause. */
export async function instructionFiles(context: Context): Promise<{ files: InstructionFile[]; unread: string[] }> {
  const { project, ports, folder: here } = context
  const known = await listedByGit(context)
  const above = foldersUp(here).filter((folder) => isAtOrUnder(project.root, folder))
  const own = above.reverse().flatMap((folder) => NAMES.map((name) => ({ path: `${folder}/${name}`, folder })))
  const folders = [...new Set([here, ...known.map(({ folder }) => folder)])].slice(0, MAX_FILES)
  const listed = [...own, ...((await ports.instructionFiles?.(folders)) ?? []), ...known]
  // The client does not say which folder a file that it has loaded is for.
  const all: typeof listed = listed.filter(
    ({ path, folder }) => folder || !listed.some((each) => each.folder && each.path === path),
  )

  const files: InstructionFile[] = []
  const unread: string[] = []
  const seen = new Set<string>()
  let size = 0
  const found = all.map(({ path, folder = '' }) => [path, pathWithin(project.root, folder) || undefined] as const)
  for (const [full, folder] of found.sort(([, a = ''], [, b = '']) => a.length - b.length)) {
    const real = await project.files.realPath(full).catch(() => undefined)
    // CLAUDE.md is often a link to AGENTS.md. A link to anything but Markdown is not followed.
    if (!real || seen.has(real) || (/\.md$/i.test(full) && !/\.(?:md|mdc|\w*rules)$/i.test(real))) continue
    seen.add(real)
    const path = pathWithin(project.root, full) ?? full
    try {
      const lines = await linesOf(context, path)
      const length = lines.join('').length
      if (files.length >= MAX_FILES || size + length > MAX_KILOBYTES * 1024)
        throw new Error(`over the limit of ${MAX_FILES} files and ${MAX_KILOBYTES} KB`)
      size += length
      if (length) files.push({ path, folder, lines })
    } catch (error) {
      unread.push(`${path} (${causeOf(error)})`)
    }
  }
  return { files, unread }
}
