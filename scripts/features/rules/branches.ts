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

/** Reads git's settings. The function that it gives finds the values of one, with the strongest first. */
async function settingsOf(context: Context, folder: string, given: string[] = []): Promise<(key: string) => string[]> {
  const all = [...(await askGit(context, folder, 'config', '--list')).split('\n'), ...given].reverse()
  return (key) =>
    all.flatMap((line) => (line.toLowerCase().startsWith(`${key.toLowerCase()}=`) ? line.slice(key.length + 1) : []))
}

const sidesOf = (refspec: string): string[] =>
  refspec.split(':').map((side) => side.replace(/^\+?(?:(?:refs\/)?heads\/)?/, ''))

/** The branches of the remote that a push lands on, by the rules of git-push(1). `head` is the one checked out. */
async function pushedTo(context: Context, folder: string, effect: GitEffect, head: string): Promise<string[]> {
  const { checkouts = [] } = effect
  const [setting, refs] = await Promise.all([
    settingsOf(context, folder, effect.settings),
    askGit(context, folder, 'for-each-ref', '--format=%(refname) %(objectname)', 'refs/heads', 'refs/remotes'),
  ])
  const remotes = [`branch.${head}.pushRemote`, 'remote.pushDefault', `branch.${head}.remote`].flatMap(setting)
  const remote = effect.remote ?? remotes[0] ?? 'origin'
  const stored = setting(`remote.${remote}.mirror`)[0] === 'true' ? ['*'] : setting(`remote.${remote}.push`)
  const [mode = ''] = setting('push.default')
  const locals = [...refs.matchAll(/^refs\/heads\/(\S+) (\w+)/gm)].map(([, name = '', id]) => ({ name, id }))

  function upstreamOf(branch: string): string | undefined {
    const start = checkouts.findLast(({ name, start }) => name === branch && start)?.start
    const isTracking =
      start?.startsWith(`${remote}/`) && !/^(?:false|simple)/.test(`${setting('branch.autoSetupMerge')}`)
    return isTracking ? start?.slice(remote.length + 1) : setting(`branch.${branch}.merge`).flatMap(sidesOf)[0]
  }
  function landingOf(refspec: string): string[] {
    // This one pushes every branch to its namesake, which moves only those that differ.
    if (/^\+?:$/.test(refspec)) {
      const differing = locals.filter(({ name, id }) => !refs.includes(`refs/remotes/${remote}/${name} ${id}`))
      return [head, ...[...differing, ...checkouts].map(({ name }) => name)]
    }
    const [from = '', to] = sidesOf(refspec)
    if ((to || from) === '*') return locals.map(({ name }) => name)
    if (to || from === 'HEAD') return [to && to !== 'HEAD' ? to : head]
    const mapped = stored.map(sidesOf).find(([source = '', target]) => target && isWord(source, from))?.[1]
    return [mapped?.replace('*', from) ?? ((/^(?:upstream|tracking)$/.test(mode) && upstreamOf(from)) || from)]
  }
  const usual = stored.length ? stored : [mode === 'matching' ? ':' : head]
  return effect.branches.flatMap((refspec) => refspec || usual).flatMap(landingOf)
}

async function branchesOf(context: Context, folder: string, effect: GitEffect): Promise<string[]> {
  const head = await branchAt(context, folder, effect)
  if (effect.kind === 'push') return pushedTo(context, folder, effect, head)
  // `git merge origin/main` only brings main up to date, as a pull does.
  const isUpdate =
    /^(?:merge|rebase)$/.test(effect.name) && [`origin/${head}`, `upstream/${head}`, '@{u}'].includes(effect.from ?? '')
  return isUpdate ? [] : effect.branches.map((name) => (name === 'HEAD' ? head : name))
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
