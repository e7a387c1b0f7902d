import { type Draft, say } from '../../core/draft.ts'
import type { Run } from '../../core/run/run.ts'
import { clip, listed } from '../../text/plain.ts'
import { inForce, mayAsk } from '../modes/in-force.ts'

/** A run in one line: the files and lines that it changed, its last check, and the steps that are not done. */
export function totalLine(run: Run): string | undefined {
  const left = run.steps.filter(
    ({ status, isParent, isAlternative }) => status !== 'done' && !isParent && !(isAlternative && status === 'skipped'),
  )
  const names = left.map(({ n, title }) => `${n} ${clip(title, 40)}`)
  const parts = [run.total, run.lastCheck?.line, names.length > 0 && `Not done: ${listed(names, 4)}`].filter(Boolean)
  return parts.length ? `Total: ${parts.join(' · ')}` : undefined
}

/** Shows the total as a run ends, except for a skill run or unattended work, whose summary or report includes it. */
export function showTotal(draft: Draft): void {
  const { run, modes } = draft
  if (!run || run.skill || !mayAsk(modes) || !run.steps.some(({ attempts }) => attempts)) return
  const text = totalLine(run)
  if (text && run.lastCheck?.hasFailed) say(draft, { kind: 'failed', text })
  else if (run.steps.length > 1 && inForce(modes, 'pace') !== 'autopilot') say(draft, text)
}
