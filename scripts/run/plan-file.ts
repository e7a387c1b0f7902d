import { basename } from 'pathe'
import { type Box, isRequiredSignOff, type Skill, unticked } from '../extract/skill.ts'
import { listed, oneLine, quoted } from '../text/plain.ts'
import { runOf } from './from-skill.ts'
import { openSkillStep } from './holds.ts'
import { type Draft, isExecuting, note, say, tell } from './machine.ts'
import { patch, revised, type Step } from './run.ts'
import { isProtected, settleParents, unaccountedGates } from './steps.ts'

/** Steps are matched by their titles, since numbers and lines shift. Equal titles are told apart by their order. */
function keysOf(steps: Step[]): string[] {
  const seen = new Map<string, number>()
  return steps.map(({ title }) => `${title} ${seen.set(title, (seen.get(title) ?? 0) + 1).get(title)}`)
}

/** The boxes that a step has earned. One that is open again, as after a checkout, is noted as such, and so is ticked anew. */
function earnedBoxes({ boxes = [], text = '' }: Step, fresh: Step): Box[] {
  const isIn = (some: Box[], box: Box): boolean => some.some((each) => each.text === box.text)
  const cleared = (fresh.boxes ?? []).filter((box) => isIn(boxes, box) || text.includes(`x] ${box.text}`))
  return [...boxes.filter((box) => !isIn(cleared, box)), ...cleared]
}

/** Makes the run follow its plan file. What has been done or begun stays, and only the person can drop a sign-off or a stop point. */
export function followPlan(draft: Draft, skill: Skill): void {
  if (!isExecuting(draft)) return
  // If the agent was not at work, the change is taken to be the person's.
  const isByPerson = draft.isByPerson && !draft.isWorking
  const { run } = draft
  const read = runOf(run.id, skill, run.skill)
  const keys = keysOf(run.steps)
  const known = new Map(run.steps.map((step, i) => [keys[i], step]))
  const matches = keysOf(read.steps).map((key) => known.get(key))
  const ids = new Map(read.steps.map(({ id }, i) => [id, matches[i]?.id ?? `${run.revision}-${id}`]))
  const mayDrop = (step: Step): boolean =>
    step.status === 'pending' && (isByPerson || !(isProtected(step) || step.stop))
  const changes = { added: [] as Step[], removed: [] as Step[], ticked: [] as Step[], reopened: [] as Step[] }

  const steps = read.steps.map((fresh, i): Step => {
    const old = matches[i]
    const placed = {
      ...fresh,
      id: ids.get(fresh.id) ?? '',
      parent: ids.get(fresh.parent ?? ''),
      dependsOn: fresh.dependsOn?.flatMap((id) => ids.get(id) ?? []),
    } as Step
    if (!old) changes.added.push(placed)
    else if (old.status === 'pending' && fresh.status === 'done' && mayDrop(old)) changes.ticked.push(placed)
    else if (old.status === 'done' && fresh.status === 'pending' && isByPerson && (fresh.box || fresh.boxes))
      changes.reopened.push(placed)
    else {
      const { n, parent, dependsOn, lines, text } = placed
      const boxes = old.status === 'done' || isTickedAhead(draft, old) ? earnedBoxes(old, fresh) : fresh.boxes
      const gates = mayDrop(old) && !old.records ? { gates: fresh.gates } : {}
      return { ...old, n, parent, dependsOn, lines, text, box: fresh.box, boxes, ...gates } as Step
    }
    return placed
  })
  for (const [i, old] of run.steps.entries()) {
    if (matches.includes(old)) continue
    const hasParent = steps.some(({ id }) => id === old.parent)
    if (mayDrop(old) && (old.source || !hasParent)) changes.removed.push(old)
    else {
      const after = steps.findLastIndex(({ id }) => run.steps.slice(0, i).some((each) => each.id === id))
      steps.splice(after + 1, 0, { ...old, parent: hasParent ? old.parent : undefined })
    }
  }

  const { path } = run.skill
  const isReworded = unticked(skill.whole ?? '') !== unticked(run.skill.sources[path]?.whole ?? '')
  const { sources, gaps, print } = read.skill
  // Changing `sources` sends the whole file to the agent again, so a mere tick leaves them alone.
  draft.run = settleParents(
    revised(run, { steps, skill: { ...run.skill, gaps, print, ...(isReworded && { sources }) } }),
  )
  const listing = Object.entries(changes).flatMap(([what, some]) => {
    const titles = some.map(({ title }) => quoted(title))
    return some.length ? `${what} ${listed(titles, 4)}` : []
  })
  if (!listing.length && !isReworded) return
  const sentence = `${oneLine(basename(path))} has changed, and the run follows it${listing.length ? `: ${listing.join('; ')}` : ''}.`
  say(draft, sentence)
  tell(draft, `Reins: ${sentence}`)
}

/** Ticks the open step's boxes before it closes, so that they are in its commit and on its receipt. The turn's end clears them. */
export function tickAhead(draft: Draft): void {
  const step = openSkillStep(draft)
  if (step && !unaccountedGates(step).some(isRequiredSignOff)) draft.turn.tickedAhead = attemptKey(step)
}

const attemptKey = ({ id, attempts }: Step): string => `${id} ${attempts}`
const isTickedAhead = ({ turn }: Draft, step: Step): boolean =>
  step.status === 'open' && turn.tickedAhead === attemptKey(step)

/** Keeps each box of a plan as its step is: ticked when it is done, and clear again if it is taken back. */
export function followBoxes(draft: Draft): void {
  const { run } = draft
  if (!run?.skill?.isPlan) return
  const ahead = run.ended ? undefined : run.steps.find((step) => isTickedAhead(draft, step))
  const { steps: asClosed } = ahead ? settleParents(patch(run, ahead, { status: 'done' })) : run
  const boxesOf = ({ box, boxes = [] }: Step): Box[] => [...(box ? [box] : []), ...boxes]
  const steps = run.steps.map((step, i) => {
    const isDone = asClosed[i]?.status === 'done'
    // A tick is cleared only if Reins has worked on its step, so one that the person made by hand stays.
    const isStale = boxesOf(step).some(({ isTicked }) =>
      isDone
        ? !isTicked
        : isTicked && step.attempts && (step.status !== 'skipped' || draft.turn.tickedAhead === attemptKey(step)),
    )
    const set = (box: Box): Box => ({ ...box, isTicked: isDone })
    return isStale ? ({ ...step, box: step.box && set(step.box), boxes: step.boxes?.map(set) } as Step) : step
  })
  const changed = steps.filter((step, i) => step !== run.steps[i])
  if (!changed.length) return
  // Whatever the file holds next, it is read again: even the very text that it had before.
  draft.run = { ...run, steps, skill: { ...run.skill, print: run.skill.print && 'stale' } }
  const step = changed.findLast(({ status, isParent }) => status !== 'pending' && !isParent)?.id
  note(draft, { kind: 'boxes-changed', path: run.skill.path, boxes: changed.flatMap(boxesOf), step })
}
