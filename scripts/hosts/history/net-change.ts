import type { Jobs } from '../../history/script.ts'
import { Objects } from './git.ts'
import { addStep, type Step, undo } from './undo.ts'

/** Each file ends as the last change left it, and begins as a revert of all the changes would make it. */
export const netChange: Jobs['netChange'] = ({ store, others, changes }) => {
  const objects = new Objects(store, others)
  const steps = new Map<string, Step[]>()
  for (const { except = [], ...trees } of changes)
    for (const [path, [before, after]] of objects.compare(trees))
      if (!except.includes(path)) addStep(steps, path, { before, after })
  const paths = [...steps.keys()]
  const last = new Map(paths.map((path) => [path, steps.get(path)?.at(-1)?.after]))
  const first = new Map(paths.map((path) => [path, undo(steps.get(path) ?? [], last.get(path), objects.merge).version]))
  return { from: objects.treeOf(paths, (path) => first.get(path)), to: objects.treeOf(paths, (path) => last.get(path)) }
}
