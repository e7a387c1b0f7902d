import { isTheCheck } from '../features/check/check.ts'
import type { Context } from '../kernel/context.ts'
import { isChange, type OtherEvents } from '../kernel/events.ts'
import { isRefusal, type Verdict } from '../kernel/verdict.ts'
import { isOwnReport } from '../language/shell/own-command.ts'
import { countChange, guardByRun, stoppedByWord } from '../run/guard.ts'
import { moveRun, runIn } from '../session/run.ts'

// What happens before the agent makes a change.

/** It refuses a call, asks the person about it, or says nothing: allowing is the host's business. */
export async function guardCall({ action, isSubagent }: OtherEvents['action'], context: Context): Promise<Verdict> {
  if (!isChange(action) || (action.kind === 'shell' && isOwnReport(action, context.host.bin))) return
  const stopped = stoppedByWord(runIn(context), isSubagent)
  if (stopped || isTheCheck(context, action)) return stopped

  const reasons: string[] = []
  for (const { guard } of context.features) {
    const verdict = await guard?.(action, context)
    if (isRefusal(verdict)) return verdict
    if (verdict) reasons.push(verdict.text)
  }

  // The person may have stopped or held the work while a guard waited.
  const latest = stoppedByWord(runIn(context), isSubagent) ?? guardByRun(runIn(context), action)
  if (isRefusal(latest)) return latest
  await moveRun(context, countChange)
  return reasons.length ? { kind: 'ask', text: reasons.join('\n') } : undefined
}
