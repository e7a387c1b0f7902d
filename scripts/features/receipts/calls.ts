import type { Change, Shell } from '../../core/action.ts'
import type { AgentEvents } from '../../core/events.ts'
import type { Session } from '../../core/session.ts'
import { COPIES, filesWritten, gitCall, type Invocation, inFolder, operands, readShell } from '../../core/shell.ts'
import { readCall } from '../../core/unknown-call.ts'
import type { Call, Target } from '../../history/calls.ts'
import { resolvedPath } from '../../text/names.ts'
import { labelOf } from './measuring.ts'

// What the history needs to know of a tool call: the files that it plainly changes, and the folders that it is in.

type Reach = Pick<Call, 'isEdit' | 'targets' | 'folders' | 'mentions' | 'entersSubmodules' | 'detaches'>

const REMOVES = /^(?:rm|unlink|remove-item|del|shred|trash|rimraf)$/
const MOVES = /^(?:mv|move-item|rename-item)$/
/** Each of these replaces its file with a packed one, unless an option says otherwise. */
const PACKERS: Record<string, string> = { gzip: '.gz', bzip2: '.bz2', xz: '.xz' }
/** A `&` of its own, or a program that exists to outlive the shell. */
const DETACHES = /(?<![&>|\\])&[ \t)]*(?:$|(?<=[ \t)])[^&>])|\b(?:nohup|setsid|disown)\b/m

export const valuesOf = (args: string[], option: RegExp): string[] =>
  args.filter((_, i) => option.test(args[i - 1] ?? ''))

/** The folder that a program runs in, which for git, make and the like an option can change. */
export const folderOf = ({ args, folder }: Invocation): string =>
  valuesOf(args, /^(?:-C|--prefix|--cwd|--directory)$/).reduce(inFolder, folder)

/** Git plainly destroys ignored files only when it is told to include them. */
function gitTargets(invocation: Invocation): Target[] {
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
  const settings =
    (name === 'sparse-checkout' && !has(/^list$/) && ['.git/info/sparse-checkout']) ||
    (name === 'update-index' && has(/skip-worktree|assume-unchanged/) && ['.git/index']) ||
    []
  return [...paths, ...removed, ...settings].map((path) => ({
    path: inFolder(folderOf(invocation), path),
    isRemoved: true,
    // With -X, these patterns add to what is removed.
    except: has(/^-\w*X/) ? [] : except,
  }))
}

/** What a program plainly overwrites, moves or deletes, with its paths as they were written. */
export function targetsOf(invocation: Invocation): Target[] {
  const { program, args, outputs, folder } = invocation
  const at = (path: string): string => inFolder(folder, path)
  const plain = operands(args).map(at)
  const written = (paths: string[]): Target[] => [...outputs, ...paths].map((path) => ({ path: at(path) }))
  const removed = (paths: string[]): Target[] => paths.map((path) => ({ path, isRemoved: true }))
  if (program === 'git') return [...written([]), ...gitTargets(invocation)]
  if (REMOVES.test(program)) return [...written([]), ...removed(plain)]
  if (Object.hasOwn(PACKERS, program) && !args.some((arg) => /^-\w*[cdklt]|^--/.test(arg)))
    return removed(plain.flatMap((path) => [path, path + PACKERS[program]]))
  if (COPIES.has(program)) {
    const [into] = valuesOf(args, /^(?:-t|--target-directory)$/).map(at)
    const path = into ?? plain.at(-1)
    const sources = into ? plain.filter((each) => each !== into) : plain.slice(0, -1)
    // `cp -r a/. b` and `rsync a/ b` fill the folder itself.
    const fills = sources.some((each) => each.endsWith('/.') || (program === 'rsync' && each.endsWith('/')))
    const landing = sources.map((each) => (fills ? `${each}/{*,.*}` : each))
    return [
      ...written([]),
      ...(path ? [{ path, sources: landing }] : []),
      ...removed(MOVES.test(program) ? sources : []),
    ]
  }
  if (program === 'dd') return written(args.flatMap((arg) => /^of=(.+)/.exec(arg)?.[1] ?? []))
  if (program === 'curl') return written(valuesOf(args, /^(?:-\w*o|--output)$/))
  if (program === 'wget') return written(valuesOf(args, /^-\w*O$/))
  return written(program === 'touch' ? [] : (filesWritten(invocation) ?? []))
}

