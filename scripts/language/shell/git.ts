import { type Checkout, commit, type Effect, orAll, patchedFiles, push, type Target, write } from './effects.ts'
import { type Invocation, inFolder, operands, valuesOf, workingFolder } from './parse.ts'

// What git's commands do.

/** Splits git's arguments into its own options, the subcommand's name and the rest. */
export function gitCall(args: string[]): { options: string[]; name: string; rest: string[] } {
  const takesValue = /^(?:-[Cc]|--(?:git-dir|work-tree|namespace|config-env))$/
  const at = args.findIndex((arg, i) => !arg.startsWith('-') && !takesValue.test(args[i - 1] ?? ''))
  return { options: args.slice(0, Math.max(0, at)), name: args[at] ?? '', rest: at < 0 ? [] : args.slice(at + 1) }
}

/** The option with which `git commit` stages all that has changed. */
export const COMMITS_ALL = /^-[qsvn]*a|^--all$/

/** The person's names for git commands. */
export type Aliases = Record<string, string>

/** The command that a git alias stands for, with the plain words that follow it. */
export function aliased({ program, args }: Invocation, aliases: Aliases): string | undefined {
  if (program !== 'git') return undefined
  const { options, name, rest } = gitCall(args)
  const given = options.find((each) => each.startsWith(`alias.${name}=`))?.replace(/^.*?=/, '')
  const alias = given ?? (Object.hasOwn(aliases, name) ? aliases[name] : undefined)
  if (!alias) return undefined
  const command = alias.startsWith('!') ? alias.slice(1) : `git ${alias}`
  return [command, ...rest.filter((arg) => /^[\w./-]+$/.test(arg))].join(' ')
}

const CHANGED = ['diff', '--name-only', '--no-renames', '-z']

const UNTRACKED = ['ls-files', '--others', '--directory', '--full-name', '-z']

/** Each of these changes the files, and makes a commit unless it is told otherwise. */
const REPLAYS = /^(?:merge|rebase|revert|cherry-pick|am)$/

export const PUSHES_ALL = /^--(?:all|branches|mirror)$/

