import { Outcome } from '../../core/outcome.ts'
import type { Run } from '../../core/run/run.ts'
import { leftOutIn, patchLaunches } from '../../features/receipts/changes.ts'
import { MAX_FILE_MB } from '../../features/receipts/snapshot.ts'
import { faultIn, measuredStep, stretchesOf } from '../../features/receipts/trail.ts'
import { upToNow } from '../../features/receipts/work.ts'
import { readRuns } from '../../features/skill-run/run-files.ts'
import type { Project } from '../../store/project.ts'
import { printable } from '../../text/plain.ts'
import type { Command } from './command.ts'
import { argumentText, Exit, FAILED, print, warn, write } from './command.ts'
import { openSession } from './session.ts'

/** Outside a session, the project's latest run is meant. */
async function latestMeasured(project: Project): Promise<Run | undefined> {
  const { runs } = await readRuns(project)
  return runs.filter(({ trail }) => trail).sort((a, b) => (b.startedAt ?? 0) - (a.startedAt ?? 0))[0]
}

export const diff: Command = {
  usage: '[phase]',
  about: 'Prints what a phase changed, as a patch that `git apply` takes. The default is the last phase.',
  async run(call) {
    const { runtime, hasSession } = await openSession(call)
    const run = hasSession ? runtime.session.run : await latestMeasured(runtime.project)
    const step = measuredStep(run, argumentText(call.args))
    if (typeof step === 'string' || !run?.trail) throw new Exit(FAILED, String(step))
    const { owner } = run.trail
    const stretches = await upToNow(runtime.context(new Outcome()), { owner, stretches: stretchesOf(run, step) })
    if (faultIn(stretches)) throw new Exit(FAILED, `A snapshot is missing: ${faultIn(stretches)}.`)
    const { execFileSync } = await import('node:child_process')
    // A patch is bytes, whatever the encoding of the files.
    const parts = (await patchLaunches(runtime.project, owner, stretches, '--binary')).map(({ argv, cwd, env }) =>
      execFileSync('git', argv.slice(1), { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 30 }),
    )
    for (const path of leftOutIn(stretches))
      warn(`${path} changed too, but is over ${MAX_FILE_MB} MB and is not in the patch.`)
    const bytes = Buffer.concat(parts)
    if (call.flags.json) return print(JSON.stringify({ n: step.n, title: step.title, patch: bytes.toString() }))
    write(1, process.stdout.isTTY ? printable(bytes.toString()) : bytes)
    return 0
  },
}
