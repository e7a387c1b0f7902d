import type { Event, PersonEvent } from '../../core/events.ts'
import type { Skill } from '../../core/run/skill.ts'
import { activeRun } from '../../core/session.ts'
import type { Work } from '../../core/work.ts'
import type { Project } from '../../store/project.ts'
import { messageOf, quoted } from '../../text/plain.ts'
import type { SkillRequest } from './arguments.ts'
import { readRun } from './run-files.ts'

declare module '../../core/effects.ts' {
  interface Chores {
    /** Fetch a skill or a stored run, and raise `skill-loaded` or `run-loaded`. */
    'load-skill': { request: SkillRequest }
  }
}

declare module '../../core/work.ts' {
  interface Ports {
    skills: SkillSource
  }
}

const SEES_RUN: Event['kind'][] = ['phase', 'prompt', 'command']

export const skillWork: Work = {
  // Workers and other sessions can change a skill run too.
  facts(event, { session, project, warnOnce }) {
    const own = activeRun(session)
    if (!own?.skill || !SEES_RUN.includes(event.kind)) return undefined
    return readRun(project, own.id).then(
      (run) => run && { kind: 'run-changed', run },
      (error) => warnOnce(`${messageOf(error)} This session goes on with its own copy.`),
    )
  },
  chores: {
    'load-skill': ({ request }, { project, ports, outcome }) =>
      fetchSkill(request, project, ports.skills).catch(
        (error) => void outcome.answers.push({ kind: 'refuse', text: messageOf(error) }),
      ),
  },
}

/** How a host reads skills. */
export interface SkillSource {
  load(name: string, depth: number): Promise<Skill>
  cwd(): Promise<string>
}

/** Fetches what /run-skill asked for. What cannot be had is thrown, in words for the person. */
async function fetchSkill(request: SkillRequest, project: Project, source: SkillSource): Promise<PersonEvent> {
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
  return { kind: 'skill-loaded', request, skill: await source.load(skill, request.depth), workdir }
}
