import type { Context } from '../../core/work.ts'
import type { Files } from '../../store/files.ts'
import { readIfThere, utf8 } from '../../store/files.ts'
import { homePath } from '../../store/places.ts'
import type { Launch, RunProgram } from '../../store/programs.ts'
import { outputOf } from '../../store/programs.ts'
import type { Project } from '../../store/project.ts'
import { fileName, fingerprint, isSamePath, parentOf, pathWithin } from '../../text/names.ts'

/**
 * A private git directory that shadows a folder. It has an index and objects of its own, no hook and no filter, and
 * takes bytes as they are. The user's repository is only ever read, and only for the files that still match it.
 */
export interface Shadow {
  /** The top of the files that it shadows. */
  top: string
  path: string
  /** The user's git directory for this checkout, and the one that it shares with its worktrees. */
  gitDir?: string
  commonDir?: string
}

const KEEP_MS = 14 * 24 * 60 * 60 * 1000
const ATTRIBUTES = '* -text -filter -ident -working-tree-encoding !eol !diff\n'
/** The user's settings that say what their files are. */
const SETTINGS =
  /^(?:core\.(?:autocrlf|eol|attributesfile|excludesfile|filemode|symlinks|ignorecase|precomposeunicode)|extensions\.objectformat)$/

export async function shadowOf(project: Project, owner: string, folder: string): Promise<Shadow> {
  const { files, home } = project
  const textAt = async (path: string) => utf8(await readIfThere(files, path, 1)).trim()
  const from = (base: string, path: string) => (/^(?:\/|[a-z]:)/i.test(path) ? path : `${base}/${path}`)
  const at = (top: string) => ({ top, path: homePath(project, `snapshots/${fileName(owner)}/${fingerprint(top)}`) })
  for (let top = folder; top && !isSamePath(top, home); top = parentOf(top)) {
    const kind = (await files.stat(`${top}/.git`))?.kind
    if (!kind) continue
    const gitDir = kind === 'dir' ? `${top}/.git` : from(top, (await textAt(`${top}/.git`)).replace(/^gitdir: /, ''))
    const common = await textAt(`${gitDir}/commondir`)
    return { ...at(top), gitDir, commonDir: common ? from(gitDir, common) : gitDir }
  }
  if (isSamePath(folder, home) || pathWithin(folder, home) !== undefined)
    throw new Error('this is your home folder, or above it')
  return at(folder)
}

/** A host may be unable to unset a variable, so every one that could lead git elsewhere is given a value. */
const environment = (top: string, gitDir: string, commonDir: string): Record<string, string> => ({
  GIT_DIR: gitDir,
  GIT_COMMON_DIR: commonDir,
  GIT_WORK_TREE: top,
  GIT_INDEX_FILE: `${gitDir}/index`,
  GIT_OBJECT_DIRECTORY: `${commonDir}/objects`,
  GIT_ALTERNATE_OBJECT_DIRECTORIES: '',
  GIT_CONFIG_COUNT: '0',
  GIT_CONFIG_PARAMETERS: '',
  GIT_OPTIONAL_LOCKS: '0',
})

/** Git in the shadow. Only a command that writes no loose object may `borrow` the user's: it would touch their copy. */
export const inShadow = ({ top, path, commonDir }: Shadow, args: string[], borrow = false): Launch => ({
  argv: ['git', ...args],
  cwd: top,
  env: {
    ...environment(top, path, path),
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: `${path}/none`,
    ...(borrow && commonDir && { GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(`${commonDir}/objects`) }),
  },
})

const inRepository = ({ top, path, gitDir = path, commonDir = path }: Shadow, args: string[]): Launch => ({
  argv: ['git', ...args],
  cwd: top,
  env: environment(top, gitDir, commonDir),
})

export const headOf = async (run: RunProgram, shadow: Shadow): Promise<string | undefined> =>
  (shadow.gitDir &&
    (await outputOf(run, inRepository(shadow, ['rev-parse', '-q', '--verify', 'HEAD']), [0, 1])).trim()) ||
  undefined

