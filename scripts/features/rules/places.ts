import ignore from 'ignore'
import { dirname } from 'pathe'
import { hasBuildName } from '../../history/entries.ts'
import { realPathOf } from '../../history/reach.ts'
import { asInput, inRepository, pathsIn, type Store } from '../../history/store.ts'
import type { Context } from '../../kernel/context.ts'
import { pathsOfScope, subjectOf } from '../../language/rule-words.ts'
import { isSource, isTest } from '../../language/source-files.ts'
import { checkoutOf } from '../../session/effects.ts'
import { tryStat } from '../../store/files.ts'
import { outputOf } from '../../store/programs.ts'
import { isAtOrUnder, pathWithin } from '../../text/paths.ts'
import { type Ban, bansIn } from './bans.ts'
import { allowsNewTests, isOnCodeOnly, isOnFiles } from './rule.ts'

// Where a file lies, what git says of it, and whether a ban covers it.

/** A path that is changed. `named` is how the call wrote it, which differs from `path` if it leads through a link. */
export interface Touched {
  path: string
  named?: string
  isRemoved?: boolean
  /** The agent writes the text itself, with an edit or the likes of `sed`. */
  isByHand?: boolean
  /** What is there now, where that has been looked up. */
  onDisk?: 'file' | 'folder' | 'nothing'
}

export interface Place extends Touched {
  /** Its path from each folder that the person could count from: the checkout, the session's folder, an added one. */
  names: string[]
  /** The one of those that counts from the session's folder, if that is below the top of the project. */
  nameInSession?: string
  /** It is in the project, one of its worktrees, or an added folder. */
  isInWork: boolean
  isTracked?: boolean
  isIgnored?: boolean
  /** The paths in rules that are there just as they were named. */
  found?: { name: string }[]
}

/** Past this many paths, it is quicker to list all that git tracks. */
const MAX_PATHSPECS = 200

/** The paths that git prints in a checkout, run in one of its folders. If it fails, there are none. */
export async function gitLists({ ports }: Context, store: Store, args: string[], cwd = store.top): Promise<string[]> {
  return pathsIn(await outputOf(ports.run, { ...inRepository(store, args), cwd }).catch(() => ''))
}

/** The paths that git ignores. It never says so of one that it tracks, or in which it tracks anything. */
async function ignoredOf(context: Context, store: Store, names: string[]): Promise<Set<string>> {
  // A pattern such as `dist/` matches a folder that is not there only if the path says that it is one.
  const stdin = asInput(names.flatMap((name) => [`./${name}`, `./${name}/`]))
  const launch = { ...inRepository(store, ['check-ignore', '--verbose', '-z', '--stdin']), stdin }
  const listing = await outputOf(context.ports.run, launch, [0, 1]).catch(() => '')
  const matches = [...listing.matchAll(/[^\0]*\0\d+\0([^\0]*)\0\.\/([^\0]*?)(\/?)\0/g)]
  // Git also matches `*`, and a blank line that ends in CRLF, against the nothing after that last slash.
  const isIgnored = ([, pattern = '', , slash]: string[]): boolean =>
    !pattern.startsWith('!') && (!slash || pattern.endsWith('/'))
  return new Set(matches.filter(isIgnored).map(([, , name = '']) => name))
}

async function factsFromGit(context: Context, store: Store, paths: string[]): Promise<Map<string, Partial<Place>>> {
  const inside = paths.flatMap((path) => pathWithin(store.top, path) ?? [])
  const only = inside.length > MAX_PATHSPECS ? [] : inside
  const [tracked, ignored] = await Promise.all([
    gitLists(context, store, ['--literal-pathspecs', 'ls-files', '-z', '--', ...only]).then((all) => new Set(all)),
    ignoredOf(context, store, inside),
  ])
  const factsOf = (name: string): Partial<Place> => ({
    isTracked: tracked.has(name),
    isIgnored: ignored.has(name) && !tracked.has(name),
  })
  return new Map(inside.map((name) => [`${store.top}/${name}`, factsOf(name)]))
}

function pathsNamedBy({ what }: Ban): string[] {
  const { kind, names } = subjectOf(what)
  return kind === 'only' ? pathsOfScope(names) : [what]
}

/** The paths in rules that are there just as they were named. A link has the place that it leads to. */
async function namedOnDisk(context: Context, bases: string[]): Promise<{ name: string; target?: string }[]> {
  const paths = bansIn(context).flatMap((ban) => (isOnFiles(ban) ? pathsNamedBy(ban) : []))
  const lookups = paths.map(withoutSlashes).flatMap((name) =>
    bases.map(async (base) => {
      const info = await tryStat(context.project.files, `${base}/${name}`)
      return info ? [{ name, target: info.isLink ? info.realPath : undefined }] : []
    }),
  )
  return (await Promise.all(lookups)).flat()
}

const withoutSlashes = (path: string): string => path.replace(/^\/|\/$/g, '')