/** `a.{js,ts}` as the shell spells it out. */
function withoutBraces(path: string): string[] {
  const [, start, options, end] = /^([^{]*)\{([^{}]*,[^{}]*)\}(.*)$/s.exec(path) ?? []
  return options
    ? options
        .split(',')
        .flatMap((each) => withoutBraces(start + each + end))
        .slice(0, 100)
    : [path]
}

/** Where a command's paths start from. */
export interface Origin {
  cwd: string
  home: string
  /** The top of the project. */
  root: string
}

/** A command's programs, and a way to the full paths that one of their words stands for. */
export function readShellAt(
  shell: Pick<Shell, 'command' | 'isPowerShell'>,
  { cwd, home, root }: Origin,
): { invocations: Invocation[]; full(word: string): string[] } {
  const command = shell.command.replaceAll('$(git rev-parse --show-toplevel)', () => '$REINS_TOP')
  const { invocations } = readShell({ ...shell, command })
  const known: Record<string, string> = { '~': home, $HOME: home, $PWD: '.', $REINS_TOP: root }
  /** A word with any other variable in it could be any path. */
  const full = (word: string): string[] =>
    withoutBraces(word.replace(/^(?:~|\$\w+)(?=\/|$)/, (start) => known[start] ?? start)).flatMap((path) =>
      /[$`]|^~/.test(path) ? [] : resolvedPath(cwd, path).replace(/(?<=.)\/+$/, ''),
    )
  return { invocations, full }
}

function shellReach(shell: Pick<Shell, 'command' | 'isPowerShell'>, origin: Origin): Reach {
  const { invocations, full } = readShellAt(shell, origin)
  const targets = invocations
    .flatMap(targetsOf)
    .flatMap((target) => full(target.path).map((path) => ({ ...target, path, sources: target.sources?.flatMap(full) })))
  // A script that is written out in the command names its paths too.
  const quotedPaths = shell.command.slice(0, 64 * 1024).match(/[\w@.~-]*\/[\w@./-]+/g) ?? []
  const words = invocations.flatMap(({ args, folder }) => operands(args).map((arg) => inFolder(folder, arg)))
  return {
    targets,
    folders: [origin.cwd, ...invocations.map(folderOf).flatMap(full)],
    mentions: [...new Set([...words, ...quotedPaths])].filter((word) => word.length < 500).flatMap(full),
    entersSubmodules: invocations.some(
      ({ program, args }) => program === 'git' && args.some((arg) => /^(?:--recurse-)?submodule/.test(arg)),
    ),
    detaches: !shell.isPowerShell && DETACHES.test(shell.command.replace(/<<[\s\S]*|'[^']*'|"[^"]*"/g, '')),
  }
}

function reachOf(change: Change, origin: Origin): Reach {
  const { cwd } = origin
  if (change.kind === 'edit') return { isEdit: true, targets: [{ path: resolvedPath(cwd, change.path) }] }
  if (change.kind === 'shell') return shellReach(change, origin)
  const { writes, commands, paths, patched } = readCall(change)
  const named = [...paths.filter(([field]) => /path|file/i.test(field)).map(([, path]) => path), ...patched]
  const mentions = named.map((path) => resolvedPath(cwd, path))
  if (commands.length) return shellReach({ command: commands.join('\n') }, origin)
  return { mentions, targets: writes ? mentions.map((path) => ({ path })) : [] }
}

/** What the agent is doing now, for a call that Reins makes in its name. */
export const plainCall = (session: Session): Call => ({ label: labelOf(session), prompt: session.live.prompt })

export const callOf = (session: Session, event: AgentEvents['change-start'], folder: string, home: string): Call => ({
  ...plainCall(session),
  mainCall: event.mainCall ?? event.call,
  ...reachOf(event.change, { cwd: event.cwd ?? folder, home, root: session.live.root ?? folder }),
})
