import { MAX_DEPTH, MAX_STEPS, stepLimit } from '../../extract/skill.ts'
import { type Run, revised, type Step } from '../../run/run.ts'
import { ancestorsOf, childrenOf, endOfBranch, isTooDeepForChildren } from '../../run/tree.ts'
import { oneLine, quoted } from '../../text/plain.ts'
import { QueueError } from './queue.ts'

export const PARENT_ROLE = 'Role: parent'
export const RULES_HEADING = '## Rules'
const MAX_PARENT_BODY = 600

export interface TaskPlan {
  slug: string
  title: string
  body?: string
  parent?: string
  /** Slugs of tasks that come earlier. Without any, a task waits for the sibling before it. */
  dependsOn?: string[]
  mandatory?: boolean
}

function bad(message: string): never {
  throw new QueueError('bad-input', message)
}

/** Adds the tasks whose slugs are new, and leaves the others as they are. */
export function planTasks(before: Run, plans: TaskPlan[]): Run {
  const known = new Set(before.steps.map(({ slug }) => slug))
  if (new Set([...known, ...plans.map(({ slug }) => slug)]).size > MAX_STEPS)
    bad(`The run would be over ${stepLimit()}.`)
  const titles = new Map(plans.map(({ slug, title }) => [slug, title]))
  const twin = plans.find(({ slug, title }) => titles.get(slug) !== title)
  if (twin) bad(`Two different tasks have the slug ${quoted(twin.slug)}.`)
  const parents = new Set(plans.map(({ parent }) => parent))
  const run = { ...before, steps: [...before.steps] }
  const bySlug = new Map(run.steps.map((step) => [step.slug, step]))
  const earlier = (slug: string): Step => bySlug.get(slug) ?? bad(`${quoted(slug)} is not the slug of an earlier task.`)

  for (const plan of plans) {
    const isParent = parents.has(plan.slug) || (plan.body ?? '').split('\n').includes(PARENT_ROLE)
    if (isParent) requireLight(plan)
    if (bySlug.has(plan.slug)) continue
    const parent = plan.parent === undefined ? undefined : earlier(plan.parent)
    if (parent && (!parent.isParent || parent.status === 'done'))
      bad(`${quoted(parent.title)} is not a parent that can take more children.`)
    if (parent && isTooDeepForChildren(run, parent)) bad(`Tasks nest at most ${MAX_DEPTH} deep.`)
    const siblings = childrenOf(run, parent?.id)
    const at = parent ? endOfBranch(run, parent) : run.steps.length
    const needs = plan.dependsOn?.map(earlier) ?? siblings.slice(-1)
    const misplaced = needs.find(
      (need) => run.steps.indexOf(need) >= at || (parent && [parent, ...ancestorsOf(run, parent)].includes(need)),
    )
    if (misplaced) bad(`${quoted(plan.slug)} cannot depend on ${quoted(misplaced.title)}, which closes after it.`)
    const step: Step = {
      id: String(run.steps.length + 1),
      parent: parent?.id,
      n: `${parent ? `${parent.n}.` : ''}${siblings.length + 1}`,
      slug: plan.slug,
      title: oneLine(plan.title) || plan.slug,
      text: plan.body,
      status: 'pending',
      dependsOn: needs.map(({ id }) => id),
      mandatory: plan.mandatory,
      ...(isParent ? { isParent } : {}),
    }
    run.steps.splice(at, 0, step)
    bySlug.set(plan.slug, step)
  }
  return run.steps.length === before.steps.length ? before : revised(run, { ended: undefined })
}

function requireLight({ slug, body = '' }: TaskPlan): void {
  if (body.length <= MAX_PARENT_BODY && !body.includes(RULES_HEADING) && !body.includes('```')) return
  const advice = `A parent only groups: at most ${MAX_PARENT_BODY} characters, with no code and no rules. Put the work in a last child.`
  throw new QueueError('heavy-parent', `The body of ${quoted(slug)} is too heavy. ${advice}`)
}
