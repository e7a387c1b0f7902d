import { realpathSync } from 'node:fs'
import { dirname } from 'node:path'
import { MAX_STEPS, stepLimit } from '../../core/run/run.ts'
import type { Skill } from '../../core/run/skill.ts'
import { extract } from '../../extract/extract.ts'
import { causeOf } from '../../store/causes.ts'
import { readIfThere } from '../../store/files.ts'
import { messageOf } from '../../text/plain.ts'
import { nodeFiles } from './node-files.ts'
import { findSkill, nameFromPath, SKILL_LIMIT_MB, type SkillPlaces } from './skill-lookup.ts'

/** Reads a skill, and the skills that it invokes down to `depth`. This module brings in the Markdown stack, so it is loaded on demand. */
export async function loadSkill(name: string, depth: number, places: SkillPlaces): Promise<Skill> {
  const notes = new Set<string>()
  let tasks = 0

  async function expand(path: string, chain: Skill[]): Promise<Skill> {
    const skill = await read(path)
    tasks += skill.steps.length
    if (tasks > MAX_STEPS) throw new Error(`At this depth the run is over ${stepLimit()}. Use a smaller --depth.`)
    const within = [...chain, skill]
    for (const step of chain.length < depth ? skill.steps : []) {
      for (const invoked of step.invokes) {
        const target = find(invoked, path)
        if (!target) continue
        const loop = within.find((outer) => realpathSync(outer.path) === realpathSync(target))
        const child = loop ? undefined : await expand(target, within)
        if (loop) notes.add(`Cycle, not expanded again: ${[...within, loop].map((each) => each.skill).join(' → ')}.`)
        else if (child?.steps.length) step.children = [...(step.children ?? []), child]
        else notes.add(`${invoked} is not expanded: ${child?.reason}.`)
      }
    }
    return skill
  }

  function find(invoked: string, beside: string): string | undefined {
    try {
      return findSkill(invoked, places, beside)
    } catch (error) {
      notes.add(`Not expanded. ${messageOf(error)}`)
      return undefined
    }
  }

  const skill = await expand(findSkill(name, places), [])
  return { ...skill, notes: [...notes] }
}

async function read(path: string): Promise<Skill> {
  try {
    const { skill, ...rest } = extract(
      (await readIfThere(nodeFiles, path, SKILL_LIMIT_MB)) ?? new Uint8Array(),
      nameFromPath(path),
    )
    return { skill, path, folder: dirname(path), ...rest }
  } catch (error) {
    throw new Error(`Cannot read the skill ${path}: ${causeOf(error)}.`)
  }
}