/** Looks up each path. `added` is the folders that the person has added to the session. */
export async function placesOf(context: Context, touched: Touched[], added: string[]): Promise<Place[]> {
  if (!touched.length) return []
  const { project, folder } = context
  const given = [folder, project.root, ...added]
  const real = await Promise.all(given.map((path) => realPathOf(project.files, path)))
  const [realFolder = folder] = real
  const lookups = new Map<string, Promise<Store | undefined>>()
  function checkoutAt(path: string): Promise<Store | undefined> {
    if (!lookups.has(path)) lookups.set(path, checkoutOf(context, path))
    return lookups.get(path) ?? Promise.resolve(undefined)
  }
  // A path may be a checkout itself. That is looked for only among a few, since each lookup takes a while.
  const lookFrom = (path: string): string => (touched.length > MAX_PATHSPECS ? dirname(path) : path)
  const [own, ...stores] = await Promise.all([realFolder, ...touched.map(({ path }) => lookFrom(path))].map(checkoutAt))
  const byTop = new Map(stores.flatMap((store) => (store ? [[store.top, store]] : [])))
  const touchedIn = ({ top }: Store): string[] => touched.flatMap(({ path }, i) => (stores[i]?.top === top ? path : []))
  const [found, ...facts] = await Promise.all([
    namedOnDisk(context, [...new Set([folder, project.root])]),
    ...[...byTop.values()].map((store) => factsFromGit(context, store, [realFolder, ...touchedIn(store)])),
  ])
  const factsOn = (path: string): Partial<Place> | undefined => facts.map((all) => all.get(path)).find(Boolean)
  // A repository further up that ignores the whole project knows nothing of what is in it.
  const isDisowned = factsOn(realFolder)?.isIgnored
  // In another worktree, the session's folder is at the same place below the top.
  const below = own && pathWithin(own.top, realFolder)
  return touched.map((each, i) => {
    const { path, named = path } = each
    const store = isDisowned && stores[i]?.top === own?.top ? undefined : stores[i]
    const tops = store ? [store.top, ...(below ? [`${store.top}/${below}`] : [])] : []
    const isInWork =
      real.some((root) => isAtOrUnder(root, path)) || (store !== undefined && store.commonDir === own?.commonDir)
    const known = store && factsOn(path)
    const bases = [...(isInWork || known?.isTracked ? tops : []), ...real, ...given]
    const names = [...new Set([path, named].flatMap((full) => bases.flatMap((base) => pathWithin(base, full) || [])))]
    for (const { name, target } of found)
      if (target && isAtOrUnder(target, path)) names.push(name + path.slice(target.length))
    // With no repository there is nobody to ask, and only the name is left.
    const guessed = !store && { isIgnored: names.some((name) => hasBuildName(`${name}/`) || hasBuildName(name)) }
    const nameInSession =
      below && realFolder !== real[1] && names[0]?.startsWith(`${below}/`)
        ? names[0].slice(below.length + 1)
        : undefined
    return { ...each, names, nameInSession, isInWork, found, ...guessed, ...known }
  })
}

/** Whether any of some paths is at or under a folder of the project, in any of its checkouts. */
export async function isInFolder(context: Context, folder: string, paths: string[]): Promise<boolean> {
  const inside = paths.map(async (path) => {
    const tops = [context.project.root, (await checkoutOf(context, path))?.top]
    return tops.some((top) => top && isAtOrUnder(`${top}/${folder}`, path))
  })
  return (await Promise.all(inside)).includes(true)
}

