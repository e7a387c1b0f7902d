/** A file in a tree, as git gives it: "<mode> <id>". An absent one is undefined. */
export type Version = string | undefined

/** One change to one path. An absent version is undefined. */
export interface Step {
  before: Version
  after: Version
}

/** Merges three ways: what `now` becomes when a step is taken back. An overlap is settled in favour of `before`. */
export type Merge = (now: Version, step: Step) => { version: Version; isConflict: boolean }

/** For what has no lines to merge. */
export const NO_MERGE: Merge = (_, { before }) => ({ version: before, isConflict: true })

/** Adds a step to a list. If nobody else came between, it carries on the last one. */
export function appendStep(steps: Step[], step: Step): void {
  const last = steps.at(-1)
  if (last && last.after === step.before) steps[steps.length - 1] = { before: last.before, after: step.after }
  else steps.push(step)
}

export function addStep(steps: Map<string, Step[]>, path: string, step: Step): void {
  const own = steps.get(path) ?? []
  appendStep(own, step)
  steps.set(path, own)
}

/** The paths whose versions differ between two listings, each with its version in the second. */
export const differences = (from: Map<string, Version>, to: Map<string, Version>): [string, Version][] =>
  [...new Set([...from.keys(), ...to.keys()])].flatMap((path): [string, Version][] =>
    from.get(path) === to.get(path) ? [] : [[path, to.get(path)]],
  )

/** Adds a step for each of those paths. */
export function addSteps(steps: Map<string, Step[]>, from: Map<string, Version>, to: Map<string, Version>): void {
  for (const [path, after] of differences(from, to)) addStep(steps, path, { before: from.get(path), after })
}

/** Takes back a path's steps, the latest first, and keeps what others did between them and since. */
export function undo(steps: Step[], now: Version, merge: Merge): ReturnType<Merge> {
  let [version, isConflict] = [now, false]
  if (now === steps[0]?.before) return { version, isConflict }
  for (const step of steps.toReversed()) {
    if (step.before === step.after || version === step.before) continue
    const merged = version === step.after ? { version: step.before, isConflict: false } : merge(version, step)
    version = merged.version
    isConflict ||= merged.isConflict
  }
  return { version, isConflict }
}
