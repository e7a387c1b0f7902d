import type { PersonEvent } from '../../engine/events.ts'
import type { SkillRequest } from '../../engine/skill-arguments.ts'
import type { Skill } from '../../run/skill.ts'
import type { Project } from '../../store/files.ts'
import { readRun } from '../../store/runs.ts'
import { quoted } from '../../text/plain.ts'

/** How a host reads skills. */
export interface SkillSource {
  load(name: string, depth: number): Promise<Skill>
  cwd(): Promise<string>
}

/** Fetches what /run-skill asked for. What cannot be had is thrown, in words for the person. */
export async function fetchSkill(request: SkillRequest, project: Project, source: SkillSource): Promise<PersonEvent> {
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