/** Whether a path as the person wrote it, read as in `.gitignore`, stands for a place. */
export function isNamed(what: string, { path, named = path, names }: Place): boolean {
  // Brackets are taken literally: a name such as app/[id]/ is far more common than a character class.
  const pattern = ignore({ allowRelativePaths: true }).add(what.replace(/^[#!]|[[\]]/g, '\\$&'))
  // In the client, `@src/a.ts` mentions a file.
  if (what.startsWith('@')) pattern.add(what.slice(1))
  // People say "the README" for README.md.
  if (/^[\w-]+$/.test(what)) pattern.add(`${what}.*`)
  const fromTop = /^(?:\/|[a-z]:)/i.test(what) ? [path, named].map((full) => full.replace(/^\//, '')) : []
  return [...names, ...fromTop].some((name) => name && (pattern.ignores(name) || pattern.ignores(`${name}/`)))
}

const PROSE =
  /(?<!requirements[\w-]*|CMakeLists)\.(?:md|markdown|txt|rst|adoc|org|mmd|puml)$|(?:^|\/)(?:README|TODO|NOTES|PLAN)$/i
/** In these folders, pages, pictures and data are paperwork too. */
const WITH_THE_DOCS = /^(?:docs?|notes)\/.*(?<!package)\.(?:mdx|svg|png|jpe?g|gif|pdf|drawio|excalidraw|json|csv)$/i
const NOTE_OR_PLAN = /(?:^|[/_.-])(?:notes?|plans?|todos?|scratch)(?:[/_.-]|$)/i
/** What running the code leaves behind, even where nobody has told git to ignore it. */
const LEFTOVERS = /\.(?:log|out|pyc|diff|patch)$|^(?:working|\.git|te?mp)\/|(?:^|\/)(?:__pycache__|\.\w+_cache)(?:\/|$)/
/** Git ignores settings, keys and databases too, and no build makes those. */
const PRECIOUS =
  /(?:^|[/_.-])(?:env|envrc|local|secrets?|credentials|settings)(?:[_.][^/]*)$|\.(?:env|envrc|local|pem|key|db|sqlite3?)$/i

/** Tools keep such files of their own in these folders. */
const TOOLS_FOLDER = /(?:cache|build)[^/]*\/|(?:^|\/)(?:site-packages|vendor|Pods|obj|bin|\.?te?mp)\//i

/** Whether a path inside a folder that git does not track is, or may hold, something that a person would miss. */
export const mayBePrecious = (name: string): boolean =>
  !hasBuildName(name) && !TOOLS_FOLDER.test(name) && (name.endsWith('/') || (PRECIOUS.test(name) && !isSource(name)))

const isOutput = ({ names: [name = ''], isTracked, isIgnored }: Place): boolean =>
  !isTracked && (isIgnored ? hasBuildName(name) || !PRECIOUS.test(name) : LEFTOVERS.test(name))

function isPaperwork(ban: Ban, { names: [name = ''], isTracked }: Place): boolean {
  const isProjects = isTracked ?? /readme/i.test(name)
  return (PROSE.test(name) || WITH_THE_DOCS.test(name)) && (isOnCodeOnly(ban) || !isProjects || NOTE_OR_PLAN.test(name))
}

const isAbove = (path: string, place: Place): boolean =>
  [place.path, ...place.names].some((folder) => path.replace(/^\//, '').startsWith(`${folder.replace(/^\//, '')}/`))

/** People name a file loosely: `api/a.js` for `src/api/a.js`, `src/price` for `src/price.js`, `.js` for all such files. */
export const looseFormsOf = (path: string): string[] =>
  path.startsWith('/') ? [path] : [path, `**/${path}`, `**/${path}.*`, ...(/^\.\w+$/.test(path) ? [`*${path}`] : [])]

/** A copy that an edit goes through, such as `a.js.tmp`. */
const WORKING_COPY = /\.(?:tmp|temp|bak|orig|new|swp)$|~$/

/** A command that names a whole folder may change only what is in scope there. What it did change is seen afterwards. */
function isInScope(paths: string[], place: Place): boolean {
  const {
    names: [name = ''],
    isTracked,
    isRemoved,
  } = place
  const isFolder = place.onDisk === 'folder' && !isRemoved
  const isNothing =
    isTracked !== true && (WORKING_COPY.test(name) || (isRemoved === true && place.onDisk === 'nothing'))
  // A path that is there as it was named means that one, and no other that ends alike.
  const isMeant = (path: string): boolean =>
    !path.startsWith('/') && place.found?.some(({ name }) => name === withoutSlashes(path))
      ? isNamed(`/${path}`, { ...place, path: '', named: '' })
      : looseFormsOf(path).some((each) => isNamed(each, place))
  const isOwn = (path: string): boolean =>
    (path === 'tests' && isTest(name)) ||
    isMeant(path) ||
    (isFolder && (!/\/./.test(path) || path.startsWith('*') || isAbove(path, place)))
  return isNothing || (isFolder && !name) || paths.some(isOwn)
}

/** Whether a ban on files covers a place. */
export function covers(ban: Ban, given: Place): boolean {
  const { what, source, folder } = ban
  // A project's files give their paths from its top, wherever the session was started.
  const isFromTop = source && source.kind !== 'user'
  const place = isFromTop ? { ...given, names: given.names.filter((name) => name !== given.nameInSession) } : given
  const isWork = (place.isInWork || place.isTracked === true) && !isOutput(place)
  if (what === 'edits') return isWork && !isPaperwork(ban, place)
  if (subjectOf(what).kind === 'only') return isWork && !isPaperwork(ban, place) && !isInScope(pathsNamedBy(ban), place)
  if (folder && !isNamed(`/${folder}/`, place)) return false
  if (ban.except?.some((each) => isNamed(each, place))) return false
  if (ban.leaves === 'generators' && !place.isByHand) return false
  const isOldFile = place.isTracked !== false && (place.isByHand || place.isRemoved)
  if (ban.leaves === 'new files' && !isOldFile) return false
  if (allowsNewTests(ban) && place.isTracked === false && !place.isRemoved) return false
  if (what === 'tests') return isWork && isTest(`${place.names[0]}${isTest(place.names[0] ?? '') ? '' : '/'}`)
  // Removing a folder removes what is banned inside it.
  return isNamed(what, place) || (place.isRemoved === true && isAbove(what, place))
}
