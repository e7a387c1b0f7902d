import { BLOCKED, holdBehind, holdOf, IDLE } from '../../core/control.ts'
import type { Draft, Running } from '../../core/draft.ts'
import { emit, isRunning, refuse, say, setLive, tell } from '../../core/draft.ts'
import type { PersonEvents } from '../../core/events.ts'
import { isSkillRun, reopened } from '../../core/run/execution.ts'
import type { Run } from '../../core/run/run.ts'
import { MAX_STEPS, stepLimit } from '../../core/run/run.ts'
import type { RunMode } from '../../core/run/skill.ts'
import { failedStep, openStep, stepsLeft } from '../../core/run/tree.ts'
import { lines, oneLine, quoted } from '../../text/plain.ts'
import { nobodyIsThere } from '../modes/in-force.ts'
import { advance } from '../pace/advance.ts'
import { wake } from '../pace/controls.ts'
import { beginHold, isGuided } from '../pace/holds.ts'
import { beginRun } from '../pace/plan.ts'
import type { SkillRequest } from './arguments.ts'
import { defaultRunMode } from './run-mode.ts'
import { stepTable, tableAndQuestion } from './table.ts'
import { queueNameFor, runOf } from './tasks.ts'

declare module '../../core/session.ts' {
  interface Session {
    /** A request that waits for the person to pick a workflow. */
    workflowChoice?: { request: SkillRequest; titles: string[] }
  }
}

/** The host writes no file over 4 MiB, and a run grows as it goes. */
const MAX_RUN_MB = 3

export const NOTHING_TO_DO = 'so there is nothing to do.'
export const RUN_UNDER_WAY = 'A run is under way. Finish it or /abort it first.'

/** A run whose table has had no go yet gives way to another. */
export const mayStartRun = (draft: Draft): boolean => !isRunning(draft) || holdOf(draft)?.kind === 'confirm'

/** Asks the host for the skill, or for the run to resume. It answers with an event of its own. */
export function requestSkill(draft: Draft, request: SkillRequest): void {
  const resumesOwn = !request.skill && draft.run?.id === request.queue
  if (!mayStartRun(draft) && !resumesOwn) refuse(RUN_UNDER_WAY)
  emit(draft, { kind: 'load-skill', request })
}

const modeFor = ({ modes }: Draft, wanted: RunMode | undefined): RunMode =>
  nobodyIsThere(modes) ? 'auto' : (wanted ?? defaultRunMode(modes))

export function startSkill(draft: Draft, { request, skill, workdir, root }: PersonEvents['skill-loaded']): void {
  if (skill.workflows && !skill.workflows[(request.workflow ?? 0) - 1])
    return offerWorkflows(draft, request, skill.workflows)
  if (!skill.steps.length)
    refuse(`${skill.skill} cannot be run step by step: ${skill.reason}. Use it as an ordinary skill instead.`)
  const id = oneLine(request.queue ?? queueNameFor(skill, draft.at))
  const run = runOf(id, skill, {
    prompt: request.prompt,
    workdir,
    root,
    isPlan: request.isPlan,
    mode: modeFor(draft, request.mode),
  })
  if (!stepsLeft(run).length) return say(draft, `Every box in ${oneLine(skill.path)} is ticked, ${NOTHING_TO_DO}`)
  if (run.steps.length > MAX_STEPS) refuse(`The run would be over ${stepLimit()}. Use a smaller --depth.`)
  if (new TextEncoder().encode(JSON.stringify(run)).length > MAX_RUN_MB * 2 ** 20)
    refuse(
      `The text of its steps is over the limit of ${MAX_RUN_MB} MB for a run. Split the skill, or use a smaller --depth.`,
    )
  const running = beginRun(draft, run)
  draft.raise({ kind: 'planned', before: [] })
  if (nobodyIsThere(draft.modes)) {
    say(draft, stepTable(run))
    return begin(running, request)
  }
  beginHold(draft, { kind: 'confirm' })
  // The prompt's own turn ends with the table, before any model request.
  if (request.isSpoken) setLive(draft, { mustEndTurn: true })
  else say(draft, tableAndQuestion(run, draft.live.isTerminal))
}

function offerWorkflows(draft: Draft, request: SkillRequest, titles: string[]): void {
  const listed = lines('That file holds several workflows:', ...titles.map((title, i) => `  ${i + 1}. ${title}`))
  if (nobodyIsThere(draft.modes)) refuse(`${listed}\nName one with --workflow <N>.`)
  draft.workflowChoice = { request, titles }
  say(draft, `${listed}\nReply with the number of the one to run.`)
  if (request.isSpoken)
    tell(draft, 'Reins has asked the person which workflow of that skill to run. Do nothing yet, and end your turn.')
}

/** The request that a reply completes, if it picks one of the workflows that were offered. Any other reply drops the offer. */
export function pickedWorkflow(draft: Draft, words: string): SkillRequest | undefined {
  const { request, titles = [] } = draft.workflowChoice ?? {}
  draft.workflowChoice = undefined
  const said = words.trim().toLowerCase()
  const byTitle = titles.flatMap((title, i) => (said.length > 2 && title.toLowerCase().includes(said) ? i + 1 : []))
  const workflow = Number(/^(?:workflow )?(\d+)\.?$/.exec(said)?.[1] ?? (byTitle.length === 1 && byTitle[0]))
  return request && workflow ? { ...request, workflow, isSpoken: true } : undefined
}

export function resumeRun(draft: Draft, request: SkillRequest, stored: Run): void {
  if (stored.ended === 'done')
    return say(draft, `The run ${quoted(stored.id)} is finished, so there is nothing to resume.`)
  const run = reopened(stored)
  const running = beginRun(
    draft,
    isSkillRun(run) ? { ...run, skill: { ...run.skill, mode: modeFor(draft, request.mode ?? run.skill.mode) } } : run,
  )
  if (running.run.skill) draft.raise({ kind: 'planned', before: [] })
  say(draft, `Resuming ${oneLine(run.id)}${running.run.skill ? ` in ${running.run.skill.mode} mode` : ''}.`)
  begin(running, request)
}

function begin(draft: Running, { isSpoken }: SkillRequest): void {
  advance(draft)
  if (!isSpoken) wake(draft)
}

/** Takes in what workers or another session did to this session's run. */
export function adoptRun(draft: Draft, run: Run): void {
  if (!isRunning(draft) || run.id !== draft.run.id || run.revision <= draft.run.revision) return
  draft.run = run
  if (run.session !== draft.id || run.ended) loseRun(draft, run)
  else if (!holdBehind(draft) && !failedStep(run) && !isGuided(draft) && (openStep(run)?.isParent ?? true))
    advance(draft)
}

function loseRun(draft: Draft, run: Run): void {
  if (!run.ended) say(draft, "Another session has resumed this run, so it is no longer this one's.")
  else say(draft, `The run was ended outside this session: ${run.ended}.`)
  // Whoever did it may not be the person, so what the hold refused stays refused until they speak.
  draft.control = holdBehind(draft) || run.ended === 'rejected' ? BLOCKED : IDLE
  draft.run = run.ended ? run : undefined
}
