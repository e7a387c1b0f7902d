import type { Context } from '../../kernel/context.ts'
import { subjectOf } from '../../language/rule-words.ts'
import { type GitEffect, isDeed } from '../../language/shell/effects.ts'
import { isWord } from '../../language/shell/named.ts'
import { askGit, type CallNow, checkoutOf } from '../../session/effects.ts'
import { tryStat } from '../../store/files.ts'
import { resolvedPath } from '../../text/paths.ts'
import { isInFolder } from './places.ts'
import type { Rule } from './rule.ts'

// Which branches a commit or a push lands on, and whether a rule covers it there.

/** The branch that is checked out when the deed's turn comes, after what the same call does first. */
async function branchAt(context: Context, folder: string, { checkouts = [] }: GitEffect): Promise<string> {
  let branch = await askGit(context, folder, 'symbolic-ref', '--quiet', '--short', 'HEAD')
  let previous: string | undefined
  for (const { name, isBranch } of checkouts) {
    const isFile = !isBranch && (await tryStat(context.project.files, resolvedPath(folder, name)))
    if (isFile && !(await askGit(context, folder, 'show-ref', '--heads', '--', name))) continue
    const next =
      name === '-' ? (previous ?? (await askGit(context, folder, 'rev-parse', '--abbrev-ref', '@{-1}'))) : name
    ;[previous, branch] = [branch, next]
  }
  return branch
}

async function branchesOf(context: Context, folder: string, effect: GitEffect): Promise<string[]> {
  const each = effect.branches.map(async (given) => {
    if (given === '*')
      return (await askGit(context, folder, 'for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads')).split('\n')
    const name = given.replace(/@\{push\}$/, '')
    const branch = name === 'HEAD' ? await branchAt(context, folder, effect) : name
    // `git merge origin/main` only brings main up to date, as a pull does.
    if (
      /^(?:merge|rebase)$/.test(effect.name) &&
      [`origin/${branch}`, `upstream/${branch}`, '@{u}'].includes(effect.from ?? '')
    )
      return []
    if (name === given || !branch) return branch
    // With `push.default=upstream`, a branch that was made from origin/main is pushed there.
    const tracked = await askGit(context, folder, 'rev-parse', '--symbolic-full-name', `${branch}@{push}`)
    return /^refs\/remotes\/[^/]+\/(.+)/.exec(tracked)?.[1] ?? branch
  })
  return (await Promise.all(each)).flat()
}

export const isOnBranch = ({ what }: Rule, branch: string): boolean =>
  branch !== '' && (subjectOf(what).names === '*' || isWord(subjectOf(what).names, branch))

/** A project's rule on commits says nothing of a repository that the agent makes for a test. */
export async function holdsIn(context: Context, { folder, source, what }: Rule, place: string): Promise<boolean> {
  if (folder) return isInFolder(context, folder, [place])
  if (!source || source.kind === 'user' || subjectOf(what).kind === 'push') return true
  const [own, there] = await Promise.all([context.project.root, place].map((path) => checkoutOf(context, path)))
  return !own || own.commonDir === there?.commonDir
}

/** The commits or the pushes of a call that a rule covers. */
export async function deedsUnder(context: Context, rule: Rule, { effects, cwd }: CallNow): Promise<GitEffect[]> {
  const { kind, names } = subjectOf(rule.what)
  const covered = effects.filter(isDeed).map(async (deed) => {
    const { folder = cwd } = deed
    if (deed.kind !== kind || !(await holdsIn(context, rule, folder))) return []
    return !names || (await branchesOf(context, folder, deed)).some((branch) => isOnBranch(rule, branch)) ? [deed] : []
  })
  return (await Promise.all(covered)).flat()
}
