import type { Change, UnknownCall } from '../../kernel/events.ts'
import { resolvedPath } from '../../text/paths.ts'
import { isSource } from '../source-files.ts'
import { type Authoring, authoringOf, writing } from './authoring.ts'
import type { Checkout, Effect, Target } from './effects.ts'
import { type Aliases, aliased, checkoutBy, gitEffects, gitTargets } from './git.ts'
import { type CommandLine, type Invocation, inFolder, operands, parseCommand, workingFolder } from './parse.ts'
import { programEffects, targetsOf, writesByHand } from './programs.ts'
import { readUnknownTool } from './unknown-tool.ts'

// The one reader of the agent's calls. It says what a call plainly does, and never looks at the disk.

/** Where a call is made. */
interface Origin {
  cwd: string
  home: string
  /** The top of the project, and the path of the Reins script. */
  root: string
  bin: string
  aliases?: Aliases
}

interface CallReading {
  /** All that it does to files and to git, with full paths. */
  effects: Effect[]
  /** The programs that it runs, each with the full path of its folder. */
  runs?: Invocation[]
  /** The files that it overwrites, moves or deletes even if git ignores them. */
  targets: Target[]
  /** Whether each of its parts could write code. */
  authoring: Authoring[]
  /** The folders that it runs in, and whatever else in it could be a path. */
  folders?: string[]
  mentions?: string[]
  entersSubmodules?: boolean
  /** It starts something that goes on by itself. */
  detaches?: boolean
}

export function readChange(change: Change, origin: Origin): CallReading {
  if (change.kind === 'shell') return readCommand(change, origin)
  if (change.kind === 'other-change') return readOtherTool(change, origin)
  const path = resolvedPath(origin.cwd, change.path)
  return {
    effects: [{ kind: 'write', path, isByHand: true }],
    targets: [{ path }],
    authoring: [{ named: [change.path] }],
  }
}

/** A `&` of its own, or a program that exists to outlive the shell. */
const DETACHES = /(?<![&>|\\])&[ \t)]*(?:$|(?<=[ \t)])[^&>])|\b(?:nohup|setsid|disown)\b/m

/** An alias may stand for another. */
const MAX_ALIASES = 3
const MAX_CHECKOUTS = 10

/** `a.{js,ts}` as the shell spells it out. */
export function withoutBraces(path: string): string[] {
  const [, start, options, end] = /^([^{]*)\{([^{}]*,[^{}]*)\}(.*)$/s.exec(path) ?? []
  return options
    ? options
        .split(',')
        .flatMap((each) => withoutBraces(start + each + end))
        .slice(0, 100)
    : [path]
}

/** The full paths that a word stands for. With a variable that is not known here it could be any, and there are none. */
function fullPaths(word: string, { cwd, home, root }: Origin): string[] {
  const known: Record<string, string> = { '~': home, $HOME: home, $PWD: '.', $REINS_TOP: root }
  return withoutBraces(word.replace(/^(?:~|\$\w+)(?=\/|$)/, (start) => known[start] ?? start)).flatMap((path) =>
    /[$`]|^~/.test(path) ? [] : resolvedPath(cwd, path).replace(/(?<=.)\/+$/, ''),
  )
}

function readCommand(line: CommandLine, origin: Origin, depth = 0): CallReading {
  const command = line.command.replaceAll('$(git rev-parse --show-toplevel)', () => '$REINS_TOP')
  const { invocations, isPartial } = parseCommand({ ...line, command })
  const full = (word: string): string[] => fullPaths(word, origin)
  const placed = <T extends Target>(target: T): T[] =>
    full(target.path).map((path) => ({ ...target, path, sources: target.sources?.flatMap(full) }))

  const effects: Effect[] = []
  const targets: Target[] = []
  const runs: Invocation[] = []
  const checkouts = new Map<string, Checkout[]>()
  const authoring: Authoring[] = [{ named: [], isUnsure: isPartial || command !== line.command }]
  for (const [i, invocation] of invocations.entries()) {
    const isGit = invocation.program === 'git'
    const folder = isGit ? workingFolder(invocation) : invocation.folder
    const plain = targetsOf(invocation).flatMap(placed)
    const more = isGit ? gitEffects(invocation.args, command) : programEffects(invocation, command)
    const cwd = full(folder)[0] ?? origin.cwd
    const alias = depth < MAX_ALIASES && aliased(invocation, origin.aliases ?? {})
    const ofAlias = alias ? readCommand({ command: alias }, { ...origin, cwd }, depth + 1) : undefined
    const own = [{ ...invocation, folder: full(invocation.folder)[0] ?? origin.cwd }, ...(ofAlias?.runs ?? [])]
    runs.push(...own)
    const switches = own.flatMap((each) => checkoutBy(each) ?? [])
    if (switches.length) checkouts.set(cwd, [...(checkouts.get(cwd) ?? []), ...switches].slice(-MAX_CHECKOUTS))
    const isByHand = writesByHand(invocation, invocations[i - 1], command)
    effects.push(
      ...plain.map((target): Effect => ({ kind: 'write', ...target, isByHand })),
      ...[...more, ...(ofAlias?.effects ?? [])].flatMap((each): Effect[] =>
        'path' in each
          ? placed({ ...each, path: inFolder(folder, each.path), isByHand })
          : [{ folder: cwd, ...each, checkouts: checkouts.get(cwd) }],
      ),
    )
    targets.push(...plain, ...(isGit ? gitTargets(invocation).flatMap(placed) : []))
    for (const { named, isUnsure } of [
      authoringOf(invocation, origin.bin),
      ...invocation.outputs.map((path) => writing([path])),
    ]) {
      const paths = named.map((path) => inFolder(invocation.folder, path))
      const isAnywhere = paths.some((path) => isSource(path) && !full(path).length)
      authoring.push({ named: paths.flatMap(full), isUnsure: isUnsure || isAnywhere })
    }
  }

  // A script that is written out in the command names its paths too.
  const quotedPaths = line.command.slice(0, 64 * 1024).match(/[\w@.~-]*\/[\w@./-]+/g) ?? []
  const words = invocations.flatMap(({ args, folder }) => operands(args).map((arg) => inFolder(folder, arg)))
  return {
    effects,
    runs,
    targets,
    authoring,
    folders: [origin.cwd, ...invocations.map(workingFolder).flatMap(full)],
    mentions: [...new Set([...words, ...quotedPaths])].filter((word) => word.length < 500).flatMap(full),
    entersSubmodules: invocations.some(
      ({ program, args }) => program === 'git' && args.some((arg) => /^(?:--recurse-)?submodule/.test(arg)),
    ),
    detaches: !line.isPowerShell && DETACHES.test(line.command.replace(/<<[\s\S]*|'[^']*'|"[^"]*"/g, '')),
  }
}

/** A tool that Reins does not know is read by its name and its arguments, with any commands among them. */
function readOtherTool(call: UnknownCall, origin: Origin): CallReading {
  const { commands, ...own } = readUnknownTool(call, origin.cwd)
  const parts = commands.map((command) => readCommand({ command }, origin))
  return {
    ...(commands.length ? readCommand({ command: commands.join('\n') }, origin) : own),
    effects: [own, ...parts].flatMap(({ effects }) => effects),
    authoring: [own, ...parts].flatMap(({ authoring }) => authoring),
  }
}
