import { targetsOnDisk } from '../../history/reach.ts'
import type { Context } from '../../kernel/context.ts'
import type { Change } from '../../kernel/events.ts'
import type { Effect } from '../../language/shell/effects.ts'
import { type CallNow, checkoutOf } from '../../session/effects.ts'
import { tryStat } from '../../store/files.ts'
import { resolvedPath } from '../../text/paths.ts'
import type { Ban, Breach } from './bans.ts'
import { deedsUnder } from './branches.ts'
import { covers, gitLists, isNamed, mayBePrecious, type Place, placesOf, type Touched } from './places.ts'
import { isGitBan, isOnFiles } from './rule.ts'

const IN_FOLDER = ['ls-files', '--cached', '--others', '--directory', '--full-name', '-z']

/** The files that git lists in a folder. */
async function listedByGit(context: Context, folder: string, listing: string[]): Promise<Touched[]> {
  const store = await checkoutOf(context, folder)
  if (!store) return []
  const names = await gitLists(context, store, listing, folder)
  // Git names an untracked folder as a whole, and a database or a key in it would go with it.
  const whole = names.filter((name) => name.endsWith('/') && mayBePrecious(name))
  const filters = listing.filter((arg) => /^--(?:exclude|ignored)/.test(arg))
  const inWhole = ['--literal-pathspecs', 'ls-files', '--others', '-z', ...filters, '--', ...whole]
  const precious = whole.length ? (await gitLists(context, store, inWhole)).filter(mayBePrecious) : []
  // `apply --numstat` puts two counts before each name.
  const full = (name: string): string => resolvedPath(store.top, name.replace(/^[-\d]+\t[-\d]+\t|\/$/g, ''))
  return [...names, ...precious].map((name) => ({ path: full(name), isRemoved: name.endsWith('/') }))
}

/** Every file that some effects change, with those in the folders that they remove. */
async function touchedBy(context: Context, effects: Effect[], isEdit: boolean): Promise<Touched[]> {
  const { files } = context.project
  const targets = effects.flatMap((effect) => (effect.kind === 'write' ? effect : []))
  const onDisk = async (isByHand: boolean): Promise<Touched[]> => {
    const some = targets.filter((target) => Boolean(target.isByHand) === isByHand)
    return (await targetsOnDisk(files, { targets: some, isEdit })).map((each) => ({ ...each, isByHand }))
  }
  const written = (await Promise.all([true, false].map(onDisk))).flat()
  const whole = written.map(async (each): Promise<Touched[]> => {
    if (isEdit && !each.isRemoved) return [each]
    const info = await tryStat(files, each.path)
    const isFolder = info?.kind === 'dir' && !info.isLink
    const inside = isFolder && each.isRemoved ? await listedByGit(context, each.path, IN_FOLDER) : []
    return [{ ...each, onDisk: isFolder ? 'folder' : info ? 'file' : 'nothing' }, ...inside]
  })
  const sweeps = effects.map((effect) =>
    effect.kind === 'sweep' ? listedByGit(context, effect.path, effect.listing) : [],
  )
  return (await Promise.all([...whole, ...sweeps])).flat()
}

/** The places that a ban covers, less those that the person has asked for. */
export const forbiddenIn = (ban: Ban, places: Place[]): Place[] =>
  !isOnFiles(ban)
    ? []
    : places.filter(
        (place) => covers(ban, place) && !ban.allowed?.some((each) => each === place.path || isNamed(each, place)),
      )

/** How a call plainly goes against the bans on files, commits and pushes. */
export async function breachesBy(context: Context, bans: Ban[], change: Change, call: CallNow): Promise<Breach[]> {
  const { effects, added } = call
  const touched = bans.some(isOnFiles) ? await touchedBy(context, effects, change.kind !== 'shell') : []
  const places = await placesOf(context, touched, added)
  const breaches = bans.map(async (ban) => {
    const git = isGitBan(ban) ? (await deedsUnder(context, ban, call)).map(({ name }) => name) : []
    // Leave for one commit or push does not cover a second in the same command.
    const names = git.flatMap((name, i) => (git.indexOf(name) < i ? `${name} again` : name))
    const all = [
      ...names.filter((name) => !ban.allowed?.includes(name)),
      ...forbiddenIn(ban, places).map(({ path }) => path),
    ]
    return all.length ? [{ ban, acts: all }] : []
  })
  return (await Promise.all(breaches)).flat()
}
