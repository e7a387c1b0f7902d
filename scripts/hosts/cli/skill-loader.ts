import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import * as v from 'valibot'
import { type Extracted, wholeOf } from '../../extract/extract.ts'
import { extractLinked, type Library } from '../../extract/linked.ts'
import { type Hints, sizeOf } from '../../extract/procedure.ts'
import { type Document, documentsOf, toRead, withReading } from '../../extract/reading.ts'
import { type Reading, ReadingSchema, readingPath } from '../../extract/reading-schema.ts'
import { MAX_STEPS, type Skill, stepLimit } from '../../extract/skill.ts'
import type { Loaded, Loading } from '../../features/skills/reading.ts'
import { causeOf, orNothing } from '../../store/causes.ts'
import { fingerprint, pathWithin } from '../../text/paths.ts'
import { messageOf } from '../../text/plain.ts'
import { findSkill, nameFromPath, SKILL_LIMIT_MB, type SkillPlaces } from './skill-lookup.ts'

/** Reads a skill, and the skills that it invokes down to `depth`. This module brings in the Markdown stack, so it is loaded on demand. */
export function loadSkill(name: string, { depth, readings, isPlan, workflow }: Loading, places: SkillPlaces): Loaded {
  const notes = new Set<string>()
  const asking: Asking | undefined = readings && { readings, toRead: [], accepted: [] }
  let tasks = 0

  function expand(path: string, chain: Skill[]): Skill {
    const skill = read(path, places, chain.length ? {} : { isPlan, workflow }, asking)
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
  return { ...skill, notes: [...notes], toRead: asking?.toRead, accepted: asking?.accepted }
}

function pluginRootOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.claude-plugin'))) return folder
  return dirname(folder) === folder ? undefined : pluginRootOf(dirname(folder))
}

/** A skill can lead only to files inside these folders, links resolved. */
function libraryOf(folders: string[], { home, configDir }: SkillPlaces): Library {
  const allowed = [...folders, configDir].filter(existsSync).map((folder) => realpathSync(folder))
  return {
    find(link, from) {
      const path = link
        .replace(/^\$?\{[\w-]+\}\/?/, '')
        .replace(/^(?:~|HOME)\/\.claude(?=\/)/, () => configDir)
        .replace(/^~(?=\/)/, () => home)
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

/** The model's answers so far, the questions that it has yet to be asked, and the ids of the answers that were used. */
type Asking = Required<Pick<Loading, 'readings'> & Pick<Loaded, 'toRead' | 'accepted'>>

/** The client hands the agent only the start of a longer text. */
const MAX_WHOLE = 90_000

const cachedReading = (places: SkillPlaces, id: string): Reading | undefined =>
  orNothing(() => v.parse(ReadingSchema, JSON.parse(readFileSync(readingPath(places, id), 'utf8'))))

/** A skill as a run needs it: with its whole text, and as a model has read it. If none has yet, `asking` gets the question. */
function forRun(
  byRules: Extracted,
  documents: Document[],
  hints: Hints,
  places: SkillPlaces,
  asking: Asking,
): Extracted {
  const { text, openBoxes } = wholeOf(documents[0]?.bytes ?? new Uint8Array())
  const whole = {
    whole: text.length > MAX_WHOLE ? undefined : text,
    openBoxes,
    print: fingerprint(documents[0]?.lines.join('\n') ?? ''),
  }
  const question = toRead(byRules.skill, documents)
  const answer = question && asking.readings[question.id]
  const reading = answer ?? (question && cachedReading(places, question.id))
  // The model's steps replace several workflows that the rules found, unless it has none or the person picked one.
  const personPicks = byRules.workflows && (hints.workflow || !reading?.steps?.length)
  const read = reading && withReading(byRules, personPicks ? { ...reading, steps: undefined } : reading, documents)
  if (question && !read) asking.toRead.push(question)
  if (question && read && answer) asking.accepted.push(question.id)
  return { ...(read ?? byRules), ...whole }
}

function read(path: string, places: SkillPlaces, hints: Hints, asking: Asking | undefined): Skill {
  const folder = dirname(path)
  const pluginRoot = pluginRootOf(folder)
  try {
    const library = libraryOf([folder, pluginRoot ?? folder, places.root], places)
    const byRules = extractLinked(path, nameFromPath(path), library, hints)
    const extracted = asking
      ? forRun(byRules, documentsOf(path, byRules, library, hints.isPlan), hints, places, asking)
      : byRules
    const { skill, missing: _missing, ...rest } = extracted
    return { skill, path, folder, pluginRoot, ...rest }
  } catch (error) {
    throw new Error(`Cannot read the skill ${path}: ${causeOf(error)}.`)
  }
}
