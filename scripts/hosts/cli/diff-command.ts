import type { WorkContext } from '../../core/work.ts'
import { withoutTrail } from '../../features/receipts/format-2.ts'
import { parseFile } from '../../features/receipts/review.ts'
import { omissions, selectFile } from '../../features/receipts/review-work.ts'
import { hasChanges, type Viewed } from '../../features/receipts/selection.ts'
import { catchUpHistory } from '../../features/receipts/work.ts'
import { latestRun } from '../../features/skill-run/run-files.ts'
import { patchLaunches } from '../../history/changes.ts'
import { totalFaultIn } from '../../history/entries.ts'
import { Outcome } from '../../kernel/outcome.ts'
import { activeRun } from '../../run/run.ts'
import { NO_SESSION } from '../../runtime/sessions.ts'
import { machineOf } from '../../session/history.ts'
import { messageOf, printable, withoutFullStop } from '../../text/plain.ts'
import { argumentText, type Command, Exit, FAILED, flag, print, STRING, warn, write } from './command.ts'
import { openSession } from './session.ts'

/** Outside a session: the project's latest change or turns, or for a phase that is named, its latest run. */
async function latestWork({ project, sessions }: WorkContext, isPhase: boolean): Promise<Viewed> {
  const run = await latestRun(project)
  const session = isPhase ? await sessions.byId(run?.session ?? NO_SESSION) : await sessions.newest(hasChanges)
  if (session?.history?.some((entry) => !isPhase || entry.run === run?.id))
    return isPhase ? { ...session, run } : session
  return run ? withoutTrail(run) : {}
}

export const diff: Command = {
  usage: '[phase|turn <n>|all] [--file <path>]',
  flags: { file: STRING },
  about: 'Prints what a phase or a turn changed, as a patch that `git apply` takes. The default is the latest change.',
  async run(call) {
    const { runtime, hasSession, isGuarded } = await openSession(call)
    const context = runtime.context(new Outcome())
    const name = argumentText(call.args)
    if (!isGuarded && activeRun(runtime.session)) await catchUpHistory(context)
    const viewed = hasSession ? runtime.session : await latestWork(context, !/^(?:turn\b|$)/i.test(name))
    const path = flag(call, 'file')
    const { file } = parseFile(runtime.session, path ? `--file ${path}` : '')
    const { entries, step, title, only } = await selectFile(machineOf(context), viewed, name, file).catch((error) =>
      Promise.reject(new Exit(FAILED, `${withoutFullStop(messageOf(error))}.`)),
    )
    const fault = totalFaultIn(entries)
    if (fault) throw new Exit(FAILED, `A snapshot is missing: ${fault}.`)
    const { execFileSync } = await import('node:child_process')
    // A patch is bytes, whatever the encoding of the files.
    const parts = (await patchLaunches(runtime.project, entries, ['--binary'], only)).map(({ argv, cwd, env }) =>
      execFileSync('git', argv.slice(1), { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 30 }),
    )
    for (const line of await omissions(machineOf(context), entries)) warn(line)
    const bytes = Buffer.concat(parts)
    if (call.flags.json)
      return print(JSON.stringify({ n: step?.n ?? null, title: step?.title ?? title, patch: bytes.toString() }))
    write(1, process.stdout.isTTY ? printable(bytes.toString()) : bytes)
    return 0
  },
}
