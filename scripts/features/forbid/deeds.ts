import type { Change, Shell, UnknownCall } from '../../core/action.ts'
import { gitCall, type Invocation, inFolder, operands } from '../../core/shell.ts'
import { isSource } from '../../core/source-files.ts'
import { patchedFiles, readCall } from '../../core/unknown-call.ts'
import type { Target } from '../../history/calls.ts'
import { resolvedPath } from '../../text/names.ts'
import { folderOf, type Origin, readShellAt, targetsOf, valuesOf } from '../receipts/calls.ts'

// What a call plainly does, of all that can be forbidden. Nothing here looks at the disk.

export type Deed =
  | ({ kind: 'write' } & Target)
  /** It changes whichever files git prints for `listing`, when run in the folder `path`. */
  | { kind: 'sweep'; path: string; listing: string[] }
  /** `name` tells a merge from a plain commit, so that asking for one does not allow the other. */
  | { kind: 'commit' | 'push'; name: string }

/** The person's names for git commands. */
export type Aliases = Record<string, string>

const write = (path: string, isRemoved?: boolean): Deed => ({ kind: 'write', path, isRemoved })
/** A command that names no path works on its whole folder. */
const orAll = (paths: string[]): Deed[] => (paths.length ? paths : ['.']).map((path) => write(path))
const commit = (name = 'commit'): Deed => ({ kind: 'commit', name })
const push = (name = 'push'): Deed => ({ kind: 'push', name })

const CHANGED = ['diff', '--name-only', '--no-renames', '-z']
const UNTRACKED = ['ls-files', '--others', '--directory', '--full-name', '-z']

/** Each of these changes the files, and makes a commit unless it is told otherwise. */
const REPLAYS = /^(?:merge|rebase|revert|cherry-pick|am)$/

function gitHistoryDeeds(name: string, rest: string[]): Deed[] {
  const has = (option: RegExp): boolean => rest.some((arg) => option.test(arg))
  if (/^commit(?:-tree)?$/.test(name)) return [commit(has(/^--amend$/) ? 'amend' : 'commit')]
  if (name === 'push')
    return has(/^-n$/) ? [] : [push(has(/^(?:-[a-z]*[fd]|--force|--delete|--mirror|--all|[+:])/) ? 'force' : 'push')]
  if (name === 'send-pack' || (/^(?:subtree|lfs)$/.test(name) && has(/^push$/))) return [push()]
  const isUncommitted =
    has(/^--(?:no-commit|squash|ff-only|abort)$/) || (/^(?:revert|cherry-pick)$/.test(name) && has(/^-n$/))
  return (REPLAYS.test(name) || (name === 'pull' && has(/^--no-ff$/))) && !isUncommitted ? [commit(name)] : []
}

/** The files that a git command changes in the work tree, with paths from the folder that it runs in. */
function gitFileDeeds(name: string, rest: string[]): Deed[] {
  const has = (option: RegExp): boolean => rest.some((arg) => option.test(arg))
  const sweep = (...listing: string[]): Deed => ({ kind: 'sweep', path: '.', listing })
  const dashes = rest.indexOf('--')
  const values = valuesOf(rest, /^(?:-[ems]|--source|--exclude)$/)
  const words = operands(dashes < 0 ? rest : rest.slice(0, dashes)).filter((word) => !values.includes(word))
  const paths = dashes < 0 ? [] : rest.slice(dashes + 1)
  const named = [...words, ...paths]
  if (has(/^--(?:cached|staged)$/) && !has(/^--worktree$/)) return []
  if (REPLAYS.test(name)) return orAll([])
  switch (name) {
    case 'rm':
    case 'mv':
      return named.map((path, i) => write(path, name === 'rm' || i < named.length - 1))
    case 'restore':
      return [...orAll(named), sweep(...CHANGED, 'HEAD', '--', ...named)]
    case 'checkout':
      if (paths.length) return [...orAll(paths), sweep(...CHANGED, words[0] ?? 'HEAD', '--', ...paths)]
      // Without `--` a word may be a branch, for which git lists nothing.
      if (!has(/^-[bB]$/) && words.length)
        return [...words.filter((word) => word === '.').map((all) => write(all)), sweep(...CHANGED, '--', ...words)]
      return []
    case 'reset':
      return has(/^--(?:hard|merge|keep)$/) ? [write('.'), sweep(...CHANGED, words[0] ?? 'HEAD', '--')] : []
    case 'stash':
      if (/^(?:pop|apply)$/.test(words[0] ?? '')) return [write('.'), sweep('stash', 'show', '--name-only', '-z')]
      return /^(?:push|save|)$/.test(words[0] ?? '') ? [...orAll(paths), sweep(...CHANGED, 'HEAD', '--', ...paths)] : []
    case 'clean': {
      if (has(/^-\w*n/)) return []
      if (has(/^-\w*X/)) return [sweep(...UNTRACKED, '--ignored', '--exclude-standard', '--', ...named)]
      const excluded = [...values.map((each) => `--exclude=${each}`), ...(has(/^-\w*x/) ? [] : ['--exclude-standard'])]
      return [...orAll(named), sweep(...UNTRACKED, ...excluded, '--', ...named)]
    }
    case 'apply':
      if (has(/^--(?:check|stat|numstat|summary)$/) && !has(/^--apply$/)) return []
      return [write('.'), ...words.map((patch) => sweep('apply', '--numstat', '-z', patch))]
    default:
      return []
  }
}

