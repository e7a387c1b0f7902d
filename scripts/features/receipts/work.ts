import type { AgentEvents } from '../../core/events.ts'
import type { Context, Work } from '../../core/work.ts'
import { orRefusal } from '../../core/work.ts'
import { causeOf } from '../../store/causes.ts'
import { outputOf } from '../../store/programs.ts'
import { isWindowsPath, parentOf } from '../../text/names.ts'
import { messageOf, printable } from '../../text/plain.ts'
import { changesIn, patchLaunches } from './changes.ts'
import type { PutBack, PutBackResult } from './put-back.ts'
import type { CheckResult, Measured } from './receipt.ts'
import { shadowOf } from './shadow.ts'
import { takeSnapshot } from './snapshot.ts'
import type { Stretch } from './trail.ts'
import { faultIn, withEnd } from './trail.ts'

interface OfStretches {
  owner: string
  stretches: Stretch[]
}

declare module '../../core/effects.ts' {
  interface Chores {
    /** Snapshot the folder of a stretch that is ending, and of one that begins. */
    snapshot: { owner: string; ending?: string; next?: Omit<Stretch, 'from'> }
    /** Find what a step changed, run the check, and raise the agent's call again with the result. */
    measure: OfStretches & { use: AgentEvents['phase']; check?: string }
    'show-diff': OfStretches & { title: string }
    'plan-put-back': OfStretches & { folder: string; force: boolean; restores?: string; step?: string }
    'put-back': { job: PutBack; step?: string }
  }
}

const OUTPUT_TAIL = 3000

/** The stretches, with the one that is still open brought up to now. */
export async function upToNow(context: Context, { owner, stretches }: OfStretches): Promise<Stretch[]> {
  const open = stretches.find(({ to }) => !to)
  return open ? withEnd(stretches, await takeSnapshot(context, owner, open.folder)) : stretches
}

async function measure(context: Context, of: OfStretches): Promise<Measured> {
  const stretches = await upToNow(context, of)
  const [first, snapshot] = [stretches[0]?.from, stretches.at(-1)?.to]
  try {
    if (!first?.tree || !snapshot?.tree || faultIn(stretches)) throw new Error(faultIn(stretches))
    return { snapshot, changes: await changesIn(context, of.owner, stretches), head: [first.head, snapshot.head] }
  } catch (error) {
    return { snapshot, fault: messageOf(error) }
  }
}

async function runCheck({ project, ports, session }: Context, command: string): Promise<CheckResult> {
  const { folder = project.root, options } = session.live
  const timeoutMs = options.checkSeconds * 1000
  const argv = isWindowsPath(folder) ? ['cmd', '/d', '/s', '/c', command] : ['sh', '-c', `exec 2>&1\n${command}`]
  const start = project.files.now()
  try {
    const { exitCode, stdout, stderr } = await ports.run({ argv, cwd: folder, timeoutMs })
    const output = printable((stdout + stderr).trim().slice(-OUTPUT_TAIL))
    return exitCode ? { command, kind: 'failed', detail: `exit ${exitCode}`, output } : { command, kind: 'passed' }
  } catch (error) {
    const isLate = project.files.now() - start >= timeoutMs - 50
    return isLate
      ? { command, kind: 'timed out', detail: `${options.checkSeconds} s` }
      : { command, kind: 'not run', detail: causeOf(error) }
  }
}

async function putBack({ ports, session }: Context, job: PutBack): Promise<PutBackResult> {
  const argv = ['node', `${parentOf(session.live.bin)}/put-back.mjs`]
  return JSON.parse(await outputOf(ports.run, { argv, stdin: JSON.stringify(job), timeoutMs: 600_000 }))
}

const withCause =
  (lead: string) =>
  (error: Error): string =>
    `${lead}: ${causeOf(error)}.`

export const receiptWork: Work = {
  chores: {
    async snapshot({ owner, ending, next }, context) {
      const to = ending === undefined ? undefined : await takeSnapshot(context, owner, ending)
      const from = next && ((next.folder === ending && to) || (await takeSnapshot(context, owner, next.folder)))
      return { kind: 'snapshots', to, next: next && from && { ...next, from } }
    },
    async measure({ use, check: command, ...of }, context) {
      const measured = await measure(context, of)
      if (!command) return { ...use, kind: 'phase', measured }
      if (measured.changes?.length === 0)
        return {
          ...use,
          kind: 'phase',
          measured: { ...measured, check: { command, kind: 'not run', detail: 'nothing changed' } },
        }
      const check = await runCheck(context, command)
      // The check may have written files too.
      return { ...use, kind: 'phase', measured: { ...(await measure(context, of)), check } }
    },
    'show-diff': ({ title, ...of }, context) =>
      orRefusal(context, withCause('The diff cannot be shown'), async () => {
        const stretches = await upToNow(context, of)
        if (faultIn(stretches)) throw new Error(faultIn(stretches))
        const launches = await patchLaunches(context.project, of.owner, stretches)
        const text = printable(
          (await Promise.all(launches.map((launch) => outputOf(context.ports.run, launch)))).join(''),
        )
        context.outcome.answers.push(
          text ? { kind: 'patch', title, text } : { kind: 'say', text: `${title} changed no files.` },
        )
      }),
    'plan-put-back': ({ owner, folder, stretches, step, ...rest }, context) =>
      orRefusal(context, withCause('Nothing was touched'), async () => {
        const now = await takeSnapshot(context, owner, folder)
        if (now.fault) throw new Error(now.fault)
        const job = {
          shadow: await shadowOf(context.project, owner, folder),
          stretches: withEnd(stretches, now),
          now,
          ...rest,
        }
        return { kind: 'put-back-planned', job, step, result: await putBack(context, { ...job, isDryRun: true }) }
      }),
    'put-back': ({ job, step }, context) =>
      orRefusal(
        context,
        withCause('It stopped part way, and /reins restore gives back the files from before the revert'),
        async () => {
          if (context.outcome.hasFailed) throw new Error('the way back could not be saved, so no file was touched')
          return { kind: 'put-back-done', job, step, result: await putBack(context, job) }
        },
      ),
  },
}
