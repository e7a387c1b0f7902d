import type { Hold } from '../../core/control.ts'
import { isSkillRun, type SkillRun } from '../../core/run/execution.ts'
import type { Run } from '../../core/run/run.ts'
import { failedStep, gateAt, openStep, stepById } from '../../core/run/tree.ts'
import { detail, type Shown } from '../../text/rows.ts'
import { closingBanner, heldAt, planListing, progress } from './banners.ts'

const REPLY = detail('Reply to proceed, or: /explain, /skip, /pace <mode>, /abort.')
const REPLY_TO_FAILURE = detail('Reply retry or skip, or /abort.')
const REPLY_TO_MISSING = detail('Reply with what is missing, or: retry, skip, reject.')

const CAUSES: Partial<Record<Hold['kind'], string>> = {
  interrupt: 'Interrupted. ',
  stop: 'This is your stop point. ',
  rewind: 'Rewound, but the effects of shell commands remain. ',
  limit: 'That is a lot of changes for one phase. ',
}

/** Programs match the sentence for auto mode, so keep its words. */
export const proceedQuestion = ({ skill }: SkillRun): string =>
  `Proceed with ${skill.mode} execution? Reply 'go' to start, or supply corrections.`

/** One line for a run that is held. `cause` is given when the hold has just begun, and otherwise it is "still held". */
export function heldNotice(run: Run, hold: Hold, cause?: Hold['kind']): string {
  if (hold.kind === 'confirm' && isSkillRun(run)) return `The run is still held. ${proceedQuestion(run)}`
  const ways = hold.gate ? 'Answer its question' : failedStep(run) ? 'Reply retry or skip' : 'Reply to proceed'
  return `${(cause && CAUSES[cause]) ?? ''}The run is ${cause ? '' : 'still '}held ${heldAt(run, hold)}. ${ways}, or /abort.`
}

/** All that the person needs to answer a hold, on a surface that shows nothing else. */
export function heldBanner(run: Run, hold: Hold): Shown {
  if (hold.kind === 'plan') return [planListing(run), REPLY]
  if (hold.gate) return gateQuestion(run, hold)
  const closed = stepById(run, hold.after)
  if (!closed) return heldNotice(run, hold, hold.kind)
  return [closingBanner(closed, run), !failedStep(run) ? REPLY : run.skill ? REPLY_TO_MISSING : REPLY_TO_FAILURE]
}

export const bandText = (run: Run, hold: Hold): string => `Held ${heldAt(run, hold)} · ${progress(run)}`

function gateQuestion(run: Run, hold: Hold): Shown {
  const { question } = hold
  const gate = gateAt(run, hold)
  const asked = (question ?? gate?.text)?.replaceAll('\n', '\n    ')
  return [
    {
      kind: 'question',
      text: `Step ${openStep(run)?.n} ${gate?.isSignOff ? 'needs your sign-off' : 'asks'}: ${asked}`,
    },
    question !== undefined && question !== gate?.text && detail(`The skill says: ${gate?.text}`),
    gate?.options.length ? detail(`Options: ${gate.options.join('; ')}`) : undefined,
    gate?.default !== undefined && detail(`Default: ${gate.default}`),
    detail('Reply with your answer, or: /explain, /skip, /abort.'),
  ]
}
