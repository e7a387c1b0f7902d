import { refuse, type Verdict } from '../kernel/verdict.ts'
import { readStopPoints } from '../language/stop-point.ts'
import type { RunMode } from '../modes/axes.ts'
import { type Modes, nobodyIsThere } from '../modes/modes.ts'
import { oneLine } from '../text/plain.ts'
import { markdown } from '../text/rows.ts'
import { advance, wake } from './advance.ts'
import { heldBanner, heldNotice, planListing } from './banners.ts'
import { holdBehind, holdOf, toBlocked, toIdle } from './control.ts'
import { beginHold, holdFor, isGuided } from './holds.ts'
import { type Draft, isRunning, type PersonsDraft, type RunState, type Stored, say } from './machine.ts'
import { beginRun } from './plan.ts'
import { readyToResume } from './reopen.ts'
import { type Execution, type Run, revised, type SkillRun } from './run.ts'
import { defaultRunMode } from './run-mode.ts'
import { failedStep, openStep } from './steps.ts'
import { placeStops, setStop } from './stop-points.ts'
import { stepTable, tableAndQuestion } from './table.ts'

// How a run from a file begins, and how any run passes from one session to another.

export const RUN_UNDER_WAY = 'A run is under way. Finish it or /abort it first.'

/** A run whose table has had no go yet gives way to another. */
export const mayStartRun = (state: RunState): boolean => !isRunning(state) || holdOf(state)?.kind === 'confirm'

export const modeFor = (modes: Modes, wanted: RunMode | undefined): RunMode =>
  nobodyIsThere(modes) ? 'auto' : (wanted ?? defaultRunMode(modes))

/** A skill's run waits for a go at its table, if anybody is there. One that `isSpoken` was asked for in a prompt. */
export function startRun(draft: PersonsDraft, run: SkillRun, isSpoken: boolean, isShort: boolean): Verdict {
  if (!mayStartRun(draft)) return refuse(RUN_UNDER_WAY)
  beginRun(draft, run)
  const stops = readStopPoints(draft.readsPrompts ? run.skill.prompt : '').filter(
    ({ words }) => !draft.unplacedStops?.includes(words),
  )
  const refusal = placeStops(draft, [])
  if (refusal) return refusal
  for (const { words } of stops) {
    const unset = setStop(draft, words)
    if (unset && nobodyIsThere(draft.modes)) return unset
    say(draft, unset?.text)
  }
  if (nobodyIsThere(draft.modes)) {
    say(draft, markdown(stepTable(run)))
    advance(draft)
    return isSpoken ? undefined : wake(draft)
  }
  beginHold(draft, { kind: 'confirm' })
  // The prompt's own turn ends with the table, before any model request.
  if (isSpoken) draft.turn.mustEndTurn = true
  else say(draft, tableAndQuestion(run, isShort))
}

/** A run is taken up held, to wait for the person, or else goes on at once, perhaps with other settings. */
export type Resuming = { startsHeld: true } | ({ startsHeld?: false } & Partial<Pick<Execution, 'mode' | 'isFresh'>>)

/** Takes up a stored run. `left` is how its last session left it. */
export function takeUp(draft: PersonsDraft, stored: Run, how: Resuming, left?: Stored): Verdict {
  if (how.startsHeld ? isRunning(draft) : !mayStartRun(draft) && draft.run?.id !== stored.id)
    return refuse(RUN_UNDER_WAY)
  const run = how.startsHeld && !stored.ended ? revised(stored, {}) : readyToResume(stored)
  const { skill } = run
  const settings = !how.startsHeld &&
    skill && { isFresh: how.isFresh ?? skill.isFresh, mode: modeFor(draft.modes, how.mode ?? skill.mode) }
  draft.unplacedStops ??= left?.unplacedStops
  beginRun(draft, skill && settings ? { ...run, skill: { ...skill, ...settings } } : run)
  const refusal = skill && placeStops(draft, [])
  if (refusal) return refusal

  if (how.startsHeld) {
    const hold = (left && holdBehind(left)) ?? holdFor(run)
    beginHold(draft, hold)
    const held = hold.gate ? heldBanner(draft.run, hold) : heldNotice(draft.run, hold, 'boundary')
    return say(draft, planListing(draft.run), held)
  }
  say(draft, `Resuming ${oneLine(run.id)}${settings ? ` in ${settings.mode} mode` : ''}.`)
  advance(draft)
  wake(draft)
}

/** Takes in what workers or another session did to this session's run. */
export function adoptRun(draft: Draft, run: Run): void {
  if (!isRunning(draft) || run.id !== draft.run.id || run.revision <= draft.run.revision) return
  draft.run = run
  if (run.session !== draft.session || run.ended) loseRun(draft, run)
  else if (!holdBehind(draft) && !failedStep(run) && !isGuided(draft) && (openStep(run)?.isParent ?? true))
    advance(draft)
}

function loseRun(draft: Draft, run: Run): void {
  if (!run.ended) say(draft, "Another session has resumed this run, so it is no longer this one's.")
  else say(draft, `The run was ended outside this session: ${run.ended}.`)
  // Whoever did it may not be the person, so what the hold refused stays refused until they speak.
  if (holdBehind(draft) || run.ended === 'rejected') toBlocked(draft)
  else toIdle(draft)
  draft.run = run.ended ? run : undefined
}