const GH_PUSHES = /^(?:pr (?:create|new|update-branch)|repo (?:sync|create .*--push)|release create)\b/
const GH_COMMITS =
  /^pr merge|^api (?=.*(?:PUT|POST|PATCH|DELETE| -[fF] | --(?:raw-)?field| --input)).*(?:\/(?:contents|git\/(?:refs|commits)|merges?)\b|createCommitOnBranch)/s
const ON_THE_REMOTE = [commit('remote'), push('remote')]

/** Formatters that rewrite their files unless told only to check, and those that do so when told. */
const FORMATS =
  /^(?:black|isort|rustfmt|ruff format|(?:cargo|go|terraform|deno) fmt|(?:dotnet|dart|mix) format)(?= |$)|^(?:prettier|eslint|biome|ruff|stylelint|gofmt|goimports|clang-format|autopep8|yapf|rubocop|shfmt)(?= (?:.* )?(?:--(?:write|fix|in-place|autocorrect\S*)|-[wiaA])(?: |$))/
const ONLY_CHECKS = / (?:--?(?:check\S*|diff|help|version|verify-no-changes|dry-run)|-h)(?: |$)|^isort -c /

/** What a program other than git does, beyond what the history knows of it. */
function programDeeds({ program, args }: Invocation, command: string): Deed[] {
  const line = [program, ...args].join(' ').slice(0, 2000)
  if (program === 'gh') {
    const call = args.join(' ').replace(/(?:-R|--repo) \S+ /, '')
    if (ONLY_CHECKS.test(line)) return []
    return GH_COMMITS.test(call) ? ON_THE_REMOTE : GH_PUSHES.test(call) ? [push('gh')] : []
  }
  if (/^(?:npm|pnpm|yarn) version (?:.* )?(?:(?:--|pre)?(?:major|minor|patch)|prerelease|v?\d+\.\d)/.test(line))
    return [write('package.json'), ...(/--no-git-tag-version|version[= ]false/.test(line) ? [] : [commit('version')])]
  if (program === 'touch') return operands(args).map((path) => write(path))
  if (program === 'patch' && !ONLY_CHECKS.test(line)) return ['.', ...patchedFiles(command)].map((path) => write(path))
  if (program === 'find' && / -(?:delete|exec (?:rm|sed -\w*i))\b/.test(line)) {
    const [name] = valuesOf(args, /^-i?name$/)
    const isAll = !name && !/ -(?:i?path|regex|empty|[acm]time|newer|size)\b/.test(line)
    return name || isAll ? [write(name ? `${args[0]}/${name}` : (args[0] ?? '.'), true)] : []
  }
  const formatter = !ONLY_CHECKS.test(line) && FORMATS.exec(line)?.[0]
  if (!formatter) return []
  const settings = valuesOf(args, /^(?:-c|--(?:config|ignore|exclude|ext|line-length|target|profile)\S*)$/)
  const paths = operands(args.slice(formatter.split(' ').length - 1)).filter(
    (word) => !settings.includes(word) && !/^(?:check|format|lint)$/.test(word),
  )
  return orAll(paths)
}

