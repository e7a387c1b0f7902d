import { relative } from 'pathe'
import type { Entry } from '../../history/entries.ts'
import type { Context } from '../../kernel/context.ts'
import type { Change, OtherEvents } from '../../kernel/events.ts'
import { livePart, type Reader } from '../../kernel/part.ts'
import { splitAt } from '../../language/shell/chain.ts'
import { type Invocation, parseCommand } from '../../language/shell/parse.ts'
import { checkOf, checksIn, folderOf, noteFailedTurn } from '../../session/checks.ts'
import { askGit, checkoutOf } from '../../session/effects.ts'
import { recordedAsAgents } from '../../session/history.ts'
import {
  type CheckResult,
  type FileState,
  filesNow,
  hasOnlyGainedOutput,
  keepVerdict,
  verdictOn,
} from '../../session/verdicts.ts'
import { isAtOrUnder, isSamePath, resolvedPath } from '../../text/paths.ts'

// Runs a check, at most once on the same files.

export interface CheckJob {
  command: string
  folder: string
  /** In seconds. */
  limit: number
}

declare module '../../kernel/host.ts' {
  interface Ports {
    /** Runs the check as the agent's own command would run. */
    check(job: CheckJob): Promise<CheckResult>
  }
}

/** The check that is running. Subagents can commit side by side, and their checks wait in line. */
const RUNNING = livePart<{ running?: Promise<unknown> }>({})

/** Whether a check judges what is staged, so that the same files do not mean the same result. */
export const readsIndex = (command: string): boolean =>
  /--(?:cached|staged)\b|\blint-staged\b|\bpre-commit(?!.* (?:-a|--all-files)\b)/.test(command)

/** What a check finds of a folder's files as they are now. If it has judged them before, it is that very result. */
export function runOnce(context: Context, command: string, folder: string): Promise<CheckResult> {
  const { ports, host } = context
  const { running: earlier } = context.read(RUNNING)
  async function run(): Promise<CheckResult> {
    if (earlier) await Promise.all([earlier, ports.waitFor?.(earlier).catch(() => {})])
    const before = await filesNow(context, folder)
    const known = !readsIndex(command) && verdictOn(context, before, command)
    if (known) return known
    const found = await recordedAsAgents(context, { folders: [folder] }, () =>
      ports.check({ command, folder, limit: host.options.checkSeconds }),
    )
    if (found.kind === 'interrupted') return found
    const result = folder === context.folder ? found : { ...found, place: relative(context.folder, folder) }
    const after = await filesNow(context, folder)
    keepVerdict(context, (await hasOnlyGainedOutput(context, before, after)) ? after : before, result)
    return result
  }
  const result = run()
  const running = result.catch(() => {})
  context.update(RUNNING, { running })
  return result.finally(() => context.update(RUNNING, (now) => (now.running === running ? { running: undefined } : {})))
}

/** Where the check runs for work in this folder: in the project, or in one of its worktrees. Another repository has none. */
export async function placeFor(context: Context, command: string, folder: string): Promise<string | undefined> {
  const home = folderOf(context, command)
  const [own, there] = await Promise.all([checkoutOf(context, home), checkoutOf(context, folder)])
  if (own && there && own.commonDir === there.commonDir && own.top !== there.top)
    return resolvedPath(there.top, relative(own.top, home) || '.')
  return (own && own.top === there?.top) || isAtOrUnder(home, folder) ? home : undefined
}

/** Whether an entry made a worktree that is no longer as it was made. What the same call committed there is in no entry. */
async function hasFilledWorktree(context: Context, { folder, base, unkept }: Entry): Promise<boolean> {
  if (!base || !unkept?.some(({ why, change }) => why === 'a repository' && change === 'new')) return false
  const start = (await askGit(context, folder, 'rev-list', '-g', 'HEAD', '--')).split('\n').at(-1)
  return Boolean(start && (await askGit(context, folder, 'diff', '--name-only', start, '--')))
}

/** Runs a check wherever these entries have changed the project. It gives the first failure, or else the last pass. */
export async function runOnWork(context: Context, command: string, entries: Entry[]): Promise<CheckResult> {
  const changed = await Promise.all(entries.map((each) => each.from !== each.to || hasFilledWorktree(context, each)))
  const folders = new Set(entries.flatMap(({ folder }, i) => (changed[i] ? folder : [])))
  const home = folderOf(context, command)
  const places = await Promise.all([...folders].map(async (each) => (await placeFor(context, command, each)) ?? home))
  const [first = home, ...rest] = new Set(places)
  let result = await runOnce(context, command, first)
  for (const place of rest) if (result.kind === 'passed') result = await runOnce(context, command, place)
  return result
}

export const isTheCheck = (session: Reader, change: Change): boolean =>
  change.kind === 'shell' && checksIn(session).includes(change.command.trim())

/** What may follow the check in a chain, since it changes no file. Git's other commands show in the tree if they do. */
const LEAVES_FILES = /^(?:git (?:add|commit|push|status|log|diff|show|tag)|echo|tail|head|cat)(?: |$)|^$/

/** The agent's latest chain that began with a check, and the files as they were then. */
const CHAIN = livePart<{ chain?: { line: string; files: FileState } }>({})

export async function noteChain(context: Context, { change }: OtherEvents['change-start']): Promise<void> {
  const line = change.kind === 'shell' ? change.command : ''
  if (checksIn(context).some((command) => line.startsWith(`${command} &&`)))
    context.update(CHAIN, { chain: { line, files: await filesNow(context) } })
}

/** The agent's own run of exactly that command, in the same folder, is as good as one of Reins'. */
export async function takeAgentsRun(
  context: Context,
  { command: line, exitCode, output }: OtherEvents['ran'],
): Promise<void> {
  const { chain } = context.read(CHAIN)
  for (const command of exitCode === undefined ? [] : checksIn(context)) {
    const { before = '', after } = splitAt(line, command) ?? {}
    // Of a chain that failed, it is not known which part did.
    if (after === undefined || (exitCode && (before || after))) continue
    const folder = folderOf(context, command)
    if (!isSamePath((await context.ports.workplace?.())?.cwd ?? '', folder)) continue
    const files = await filesNow(context, folder)
    const isSameTree = chain?.line === line && files.tree && chain.files.tree === files.tree
    const isHarmless = ({ program, words, outputs }: Invocation): boolean =>
      !outputs.length && (LEAVES_FILES.test(words.join(' ')) || (program === 'git' && Boolean(isSameTree)))
    if (!parseCommand({ command: after }).invocations.every(isHarmless)) continue
    const failure = { kind: 'failed', detail: `exit ${exitCode}`, output } as const
    keepVerdict(context, files, { command, ...(exitCode ? failure : { kind: 'passed' }) })
    if (!exitCode && command === checkOf(context)) noteFailedTurn(context, undefined)
  }
}
