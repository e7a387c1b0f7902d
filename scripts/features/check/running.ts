import type { Context } from '../../kernel/context.ts'
import type { Change, OtherEvents } from '../../kernel/events.ts'
import { livePart, type Reader } from '../../kernel/part.ts'
import { splitAt } from '../../language/shell/chain.ts'
import { parseCommand } from '../../language/shell/parse.ts'
import { CHECK_KINDS } from '../../modes/modes.ts'
import { checkOf } from '../../session/checks.ts'
import { recordedAsAgents } from '../../session/history.ts'
import { type CheckResult, filesNow, keepVerdict, verdictOn } from '../../session/verdicts.ts'
import { isSamePath } from '../../text/paths.ts'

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

/** What a check finds of a folder's files as they are now. If it has judged them before, it is that very result. */
export function runOnce(context: Context, command: string, folder = context.folder): Promise<CheckResult> {
  const { ports, host } = context
  const { running: earlier } = context.read(RUNNING)
  async function run(): Promise<CheckResult> {
    if (earlier) await Promise.all([earlier, ports.waitFor?.(earlier).catch(() => {})])
    const known = verdictOn(context, await filesNow(context, folder), command)
    if (known) return known
    const result = await recordedAsAgents(context, { folders: [folder] }, () =>
      ports.check({ command, folder, limit: host.options.checkSeconds }),
    )
    // The verdict is on the files as the check has left them, since it may write some itself.
    if (result.kind !== 'interrupted') keepVerdict(context, await filesNow(context, folder), result)
    return result
  }
  const result = run()
  const running = result.catch(() => {})
  context.update(RUNNING, { running })
  return result.finally(() => context.update(RUNNING, (now) => (now.running === running ? { running: undefined } : {})))
}

export const isTheCheck = (session: Reader, change: Change): boolean =>
  change.kind === 'shell' && CHECK_KINDS.some((kind) => change.command.trim() === checkOf(session, kind))

/** What may follow the check in a chain, since it changes no file. */
const LEAVES_FILES = /^(?:git (?:add|commit|push|status|log|diff|show|tag)|echo|tail|head|cat)(?: |$)|^$/

/** The agent's own run of exactly that command, in the same folder, is as good as one of Reins'. */
export async function takeAgentsRun(
  context: Context,
  { command: line, exitCode, output }: OtherEvents['ran'],
): Promise<void> {
  for (const command of exitCode === undefined ? [] : CHECK_KINDS.flatMap((kind) => checkOf(context, kind) ?? [])) {
    const { before = '', after } = splitAt(line, command) ?? {}
    // Of a chain that failed, it is not known which part did.
    if (after === undefined || (exitCode && (before || after))) continue
    if (
      !parseCommand({ command: after }).invocations.every(
        ({ words, outputs }) => LEAVES_FILES.test(words.join(' ')) && !outputs.length,
      )
    )
      continue
    if (!isSamePath((await context.ports.workplace?.())?.cwd ?? '', context.folder)) return
    const failure = { kind: 'failed', detail: `exit ${exitCode}`, output } as const
    keepVerdict(context, await filesNow(context), { command, ...(exitCode ? failure : { kind: 'passed' }) })
  }
}
