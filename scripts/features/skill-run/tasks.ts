import type { SkillRun } from '../../core/run/execution.ts'
import { settleParents } from '../../core/run/execution.ts'
import type { Step } from '../../core/run/run.ts'
import type { Execution, Skill, SkillStep } from '../../core/run/skill.ts'

const ALREADY_TICKED = 'already ticked'

/**
 * Turns a skill into a chain of tasks. A step that invokes expanded skills becomes a parent:
 * their steps are its children, and its own text is the roll-up that comes last.
 */
export function runOf(
  id: string,
  skill: Skill,
  settings: Pick<Execution, 'prompt' | 'workdir' | 'mode' | 'root' | 'isPlan'>,
): SkillRun {
  const steps: Step[] = []
  const sources: Execution['sources'] = {}
  const gaps: string[] = []
  let previous: string[] = []

  function add(step: Omit<Step, 'id' | 'status'> & Partial<Pick<Step, 'status'>>): Step {
    const added: Step = { id: String(steps.length + 1), status: 'pending', dependsOn: previous, ...step }
    steps.push(added)
    if (!step.isParent) previous = [added.id]
    return added
  }

  /** A task of a plan only groups its steps. What is ticked in a plan is done. */
  function addTask(
    { steps: own, children: _children, invokes: _invokes, ...body }: SkillStep,
    source: string,
    parent?: Step,
  ): void {
    const isTicked = settings.isPlan && (body.box?.isTicked || parent?.status === 'done')
    const added = add({
      ...body,
      source,
      parent: parent?.id,
      ...(own && { isParent: true, gates: [] }),
      ...(isTicked && { status: 'done', result: ALREADY_TICKED }),
    })
    for (const [i, step] of (own ?? []).entries())
      addTask(i ? step : { ...step, gates: [...body.gates, ...step.gates] }, source, added)
  }

  function addSkill(
    { skill: name, path, folder, shared, steps: own, ...more }: Skill,
    parent?: Step,
    prefix = '',
  ): void {
    sources[path] = { skill: name, folder, shared, arguments: more.arguments, pluginRoot: more.pluginRoot }
    gaps.push(...(more.gaps ?? []).map((gap) => (parent ? `In ${name}: ${gap}` : gap)))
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
        parent: group.id,
        source: path,
        ...body,
        dependsOn,
      })
    }
  }

  addSkill(skill)
  const { path, strategy, notes = [] } = skill
  const execution = {
    name: skill.skill,
    path,
    strategy,
    ...settings,
    sources,
    corrections: [],
    notes,
    gaps,
    isJudged: skill.isJudged,
  }
  return settleParents({ id, revision: 0, steps, skill: execution })
}

export const queueNameFor = ({ skill }: Skill, at: number): string =>
  `skill-exec:${skill}:${new Date(at).toISOString()}`
