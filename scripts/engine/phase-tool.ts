import { isInPlace } from '../run/hold.ts'
import { patchWhere, revised } from '../run/run.ts'
import { ancestorsOf, findSteps } from '../run/tree.ts'
import { asideBanner, closingBanner } from '../view/banners.ts'
import { heldNotice } from '../view/holds.ts'
import { standing, stepName } from '../view/standing.ts'
import { close, isExecuting, isRunning, open, type Running, stepInHand } from './advance.ts'
import { deliverBriefs } from './briefing.ts'
import { type Draft, refuse, say, setLive, tell } from './draft.ts'
import { beginHold, isGuided } from './holds.ts'
import { type Move, parseMove } from './phase-input.ts'
import { takePlan } from './plan.ts'
import { activeRun } from './session.ts'
import { moveInSkill } from './skill-moves.ts'

const NO_RUN = 'No run is under way. Start one with phase {"plan": [{"title": "…"}]}.'

export function usePhaseTool(draft: Draft, input: unknown, isSubagent: boolean): void {
  if (isSubagent) refuse('Only the main agent reports phases. Finish your task and report back to it.')
  const move = parseMove(input)
  if (draft.isBlocked && draft.run) refuse(standing({ ...draft, run: draft.run }))
  if (isExecuting(draft) && move.kind !== 'aside' && !draft.aside) moveInSkill(draft, move)
  else if (move.kind === 'plan' && !activeRun(draft)?.skill) takePlan(draft, move)
  else if (move.kind === 'redo' && !draft.run?.skill) redo(draft, move)
  else if (!isRunning(draft)) refuse(draft.run?.ended === 'rejected' ? standing({ run: draft.run }) : NO_RUN)
  else if (move.kind === 'aside') beginAside(draft, move.aside)
  else if (move.kind === 'done' || move.kind === 'failed') report(draft, move)
  else refuse(`"${move.kind}" is not for this run. ${standing(draft)}`)
  deliverBriefs(draft)
  if (draft.run && !draft.effects.some(({ kind }) => kind === 'tell'))
    tell(draft, standing({ ...draft, run: draft.run }))
}

function report(draft: Running, move: Move<'done' | 'failed'>): void {
  const result = move.kind === 'done' ? move.done : move.failed
  if (draft.aside) {
    const { title, hold } = draft.aside
    const again = { ...hold, after: undefined }
    say(draft, closingBanner({ n: '', title, status: move.kind, result }))
    beginHold(draft, again)
    return say(draft, heldNotice(draft.run, again))
  }
  close(draft, stepInHand(draft, move.n), move.kind, result)
}

/** Under guided, and at any hold, whatever opens costs one message from the person. */
function requireCredit(draft: Running): void {
  const isPaidFor = draft.hasCredit || !(draft.hold || draft.isRedoing || (isGuided(draft) && !draft.pass))
  if (draft.aside || !isPaidFor) refuse(`Refused: the person has not asked for this. ${standing(draft)}`)
}

function beginAside(draft: Running, title: string): void {
  const { hold } = draft
  if (!hold) refuse(`An aside is only for a held run. ${standing(draft)}`)
  requireCredit(draft)
  Object.assign(draft, { aside: { title, hold }, hold: undefined, hasCredit: false })
  setLive(draft, { changes: 0, mustEndTurn: false })
  say(draft, asideBanner(title))
}

function redo(draft: Draft, move: Move<'redo'>): void {
  if (draft.run?.ended === 'done') draft.run = revised(draft.run, { ended: undefined })
  if (!isRunning(draft)) refuse(NO_RUN)
  const [step, other] = findSteps(draft.run, move.redo)
  if (!step || other) refuse(`There is no one phase "${move.redo}". ${standing(draft)}`)
  const isStopped = step.status === 'open' && draft.hold && isInPlace(draft.hold)
  if (step.status !== 'done' && step.status !== 'failed' && !isStopped) {
    refuse(
      `Only a phase that was done or failed can be redone, and ${stepName(draft.run, step)} is ${step.status}. ${standing(draft)}`,
    )
  }
  requireCredit(draft)
  const around = ancestorsOf(draft.run, step)
  draft.isRedoing ||= draft.hold !== undefined
  draft.run = patchWhere(
    draft.run,
    (each) => (each.status === 'open' && !around.includes(each)) || each.status === 'failed',
    { status: 'pending' },
  )
  open(draft, step)
}
