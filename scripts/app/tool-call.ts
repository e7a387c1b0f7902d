import { isTheCheck } from '../features/check/running.ts'
import { guardCommand } from '../features/rules/guard.ts'
import type { Context, Feature } from '../kernel/context.ts'
import { type Change, isChange, type OtherEvents } from '../kernel/events.ts'
import { isRefusal, type Verdict } from '../kernel/verdict.ts'
import { isOwnReport } from '../language/shell/own-command.ts'
import { countChange, guardByRun, guardByStop } from '../run/guard.ts'
import { moveRun, runIn } from '../session/run.ts'

// What happens before the agent makes a change.

/** It refuses a call, asks the person about it, or says nothing: allowing is the host's business. */
export async function guardCall({ action, isSubagent }: OtherEvents['action'], context: Context): Promise<Verdict> {
  if (action.kind === 'look' && action.shell) return guardCommand(action.shell, context)
  if (!isChange(action) || (action.kind === 'shell' && isOwnReport(action, context.host.bin))) return
  const stopped = guardByStop(runIn(context), isSubagent)
  if (stopped) return stopped
  if (action.kind === 'shell' && isTheCheck(context, action)) return guardCommand(action, context)

  const verdict = await askInTurn(
    context.features.flatMap(({ guard }) => guard ?? []),
    action,
    context,
  )
  if (isRefusal(verdict)) return verdict
  // Another call may have used up the phase's changes meanwhile, or the person may have said stop.
  const latest = guardByStop(runIn(context), isSubagent) ?? guardByRun(runIn(context), action)
  if (isRefusal(latest)) return latest
  await moveRun(context, countChange)
  return verdict
}

/** The first refusal of some guards, or else all their reasons to ask the person. */
async function askInTurn(guards: NonNullable<Feature['guard']>[], change: Change, context: Context): Promise<Verdict> {
  const reasons: string[] = []
  for (const [i, guard] of guards.entries()) {
    const version = context.version()
    const verdict = await guard(change, context)
    if (isRefusal(verdict)) return verdict
    if (verdict) reasons.push(verdict.text)
    // If the session has changed while this guard waited, the ones before it may now object.
    const objection = version !== context.version() && (await askInTurn(guards.slice(0, i), change, context))
    if (isRefusal(objection)) return objection
  }
  return reasons.length ? { kind: 'ask', text: reasons.join('\n') } : undefined
}
