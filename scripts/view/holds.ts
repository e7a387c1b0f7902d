import type { Hold } from '../run/hold.ts'
import type { Run } from '../run/run.ts'
import { failedStep, stepById } from '../run/tree.ts'
import { lines } from '../text/plain.ts'
import { closingBanner, planListing } from './banners.ts'
import { heldAt, progress } from './standing.ts'

const REPLY = '  Reply to proceed, or: /explain, /skip, /pace <mode>, /abort.'
const REPLY_TO_FAILURE = '  Reply retry or skip, or /abort.'

const CAUSES: Partial<Record<Hold['kind'], string>> = {
  interrupt: 'Interrupted. ',
  rewind: 'Rewound, but the effects of shell commands remain. ',
  limit: 'That is a lot of changes for one phase. ',
}

/** One line for a run that is held. With a `cause` of its own, the hold has only just begun. */
export function heldNotice(run: Run, hold: Hold, cause?: Hold['kind']): string {
  const ways = failedStep(run) ? 'Reply retry or skip' : 'Say "continue" to go on'
  return `${(cause && CAUSES[cause]) ?? ''}The run is ${cause ? '' : 'still '}held ${heldAt(run, hold)}. ${ways}, or /abort.`
}

/** All that the person needs to answer a hold, on a surface that shows nothing else. */
export function heldText(run: Run, hold: Hold): string {
  if (hold.kind === 'plan') return lines(planListing(run), REPLY)
  const closed = stepById(run, hold.after)
  if (!closed) return heldNotice(run, hold, hold.kind)
  return lines(closingBanner(closed), failedStep(run) ? REPLY_TO_FAILURE : REPLY)
}

export const bandText = (run: Run, hold: Hold): string => `Held ${heldAt(run, hold)} · ${progress(run)}`