/** The deeds of one program, with paths from where the command began. */
function invocationDeeds(invocation: Invocation, command: string): Deed[] {
  const from = (folder: string, deeds: Deed[]): Deed[] =>
    deeds.map((deed) => ('path' in deed ? { ...deed, path: inFolder(folder, deed.path) } : deed))
  const { program, args, folder, outputs } = invocation
  if (program !== 'git') {
    const writes = targetsOf(invocation).map((target): Deed => ({ kind: 'write', ...target }))
    return [...writes, ...from(folder, programDeeds(invocation, command))]
  }
  const { name, rest } = gitCall(args)
  const isDry = rest.some((arg) => /^(?:--(?:dry-run|help|quit|edit-todo|show-current-patch)|-h)$/.test(arg))
  const patched = name === 'apply' ? patchedFiles(command).map((path) => write(path)) : []
  const own = isDry ? [] : gitFileDeeds(name, rest)
  return [
    ...outputs.map((path) => write(inFolder(folder, path))),
    ...(isDry ? [] : gitHistoryDeeds(name, rest)),
    ...from(folderOf(invocation), own.length ? [...own, ...patched] : []),
  ]
}

/** The command that a git alias stands for, with the plain words that follow it. */
function aliased({ program, args }: Invocation, aliases: Aliases): string | undefined {
  if (program !== 'git') return undefined
  const { options, name, rest } = gitCall(args)
  const given = options.find((each) => each.startsWith(`alias.${name}=`))?.replace(/^.*?=/, '')
  const alias = given ?? (Object.hasOwn(aliases, name) ? aliases[name] : undefined)
  if (!alias) return undefined
  const command = alias.startsWith('!') ? alias.slice(1) : `git ${alias}`
  return [command, ...rest.filter((arg) => /^[\w./-]+$/.test(arg))].join(' ')
}

function shellDeeds(
  shell: Pick<Shell, 'command' | 'isPowerShell'>,
  origin: Origin,
  aliases: Aliases,
  depth = 0,
): Deed[] {
  const { invocations, full } = readShellAt(shell, origin)
  return invocations.flatMap((invocation) => {
    const deeds = invocationDeeds(invocation, shell.command).flatMap((deed): Deed[] => {
      if (!('path' in deed)) return [deed]
      const sources = 'sources' in deed ? { sources: deed.sources?.flatMap(full) } : {}
      return full(deed.path).map((path) => ({ ...deed, ...sources, path }))
    })
    const command = depth < 3 && aliased(invocation, aliases)
    const [cwd = origin.cwd] = full(folderOf(invocation))
    return command ? [...deeds, ...shellDeeds({ command }, { ...origin, cwd }, aliases, depth + 1)] : deeds
  })
}

function callDeeds(call: UnknownCall, origin: Origin): Deed[] {
  const { name, writes, onlyReads, commands, patched, paths, content } = readCall(call)
  const removes = /delete|remove|move|rename/i.test(name)
  const changesFiles = !onlyReads && !/git/i.test(name) && (writes || removes || content.length > 0)
  const named = paths.filter(
    ([field, path]) => /path|file|^(?:source|destination|target|uri)$/i.test(field) || isSource(path),
  )
  const written = [...patched, ...(changesFiles ? named.map(([, path]) => path) : [])]
  const git = /^(?:git[_-]?)?(commit|push)$/i.exec(name)?.[1]?.toLowerCase()
  return [
    ...written.map((path) => write(resolvedPath(origin.cwd, path), removes)),
    ...(/^(?:push_files|create_or_update_file|merge_pull_request)$/.test(name) ? ON_THE_REMOTE : []),
    ...(git ? [git === 'push' ? push() : commit()] : []),
    ...commands.flatMap((command) => shellDeeds({ command }, origin, {})),
  ]
}

/** All that a call plainly does, with full paths. */
export function deedsOf(change: Change, origin: Origin, aliases: Aliases): Deed[] {
  if (change.kind === 'edit') return [write(resolvedPath(origin.cwd, change.path))]
  return change.kind === 'shell' ? shellDeeds(change, origin, aliases) : callDeeds(change, origin)
}
