import type { Draft } from '../../core/draft.ts'
import { isRunning, refuse, refuseUsage, say } from '../../core/draft.ts'
import type { Signals } from '../../core/events.ts'
import type { Step } from '../../core/run/run.ts'
import { patch, patchWhere } from '../../core/run/run.ts'
import { findSteps } from '../../core/run/tree.ts'
import type { Briefs, Session } from '../../core/session.ts'
import { activeRun } from '../../core/session.ts'
import { clip, oneLine, quoted } from '../../text/plain.ts'
import { stepName } from '../pace/step-names.ts'

declare module '../../core/session.ts' {
  interface Session {
    /** Stop points that are not yet tied to a step: a number, or the person's words. */
    looseStops?: string[]
  }
}

const isAhead = ({ status }: Step): boolean => status === 'pending'

/** Marks the one step ahead that the words name, if there is one. */
function tie(draft: Draft, words: string): Step | undefined {
  const [step, other] = isRunning(draft) ? findSteps(draft.run, words).filter(isAhead) : []
  if (!step || other || !draft.run) return undefined
  draft.run = patch(draft.run, step, { stop: true })
  return step
}

export function setStop(draft: Draft, said: string): void {
  const words = clip(oneLine(said), 120)
  const step = tie(draft, words)
  if (step && draft.run) return say(draft, `Stop point set: the run will hold before ${stepName(draft.run, step)}.`)
  const ahead = activeRun(draft)
    ?.steps.filter(isAhead)
    .map(({ n, title }) => `${n} ${title}`)
  // A number can name nothing else later, and a skill's steps are not the agent's to plan.
  if (ahead && (draft.run?.skill || /^(?:phase |step )?[\d.]+$/i.test(words)))
    return say(
      draft,
      `No stop point is set: ${quoted(words)} names nothing ahead. Give /reins stop-before one of: ${ahead.slice(0, 12).join('; ') || 'none'}.`,
    )
  draft.looseStops = [...new Set([...(draft.looseStops ?? []), words])]
  if (draft.control.kind === 'working') draft.control = { ...draft.control, nextPlan: 'replaces' }
  say(
    draft,
    `Stop point set: before ${/^\d+$/.test(words) ? `phase ${words}` : quoted(words)}. /reins stop-before off clears it.`,
  )
}

export function stopCommand(draft: Draft, args: string): void {
  if (!args) refuseUsage('Say where: /reins stop-before 4, or /reins stop-before dropping the table.')
  if (!/^off$/i.test(args)) return setStop(draft, args)
  draft.looseStops = undefined
  if (isRunning(draft)) draft.run = patchWhere(draft.run, ({ stop }) => stop === true, { stop: undefined })
  say(draft, 'Every stop point is cleared.')
}

const marking = (stops: string[]): string =>
  `the person wants a stop before ${stops.map(quoted).join(' and before ')}. Plan the work that remains so that ${stops.length > 1 ? 'each' : 'this'} begins a phase of its own, and give that entry "stop": true`

/** A plan has to mark every stop point that is loose, or that it would drop. */
export function tieToPlan(draft: Draft, { before }: Signals['planned']): void {
  const steps = draft.run?.steps ?? []
  const dropped = before.filter((step) => step.stop && isAhead(step) && !steps.some(({ id }) => id === step.id))
  const wanted = [...(draft.looseStops ?? []), ...dropped.map(({ title }) => title)]
  const tied = wanted.map((words) => tie(draft, words)?.id)
  const loose = wanted.filter((_, i) => !tied[i])
  if (loose.length && draft.run?.skill)
    refuse(
      `The stop point ${loose.map(quoted).join(' and ')} names no step of that run, so it was not started. /reins stop-before off clears it.`,
    )
  const marked = steps.filter(({ id, stop }) => stop && !tied.includes(id) && !before.some((step) => step.id === id))
  if (loose.length > marked.length) refuse(`The plan is not taken: ${marking(loose)}.`)
  draft.looseStops = undefined
}

export function guardByStops({ looseStops, live }: Draft): void {
  if (looseStops)
    refuse(`Refused until a plan marks the stop point: ${marking(looseStops)}, with ${live.toolName('phase')}.`)
}

export const stopBriefs = ({ looseStops, live }: Session): Briefs => ({
  stop: looseStops && {
    text: `Reins: ${marking(looseStops)}, with ${live.toolName('phase')}. Until then, changes are refused.`,
  },
})
