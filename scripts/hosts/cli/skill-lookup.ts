import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, delimiter, dirname, join, resolve } from 'node:path'
import { distance } from 'fastest-levenshtein'
import { frontMatter } from '../../extract/front-matter.ts'
import { orNothing } from '../../store/causes.ts'
import { readable } from '../../text/encoding.ts'
import { pathWithin } from '../../text/paths.ts'
import { oneLine, quoted } from '../../text/plain.ts'

export const SKILL_LIMIT_MB = 2

export interface SkillPlaces {
  root: string
  configDir: string
  home: string
}

/** A skill or command file, and the names that find it. */
interface SkillFile {
  path: string
  names: string[]
}

const isFile = (path: string): boolean => orNothing(() => statSync(path).isFile()) === true
const namesIn = (folder: string): string[] => orNothing(() => readdirSync(folder).sort()) ?? []
const json = (path: string) => orNothing(() => JSON.parse(readFileSync(path, 'utf8')))

/** The name that a file goes by when its front matter gives none. */
export const nameFromPath = (path: string): string =>
  /^skill\.md$/i.test(basename(path)) ? basename(dirname(path)) : basename(path).replace(/\.md$/i, '')

function filesUnder(folder: string, prefix: string[] = []): SkillFile[] {
  if (isFile(join(folder, 'SKILL.md')))
    return [{ path: join(folder, 'SKILL.md'), names: [basename(folder), prefix.join(':')] }]
  if (isFile(folder))
    return folder.endsWith('.md')
      ? [{ path: folder, names: [nameFromPath(folder), prefix.join(':').replace(/\.md$/, '')] }]
      : []
  return prefix.length > 2 ? [] : namesIn(folder).flatMap((name) => filesUnder(join(folder, name), [...prefix, name]))
}

function pluginFiles(folder: string): SkillFile[] {
  const manifest = json(join(folder, '.claude-plugin/plugin.json')) ?? {}
  const parts = [manifest.skills, 'skills', manifest.commands, 'commands']
    .flat()
    .filter((part) => typeof part === 'string')
  const files = parts.flatMap((part) => filesUnder(join(folder, part)))
  return files.map(({ path, names }) => ({
    path,
    names: [...names, `${manifest.name ?? basename(folder)}:${names[0]}`],
  }))
}

/** The paths given to a flag of the client. Plugins are not told them, so read the parents' arguments (Linux only). */
function clientFlag(name: string, pid = process.ppid, generations = 3): string[] {
  const args = orNothing(() => readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0')) ?? []
  const values = args.flatMap((arg, i) =>
    arg === name ? (args[i + 1] ?? []) : arg.startsWith(`${name}=`) ? arg.slice(name.length + 1) : [],
  )
  if (values.length)
    return values
      .map((value) => resolve(`/proc/${pid}/cwd`, value))
      .flatMap((path) => orNothing(() => realpathSync(path)) ?? [])
  const parent = orNothing(() => /^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1])
  return parent && generations > 1 ? clientFlag(name, Number(parent), generations - 1) : []
}

const upTo = (root: string, folder: string): string[] =>
  pathWithin(root, folder) ? [folder, ...upTo(root, dirname(folder))] : [root]

/** Every skill that has a name, in the client's order: the user's, the project's from here up, added folders, and plugins. */
function catalogue({ root, configDir }: SkillPlaces): SkillFile[] {
  const folders = [
    ...upTo(root, process.cwd()),
    ...(process.env.REINS_ADDED_DIRS?.split('\n').filter(Boolean) ?? []),
    ...clientFlag('--add-dir'),
  ]
  const installed = Object.values(json(join(configDir, 'plugins/installed_plugins.json'))?.plugins ?? {}).flat()
  const plugins = [
    ...(process.env.CLAUDE_CODE_PLUGIN_DIRS?.split(delimiter) ?? []),
    ...clientFlag('--plugin-dir'),
    ...installed.map((plugin) => Object(plugin).installPath),
  ]
  return [
    ...[configDir, ...folders.map((folder) => join(folder, '.claude'))].flatMap((base) =>
      ['skills', 'commands'].flatMap((part) => filesUnder(join(base, part))),
    ),
    ...plugins.flatMap((folder) => (folder ? pluginFiles(folder) : [])),
  ]
}

const declaredName = (path: string): string | undefined =>
  orNothing(() =>
    statSync(path).size <= SKILL_LIMIT_MB * 2 ** 20
      ? frontMatter(readable(readFileSync(path)).split('\n', 200)).name
      : undefined,
  )

/** Finds a skill by path or name. `beside` is the skill that invokes it, whose neighbours come first. */
export function findSkill(name: string, places: SkillPlaces, beside?: string): string {
  const asPath = name.replace(/^~(?=[\\/])/, () => places.home)
  const bare = name.replace(/^\//, '').toLowerCase()
  const own = bare.split(':').at(-1) ?? bare
  const paths = beside
    ? [join(dirname(beside), '..', own, 'SKILL.md'), join(dirname(beside), `${own}.md`)].filter(
        (path) => path !== beside || nameFromPath(path) === own,
      )
    : [resolve(asPath), resolve(places.root, asPath)].flatMap((path) => [
        join(path, 'SKILL.md'),
        ...(/[\\/.]/.test(name) ? [path] : []),
      ])
  const path = paths.find(isFile)
  if (path) return path

  const all = catalogue(places)
  const listed =
    all.find(({ names }) => names.some((each) => each.toLowerCase() === bare)) ??
    all.find((each) => declaredName(each.path)?.toLowerCase() === bare)
  if (listed) return listed.path
  if (!beside && isFile(name))
    throw new Error(`There is no skill ${quoted(name)}. For the file, give ./${oneLine(name)}`)
  const known = [...new Set(all.flatMap(({ names }) => names[0] ?? []))]
  const gap = (other: string) => (other.includes(own) || own.includes(other) ? 1 : distance(own.slice(0, 100), other))
  const near = known.filter((other) => gap(other) <= Math.max(2, own.length / 2)).sort((a, b) => gap(a) - gap(b))
  let hint = 'Give the path of its SKILL.md.'
  if (near.length) hint = `Near names: ${near.slice(0, 5).join(', ')}.`
  else if (known.length) hint = `Some that there are: ${known.slice(0, 8).join(', ')}.`
  throw new Error(`There is no skill ${quoted(name)}. ${hint}`)
}
