import { execFileSync } from 'node:child_process'
import { namedFile, omissions, selectFile } from '../../features/undo/review.ts'
import { netSpans, patchLaunches } from '../../history/changes.ts'
import { totalFaultIn } from '../../history/entries.ts'
import type { Context } from '../../kernel/context.ts'
import { NO_SESSION } from '../../kernel/records.ts'
import { activeRun } from '../../run/run.ts'
import { catchUpHistory, hasChanges, historyIn, machineOf, type Viewed } from '../../session/history.ts'
import { withoutTrail } from '../../session/old-formats.ts'
import { storedRunIn } from '../../session/run.ts'
import { latestRun } from '../../session/run-files.ts'
import { messageOf, printable, withoutFullStop } from '../../text/plain.ts'
import { argumentText, type Command, fail, flag, print, STRING, warn, write } from './command.ts'
import { openSession } from './session.ts'

/** Outside a session: the project's latest change or turns, or for a phase that is named, its latest run. */
async function latestWork({ project, records }: Context, isPhase: boolean): Promise<Viewed> {
  const run = await latestRun(project)
  const session = await (isPhase
    ? records.byId(run?.session ?? NO_SESSION)
    : records.newest((each) => hasChanges(historyIn(each))))
  const viewed = session && historyIn(session)
  if (viewed?.history?.some((entry) => !isPhase || entry.run === run?.id)) return isPhase ? { ...viewed, run } : viewed
  return run ? withoutTrail(run) : {}
}

export const diff: Command = {
  usage: '[phase|turn <n>|all] [--file <path>]',
  flags: { file: STRING },
  about: 'Prints what a phase or a turn changed, as a patch that `git apply` takes. The default is the latest change.',
  async run(call) {
    const { runtime, hasSession, isGuarded } = await openSession(call)
    const context = runtime.context()
    const name = argumentText(call.args)
    if (!isGuarded && activeRun(storedRunIn(context))) await catchUpHistory(context)
    const viewed = hasSession ? historyIn(context) : await latestWork(context, !/^(?:turn\b|all$|$)/i.test(name))
    const path = flag(call, 'file')
    const file = path && namedFile(context, path)
    const { entries, step, title, only } = await selectFile(machineOf(context), viewed, name, file).catch((error) =>
      fail(`${withoutFullStop(messageOf(error))}.`),
    )
    const fault = totalFaultIn(entries)
    if (fault) fail(`A snapshot is missing: ${fault}.`)
    const net = await netSpans(machineOf(context), entries)
    // A patch is bytes, whatever the encoding of the files.
    const parts = (await patchLaunches(context.project, net, ['--binary'], only)).map(({ argv, cwd, env }) =>
      execFileSync('git', argv.slice(1), { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 30 }),
    )
    for (const line of omissions(entries, net)) warn(line)
    const bytes = Buffer.concat(parts)
    if (call.flags.json)
      return print(JSON.stringify({ n: step?.n ?? null, title: step?.title ?? title, patch: bytes.toString() }))
    write(1, process.stdout.isTTY ? printable(bytes.toString()) : bytes)
    return 0
  },
}
