import { MAX_STEPS, type Skill, type SkillStep, stepLimit, unticked } from '../extract/skill.ts'
import type { Offer } from '../kernel/offer.ts'
import { lines, quoted } from '../text/plain.ts'
import type { Execution, Run, SkillRun, Step, StepFields } from './run.ts'
import { settleParents } from './steps.ts'

const ALREADY_TICKED = 'already ticked'

/** A task with its parts as its text. */
function flattened({ steps = [], ...task }: SkillStep): SkillStep {
  const parts = [task, ...steps.map(flattened)]
  return {
    ...task,
    text: parts.map(({ text }) => text).join('\n'),
    gates: parts.flatMap(({ gates }) => gates),
    mandatory: parts.some(({ mandatory }) => mandatory),
  }
}

/** The host writes no file over 4 MiB, and a run grows as it goes. */
const MAX_RUN_MB = 3

/** Why a skill cannot be run or queued, if it cannot. */
export function obstacleToRun(skill: Skill, run: Run): string | undefined {
  if (!skill.steps.length)
    return `${skill.skill} cannot be run step by step: ${skill.reason}. Use it as an ordinary skill instead.`
  if (run.steps.length > MAX_STEPS) return `The run would be over ${stepLimit()}. Use a smaller --depth.`
  return new TextEncoder().encode(JSON.stringify(run)).length > MAX_RUN_MB * 2 ** 20
    ? `The text of its steps is over the limit of ${MAX_RUN_MB} MB for a run. Split the skill, or use a smaller --depth.`
    : undefined
}

export const workflowList = (titles: string[]): string =>
  lines('That file holds several workflows:', ...titles.map((title, i) => `  ${i + 1}. ${title}`))

/**
 * Turns a skill into a chain of tasks. A step that invokes expanded skills becomes a parent:
 * their steps are its children, and its own text is the roll-up that comes last.
 */
export function runOf(
  id: string,
  skill: Skill,
  settings: Pick<Execution, 'prompt' | 'workdir' | 'mode' | 'root' | 'isPlan' | 'workflow' | 'isFresh'>,
): SkillRun {
  const steps: Step[] = []
  const sources: Execution['sources'] = {}
  const gaps: string[] = []
  let previous: string[] = []

  function add(step: StepFields): Step {
    const added = { id: String(steps.length + 1), status: 'pending', dependsOn: previous, ...step } as Step
    steps.push(added)
    if (!step.isParent) previous = [added.id]
    return added
  }

  /** The boxes of a plan that are open, and that a step has taken for its own. */
  const openBoxes = settings.isPlan ? (skill.openBoxes ?? []) : []
  const taken = new Set<number>()

  /** In a plan, a task is one step, and is done if all of its boxes are ticked. Elsewhere it groups its parts. */
  function addTask(task: SkillStep, source: string, parent?: Step): void {
    const isOneStep = settings.isPlan && skill.strategy !== 'checklist'
    const { steps: own, children: _children, invokes: _invokes, ...body } = isOneStep ? flattened(task) : task
    const [first, last] = body.lines
    const boxes = openBoxes.filter(({ line }) => line > first && line <= last && !own)
    for (const { line } of [...boxes, body.box ?? []].flat()) taken.add(line)
    const hasTicks = body.box ? body.box.isTicked : unticked(body.text) !== body.text
    // A sign-off does not begin a task that has an open box before it.
    const gates = body.gates.map((gate) =>
      boxes.some(({ line }) => line < gate.line) ? { ...gate, isFirst: false } : gate,
    )
    const added = add({
      ...body,
      gates,
      source,
      parent: parent?.id,
      ...(boxes.length > 0 && { boxes }),
      ...(own && { isParent: true, gates: [] }),
      ...(settings.isPlan && hasTicks && !boxes.length && !own && { status: 'done', result: ALREADY_TICKED }),
    })
    for (const [i, step] of (own ?? []).entries())
      addTask(i ? step : { ...step, gates: [...body.gates, ...step.gates] }, source, added)
  }

  function addSkill(source: Skill, parent?: Step, prefix = ''): void {
    const { skill: name, path, folder, shared, whole, pluginRoot, steps: own } = source
    sources[path] = { skill: name, folder, shared, whole, arguments: source.arguments, pluginRoot }
    gaps.push(...(source.gaps ?? []).map((gap) => (parent ? `In ${name}: ${gap}` : gap)))
    for (const { children, invokes, n: number, slug: ownSlug, title, ...body } of own) {
      const n = prefix + number
      const slug = parent ? ownSlug.replace('step-', `step-${prefix}`) : ownSlug
      const group = children && add({ n, slug, title, parent: parent?.id, isParent: true })
      if (!group) {
        addTask({ n, slug, title, invokes, ...body }, path, parent)
        continue
      }
      for (const [i, child] of children.entries())
        addSkill(child, group, children.length > 1 ? `${n}.${i + 1}.` : `${n}.`)
      const dependsOn = steps.filter((step) => step.parent === group.id).map((step) => step.id)
      add({
        n: `${n}.end`,
        slug: `${slug}-roll-up`,
        title: `Roll up: ${title}`,
        isRollUp: true,
        parent: group.id,
        source: path,
        ...body,
        dependsOn,
      })
    }
  }

  addSkill(skill)
  const [stray, ...more] = openBoxes.filter(({ line }) => !taken.has(line))
  if (stray)
    gaps.push(
      `The open box on line ${stray.line}${more.length ? `, and ${more.length} more` : ''}: ${quoted(stray.text)}`,
    )
  const { skill: name, path, strategy, print, isJudged, notes = [] } = skill
  const execution = { name, path, strategy, ...settings, sources, corrections: [], notes, gaps, print, isJudged }
  return settleParents({ id, revision: 0, steps, skill: execution })
}

export const queueNameFor = ({ skill }: Skill, at: number): string =>
  `skill-exec:${skill}:${new Date(at).toISOString()}`

/** `request` is what the person asked for, which their pick completes. */
export const workflowOffer = (request: unknown, titles: string[]): Offer => ({
  question: `${workflowList(titles)}\nReply with the number of the one to run.`,
  command: 'picked workflow',
  args: JSON.stringify(request),
  options: titles,
})
