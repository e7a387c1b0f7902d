import { type Draft, emit, reject, setLive } from '../../core/draft.ts'
import type { Session } from '../../core/session.ts'
import { holdOf } from '../../run/control.ts'
import { progressLines } from '../../run/report.ts'
import { isExecuting } from '../../run/run-mode.ts'
import { lastClosedStep, openStep } from '../../run/tree.ts'
import { paragraphs } from '../../text/markdown.ts'
import { clip, oneLine } from '../../text/plain.ts'
import { logSections } from '../unattended/log-texts.ts'

// Under --fresh, the turn ends whenever a step opens. The host then empties the context, and starts the next turn.

export function askForFreshStart(draft: Draft): void {
  if (isExecuting(draft) && draft.run.skill.isFresh && draft.control.kind === 'working' && !draft.live.isBlind)
    setLive(draft, { isFreshDue: !draft.live.toldToStop })
}

/** When the person steps in, the open step stays in this context, so that neither their words nor the answer is lost. */
export const cancelFreshStart = (draft: Draft): void => setLive(draft, { isFreshDue: false })

export const isStartingFresh = (session: Session): boolean =>
  session.live.isFreshDue === true && session.control.kind === 'working'

export function guardFreshStart(draft: Draft): void {
  if (isStartingFresh(draft))
    reject(
      'Reins: the next step starts with a fresh context. End your turn.',
      'the next step starts with a fresh context',
    )
}

/** What the person says would be lost with the context, so it is kept among the corrections. */
export function keepCorrection(draft: Draft, text: string): void {
  if (
    !isExecuting(draft) ||
    !draft.run.skill.isFresh ||
    holdOf(draft)?.kind === 'confirm' ||
    text.trim().split(/\s+/).length < 3
  )
    return
  const { skill } = draft.run
  const step = openStep(draft.run) ?? lastClosedStep(draft.run)
  const words = `${step ? `(said at step ${step.n}) ` : ''}${clip(oneLine(text), 2000)}`
  // The run's revision stays, since the judge's verdict on this message is for that revision.
  draft.run = { ...draft.run, skill: { ...skill, corrections: [...skill.corrections, words] } }
}

export function startFresh(draft: Draft): void {
  const isDue = isStartingFresh(draft)
  setLive(draft, { isFreshDue: false })
  if (!isDue || !isExecuting(draft)) return
  const { run } = draft
  const decisions = draft.unreported?.filter(({ kind }) => kind === 'decision') ?? []
  const text = paragraphs(
    `Reins has emptied this conversation, so that step ${openStep(run)?.n} starts fresh. The working folder is ${draft.live.folder}.`,
    `What has been done so far:\n${progressLines(run)}`,
    logSections(decisions, '##'),
  )
  emit(draft, { kind: 'start-fresh', text })
}
