import type { Event, PersonEvent } from '../../core/events.ts'
import type { Box, Skill } from '../../core/run/skill.ts'
import { activeRun } from '../../core/session.ts'
import type { Context, Work } from '../../core/work.ts'
import { messageOf, oneLine, quoted } from '../../text/plain.ts'
import type { SkillRequest } from './arguments.ts'
import { setBoxes } from './boxes.ts'
import { withJudgedGates } from './gate-reading.ts'
import { readRun } from './run-files.ts'

declare module '../../core/effects.ts' {
  interface Chores {
    /** Fetch a skill or a stored run, and raise `skill-loaded` or `run-loaded`. */
    'load-skill': { request: SkillRequest }
    tick: { path: string; boxes: Box[] }
  }
}

declare module '../../core/work.ts' {
  interface Ports {
    skills: SkillSource
  }
}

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
    tick: ({ path, boxes }, { project, outcome }) =>
      outcome.attempt(
        async () => {
          for (const { text } of await setBoxes(project.files, path, boxes))
            outcome.warnings.push(`The box ${quoted(text)} is no longer in ${oneLine(path)}, so it is left as it is.`)
        },
        (cause) => `Couldn't tick the box in ${oneLine(path)} (${cause}).`,
      ),
  },
}

export type Loading = Pick<SkillRequest, 'depth' | 'workflow' | 'isPlan'>

/** How a host reads skills. */
export interface SkillSource {
  load(name: string, loading: Loading): Promise<Skill>
  cwd(): Promise<string>
}

/** Fetches what /run-skill asked for. What cannot be had is thrown, in words for the person. */
async function fetchSkill(request: SkillRequest, context: Context): Promise<PersonEvent> {
  const { project } = context
  const source = context.ports.skills
  const { skill, queue } = request
  const run = queue === undefined ? undefined : await readRun(project, queue)
  if (skill === undefined) {
    if (!run)
      throw new Error(`There is no run ${quoted(queue ?? '')}. \`reins queue list\` shows the runs of this project.`)
    return { kind: 'run-loaded', request, run }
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
  const read = await source.load(skill, request)
  const isSettled = !read.workflows || request.workflow
  return {
    kind: 'skill-loaded',
    request,
    skill: isSettled ? await withJudgedGates(context, read) : read,
    workdir,
    root: project.root,
  }
}
