import type { Context } from '../../kernel/context.ts'
import { pathsOfScope, subjectOf } from '../../language/rule-words.ts'
import { isWord } from '../../language/shell/named.ts'
import { askGit } from '../../session/effects.ts'
import { tryStat } from '../../store/files.ts'
import { resolvedPath } from '../../text/paths.ts'
import { isNamed, looseFormsOf } from './places.ts'
import { isGitBan, type Rule } from './rule.ts'

// What a rule names that is not there.

/** Such a word that is no file is far more likely a command, or a slip. */
export const isBareWord = (path: string): boolean => /^-|^[^./*]+$/.test(path)

/** The paths in some rules that stand for nothing in the project. */
export async function missingPaths(context: Context, rules: Rule[]): Promise<string[]> {
  const { project, folder, ports } = context
  const paths = rules.flatMap(({ what }) => {
    const { kind, names } = subjectOf(what)
    if (kind === 'only')
      return pathsOfScope(names).flatMap((path) => (path === 'tests' ? [] : { path, forms: looseFormsOf(path) }))
    return kind === 'path' ? { path: what, forms: [what] } : []
  })
  if (!paths.length) return []
  const bases = [folder, project.root, ...((await ports.workplace?.())?.added ?? [])]
  const found = await Promise.all(
    paths.map(({ path }) => {
      const places = bases.flatMap((base) => [`${base}/${path}`, resolvedPath(base, path)])
      return Promise.all([...new Set(places)].map((place) => tryStat(project.files, place)))
    }),
  )
  const unseen = paths.filter((_, i) => !found[i]?.some(Boolean))
  if (!unseen.length) return []
  const [known, ...entries] = await Promise.all([
    askGit(context, project.root, 'ls-files', '--cached', '--others', '--directory', '-z'),
    ...bases.map(async (base) => (await project.files.list(base)).map(({ name }) => name)),
  ])
  const names = [...known.split('\0'), ...entries.flat()].map((name) => name.replace(/\/$/, ''))
  const everything = { path: '', names, isInWork: true }
  return unseen.flatMap(({ path, forms }) => (forms.some((form) => isNamed(form, everything)) ? [] : path))
}

export async function missingBranches(context: Context, rules: Rule[]): Promise<string[]> {
  const names = rules.flatMap((rule) => (isGitBan(rule) && subjectOf(rule.what).names) || [])
  const refs = names.length ? await askGit(context, context.folder, 'for-each-ref', '--format=%(refname)') : ''
  const branches = refs.split('\n').map((ref) => ref.replace(/^refs\/(?:heads|remotes\/[^/]+)\//, ''))
  return refs
    ? names.filter((name) => !branches.some((each) => isWord(name, each))).map((name) => `branch ${name}`)
    : []
}
