import type { Reply } from '../language/reply.ts'
import { isSettled } from '../run/run.ts'
import { failedStep, findSteps, nextStep, stepsLeft } from '../run/tree.ts'
import { heldNotice } from '../view/holds.ts'
import type { Running } from './advance.ts'
import { goOn, skip, waivePauses } from './controls.ts'
import { say } from './draft.ts'

/** Acts on what the person said to a run that waits for them. Whatever is unclear leaves it held. */
export function answerHold(draft: Running, reply: Reply, _words: string): void {
  const { run, hold } = draft
  const [target, other] = 'step' in reply && reply.step ? findSteps(run, reply.step) : []
  const isClear = !('step' in reply && reply.step) || (target !== undefined && !other && !isSettled(target))

  if (reply.kind === 'retry' && failedStep(run)) return goOn(draft)
  if (reply.kind === 'go' && isClear) {
    const left = stepsLeft(run)
    const last = target && reply.stopsBefore ? left[left.indexOf(target) - 1] : target
    if (reply.all || (last && last !== nextStep(run))) waivePauses(draft, last)
    if (last || !target) return goOn(draft)
  }
  if (reply.kind === 'skip' && isClear) {
    if (!skip(draft, target?.n ?? '') && reply.goesOn && draft.hold) goOn(draft)
    draft.hasCredit = false
    return
  }
  if (!hold) return
  const isAnswering = reply.kind === 'question' || reply.kind === 'no'
  Object.assign(draft, { hold: { ...hold, isAnswering }, hasCredit: !isAnswering })
  say(draft, heldNotice(run, hold))
}
