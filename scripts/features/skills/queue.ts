import { MAX_DEPTH, MAX_STEPS, stepLimit } from '../../extract/skill.ts'
import { DECISIONS_HEADING } from '../../run/report.ts'
import { isSettled, patch, type Run, revised, type Step } from '../../run/run.ts'
import {
  ancestorsOf,
  childrenOf,
  endOfBranch,
  isTooDeepForChildren,
  settleParents,
  unaccountedGates,
  unanswerableGate,
} from '../../run/steps.ts'
import { count, oneLine, quoted } from '../../text/plain.ts'

// A run as scripts and other agents drive it: tasks are claimed, and several may be open at once.

export class QueueError extends Error {
  readonly kind: 'refused' | 'bad-input' | 'heavy-parent' | 'unsettled-children'

  constructor(kind: QueueError['kind'], message: string) {
    super(message)
    this.kind = kind
  }
}

function refused(message: string): never {
  throw new QueueError('refused', message)
}

/** The tasks whose dependencies are done. A skipped task counts as done only once its own dependencies are. */
function readyTasks(run: Run): Step[] {
  const cleared = new Set<string>()
  const unblocked = new Set<string | undefined>([undefined])
  for (const { id, parent, status, dependsOn = [] } of run.steps) {
    if (unblocked.has(parent) && dependsOn.every((other) => cleared.has(other))) unblocked.add(id)
    if (status === 'done' || (status === 'skipped' && unblocked.has(id))) cleared.add(id)
  }
  return run.steps.filter((step) => step.status === 'pending' && !step.isParent && unblocked.has(step.id))
}

export const nextTask = (run: Run): Step | undefined => (run.ended === 'aborted' ? undefined : readyTasks(run)[0])

function requireNotAborted({ ended }: Run): void {
  if (ended === 'aborted') refused('The person aborted this run.')
}

function requireReady(run: Run, task: Step): void {
  if (task.isParent) refused(`${quoted(task.title)} only groups other tasks. Take its children instead.`)
  if (task.status !== 'pending')
    refused(
      `${quoted(task.title)} is already ${task.status === 'open' ? `claimed by ${task.agent || 'a session'}` : task.status}.`,
    )
  const ready = readyTasks(run)
  if (!ready.includes(task))
    refused(
      `${quoted(task.title)} waits for earlier tasks. ${ready[0] ? `Next is ${quoted(ready[0].title)}.` : 'None is ready.'}`,
    )
}

/** A second claim is refused, even under the same agent's name. */
export function claim(run: Run, task: Step, agent: string): Run {
  requireNotAborted(run)
  requireReady(run, task)
  return patch(run, task, { status: 'open', agent, attempts: (task.attempts ?? 0) + 1 })
}

export function finishTask(run: Run, task: Step, isRejected: boolean): Run {
  const status = isRejected ? 'rejected' : 'done'
  const unsettled = childrenOf(run, task.id).filter((child) => !isSettled(child))
  if (unsettled.length)
    throw new QueueError(
      'unsettled-children',
      `${quoted(task.title)} still has ${count(unsettled.length, 'unsettled child task')}. Finish those first.`,
    )
  if (task.status === status || (task.isParent && isSettled(task))) return run
  requireNotAborted(run)
  // A task that waits for a rejected one can never run, so it can be rejected in its turn.
  if (task.status !== 'open' && !task.isParent && !(isRejected && task.status === 'pending')) requireReady(run, task)
  if (!isRejected) requireGatesAccounted(run, task)
  // A worker's title has the form "Step <n>: <title> — <outcome>", and a step's own title may hold a dash too.
  const outcome =
    task.report?.title.replace(`${task.title} — `, ' — ').replace(/^.*? — (?=.)/, '') || task.report?.title
  const result = outcome && `reported by ${task.agent ?? 'a worker'}: ${outcome}`
  const closed = settleParents(patch(run, task, { status, result }))
  const isOver = !readyTasks(closed).length && !closed.steps.some((step) => step.status === 'open' && !step.isParent)
  return isOver
    ? revised(closed, { ended: closed.steps.some((step) => step.status === 'rejected') ? 'rejected' : 'done' })
    : closed
}

function requireGatesAccounted(run: Run, task: Step): void {
  const gates = unaccountedGates(task)
  const signOff = unanswerableGate(run, task)
  if (signOff)
    refused(`In auto mode nobody can give the sign-off ${quoted(signOff.text)}. Finish the task with --rejected.`)
  if (gates.length && !task.report?.text.includes(DECISIONS_HEADING)) {
    refused(
      `The task has ${count(gates.length, 'gate')}. First send a report with a section "${DECISIONS_HEADING}" that accounts for each.`,
    )
  }
}

export const PARENT_ROLE = 'Role: parent'
export const RULES_HEADING = '## Rules'
const MAX_PARENT_BODY = 600

interface TaskPlan {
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
