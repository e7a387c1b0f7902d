import type { SkillRun } from '../../core/run/execution.ts'
import type { Step } from '../../core/run/run.ts'
import type { Execution, Skill } from '../../core/run/skill.ts'

/**
 * Turns a skill into a chain of tasks. A step that invokes expanded skills becomes a parent:
 * their steps are its children, and its own text is the roll-up that comes last.
 */
export function runOf(id: string, skill: Skill, settings: Pick<Execution, 'prompt' | 'workdir' | 'mode'>): SkillRun {
  const steps: Step[] = []
  const sources: Execution['sources'] = {}
  let previous: string[] = []

  function add(step: Omit<Step, 'id' | 'status'>): Step {
    const added: Step = { id: String(steps.length + 1), status: 'pending', dependsOn: previous, ...step }
    steps.push(added)
    if (!step.isParent) previous = [added.id]
    return added
  }

  function addSkill({ skill: name, path, folder, shared, steps: own }: Skill, parent?: Step, prefix = ''): void {
    sources[path] = { skill: name, folder, shared }
    for (const { children, invokes: _invokes, n: number, slug: ownSlug, title, ...body } of own) {
      const n = prefix + number
      const slug = parent ? ownSlug.replace('step-', `step-${prefix}`) : ownSlug
      const group = children && add({ n, slug, title, parent: parent?.id, isParent: true })
      if (!group) {
        add({ n, slug, title, parent: parent?.id, source: path, ...body })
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
  return {
    id,
    revision: 0,
    steps,
    skill: { name: skill.skill, path, strategy, ...settings, sources, corrections: [], notes },
  }
}

export const queueNameFor = ({ skill }: Skill, at: number): string =>
  `skill-exec:${skill}:${new Date(at).toISOString()}`
