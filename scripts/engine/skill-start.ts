import { nobodyIsThere } from '../modes/in-force.ts'
import { isSkillRun, queueNameFor, reopened, runOf } from '../run/execution.ts'
import { MAX_STEPS, type Run, stepLimit } from '../run/run.ts'
import type { RunMode, Skill } from '../run/skill.ts'
import { oneLine, quoted } from '../text/plain.ts'
import { proceedQuestion, stepTable } from '../view/skill-table.ts'
import { advance, isRunning, type Running } from './advance.ts'
import { type Draft, emit, refuse, say, setLive } from './draft.ts'
import { beginHold } from './holds.ts'
import { defaultRunMode } from './run-mode.ts'
import type { SkillRequest } from './skill-arguments.ts'

export const RUN_UNDER_WAY = 'A run is under way. Finish it or /abort it first.'

/** Asks the host for the skill, or for the run to resume. It answers with an event of its own. */
export function requestSkill(draft: Draft, request: SkillRequest): void {
  const isReplaceable =
    !isRunning(draft) || draft.hold?.kind === 'confirm' || (!request.skill && draft.run.id === request.queue)
  if (!isReplaceable) refuse(RUN_UNDER_WAY)
  emit(draft, { kind: 'load-skill', request })
}

const modeFor = ({ modes }: Draft, wanted: RunMode | undefined): RunMode =>
  nobodyIsThere(modes) ? 'auto' : (wanted ?? defaultRunMode(modes))

export function startSkill(draft: Draft, request: SkillRequest, skill: Skill, workdir: string): void {
  if (!skill.steps.length)
    refuse(`${skill.skill} cannot be run step by step: ${skill.reason}. Use it as an ordinary skill instead.`)
  const id = oneLine(request.queue ?? queueNameFor(skill, draft.at))
  const run = runOf(id, skill, { prompt: request.prompt, workdir, mode: modeFor(draft, request.mode) })
  if (run.steps.length > MAX_STEPS) refuse(`The run would be over ${stepLimit()}. Use a smaller --depth.`)
  const running = take(draft, run)
  if (nobodyIsThere(draft.modes)) {
    say(draft, stepTable(run))
    return begin(running, request)
  }
  beginHold(draft, { kind: 'confirm' })
  // The prompt's own turn ends with the table, before any model request.
  if (request.isSpoken) setLive(draft, { mustEndTurn: true })
  else say(draft, `${stepTable(run)}\n\n${proceedQuestion(run)}`)
}

export function resumeRun(draft: Draft, request: SkillRequest, stored: Run): void {
  if (stored.ended === 'done') refuse(`The run ${quoted(stored.id)} is finished, so there is nothing to resume.`)
  const run = reopened(stored)
  const running = take(
    draft,
    isSkillRun(run) ? { ...run, skill: { ...run.skill, mode: modeFor(draft, request.mode ?? run.skill.mode) } } : run,
  )
  say(draft, `Resuming ${oneLine(run.id)}${running.run.skill ? ` in ${running.run.skill.mode} mode` : ''}.`)
  begin(running, request)
}

function take(draft: Draft, run: Run): Running {
  const fresh = {
    hold: undefined,
    aside: undefined,
    isRedoing: false,
    pass: undefined,
    nudgedAt: undefined,
    isBlocked: false,
    runModeForUndo: undefined,
    runModeForBack: undefined,
  }
  return Object.assign(draft, fresh, { run: { ...run, session: draft.id } })
}

function begin(draft: Running, { isSpoken }: SkillRequest): void {
  advance(draft)
  if (!isSpoken) emit(draft, { kind: 'wake', text: 'Continue.' })
}
