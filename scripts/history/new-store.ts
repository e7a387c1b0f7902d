import { outputOf } from '../store/programs.ts'
import { askRepository, borrowing, headOf, type Machine, pathsIn, type Store } from './store.ts'

type Settings = Map<string, string | undefined>

const ATTRIBUTES = '* -text -filter -ident -working-tree-encoding !eol !diff\n'

/** Git before 2.32 cannot be kept from reading the user's own settings, so those that matter are overruled. */
const CONFIG = `[core]
fsync = none
fsmonitor =
hooksPath = /dev/null
quotePath = false
longPaths = true
splitIndex = false
untrackedCache = false
ignoreStat = false
`

/** The user's settings that the store copies, so that it sees and hashes files as their repository does. */
const COPIED_SETTINGS =
  /^(?:core\.(?:excludesfile|filemode|symlinks|ignorecase|precomposeunicode)|extensions\.objectformat)$/

/** The files to which any attribute applies that makes git store other bytes than the disk has. */
const CONVERTED = ':(exclude,attr:!text !eol !crlf !filter !ident !working-tree-encoding)'

/** The files that make a folder a store. `settings` are more lines for its config, from the section `core` on. */
export const storeFiles = (settings: string): Record<string, string> => ({
  HEAD: 'ref: refs/heads/none\n',
  config: CONFIG + settings,
  'info/attributes': ATTRIBUTES,
  'objects/pack/.keep': '',
  'refs/.keep': '',
})

/** Makes an empty store, and returns the settings of the user's repository. */
export async function makeStore({ project: { files }, run }: Machine, store: Store): Promise<Settings> {
  const listed = await askRepository(run, store, ['config', '-z', '--list'])
  const settings: Settings = new Map(pathsIn(listed).map((entry) => entry.split('\n') as [string, string | undefined]))
  const kept = [...settings].flatMap(([key, value = 'true']) =>
    COPIED_SETTINGS.test(key) ? `[${key.replace('.', ']\n')} = ${JSON.stringify(value)}\n` : [],
  )
  const format = `repositoryformatversion = ${settings.has('extensions.objectformat') ? 1 : 0}\n`
  const contents = Object.entries(storeFiles(format + kept.join('')))
  await Promise.all(contents.map(([name, text]) => files.write(`${store.path}/${name}`, text)))
  return settings
}

/**
 * Lets a new store know the files of the user's last commit without copying them: their content is read from the
 * repository. The store can be scanned at once. Wait for `packed` before writing a tree.
 */
export async function fillStore(
  { project: { files }, run }: Machine,
  store: Store,
  settings: Settings,
): Promise<{ submodules: string[]; packed?: Promise<unknown> }> {
  const head = await headOf(run, store)
  if (!head) return { submodules: [] }
  const git = (args: string[], okCodes?: number[]): Promise<string> => outputOf(run, borrowing(store, args), okCodes)

  /** Copying the user's index saves hashing every file. Returns false if it marks files that git does not check. */
  async function copyIndex(): Promise<boolean> {
    // Keep the index's time: git rechecks the files that were modified as late as the index was written.
    await outputOf(run, { argv: ['cp', '-p', '--', `${store.gitDir}/index`, `${store.path}/index`] })
    const [marks, staged] = await Promise.all([git(['ls-files', '-v']), git(['diff-index', '--cached', head, '--'])])
    // What is only staged can be lost to `git gc`, so it is not borrowed.
    if (staged) await git(['read-tree', '--reset', head])
    return !/^[^HM]/m.test(marks.trimEnd())
  }

  async function fillIndex(): Promise<void> {
    const converted = await askRepository(run, store, ['ls-files', '--', CONVERTED]).catch(() => 'unknown')
    const isConverted = converted || (settings.has('core.autocrlf') && settings.get('core.autocrlf') !== 'false')
    if (!isConverted && (await copyIndex().catch(() => false))) return
    await files.remove(`${store.path}/index`)
    await git(['read-tree', head])
  }

  const [folders] = await Promise.all([git(['ls-tree', '-r', '-d', '-z', head]), fillIndex()])
  // With the commit's folders in one pack, a snapshot writes only those that differ.
  const trees = folders.match(/(?<=(?:^|\0)040000 tree )\w+/g)?.join('\n')
  const packPath = `${store.path}/objects/pack/pack`
  const pack = borrowing(store, ['pack-objects', '-q', '--window=0', '--compression=0', packPath])
  const packed = trees ? outputOf(run, { ...pack, stdin: `${trees}\n` }).catch(() => {}) : undefined
  return { submodules: folders.match(/(?<=(?:^|\0)160000 commit \w+\t)[^\0]+/g) ?? [], packed }
}
