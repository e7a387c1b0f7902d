import type { Context } from '../../kernel/context.ts'
import { COMMITS_ALL, gitCall, PUSHES_ALL } from '../../language/shell/git.ts'
import { type Invocation, operands, valuesOf, workingFolder } from '../../language/shell/parse.ts'
import { isSource } from '../../language/source-files.ts'
import { askGit } from '../../session/effects.ts'
import { resolvedPath } from '../../text/paths.ts'

// A check judges the files on disk. This tells where a call commits or pushes something else.

export type GitCall = ReturnType<typeof gitCall> & { folder: string }

export const gitCallsIn = (runs: Invocation[]): GitCall[] =>
  runs.flatMap((run) => {
    const opensRequest = run.program === 'gh' && `${run.args.slice(0, 2)}` === 'pr,create'
    if (run.program !== 'git' && !opensRequest) return []
    const call = gitCall(opensRequest ? ['push'] : run.args)
    return {
      ...call,
      folder: resolvedPath(run.folder, workingFolder({ ...run, folder: '.', args: call.options })).replace(
        /(?<=.)\/$/,
        '',
      ),
    }
  })

/** The calls up to and with the last that has one of these names. */
export const upTo = (calls: GitCall[], ...names: string[]): GitCall[] =>
  calls.slice(0, calls.findLastIndex(({ name }) => names.includes(name)) + 1)

/** A new branch has the files that are there, unless it starts elsewhere. */
export const switchesBranch = ({ name, rest }: GitCall): boolean =>
  /^(?:checkout|switch)$/.test(name) &&
  (!rest.some((arg) => /^-q?[bc]$|^--create$/i.test(arg)) || operands(rest).some((word, i) => i > 0 && word !== 'HEAD'))

const TAKES_VALUE = /^(?:-[a-z]*[mFCct]|--(?:message|file|author|date|fixup|squash|trailer|re\w+-message))$/

/** The paths that a call stages, if it does. None stands for all, as does a word that only the shell can spell out. */
export function stagedBy({ name, rest }: GitCall): string[] | undefined {
  const values = valuesOf(rest, TAKES_VALUE)
  const paths = operands(rest).filter((word) => !values.includes(word))
  const commits = name === 'commit' && (paths.length > 0 || rest.some((arg) => COMMITS_ALL.test(arg)))
  if (commits || /^(?:add|stage)$/.test(name)) return paths.some((path) => /[$`{]|^~/.test(path)) ? [] : paths
}

/** The lines of `git status`, such as "MM a.txt": one letter for the index, and one for the file on disk. */
async function statusOf(context: Context, folder: string, paths: string[] = []): Promise<string[]> {
  const status = ['--no-optional-locks', 'status', '--porcelain', '-zb', '-uall', '--no-renames', '--ignore-submodules']
  return (await askGit(context, folder, ...status, '--', ...paths)).split('\0').slice(1, -1)
}

/**
 * The files that are on disk other than they will be in the commit that these calls make or push. Those that are `stale`
 * go into it as they were staged earlier. An untracked file counts only if it is code.
 */
export async function leftOut(
  context: Context,
  folder: string,
  calls: GitCall[],
): Promise<{ stale: string[]; all: string[] }> {
  const own = upTo(calls, 'commit')
  const staging = own.map(async (call) => {
    const paths = stagedBy(call)
    const takesNew = call.name !== 'commit' && !call.rest.some((arg) => /^(?:-u|--update)$/.test(arg))
    return paths ? (await statusOf(context, call.folder, paths)).filter((line) => takesNew || line[0] !== '?') : []
  })
  const [lines, ...more] = await Promise.all([statusOf(context, folder), ...staging])
  const staged = new Set(more.flat())
  // A commit that names its paths takes nothing else from the index, and after a reset nobody knows what is there.
  const takesIndex =
    own.length > 0 &&
    !own.some((call) => /^(?:reset|restore)$/.test(call.name) || (call.name === 'commit' && stagedBy(call)?.length))
  const left = lines.filter(
    (line) => !staged.has(line) && (line[0] === '?' ? isSource(line.slice(3)) : line[1] !== ' ' || !takesIndex),
  )
  const stale = left.filter((line) => takesIndex && /^[AMT]/.test(line))
  return { stale: stale.map((line) => line.slice(3)), all: left.map((line) => line.slice(3)) }
}

/** A push that deletes a branch sends no files. */
export const deletesOnly = ({ rest }: GitCall): boolean => rest.some((arg) => /^(?:-d|--delete)$/.test(arg))

/** The branches that these calls push with other files than the commit that is checked out, each with its worktree if it has one. */
export async function otherPushed(
  context: Context,
  folder: string,
  pushes: GitCall[],
): Promise<{ source: string; worktree: string }[]> {
  const git = (...args: string[]): Promise<string> => askGit(context, folder, ...args)
  const treeOf = (source: string): Promise<string> => git('rev-parse', '-q', '--verify', `${source}^{tree}`)
  const others = []
  for (const { rest } of pushes.filter((call) => !deletesOnly(call))) {
    const refspecs = rest.some((arg) => PUSHES_ALL.test(arg))
      ? (await git('for-each-ref', '--format=%(refname:short)', 'refs/heads')).split('\n')
      : operands(rest.map((arg) => arg.replace(/^\+/, ''))).slice(1)
    for (const [source, target] of refspecs.map((refspec) => refspec.split(':'))) {
      const [tree, own] = source ? await Promise.all([source, 'HEAD'].map(treeOf)) : []
      if (!source || !tree || tree === own) continue
      // What the remote has already sends nothing, and a tag goes with the branch that it is on.
      const known = (await git('tag', '--list', source)) ? ['--remotes', 'HEAD'] : ['--remotes']
      if (!target && !(await git('rev-list', '-1', source, '--not', ...known, '--'))) continue
      others.push({ source, worktree: await git('for-each-ref', '--format=%(worktreepath)', `refs/heads/${source}`) })
    }
  }
  return others
}
