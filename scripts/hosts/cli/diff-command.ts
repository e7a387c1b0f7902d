import { Outcome } from '../../core/outcome.ts'
import { activeRun, type Session } from '../../core/session.ts'
import type { Context } from '../../core/work.ts'
import { withoutTrail } from '../../features/receipts/format-2.ts'
import { parseFile } from '../../features/receipts/review.ts'
import { hasChanges, select } from '../../features/receipts/selection.ts'
import { catchUpHistory, machineOf, omissions } from '../../features/receipts/work.ts'
import { latestRun } from '../../features/skill-run/run-files.ts'
import { filesNamed, patchLaunches } from '../../history/changes.ts'
import { totalFaultIn } from '../../history/entries.ts'
import { NO_SESSION, newestSession } from '../../runtime/sessions.ts'
import { messageOf, printable } from '../../text/plain.ts'
import { argumentText, type Command, Exit, FAILED, flag, print, STRING, warn, write } from './command.ts'
import { openSession } from './session.ts'

/** Outside a session: the project's latest change, or for a phase that is named, its latest run. */
async function latestWork(
  { project, otherSession }: Context,
  isNamed: boolean,
): Promise<Pick<Session, 'history' | 'run'>> {
  const run = await latestRun(project)
  const session = isNamed ? await otherSession(run?.session ?? NO_SESSION) : await newestSession(project, hasChanges)
  if (session?.history?.some((entry) => !isNamed || entry.run === run?.id))
    return isNamed ? { ...session, run } : session
  return run ? withoutTrail(run) : {}
}

export const diff: Command = {
  usage: '[phase|all] [--file <path>]',
  flags: { file: STRING },
  about: 'Prints what a phase changed, as a patch that `git apply` takes. The default is the latest change.',
  async run(call) {
    const { runtime, hasSession, isGuarded } = await openSession(call)
    const context = runtime.context(new Outcome())
    const name = argumentText(call.args)
    if (!isGuarded && activeRun(runtime.session)) await catchUpHistory(context)
    const selection = select(hasSession ? runtime.session : await latestWork(context, name !== ''), name)
    if (typeof selection === 'string') throw new Exit(FAILED, selection)
    const { entries, step, title } = selection
    const fault = totalFaultIn(entries)
    if (fault) throw new Exit(FAILED, `A snapshot is missing: ${fault}.`)
    const path = flag(call, 'file')
    const { file } = parseFile(runtime.session, path ? `--file ${path}` : '')
    const only = file
      ? await filesNamed(machineOf(context), entries, file).catch((error) =>
          Promise.reject(new Exit(FAILED, `${messageOf(error)}.`)),
        )
      : []
    const { execFileSync } = await import('node:child_process')
    // A patch is bytes, whatever the encoding of the files.
    const parts = (await patchLaunches(runtime.project, entries, ['--binary'], only)).map(({ argv, cwd, env }) =>
      execFileSync('git', argv.slice(1), { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 30 }),
    )
    omissions(entries).forEach(warn)
    const bytes = Buffer.concat(parts)
    if (call.flags.json)
      return print(JSON.stringify({ n: step?.n ?? null, title: step?.title ?? title, patch: bytes.toString() }))
    write(1, process.stdout.isTTY ? printable(bytes.toString()) : bytes)
    return 0
  },
}
