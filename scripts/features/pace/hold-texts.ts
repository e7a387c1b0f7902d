import type { Hold } from '../../core/control.ts'
import type { SkillRun } from '../../core/run/execution.ts'
import { isSkillRun } from '../../core/run/execution.ts'
import type { Run } from '../../core/run/run.ts'
import { failedStep, gateAt, openStep, stepById } from '../../core/run/tree.ts'
import { lines } from '../../text/plain.ts'
import { closingBanner, planListing } from './banners.ts'
import { heldAt, progress } from './step-names.ts'

const REPLY = '  Reply to proceed, or: /explain, /skip, /pace <mode>, /abort.'
const REPLY_TO_FAILURE = '  Reply retry or skip, or /abort.'

const REPLY_TO_MISSING = '  Reply with what is missing, or: retry, skip, reject.'

const CAUSES: Partial<Record<Hold['kind'], string>> = {
  interrupt: 'Interrupted. ',
  stop: 'This is your stop point. ',
  rewind: 'Rewound, but the effects of shell commands remain. ',
  limit: 'That is a lot of changes for one phase. ',
}

/** The sentence for auto is protocol. */
export const proceedQuestion = ({ skill }: SkillRun): string =>
  `Proceed with ${skill.mode} execution? Reply 'go' to start, or supply corrections.`

/** One line for a run that is held. With a `cause` of its own, the hold has only just begun. */
export function heldNotice(run: Run, hold: Hold, cause?: Hold['kind']): string {
  if (hold.kind === 'confirm' && isSkillRun(run)) return `The run is still held. ${proceedQuestion(run)}`
  const ways = hold.gate ? 'Answer its question' : failedStep(run) ? 'Reply retry or skip' : 'Reply to proceed'
  return `${(cause && CAUSES[cause]) ?? ''}The run is ${cause ? '' : 'still '}held ${heldAt(run, hold)}. ${ways}, or /abort.`
}

/** All that the person needs to answer a hold, on a surface that shows nothing else. */
export function heldText(run: Run, hold: Hold): string {
  if (hold.kind === 'plan') return lines(planListing(run), REPLY)

  if (hold.gate) return gateQuestion(run, hold)
  const closed = stepById(run, hold.after)
  if (!closed) return heldNotice(run, hold, hold.kind)
  return lines(closingBanner(closed, run), !failedStep(run) ? REPLY : run.skill ? REPLY_TO_MISSING : REPLY_TO_FAILURE)
}

export const bandText = (run: Run, hold: Hold): string => `Held ${heldAt(run, hold)} · ${progress(run)}`

function gateQuestion(run: Run, hold: Hold): string {
  const { question } = hold
  const step = openStep(run)
  const gate = gateAt(run, hold)
  return lines(
    `? Step ${step?.n} ${gate?.isSignOff ? 'needs your sign-off' : 'asks'}: ${(question ?? gate?.text)?.replaceAll('\n', '\n    ')}`,
    question !== undefined && question !== gate?.text && `  The skill says: ${gate?.text}`,
    gate?.options.length ? `  Options: ${gate.options.join('; ')}` : undefined,
    gate?.default !== undefined && `  Default: ${gate.default}`,
    '  Reply with your answer, or: /explain, /skip, /abort.',
  )
}
