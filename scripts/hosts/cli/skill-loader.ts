import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { MAX_STEPS, stepLimit } from '../../core/run/run.ts'
import type { Skill } from '../../core/run/skill.ts'
import type { Library } from '../../extract/linked.ts'
import { extractLinked } from '../../extract/linked.ts'
import type { Hints } from '../../extract/procedure.ts'
import { sizeOf } from '../../extract/procedure.ts'
import type { Loading } from '../../features/skill-run/work.ts'
import { causeOf } from '../../store/causes.ts'
import { pathWithin } from '../../text/names.ts'
import { messageOf } from '../../text/plain.ts'
import type { SkillPlaces } from './skill-lookup.ts'
import { findSkill, nameFromPath, SKILL_LIMIT_MB } from './skill-lookup.ts'

/** Reads a skill, and the skills that it invokes down to `depth`. This module brings in the Markdown stack, so it is loaded on demand. */
export function loadSkill(name: string, { depth, ...reading }: Loading, places: SkillPlaces): Skill {
  const notes = new Set<string>()
  let tasks = 0

  function expand(path: string, chain: Skill[]): Skill {
    const skill = read(path, places, chain.length ? {} : reading)
    tasks += sizeOf(skill.steps)
    if (tasks > MAX_STEPS) throw new Error(`At this depth the run is over ${stepLimit()}. Use a smaller --depth.`)
    for (const note of skill.notes ?? []) notes.add(note)
    const within = [...chain, skill]
    for (const step of chain.length < depth ? skill.steps.filter(({ steps }) => !steps) : []) {
      for (const invoked of step.invokes) {
        const target = find(invoked, path)
        if (!target) continue
        const loop = within.find((outer) => realpathSync(outer.path) === realpathSync(target))
        const child = loop ? undefined : expand(target, within)
        if (loop) notes.add(`Cycle, not expanded again: ${[...within, loop].map((each) => each.skill).join(' → ')}.`)
        else if (child?.steps.length && !child.workflows) step.children = [...(step.children ?? []), child]
        else notes.add(`${invoked} is not expanded: ${child?.reason ?? 'it has several workflows'}.`)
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

  const skill = expand(findSkill(name, places), [])
  return { ...skill, notes: [...notes] }
}

function pluginRootOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.claude-plugin'))) return folder
  return dirname(folder) === folder ? undefined : pluginRootOf(dirname(folder))
}

/** A skill can lead only to files inside these folders, links resolved. */
function libraryOf(folders: string[], home: string): Library {
  const allowed = folders.map((folder) => realpathSync(folder))
  return {
    find(link, from) {
      const path = link.replace(/^\$?\{[\w-]+\}\/?/, '').replace(/^~(?=\/)/, () => home)
      return [dirname(from), ...folders, join(dirname(from), 'references')]
        .map((base) => resolve(base, path))
        .find((each) => existsSync(each) && allowed.some((folder) => pathWithin(folder, realpathSync(each))))
    },
    read(path) {
      const stats = statSync(path)
      if (!stats.isFile()) throw new Error(`${path} is not a regular file`)
      if (stats.size > SKILL_LIMIT_MB * 2 ** 20) throw new Error(`it is over the limit of ${SKILL_LIMIT_MB} MB`)
      return readFileSync(path)
    },
  }
}

function read(path: string, { root, home }: SkillPlaces, reading: Hints): Skill {
  const folder = dirname(path)
  const pluginRoot = pluginRootOf(folder)
  try {
    const library = libraryOf([folder, pluginRoot ?? folder, root], home)
    const { skill, ...rest } = extractLinked(path, nameFromPath(path), library, reading)
    return { skill, path, folder, pluginRoot, ...rest }
  } catch (error) {
    throw new Error(`Cannot read the skill ${path}: ${causeOf(error)}.`)
  }
}
