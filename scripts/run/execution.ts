import { isRequiredSignOff, type Outcome } from './gate.ts'
import { isSettled, patch, patchWhere, type Run, type Step } from './run.ts'
import type { Execution, Skill } from './skill.ts'
import { childrenOf } from './tree.ts'

export type SkillRun = Run & { skill: Execution }

export const isSkillRun = (run: Run | undefined): run is SkillRun => run?.skill !== undefined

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

/** A parent only groups, so it closes when its last child does. */
export function settleParents<R extends Run>(run: R): R {
  const finished = run.steps.findLast(
    (step) =>
      step.isParent &&
      !isSettled(step) &&
      childrenOf(run, step.id).every(isSettled) &&
      childrenOf(run, step.id).length > 0,
  )
  if (!finished) return run
  const isRejected = childrenOf(run, finished.id).some(({ status }) => status === 'rejected')
  return settleParents(
    patch(run, finished, {
      status: isRejected ? 'rejected' : 'done',
      result: isRejected ? 'a step under it was rejected' : 'all of its steps are closed',
    }),
  )
}

/** Only the person can let such a step go undone. */
export const isProtected = (step: Step): boolean =>
  step.mandatory === true || (step.gates ?? []).some(isRequiredSignOff)

/** The attempt that is open, or else the one to come. */
const attemptOf = (step: Step): number => (step.attempts ?? 0) + (step.status === 'pending' ? 1 : 0)

export const recordOf = (step: Step, gate: number): Outcome | undefined =>
  step.records?.findLast((record) => record.gate === gate && record.attempt === attemptOf(step))

/** The numbers of the gates that have no record in this attempt. */
export const unaccountedGates = (step: Step): number[] =>
  (step.gates ?? []).flatMap((_, i) => (recordOf(step, i + 1) ? [] : i + 1))

export const withRecord = <R extends Run>(run: R, step: Step, gate: number, outcome: Outcome): R =>
  patchWhere(
    run,
    ({ id }) => id === step.id,
    (current) => ({ records: [...(current.records ?? []), { ...outcome, gate, attempt: attemptOf(current) }] }),
  )

export const withDeviation = <R extends Run>(run: R, step: Step, text: string): R =>
  patchWhere(
    run,
    ({ id }) => id === step.id,
    (current) => ({ deviations: [...(current.deviations ?? []), text] }),
  )

/** Makes a run ready to go on from its first unfinished or rejected step. A step that was cut off keeps its answers. */
export const reopened = <R extends Run>(run: R): R =>
  patchWhere(
    { ...run, ended: undefined },
    ({ status }) => status === 'open' || status === 'failed' || status === 'rejected',
    ({ status, attempts = 1, result, deviations = [] }) => ({
      status: 'pending',
      agent: undefined,
      result: undefined,
      attempts: status === 'open' ? attempts - 1 : attempts,
      deviations: status === 'open' ? deviations : [...deviations, `Resumed after it was rejected: ${result}`],
    }),
  )

export const queueNameFor = ({ skill }: Skill, at: number): string =>
  `skill-exec:${skill}:${new Date(at).toISOString()}`
