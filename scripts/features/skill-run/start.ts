import { type Draft, emit, isRunning, type Running, reject, say, setLive, tell } from '../../core/draft.ts'
import type { LegacyPersonEvents } from '../../core/events.ts'
import type { RunMode } from '../../modes/axes.ts'
import { nobodyIsThere } from '../../modes/in-force.ts'
import { advance } from '../../run/advance.ts'
import { holdBehind, holdOf, toBlocked, toIdle } from '../../run/control.ts'
import { wake } from '../../run/controls.ts'
import { obstacleToRun, queueNameFor, runOf, workflowList } from '../../run/from-skill.ts'
import { beginHold, isGuided } from '../../run/holds.ts'
import { beginRun } from '../../run/plan.ts'
import { readyToResume } from '../../run/reopen.ts'
import { isSkillRun, type Run } from '../../run/run.ts'
import { defaultRunMode } from '../../run/run-mode.ts'
import { GAPS_HEADING, stepTable, tableAndQuestion } from '../../run/table.ts'
import { failedStep, openStep, stepsLeft } from '../../run/tree.ts'
import { oneLine, quoted } from '../../text/plain.ts'
import { markdown } from '../../text/rows.ts'
import { reportWork } from '../unattended/report.ts'
import type { SkillRequest } from './arguments.ts'

export const RUN_UNDER_WAY = 'A run is under way. Finish it or /abort it first.'

/** A run whose table has had no go yet gives way to another. */
export const mayStartRun = (draft: Draft): boolean => !isRunning(draft) || holdOf(draft)?.kind === 'confirm'

/** Asks the host for the skill, or for the run to resume. It answers with an event of its own. */
export function requestSkill(draft: Draft, request: SkillRequest): void {
  const resumesOwn = !request.skill && draft.run?.id === request.queue
  if (!mayStartRun(draft) && !resumesOwn) reject(RUN_UNDER_WAY)
  setLive(draft, { toldToStop: undefined })
  emit(draft, { kind: 'load-skill', request })
}

const modeFor = ({ modes }: Draft, wanted: RunMode | undefined): RunMode =>
  nobodyIsThere(modes) ? 'auto' : (wanted ?? defaultRunMode(modes))

export function startSkill(draft: Draft, { request, skill, workdir, root }: LegacyPersonEvents['skill-loaded']): void {
  if (skill.workflows && !skill.workflows[(request.workflow ?? 0) - 1])
    return offerWorkflows(draft, request, skill.workflows)
  const id = oneLine(request.queue ?? queueNameFor(skill, draft.at))
  const run = runOf(id, skill, {
    prompt: request.prompt,
    workdir,
    root,
    isPlan: request.isPlan,
    workflow: request.workflow,
    isFresh: request.isFresh,
    mode: modeFor(draft, request.mode),
  })
  const obstacle = obstacleToRun(skill, run)
  if (obstacle) reject(obstacle)
  draft.hadNothingToDo = !stepsLeft(run).length || undefined
  if (draft.hadNothingToDo)
    return say(
      draft,
      `Every ${run.skill.gaps?.length ? 'task' : 'box'} in ${oneLine(skill.path)} is ticked, so there is nothing to do.`,
      run.skill.gaps?.map((gap) => `${GAPS_HEADING}: ${gap}`),
    )
  const running = beginRun(draft, run)
  if (nobodyIsThere(draft.modes)) {
    say(draft, markdown(stepTable(run)))
    return begin(running, request)
  }
  beginHold(draft, { kind: 'confirm' })
  // The prompt's own turn ends with the table, before any model request.
  if (request.isSpoken) setLive(draft, { mustEndTurn: true })
  else say(draft, tableAndQuestion(run, draft.live.isTerminal))
}

function offerWorkflows(draft: Draft, request: SkillRequest, titles: string[]): void {
  const listed = workflowList(titles)
  if (nobodyIsThere(draft.modes)) reject(`${listed}\nName one with --workflow <N>.`)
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

export function resumeRun(draft: Draft, { request, run: stored, from }: LegacyPersonEvents['run-loaded']): void {
  if (stored.ended === 'done')
    return say(draft, `The run ${quoted(stored.id)} is finished, so there is nothing to resume.`)
  const run = readyToResume(stored)
  const running = beginRun(
    draft,
    isSkillRun(run)
      ? {
          ...run,
          skill: {
            ...run.skill,
            isFresh: request.isFresh ?? run.skill.isFresh,
            mode: modeFor(draft, request.mode ?? run.skill.mode),
          },
        }
      : run,
    from,
  )
  say(draft, `Resuming ${oneLine(run.id)}${running.run.skill ? ` in ${running.run.skill.mode} mode` : ''}.`)
  begin(running, request)
}

function begin(draft: Running, { isSpoken }: SkillRequest): void {
  advance(draft)
  if (isSpoken) return
  wake(draft)
  // No turn follows to carry the summary of a run that its first step has ended.
  if (draft.run.ended) reportWork(draft, 'say')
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
  if (holdBehind(draft) || run.ended === 'rejected') toBlocked(draft)
  else toIdle(draft)
  draft.run = run.ended ? run : undefined
}
