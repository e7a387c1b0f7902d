import { holdOf, isInPlace } from '../../core/control.ts'
import type { Run, Step } from '../../core/run/run.ts'
import { gateAt, nextStep, openStep } from '../../core/run/tree.ts'
import { activeRun, type Session } from '../../core/session.ts'
import { isOffer } from '../../language/questions.ts'
import { limitQuestion } from '../unattended/limits.ts'

/** What the person's next message answers. */
export interface Asked {
  question: string
  /** The agent asked it. Otherwise it is Reins' own question at a hold or a limit. */
  isAgents: boolean
}

/** The step that a go-ahead would start or resume. */
export function stepAhead(session: Session, run: Run): Step | undefined {
  const hold = holdOf(session)
  return (hold && isInPlace(hold) && openStep(run)) || nextStep(run)
}

function ownQuestion(session: Session): string | undefined {
  const run = activeRun(session)
  const hold = holdOf(session)
  if (!run || !hold) return undefined
  return hold.gate ? (hold.question ?? gateAt(run, hold)?.text) : `Go on with: ${stepAhead(session, run)?.title}?`
}

/**
 * What was last asked, given the agent's last question. A hold's banner comes after the agent's words, so until the
 * person has replied to it, a yes could only be meant for the agent if that has offered to do something.
 */
export function lastAsked(session: Session, agentsQuestion?: string): Asked | undefined {
  const { control } = session
  const isBannerLast = control.kind === 'held' && !control.reply
  if (agentsQuestion && (!isBannerLast || (!control.hold.gate && isOffer(agentsQuestion))))
    return { question: agentsQuestion, isAgents: true }
  const question = limitQuestion(session) ?? ownQuestion(session)
  return question ? { question, isAgents: false } : undefined
}
