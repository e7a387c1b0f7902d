import { type CoachState, NEW_COACHING } from '../coach/state.ts'
import { AXES, DEFAULTS } from '../modes/axes.ts'
import { inForce, mayAsk, overriddenBy } from '../modes/in-force.ts'
import { type Modes, sourceOf, valueOn } from '../modes/modes.ts'
import type { Hold } from '../run/hold.ts'
import type { Run } from '../run/run.ts'
import { nextStep, openStep } from '../run/tree.ts'
import { capitalised, lines } from '../text/plain.ts'
import { whoseTurn } from './coach.ts'
import { overrideNotes, sourceName } from './modes.ts'
import { heldAt, progress, stepName } from './standing.ts'

export interface Status {
  modes: Modes
  run?: Run
  hold?: Hold
  coach?: CoachState
}

const turnOf = ({ modes, coach = NEW_COACHING }: Status): string | undefined =>
  whoseTurn(inForce(modes, 'coach'), coach)

function runLine({ run, hold }: Status): string {
  if (!run || run.ended) return 'none'
  const open = openStep(run)
  const where = hold ? `held ${heldAt(run, hold)}` : open ? `in ${stepName(run, open)}` : 'stopped'
  return `${where}, ${progress(run)}`
}

export function statusText(status: Status): string {
  const { modes } = status
  const rows = AXES.map(
    (axis) =>
      `${`${capitalised(axis)}:`.padEnd(9)}${valueOn(modes, axis)} (${sourceName(modes, axis)})${axis === 'coach' && turnOf(status) ? `, ${turnOf(status)}` : ''}`,
  )
  return lines(...rows, `Run:     ${runLine(status)}`, ...overrideNotes(modes))
}

/** The quiet entry under the prompt. There is none at the defaults. */
export function statusEntry(status: Status): string | undefined {
  const { modes, hold } = status
  const parts = AXES.filter((axis) => inForce(modes, axis) !== DEFAULTS[axis]).map((axis): string =>
    axis === 'coach' ? `coach ${inForce(modes, axis)}, ${turnOf(status)}` : inForce(modes, axis),
  )
  return [...parts, ...(hold ? ['held'] : [])].join(' · ') || undefined
}

export function statusJson({ modes, run, hold }: Status): object {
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
      steps: run.steps.map(({ n, title, status, result }) => ({ n, title, status, result })),
    }
  return { ...Object.fromEntries(axes), mayAsk: mayAsk(modes), run: summary || null }
}