function pushTarget(rest: string[]): { remote?: string; branches: string[] } {
  const values = valuesOf(rest, /^(?:-o|--(?:push-option|receive-pack|exec))$/)
  const words = operands(rest.map((arg) => arg.replace(/^\+/, '')))
  const [remote, ...refspecs] = words.filter((word) => !values.includes(word))
  if (rest.some((arg) => PUSHES_ALL.test(arg))) return { branches: ['*'] }
  if (!refspecs.length) return { remote, branches: rest.includes('--tags') ? [] : [''] }
  // A substitution here is nearly always `$(git branch --show-current)`.
  return { remote, branches: refspecs.map((refspec) => refspec.replace(/(?<=^|:)(?:@|\$(?:\(.*)?)$/s, 'HEAD')) }
}

/** What a program checks out, if anything. A detached `HEAD` has the empty name, and so has a branch that cannot be told. */
export function checkoutBy({ program, args }: Invocation): Checkout | undefined {
  const { name, rest } = gitCall(program === 'git' ? args.flatMap((arg) => arg.split(/(?<=^--\w+)=/)) : [])
  const named = rest.filter((arg) => arg === '-' || !arg.startsWith('-'))
  if (name === 'init' || (program === 'gh' && `${args.slice(0, 2)}` === 'pr,checkout'))
    return { name: '', isBranch: true }
  if (name === 'stash' && named[0] === 'branch') return { name: named[1] ?? '', isBranch: true }
  if (name === 'branch' && /^-m$/i.test(rest[0] ?? '') && named.length === 1)
    return { name: `${named}`, isBranch: true }
  if (name === 'rebase' && named.length === 2 && !rest.includes('--onto'))
    return { name: `${named[1]}`, isBranch: true }
  if (!/^(?:checkout|switch)$/.test(name)) return undefined
  const [created] = valuesOf(rest, /^(?:-q?[bc]|--(?:(?:force-)?create|orphan))$/i)
  const start = rest.includes('--no-track') ? undefined : named.find((word) => word !== created)
  if (created || rest.includes('--detach')) return { name: created ?? '', isBranch: true, start }
  const [only, other] = named
  if (!only || other || rest.slice(0, -1).includes('--')) return undefined
  const isTracking = rest.some((arg) => /^(?:-t|--track)$/.test(arg))
  return { name: isTracking ? only.replace(/^.*?\//, '') : only, isBranch: name === 'switch' }
}

function commitsAndPushes(name: string, rest: string[], settings: string[]): Effect[] {
  const has = (option: RegExp): boolean => rest.some((arg) => option.test(arg))
  if (/^commit(?:-tree)?$/.test(name)) return [commit(has(/^--amend$/) ? 'amend' : 'commit')]
  const isForced = has(/^(?:-[a-z]*[fd]|--force|--delete|--mirror|--all|[+:])/)
  if (name === 'push')
    return has(/^-n$/) ? [] : [{ ...push(isForced ? 'force' : 'push'), ...pushTarget(rest), settings }]
  if (name === 'send-pack' || (/^(?:subtree|lfs)$/.test(name) && has(/^push$/)))
    return [push('push', name === 'lfs' ? [] : rest.slice(-1))]
  const isUncommitted =
    has(/^--(?:no-commit|squash|ff-only|abort)$/) || (/^(?:revert|cherry-pick)$/.test(name) && has(/^-n$/))
  return (REPLAYS.test(name) || (name === 'pull' && has(/^--no-ff$/))) && !isUncommitted
    ? [{ ...commit(name), from: operands(rest)[0] }]
    : []
}

/** The files that a git command changes in the work tree, with paths from the folder that it runs in. */
function effectsOnFiles(name: string, rest: string[]): Effect[] {
  const has = (option: RegExp): boolean => rest.some((arg) => option.test(arg))
  const sweep = (...listing: string[]): Effect => ({ kind: 'sweep', path: '.', listing })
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
      if (/^(?:drop|clear)$/.test(words[0] ?? '')) return [write('.')]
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

/** The commits, pushes and changes to files that a git command makes, with paths from the folder that it runs in. */
export function gitEffects(args: string[], command: string): Effect[] {
  const { options, name, rest } = gitCall(args)
  if (rest.some((arg) => /^(?:--(?:dry-run|help|quit|edit-todo|show-current-patch)|-h)$/.test(arg))) return []
  const toFiles = effectsOnFiles(name, rest)
  const patched = name === 'apply' && toFiles.length ? patchedFiles(command) : []
  return [...commitsAndPushes(name, rest, valuesOf(options, /^-c$/)), ...toFiles, ...patched.map((path) => write(path))]
}

/** Git plainly destroys ignored files only when it is told to include them. */
export function gitTargets(invocation: Invocation): Target[] {
  const { name, rest } = gitCall(invocation.args)
  const has = (option: RegExp): boolean => rest.some((arg) => option.test(arg))
  const except = [
    ...valuesOf(rest, /^(?:-\w*e|--exclude)$/),
    ...rest.flatMap((arg) => /^--exclude=(.+)/.exec(arg)?.[1] ?? []),
  ]
  const named = operands(rest).filter((arg) => !except.includes(arg))
  const isCleaning = name === 'clean' && has(/^-\w*x/i) && !has(/^-\w*n|^--dry-run/)
  const paths =
    isCleaning && named.length ? named : isCleaning || (name === 'stash' && has(/^-\w*a|^--all/)) ? ['.'] : []
  const removed = name === 'rm' || name === 'mv' ? named.slice(0, name === 'mv' ? -1 : undefined) : []
  const worktree = name === 'worktree' && named[0] === 'remove' ? named.slice(1) : []
  const settings =
    (name === 'sparse-checkout' && !has(/^list$/) && ['.git/info/sparse-checkout']) ||
    (name === 'update-index' && has(/skip-worktree|assume-unchanged/) && ['.git/index']) ||
    []
  return [...paths, ...removed, ...worktree, ...settings].map((path) => ({
    path: inFolder(workingFolder(invocation), path),
    isRemoved: true,
    // With -X, these patterns add to what is removed.
    except: has(/^-\w*X/) ? [] : except,
  }))
}
