import { refuse, refuseUsage, type Verdict } from '../kernel/verdict.ts'
import { stopName, WHAT_FOLLOWS } from '../language/stop-point.ts'
import { clip, oneLine, quoted } from '../text/plain.ts'
import { stepName } from './banners.ts'
import { setNextPlan } from './control.ts'
import { askToMark } from './guidance.ts'
import { type Draft, isRunning, type PersonsDraft, say } from './machine.ts'
import { activeRun, patch, patchWhere, type Step } from './run.ts'
import { endOfBranch, findSteps, openStep } from './steps.ts'

const isAhead = ({ status }: Step): boolean => status === 'pending'

/** Marks the one step ahead that the words name, if there is one. Nothing follows the last step, so that stop is the `end`. */
function placeStop(draft: Draft, words: string): Step | 'end' | undefined {
  if (!isRunning(draft)) return undefined
  const { run } = draft
  const [last] = words.startsWith(WHAT_FOLLOWS) ? findSteps(run, words.slice(WHAT_FOLLOWS.length)) : []
  const [step, other] = (last ? run.steps.slice(endOfBranch(run, last)) : findSteps(run, words)).filter(isAhead)
  if (!step || (other && !last)) return last && 'end'
  draft.run = patch(run, step, { stop: true })
  return step
}

export function setStop(draft: Draft, said: string): Verdict {
  const words = clip(oneLine(said), 120)
  const step = placeStop(draft, words)
  if (step === 'end') return
  if (step && draft.run) return say(draft, `Stop point set: the run will hold before ${stepName(draft.run, step)}.`)
  const ahead = activeRun(draft)
    ?.steps.filter(isAhead)
    .map(({ n, title }) => `${n} ${title}`)
  // A later plan cannot place this stop if it is a step's number, or if a skill has fixed the steps.
  if (ahead && (draft.run?.skill || /^(?:(?:what follows )?phase |step )?[\d.]+$/i.test(words)))
    return refuse(
      `No stop point is set: ${quoted(words)} names nothing ahead. Give /reins stop-before one of: ${ahead.slice(0, 12).join('; ') || 'none'}.`,
    )
  draft.unplacedStops = [...new Set([...(draft.unplacedStops ?? []), words])]
  setNextPlan(draft, 'replaces')
  say(draft, `Stop point set: ${stopName(words)}. /reins stop-before off clears it.`)
}

export function stopCommand(draft: PersonsDraft, args: string): Verdict {
  if (!args) return refuseUsage('Say where: /reins stop-before 4, or /reins stop-before dropping the table.')
  if (!/^off$/i.test(args)) return setStop(draft, args)
  draft.unplacedStops = undefined
  if (isRunning(draft)) draft.run = patchWhere(draft.run, ({ stop }) => stop === true, { stop: undefined })
  say(draft, 'Every stop point is cleared.')
}

export const unmarked = (stops: string[]): string =>
  `the plan has to mark your stop ${stops.map(stopName).join(' and ')}`

/** Refuses a plan unless it marks each stop point that has no step yet, or whose step it drops without being asked to. */
export function placeStops(draft: Draft, before: Step[]): Verdict {
  const steps = draft.run?.steps ?? []
  const dropped = before.filter((step) => step.stop && isAhead(step) && !steps.some(({ id }) => id === step.id))
  const gone =
    draft.turn.dictated === 'drop'
      ? dropped.filter(({ title }) => !draft.run || !findSteps(draft.run, title).length)
      : []
  for (const { title } of gone) say(draft, `The stop point before ${quoted(title)} has gone with its phase.`)
  const wanted = [...(draft.unplacedStops ?? []), ...dropped.flatMap((step) => (gone.includes(step) ? [] : step.title))]
  const placed = wanted.map((words) => placeStop(draft, words))
  const unplaced = wanted.filter((_, i) => !placed[i])
  if (unplaced.length && draft.run?.skill)
    return refuse(
      `The stop point ${unplaced.map(quoted).join(' and ')} names no step of that run, so it was not started. /reins stop-before off clears it.`,
    )
  const known = [...before, ...placed]
  const marked = steps.filter(({ id, stop }) => stop && !known.some((step) => step !== 'end' && step?.id === id))
  if (unplaced.length > marked.length)
    return refuse(`The plan is not taken: ${askToMark(unplaced)}.`, unmarked(unplaced))
  draft.unplacedStops = undefined
}

const NO_PHASES =
  'The agent has reported no phases, so Reins cannot tell where this step ends. "Stop" stops it at once.'

/** Makes a stop point of what follows the step with this number, or the open one. */
export function pauseAfterStep(draft: Draft, n: string): void {
  const last = n || (isRunning(draft) && openStep(draft.run)?.n)
  if (last) say(draft, setStop(draft, WHAT_FOLLOWS + last)?.text)
  else if (draft.isWorking && !isRunning(draft)) say(draft, NO_PHASES)
}
