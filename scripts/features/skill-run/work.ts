import type { Event, PersonEvent } from '../../core/events.ts'
import type { Work, WorkContext } from '../../core/work.ts'
import type { Reading, ToRead } from '../../extract/reading-schema.ts'
import type { Box, Skill } from '../../extract/skill.ts'
import { activeRun } from '../../run/run.ts'
import { causeOf } from '../../store/causes.ts'
import { readable } from '../../text/encoding.ts'
import { fingerprint } from '../../text/names.ts'
import { messageOf, oneLine, quoted } from '../../text/plain.ts'
import { recordedAsAgents, totalOf } from '../receipts/work.ts'
import type { SkillRequest } from './arguments.ts'
import { setBoxes } from './boxes.ts'
import { loadAndRead } from './reading.ts'
import { readRun } from './run-files.ts'

/** The events before which a run's files are read again. */
const SEES_RUN: Event['kind'][] = ['phase', 'prompt', 'command']

export const skillWork: Work = {
  // Workers and other sessions can change a skill run, and another session can take any run.
  facts(event, { session, project, warnOnce }) {
    const own = activeRun(session)
    if (!own || !(own.skill ? SEES_RUN : SEES_RUN.slice(1)).includes(event.kind)) return undefined
    return readRun(project, own.id).then(
      (run) => run && { kind: 'run-changed', run },
      (error) => warnOnce(`${messageOf(error)} This session goes on with its own copy.`),
    )
  },
  chores: {
    'load-skill': ({ request }, context) =>
      fetchSkill(request, context).catch(
        (error) => void context.outcome.answers.push({ kind: 'refuse', text: messageOf(error) }),
      ),
    async tick({ path, boxes, label }, context) {
      await context.outcome.attempt(
        async () => {
          const set = (): Promise<Box[]> => setBoxes(context.project.files, path, boxes)
          for (const { text } of await (label
            ? recordedAsAgents(context, { label, isEdit: true, targets: [{ path }] }, set)
            : set()))
            context.outcome.warnings.push(
              `The box ${quoted(text)} is no longer in ${oneLine(path)}, so it is left as it is.`,
            )
        },
        (cause) => `Couldn't tick the box in ${oneLine(path)} (${cause}).`,
      )
      // The step was measured before its tick, which belongs in the run's total too.
      await context.recorder.settle()
      return { kind: 'totalled', total: await totalOf(context) }
    },
  },
}

export interface Loading extends Pick<SkillRequest, 'depth' | 'workflow' | 'isPlan'> {
  /** For a run: the model's answers so far, by the ids of their questions. One that failed is null. */
  readings?: Record<string, Reading | null>
}

/** A skill, with what a model has yet to read of it, and the ids of the readings that were used. */
export type Loaded = Skill & { toRead?: ToRead[]; accepted?: string[] }

/** How a host reads skills. */
export interface SkillSource {
  load(name: string, loading: Loading): Promise<Loaded>
  cwd(): Promise<string>
}

/** Fetches what /run-skill asked for. What cannot be had is thrown, in words for the person. */
async function fetchSkill(request: SkillRequest, context: WorkContext): Promise<PersonEvent> {
  const { project } = context
  const source = context.ports.skills
  const { skill, queue } = request
  const run = queue === undefined ? undefined : await readRun(project, queue)
  if (skill === undefined) {
    if (!run)
      throw new Error(`There is no run ${quoted(queue ?? '')}. \`reins queue list\` shows the runs of this project.`)
    return { kind: 'run-loaded', request, run, from: await context.sessions.byId(run.session) }
  }
  if (run)
    throw new Error(`The queue ${quoted(run.id)} exists already. Give another name, or go on with /run-skill --resume.`)
  const cwd = await source.cwd()
  const workdir =
    request.workdir === undefined
      ? cwd
      : /^(?:[\\/]|[a-z]:)/i.test(request.workdir)
        ? request.workdir
        : `${cwd}/${request.workdir}`
  if ((await project.files.stat(workdir))?.kind !== 'dir')
    throw new Error(`The workdir ${quoted(workdir)} is not a folder.`)
  const { depth, workflow, isPlan } = request
  const read = await loadAndRead(context, skill, { depth, workflow, isPlan })
  return { kind: 'skill-loaded', request, skill: read, workdir, root: project.root }
}

/** The plan file is the truth, so it is read again at each boundary, if it has changed. */
export const planWork: Work = {
  async facts(event, context) {
    const { session, project, warnOnce } = context
    const run = activeRun(session)
    if (!run?.skill?.isPlan || !SEES_RUN.includes(event.kind)) return undefined
    const { path, print, workflow, strategy, isJudged = false } = run.skill
    // A run of an earlier release has a step for each box, and is finished that way.
    if (!print) return undefined
    try {
      if (fingerprint(readable(await project.files.read(path))) === print) return undefined
      // Every tick changes the file, so a model that gave no reading at the start is not waited for again.
      const skill = await loadAndRead(context, path, { depth: 0, isPlan: true, workflow }, isJudged)
      // The rules might divide it otherwise than the model did.
      if (strategy === 'model' && !skill.isJudged) throw new Error('the model gave no reading of it')
      return { kind: 'plan-read', skill, isByPerson: event.kind !== 'phase' && !session.live.isWorking }
    } catch (error) {
      return warnOnce(
        `${oneLine(path)} could not be read again (${causeOf(error)}), so the run keeps the steps that it has.`,
      )
    }
  },
}

declare module '../../kernel/host.ts' {
  interface Ports {
    skills: SkillSource
  }
}
