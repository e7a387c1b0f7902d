import ignore from 'ignore'
import type { Change, Shell, UnknownCall } from '../../core/action.ts'
import type { Session } from '../../core/session.ts'
import { filesWritten, gitCall, type Invocation, inFolder, operands, readShell } from '../../core/shell.ts'
import { isSource, isTest, projectPath } from '../../core/source-files.ts'
import { readCall } from '../../core/unknown-call.ts'
import { isBuildOutput } from '../../history/entries.ts'
import { isSamePath, isWindowsPath, pathWithin, resolvedPath } from '../../text/names.ts'
import { type Ban, isGitBan } from './bans.ts'

/** What a call plainly does: the files that it writes, and whether it does a git "commit" or "push". */
interface Deeds {
  paths: string[]
  git: string[]
}

/** Notes, plans and what tools leave behind are not code. */
const NOT_CODE =
  /(?<!requirements[\w-]*|CMakeLists)\.(?:mdx?|markdown|txt|rst|adoc|org|out)$|^(?:working|\.git|te?mp)\/|(?:^|\/)(?:README|TODO|NOTES|PLAN)$/i

/** Whether a ban covers a path, which is relative to the project if it is inside it. */
export function covers({ what }: Ban, path: string): boolean {
  if (isGitBan({ what })) return false
  if (!ignore.isPathValid(path) || isWindowsPath(path))
    return isSamePath(path, what) || pathWithin(what, path) !== undefined
  const isOutput = [path, `${path}/`].some((each) => isBuildOutput({ path: each, why: 'ignored', change: 'changed' }))
  if (what === 'edits') return !NOT_CODE.test(path) && !isOutput
  if (what === 'tests') return !isOutput && (isTest(path) || isTest(`${path}/`))
  // Brackets are taken literally: a name such as app/[id]/ is far more common than a character class.
  const pattern = ignore().add(what.replace(/^[#!]|[[\]]/g, '\\$&'))
  // People say "the README" for README.md.
  if (/^[\w-]+$/.test(what)) pattern.add(`${what}.*`)
  return pattern.ignores(path) || pattern.ignores(`${path}/`)
}

const GH_PUSHES = /^(?:pr (?:create|new|merge|update-branch)|repo (?:sync|create .*--push)|release create)\b/
const GH_WRITES =
  /^api (?=.*(?:PUT|POST|PATCH|DELETE| -[fF] | --(?:raw-)?field| --input)).*(?:\/(?:contents|git\/(?:refs|commits)|merges?)\b|createCommitOnBranch)/s
const FORMATS = /^--(?:write|fix)$/

function gitDeeds(args: string[], aliases: Record<string, string>, depth: number): Deeds {
  const { options, name, rest } = gitCall(args)
  const alias =
    options.find((each) => each.startsWith(`alias.${name}=`))?.replace(/^.*?=/, '') ??
    (Object.hasOwn(aliases, name) ? aliases[name] : undefined)
  const isDry = rest.some((arg) => /^(?:--dry-run|--help|-h)$/.test(arg) || (name === 'push' && arg === '-n'))
  if (isDry) return { paths: [], git: [] }
  if (/^commit(?:-tree)?$/.test(name)) return { paths: [], git: ['commit'] }
  if (/^(?:push|send-pack)$/.test(name) || (/^(?:subtree|lfs)$/.test(name) && rest.includes('push')))
    return { paths: [], git: ['push'] }
  if (alias && depth < 3)
    return shellDeeds({ command: alias.startsWith('!') ? alias.slice(1) : `git ${alias}` }, aliases, depth + 1)
  const isIndexOnly = rest.some((arg) => arg === '--cached' || arg === '--staged') && !rest.includes('--worktree')
  const isCheckout = name === 'checkout' && rest.includes('--')
  if (isIndexOnly || !(isCheckout || /^(?:rm|mv|restore)$/.test(name))) return { paths: [], git: [] }
  const named = isCheckout ? rest.slice(rest.indexOf('--') + 1) : operands(rest)
  const folder = options.includes('-C') && options[options.indexOf('-C') + 1]
  return { paths: named.map((path) => (folder ? inFolder(folder, path) : path)), git: [] }
}

function programDeeds(invocation: Invocation, aliases: Record<string, string>, depth: number): Deeds {
  const { program, args } = invocation
  if (program === 'git') return gitDeeds(args, aliases, depth)
  if (program === 'gh') {
    const call = args.join(' ').replace(/(?:-R|--repo) \S+ /, '')
    if (GH_WRITES.test(call) || call.startsWith('pr merge')) return { paths: [], git: ['commit', 'push'] }
    return { paths: [], git: GH_PUSHES.test(call) ? ['push'] : [] }
  }
  const isFormatting = /^(?:prettier|eslint|biome|ruff)$/.test(program) && args.some((arg) => FORMATS.test(arg))
  const formatted = isFormatting ? operands(args).filter((arg) => /[./]/.test(arg) && arg !== '.') : []
  return { paths: filesWritten(invocation) ?? formatted, git: [] }
}

const joined = (all: Deeds[]): Deeds => ({
  paths: all.flatMap(({ paths }) => paths),
  git: all.flatMap(({ git }) => git),
})

const shellDeeds = (
  shell: Pick<Shell, 'command' | 'isPowerShell'>,
  aliases: Record<string, string>,
  depth = 0,
): Deeds =>
  joined(
    readShell(shell).invocations.map((each) => {
      const { paths, git } = programDeeds(each, aliases, depth)
      // A name with a variable in it could be anything.
      const known = [...paths, ...each.outputs]
        .map((path) => inFolder(each.folder, path))
        .filter((path) => !/[$~]/.test(path))
      return { paths: known, git }
    }),
  )

function callDeeds(call: UnknownCall): Deeds {
  const { name, writes, onlyReads, commands, patched, paths, content } = readCall(call)
  const changesFiles = !onlyReads && (writes || /delete|remove|move|rename/i.test(name) || content.length > 0)
  const named = paths.filter(
    ([field, path]) => /path|file|^(?:source|destination|target|uri)$/i.test(field) || isSource(path),
  )
  const isRemote = /^(?:push_files|create_or_update_file|merge_pull_request)$/.test(name)
  const git = isRemote ? ['commit', 'push'] : (/^(?:git[_-]?)?(commit|push)$/i.exec(name)?.[1]?.toLowerCase() ?? [])
  const written = changesFiles && !/git/i.test(name) ? named.map(([, path]) => path) : []
  const own = { paths: [...patched, ...written], git: [git].flat() }
  return joined([own, ...commands.map((command) => shellDeeds({ command }, {}))])
}

function deedsOf(change: Change, aliases: Record<string, string>): Deeds {
  if (change.kind === 'edit') return { paths: [change.path], git: [] }
  return change.kind === 'shell' ? shellDeeds(change, aliases) : callDeeds(change)
}

/** The bans that a call plainly breaks. `aliases` are the person's names for git commands. */
export function brokenBy({ bans = [], live }: Session, change: Change, aliases: Record<string, string> = {}): Ban[] {
  if (!bans.length) return []
  const { paths, git } = deedsOf(change, aliases)
  const isRemoval = change.kind === 'shell' && /\b(?:rm|remove-item)\b/i.test(change.command)
  const own = paths.map((path) => projectPath(live, path) ?? resolvedPath(live.folder ?? '', path))
  const isHit = (ban: Ban): boolean =>
    own.some((path) => covers(ban, path) || (isRemoval && ban.what.replace(/^\//, '').startsWith(`${path}/`)))
  return bans.filter((ban) => !ban.isWaived && (git.includes(ban.what) || isHit(ban)))
}
