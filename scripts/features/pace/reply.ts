import { holdOf, spent } from '../../core/control.ts'
import type { Running } from '../../core/draft.ts'
import { setLive } from '../../core/draft.ts'
import { isSettled } from '../../core/run/run.ts'
import { failedStep, findSteps, nextStep, stepsLeft } from '../../core/run/tree.ts'
import type { ReadReply } from '../../language/reply.ts'
import { goOn, skip, waivePauses } from './controls.ts'
import { heldNotice } from './hold-texts.ts'
import { stayHeld } from './holds.ts'

/** Acts on what the person said to a run that waits for them. Whatever is unclear leaves it held. */
export function answerHold(draft: Running, reply: ReadReply): void {
  const { run } = draft
  const hold = holdOf(draft)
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
    if (!skip(draft, target?.n ?? '') && reply.goesOn && holdOf(draft)) goOn(draft)
    draft.control = spent(draft.control)
    return
  }
  if (!hold) return
  const isJob = ['other', 'go', 'skip', 'retry'].includes(reply.kind)
  stayHeld(draft, reply.kind === 'fix' ? 'fix' : isJob ? 'request' : 'question', reply.isGuess)
  setLive(draft, { notice: heldNotice(run, hold) })
}
