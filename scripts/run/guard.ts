import { type Gate, isRequiredSignOff } from '../extract/skill.ts'
import type { Change } from '../kernel/events.ts'
import { refuse, type Verdict } from '../kernel/verdict.ts'
import { holdOf } from './control.ts'
import { askToMark, refuseHere } from './guidance.ts'
import { holdInPlace, isGuided, openSkillStep, pausesBetweenSteps } from './holds.ts'
import { type Draft, isRunning, type RunState } from './machine.ts'
import { activeRun } from './run.ts'
import { openStep, unaccountedGates } from './steps.ts'
import { unmarked } from './stop-points.ts'
import { STOPPED } from './stopping.ts'

// Whether the run lets the agent make a change.

const noPhase = (tool: string): string =>
  `Refused: the pace is guided, so changes are made only inside an open phase. First call ${tool} with ` +
  '{"plan": [{"title": "…"}, …]}; a small job is a plan of one phase. A subagent reports back instead. The person can lift this with /pace narrated.'

const MAY_ONLY_READ = 'Reins could not tell that this command only reads. If it does, use Read or a simpler command.'

const NEEDS_APPROVAL =
  "Reins: the run is held, so this command needs the person's approval. Without it, answer from what you can read."

export const guardByStop = ({ turn }: RunState, isSubagent?: boolean): Verdict =>
  turn.toldToStop === 'all' || (isSubagent && turn.toldToStop) ? refuse(STOPPED, 'you stopped the work') : undefined

/** Under --fresh, the turn ends whenever a step opens. The host then empties the context, and starts the next turn. */
export const isStartingFresh = ({ turn, control }: RunState): boolean =>
  turn.isFreshDue === true && control.kind === 'working'

const STARTS_FRESH = 'the next step starts with a fresh context'

export const guardByFreshStart = (state: RunState): Verdict =>
  isStartingFresh(state) ? refuse(`Reins: ${STARTS_FRESH}. End your turn.`, STARTS_FRESH) : undefined

/** What the run says to a change that the agent is about to make. */
export const guardByRun = (state: RunState, change: Change): Verdict =>
  guardByFreshStart(state) ?? unmarkedStop(state) ?? outsideOpenStep(state, change) ?? unsigned(state)

const unmarkedStop = ({ unplacedStops: stops, phaseTool }: RunState): Verdict =>
  stops && refuse(`Refused until a plan marks the stop point: ${askToMark(stops)}, with ${phaseTool}.`, unmarked(stops))

function outsideOpenStep(state: RunState, change: Change): Verdict {
  if (change.kind === 'shell' && change.isPersons) return
  const { control } = state
  const run = activeRun(state)
  const hint = change.kind === 'shell' ? MAY_ONLY_READ : undefined
  if (control.kind === 'blocked') return refuseHere(state)
  if (!run && isGuided(state))
    return refuse(
      `${noPhase(state.phaseTool)} ${hint ?? ''}`.trim(),
      'the pace is guided, so changes are made only inside an open phase',
    )
  if (!run) return
  if (control.kind === 'held' && control.reply === 'question' && change.kind === 'shell')
    return { kind: 'ask', text: NEEDS_APPROVAL }
  if (control.kind === 'held' || (isGuided(state) && control.kind !== 'aside' && !openStep(run)))
    return refuseHere(state, undefined, hint)
}

export const comesFirst = (gate: Gate): boolean => isRequiredSignOff(gate) && gate.isFirst === true

/** A step that begins with a sign-off may change nothing until it is given. */
function unsigned(state: RunState): Verdict {
  const step = openSkillStep(state)
  const gate = step && unaccountedGates(step).find(comesFirst)?.number
  if (gate)
    return refuse(
      `Refused: step ${step?.n} begins with a sign-off. Send {"gate": ${gate}} to ${state.phaseTool} first.`,
      `step ${step?.n} begins with your sign-off`,
    )
}

/** Counts a change that has been let through. A guided phase is held once it has made too many. */
export function countChange(draft: Draft): void {
  if (!isRunning(draft) || holdOf(draft) || !pausesBetweenSteps(draft)) return
  draft.turn.changes = (draft.turn.changes ?? 0) + 1
  if (draft.turn.changes >= draft.changesPerPhase) holdInPlace(draft, 'limit')
}
