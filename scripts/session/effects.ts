import { type Store, storeOf } from '../history/store.ts'
import type { Context } from '../kernel/context.ts'
import type { Change } from '../kernel/events.ts'
import type { Authoring } from '../language/shell/authoring.ts'
import type { Effect } from '../language/shell/effects.ts'
import type { Aliases } from '../language/shell/git.ts'
import type { Invocation } from '../language/shell/parse.ts'
import { readChange } from '../language/shell/read.ts'
import { outputOf } from '../store/programs.ts'

/** The checkout that a path is in, if any. */
export async function checkoutOf({ project, id }: Context, path: string): Promise<Store | undefined> {
  const store = await storeOf(project, id, path).catch(() => undefined)
  return store?.gitDir ? store : undefined
}

/** What git prints in a folder, or nothing if it fails. */
export const askGit = async ({ ports }: Context, folder: string, ...args: string[]): Promise<string> =>
  (await outputOf(ports.run, { argv: ['git', '-C', folder, ...args] }).catch(() => '')).trim()

/** The person's git aliases, since `git ci` may be a commit. */
async function gitAliases(context: Context, cwd: string): Promise<Aliases> {
  const listing = await askGit(context, cwd, 'config', '-z', '--get-regexp', '^alias\\.')
  return Object.fromEntries([...listing.matchAll(/alias\.(.*)\n([^\0]*)/g)].map(([, name, command]) => [name, command]))
}

export interface CallNow {
  effects: Effect[]
  runs: Invocation[]
  authoring: Authoring[]
  /** Where the shell is, and the folders that the person has added to the session. */
  cwd: string
  added: string[]
}

/** What a call plainly does, from where the agent's shell is now. */
export async function effectsNow(context: Context, change: Change): Promise<CallNow> {
  const { ports, project } = context
  const { cwd, added } = (await ports.workplace?.()) ?? { cwd: context.folder, added: [] }
  // Only a command that runs git can use an alias, or ask for the top of its checkout.
  const runsGit = change.kind === 'shell' && /\bgit\b/.test(change.command)
  const [checkout, aliases = {}] = runsGit
    ? await Promise.all([checkoutOf(context, cwd), gitAliases(context, cwd)])
    : []
  const root = checkout?.top ?? project.root
  const origin = { cwd, root, home: project.home, bin: context.host.bin, aliases }
  const { effects, runs = [], authoring } = readChange(change, origin)
  return { effects, runs, authoring, cwd, added }
}
