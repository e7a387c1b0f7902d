import type { Session } from '../../core/session.ts'
import { asksLeave, asksOrOffers } from '../../language/questions.ts'
import { holdOf, isInPlace } from '../../run/control.ts'
import { activeRun, type Run, type Step } from '../../run/run.ts'
import { gateAt, nextStep, openStep } from '../../run/tree.ts'
import { limitQuestion, reachedLimit } from '../unattended/limits.ts'

/** What the person's next message answers. */
export interface Asked {
  question?: string
  /** The agent asked it. Otherwise it is Reins' own question at a hold or a limit. */
  isAgents?: boolean
  /** They have replied to that hold or limit before, without releasing it. */
  isDiscussed?: boolean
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
 * What was last asked, given how the agent's answer ended. A hold's banner comes after the agent's words, so until the
 * person has replied to it, a yes could only be meant for the agent if that has asked leave to do something.
 */
export function lastAsked(session: Session, agentsWords = ''): Asked {
  const { control } = session
  const hasReply = control.kind === 'held' && control.reply !== undefined
  const isDiscussed = hasReply || reachedLimit(session)?.isDiscussed
  const isAgents =
    control.kind === 'held' && !hasReply ? !control.hold.gate && asksLeave(agentsWords) : asksOrOffers(agentsWords)
  return { question: isAgents ? agentsWords : (limitQuestion(session) ?? ownQuestion(session)), isAgents, isDiscussed }
}