/**
 * Makes the shadow, unless it is there. It starts out knowing the files of `head`, and holding none of them.
 * Files can be compared at once, and a tree written when `ready` has settled.
 */
export async function prepareShadow(
  { project, ports: { run } }: Context,
  shadow: Shadow,
  head: Promise<string | undefined>,
): Promise<{ ready?: Promise<void> }> {
  const { files } = project
  const { path } = shadow
  if (await files.stat(`${path}/ready`)) return {}
  await pruneShadows(project).catch(() => {})
  const listed = await outputOf(run, inRepository(shadow, ['config', '-z', '--list']))
  const settings = new Map(
    listed
      .split('\0')
      .map((entry) => entry.split('\n') as [string, string])
      .filter(([key]) => SETTINGS.test(key)),
  )
  const kept = [...settings].filter(([key]) => !/autocrlf|eol|attributesfile/.test(key))
  const config = kept
    .map(([key, value = 'true']) => `[${key.replace('.', ']\n')} = ${JSON.stringify(value)}\n`)
    .join('')
  const version = settings.has('extensions.objectformat') ? 1 : 0
  await Promise.all(
    Object.entries({
      HEAD: 'ref: refs/heads/none\n',
      config: `[core]\nrepositoryformatversion = ${version}\nfsync = none\n${config}`,
      'info/attributes': ATTRIBUTES,
      'objects/pack/.keep': '',
      'refs/.keep': '',
    }).map(([name, content]) => files.write(`${path}/${name}`, content)),
  )
  const commit = await head
  const seeded = commit ? seedIndex(run, files, shadow, commit, settings) : undefined
  const ready = Promise.all([seeded, commit && copyTrees(run, shadow, commit)]).then(() =>
    files.write(`${path}/ready`, ''),
  )
  // Its failure is met when it is awaited.
  ready.catch(() => {})
  await seeded
  return { ready }
}

/** The user's index spares reading every file, but only if git has converted none of them and is watching them all. */
async function seedIndex(
  run: RunProgram,
  files: Files,
  shadow: Shadow,
  commit: string,
  settings: Map<string, string>,
): Promise<void> {
  const git = (args: string[], okCodes?: number[]) => outputOf(run, inShadow(shadow, args, true), okCodes)
  const converts = /^(?!false)/.test(settings.get('core.autocrlf') ?? 'false') || settings.has('core.attributesfile')
  async function isTrusted(): Promise<boolean> {
    if (converts || (await files.stat(`${shadow.commonDir}/info/attributes`))) return false
    // The copy keeps its time, by which git knows the entries that it cannot be sure of.
    await outputOf(run, { argv: ['cp', '-p', '--', `${shadow.gitDir}/index`, `${shadow.path}/index`] })
    return !/^[^H]|[ /]\.gitattributes"?$/m.test((await git(['ls-files', '-v'])).trimEnd())
  }
  if (await isTrusted().catch(() => false)) return
  await files.remove(`${shadow.path}/index`)
  await git(['read-tree', commit])
  await git(['update-index', '-q', '--refresh'], [0, 1])
}

/** With the folders of `commit` in one pack, a snapshot writes only those that differ. */
async function copyTrees(run: RunProgram, shadow: Shadow, commit: string): Promise<void> {
  const trees = (await outputOf(run, inShadow(shadow, ['ls-tree', '-r', '-d', commit], true))).match(
    /(?<=^040000 tree )\w+/gm,
  )
  if (trees)
    await outputOf(run, {
      ...inShadow(shadow, ['pack-objects', '-q', '--window=0', `${shadow.path}/objects/pack/pack`], true),
      stdin: `${trees.join('\n')}\n`,
    })
}

async function pruneShadows(project: Project): Promise<void> {
  const { files } = project
  const folder = homePath(project, 'snapshots')
  for (const { name } of await files.list(folder)) {
    const used = await Promise.all(
      (await files.list(`${folder}/${name}`)).map((each) => files.stat(`${folder}/${name}/${each.name}`)),
    )
    if (used.length && used.every((info) => files.now() - (info?.mtimeMs ?? 0) > KEEP_MS))
      await files.removeFolder(`${folder}/${name}`)
  }
}
