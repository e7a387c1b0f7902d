import { holdOf, toHeld } from '../../core/control.ts'
import { say, setLive } from '../../core/draft.ts'
import { unaccountedGates, withDeviation, withRecord } from '../../core/run/execution.ts'
import { isRequiredSignOff } from '../../core/run/gate.ts'
import { revised } from '../../core/run/run.ts'
import { findSteps } from '../../core/run/tree.ts'
import { type Correction, readCorrections } from '../../language/corrections.ts'
import type { ReadReply } from '../../language/reply.ts'
import { oneLine } from '../../text/plain.ts'
import { endRun } from '../pace/advance.ts'
import { goOn, skipStep } from '../pace/controls.ts'
import { proceedQuestion } from '../pace/hold-texts.ts'
import { stayHeld } from '../pace/holds.ts'
import type { Executing } from './run-mode.ts'

/** The reply to the table: a go, corrections, or both. Anything else gets one more try. */
export function answerTable(draft: Executing, words: string, reply: ReadReply): void {
  const read = readCorrections(words)
  // If only the judge saw a go in these words, they may say more than that, so they are kept as advice.
  const isGo = (reply.kind === 'go' || reply.kind === 'fix') && !read.some(({ kind }) => kind !== 'advice')
  const corrections: Correction[] = isGo ? [{ kind: 'advice', words }, { kind: 'go' }] : read
  if (!corrections.length && holdOf(draft)?.hasMissed) {
    endRun(draft, 'aborted')
    return say(draft, 'That was neither a go nor a correction, so the run is aborted. Nothing was done.')
  }
  const isClear = corrections.map((correction) => amend(draft, correction)).every(Boolean)
  if (isClear && corrections.some(({ kind }) => kind === 'go')) return goOn(draft, words)
  toHeld(draft, { kind: 'confirm', hasMissed: !corrections.length })
  stayHeld(draft, 'question', reply.isGuess && !corrections.length)
  setLive(draft, { notice: proceedQuestion(draft.run) })
}

/** Returns false for a correction that names no step of the run. */
function amend(draft: Executing, correction: Correction): boolean {
  const log = (words: string, changes = {}) => {
    const { skill } = draft.run
    draft.run = revised(draft.run, {
      skill: { ...skill, ...changes, corrections: [...skill.corrections, oneLine(words)] },
    })
  }
  if (correction.kind === 'go') return true
  if (correction.kind === 'advice' || correction.kind === 'mode') {
    if (correction.kind === 'mode') log(`mode ${correction.mode}`, { mode: correction.mode })
    else log(correction.words)
    say(draft, 'Correction logged.')
    return true
  }
  return (correction.kind === 'skip' ? correction.steps : [correction.step]).every((name) => {
    const [step] = findSteps(draft.run, name)
    if (!step) say(draft, `There is no step ${name}.`)
    else if (correction.kind === 'skip') {
      log(`skip step ${step.n}`)
      skipStep(draft, step)
    } else {
      const open = unaccountedGates(step).filter(
        (gate) =>
          correction.approves === step.gates?.[gate - 1]?.isSignOff || !step.gates?.some(({ isSignOff }) => isSignOff),
      )
      const gate = open.find((each) => step.gates?.[each - 1]?.kind === 'critical') ?? open[0]
      const words = oneLine(correction.words)
      draft.run = gate
        ? withRecord(draft.run, step, gate, { kind: 'answered', words })
        : withDeviation(draft.run, step, `The person said: ${words}`)
      log(`step ${step.n}: ${words}`)
      say(
        draft,
        gate
          ? `Recorded as your answer in step ${step.n}.`
          : `Logged for step ${step.n}.${step.gates?.some(isRequiredSignOff) ? ` Its sign-off is still open: "step ${step.n}: approved" gives it.` : ''}`,
      )
    }
    return step !== undefined
  })
}
