import { targetsOnDisk } from '../../history/reach.ts'
import type { Context } from '../../kernel/context.ts'
import type { Change } from '../../kernel/events.ts'
import type { Effect } from '../../language/shell/effects.ts'
import { checkoutOf, effectsNow } from '../../session/effects.ts'
import { resolvedPath } from '../../text/paths.ts'
import { type Ban, type Breach, bansIn, isGitBan } from './bans.ts'
import { covers, gitLists, isNamed, type Place, placesOf, type Touched } from './places.ts'

const IN_FOLDER = ['ls-files', '--cached', '--others', '--directory', '--full-name', '-z']

/** The files that git lists in a folder. */
async function listedByGit(context: Context, folder: string, listing: string[]): Promise<Touched[]> {
  const store = await checkoutOf(context, folder)
  const names = store ? await gitLists(context, store, listing, folder) : []
  // `apply --numstat` puts two counts before each name.
  const full = (name: string): string => resolvedPath(store?.top ?? '', name.replace(/^[-\d]+\t[-\d]+\t|\/$/g, ''))
  return names.map((name) => ({ path: full(name), isRemoved: name.endsWith('/') }))
}

/** Every file that some effects change, with those in the folders that they remove. */
async function touchedBy(context: Context, effects: Effect[], isEdit: boolean): Promise<Touched[]> {
  const { files } = context.project
  const targets = effects.flatMap((effect) => (effect.kind === 'write' ? effect : []))
  const written = await targetsOnDisk(files, { targets, isEdit })
  const inside = written.map(async ({ path, isRemoved }) => {
    const info = isRemoved ? await files.stat(path).catch(() => undefined) : undefined
    return info?.kind === 'dir' && !info.isLink ? listedByGit(context, path, IN_FOLDER) : []
  })
  const sweeps = effects.map((effect) =>
    effect.kind === 'sweep' ? listedByGit(context, effect.path, effect.listing) : [],
  )
  return [...written, ...(await Promise.all([...inside, ...sweeps])).flat()]
}

/** The places that a ban covers, less those that the person has asked for. */
export const forbiddenIn = (ban: Ban, places: Place[]): Place[] =>
  isGitBan(ban)
    ? []
    : places.filter(
        (place) => covers(ban, place) && !ban.allowed?.some((each) => each === place.path || isNamed(each, place)),
      )

/** How a call plainly goes against the session's bans. */
export async function breachesBy(context: Context, change: Change): Promise<Breach[]> {
  const bans = bansIn(context)
  const { effects, added } = await effectsNow(context, change)
  const touched = bans.every(isGitBan) ? [] : await touchedBy(context, effects, change.kind !== 'shell')
  const places = await placesOf(context, touched, added)
  return bans.flatMap((ban) => {
    const git = effects.flatMap((effect) => ('name' in effect && effect.kind === ban.what ? effect.name : []))
    // Leave for one commit or push does not cover a second in the same command.
    const names = git.flatMap((name, i) => (git.indexOf(name) < i ? `${name} again` : name))
    const all = [
      ...names.filter((name) => !ban.allowed?.includes(name)),
      ...forbiddenIn(ban, places).map(({ path }) => path),
    ]
    return all.length ? { ban, acts: all } : []
  })
}
