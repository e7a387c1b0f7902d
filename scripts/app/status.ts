import { limitList, reachedLimit } from '../features/away/limits.ts'
import { clockTime, RETRIES } from '../features/away/retry.ts'
import { whoseTurn } from '../features/coach/texts.ts'
import { coachingIn, levelIn } from '../features/coach/turns.ts'
import { banList, bansIn } from '../features/rules/bans.ts'
import { kindOf } from '../features/rules/rule.ts'
import type { Context } from '../kernel/context.ts'
import type { Reader } from '../kernel/part.ts'
import { stopName } from '../language/stop-point.ts'
import { AXES, type Axis, DEFAULTS } from '../modes/axes.ts'
import { inForce, mayAsk, overriddenBy, sourceOf, valueOn } from '../modes/modes.ts'
import { overrideNotes, sourceName } from '../modes/texts.ts'
import { heldAt, planListing, progress, stepName } from '../run/banners.ts'
import type { Hold } from '../run/control.ts'
import type { Run } from '../run/run.ts'
import { nextStep, openStep } from '../run/steps.ts'
import { checkOf } from '../session/checks.ts'
import { modesIn } from '../session/modes.ts'
import { activeRunIn, holdIn, runIn, storedRunIn } from '../session/run.ts'
import { capitalised, clip, count, lines, oneLine } from '../text/plain.ts'

const turnOf = (session: Reader): string | undefined => whoseTurn(levelIn(session), coachingIn(session))

function runLine(run: Run, hold: Hold | undefined): string {
  const open = openStep(run)
  const where = hold ? `held ${heldAt(run, hold)}` : open ? `in ${stepName(run, open)}` : 'stopped'
  return `${where}, ${progress(run)}`
}

/** A row for each of these axes, and for whatever else holds the agent. */
function statusRows(session: Reader, axes: readonly Axis[]): string {
  const [modes, run, check, turn] = [modesIn(session), activeRunIn(session), checkOf(session), turnOf(session)]
  const beforeCommit = checkOf(session, 'before-commit')
  const { retryAt } = session.read(RETRIES)
  const rows = axes.map(
    (axis) =>
      `${`${capitalised(axis)}:`.padEnd(9)}${valueOn(modes, axis)} (${sourceName(modes, axis)})${axis === 'coach' && turn ? `, ${turn}` : ''}`,
  )
  return lines(
    ...rows,
    bansIn(session).length > 0 && `Bans:    ${banList(bansIn(session))}`,
    limitList(session) !== '' && `Limit:   ${limitList(session)}${reachedLimit(session) ? ', reached' : ''}`,
    retryAt !== undefined && `Waiting: until ${clockTime(retryAt)}`,
    check && `Check:   ${oneLine(check)}`,
    beforeCommit && `Check:   ${oneLine(beforeCommit)} (before commits)`,
    ...(storedRunIn(session).unplacedStops ?? []).map((stop) => `Stop:    ${stopName(stop)}`),
    run && `Run:     ${runLine(run, holdIn(session))}`,
    ...overrideNotes(modes),
  )
}

function planOf(session: Reader): string | undefined {
  const run = activeRunIn(session)
  return run && planListing(run)
}

/** What `reins status` prints: every axis, with its source. */
export const statusText = (session: Reader): string =>
  lines(statusRows(session, AXES), planOf(session) ?? 'Run:     none')

/** What `/reins` begins with: all that is in force, and then the axes that are at their defaults, in one line. */
export function inForceText(session: Context): string {
  const changed = AXES.filter((axis) => valueOn(modesIn(session), axis) !== DEFAULTS[axis])
  const rest = AXES.flatMap((axis) => (changed.includes(axis) ? [] : `${axis} ${DEFAULTS[axis]}`)).join(', ')
  const isStopped = runIn(session).turn.toldToStop === 'all'
  const rows = lines(
    isStopped && 'Stopped: changes are refused until your next message',
    statusRows(session, changed) || undefined,
  )
  return rows ? lines(rows, rest !== '' && `Default: ${rest}`, planOf(session)) : `All at defaults: ${rest}.`
}

/** The quiet entry under the prompt. There is none at the defaults. */
export function statusEntry(session: Reader): string | undefined {
  const modes = modesIn(session)
  const parts = AXES.filter((axis) => inForce(modes, axis) !== DEFAULTS[axis]).map((axis): string =>
    axis === 'coach' ? `coach ${inForce(modes, axis)}, ${turnOf(session)}` : inForce(modes, axis),
  )
  const own = bansIn(session).filter(({ source }) => !source)
  const lasting = bansIn(session).length - own.length
  const [scope, bans] = [true, false].map((isScope) =>
    banList(own.filter((ban) => (kindOf(ban) === 'only') === isScope)),
  )
  const rules = [scope && clip(scope, 30), bans && `no ${clip(bans, 30)}`, lasting > 0 && count(lasting, 'rule')]
  return [...parts, ...rules, holdIn(session) && 'held'].filter(Boolean).join(' · ') || undefined
}

const runJson = (run: Run, hold: Hold | undefined): object => ({
  id: run.id,
  held: hold !== undefined,
  hold: hold?.kind ?? null,
  open: openStep(run)?.n ?? null,
  next: nextStep(run)?.n ?? null,
  steps: run.steps.map(({ n, title, status, result, receipt, stop }) => ({ n, title, status, result, receipt, stop })),
})

export function statusJson(session: Reader): object {
  const modes = modesIn(session)
  const run = activeRunIn(session)
  const axes = AXES.map((axis) => [
    axis,
    { value: valueOn(modes, axis), source: sourceOf(modes, axis), overriddenBy: overriddenBy(modes, axis) },
  ])
  return {
    ...Object.fromEntries(axes),
    mayAsk: mayAsk(modes),
    bans: bansIn(session).map(({ what, quote, source }) => ({ what, quote: quote ?? null, source: source?.file })),
    run: run ? runJson(run, holdIn(session)) : null,
  }
}
