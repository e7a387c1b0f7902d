import type { Session } from '../core/session.ts'
import { whoseTurn } from '../features/coach/texts.ts'
import { coachingIn, levelIn } from '../features/coach/turns.ts'
import { banList } from '../features/rules/bans.ts'
import { limitList, reachedLimit } from '../features/unattended/limits.ts'
import { clockTime } from '../features/unattended/retry.ts'
import { AXES, DEFAULTS } from '../modes/axes.ts'
import { checkOf, inForce, mayAsk, overriddenBy } from '../modes/in-force.ts'
import { sourceOf, valueOn } from '../modes/modes.ts'
import { offerQuestion, overrideNotes, sourceName } from '../modes/texts.ts'
import { heldAt, planListing, progress, stepName } from '../run/banners.ts'
import { holdOf } from '../run/control.ts'
import { activeRun } from '../run/run.ts'
import { nextStep, openStep } from '../run/tree.ts'
import { capitalised, clip, lines, oneLine } from '../text/plain.ts'
import { asContext } from './features.ts'

const turnOf = (session: Session): string | undefined =>
  whoseTurn(levelIn(asContext(session)), coachingIn(asContext(session)))

function runLine(session: Session): string {
  const { run } = session
  const hold = holdOf(session)
  if (!run || run.ended) return 'none'
  const open = openStep(run)
  const where = hold ? `held ${heldAt(run, hold)}` : open ? `in ${stepName(run, open)}` : 'stopped'
  return `${where}, ${progress(run)}`
}

export function statusText(status: Session): string {
  const { modes } = status
  const run = activeRun(status)
  const rows = AXES.map(
    (axis) =>
      `${`${capitalised(axis)}:`.padEnd(9)}${valueOn(modes, axis)} (${sourceName(modes, axis)})${axis === 'coach' && turnOf(status) ? `, ${turnOf(status)}` : ''}`,
  )
  return lines(
    ...rows,
    status.bans && `Bans:    ${banList(asContext(status))}`,
    status.limits && `Limit:   ${limitList(status)}${reachedLimit(status) ? ', reached' : ''}`,
    status.live.retryAt !== undefined && `Waiting: until ${clockTime(status.live.retryAt)}`,
    checkOf(status) && `Check:   ${oneLine(checkOf(status) ?? '')}`,
    `Run:     ${runLine(status)}`,
    ...overrideNotes(modes),
    run && planListing(run),
  )
}

/** The quiet entry under the prompt. There is none at the defaults. */
export function statusEntry(status: Session): string | undefined {
  const { modes } = status
  const hold = holdOf(status)
  const parts = AXES.filter((axis) => inForce(modes, axis) !== DEFAULTS[axis]).map((axis): string =>
    axis === 'coach' ? `coach ${inForce(modes, axis)}, ${turnOf(status)}` : inForce(modes, axis),
  )
  return (
    [...parts, ...(status.bans ? [`no ${clip(banList(asContext(status)), 30)}`] : []), ...(hold ? ['held'] : [])].join(
      ' · ',
    ) || undefined
  )
}

export function statusJson(session: Session): object {
  const { modes, run } = session
  const hold = holdOf(session)
  const axes = AXES.map((axis) => [
    axis,
    { value: valueOn(modes, axis), source: sourceOf(modes, axis), overriddenBy: overriddenBy(modes, axis) },
  ])
  const summary = run &&
    !run.ended && {
      id: run.id,
      held: hold !== undefined,
      hold: hold?.kind ?? null,
      open: openStep(run)?.n ?? null,
      next: nextStep(run)?.n ?? null,
      steps: run.steps.map(({ n, title, status, result, receipt, stop }) => ({
        n,
        title,
        status,
        result,
        receipt,
        stop,
      })),
    }
  return {
    ...Object.fromEntries(axes),
    mayAsk: mayAsk(modes),
    bans: (session.bans ?? []).map(({ what, quote }) => ({ what, quote: quote ?? null })),
    run: summary || null,
  }
}

/** The question that `/reins yes` answers. */
export const offered = ({ offer, offers, live }: Session): string | undefined =>
  live.offer?.question ?? offers?.yes?.question ?? (offer && offerQuestion(offer))
