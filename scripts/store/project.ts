import { basename } from 'pathe'
import { fileName, fingerprint, foldersUp, isSamePath, pathWithin } from '../text/paths.ts'
import { replaceFile } from './atomic.ts'
import { type Files, readIfThere, tryStat, utf8 } from './files.ts'

export const STATE_FILE = 'working/session_state.yaml'
export const INTENT_FILE = '.pi/execution-intent'
export const PROJECT_DEFAULTS = '.claude/reins.json'
/** Where Reins keeps its own files, under the project root. */
export const OWN_FOLDER = 'working/reins'

/** The user's two folders. */
export interface User {
  home: string
  /** The folder of the client's settings, in which Reins keeps its own files too. */
  configDir: string
  client: ClientFolders
}

/** What a host knows of its client's own files. */
export interface ClientFolders {
  /** Where it makes worktrees within a checkout, and where it keeps temporary files. */
  worktrees: string
  scratch: RegExp
  /** What it writes for itself in `configDir`, by the first part of the path. The rest there is the person's. */
  bookkeeping: RegExp
  /** The folders that it has ever been started in, and those that one session has worked in. */
  startedIn(project: Project): Promise<string[]>
  ofSession(project: Project, id: string): Promise<string[]>
}

export interface Project extends User {
  files: Files
  root: string
  /** The main checkout, if the root is a git worktree. */
  mainRoot?: string
}

/** Where there is no repository, a project's defaults and its intent file show where its top is too. */
const MARKS = [
  ['.git', STATE_FILE, OWN_FOLDER],
  [PROJECT_DEFAULTS, INTENT_FILE],
]

/** The project that a folder is in: the nearest one up with `.git` or files of Reins, short of the home folder. */
export async function findProject(files: Files, user: User, start: string): Promise<Project> {
  for (const names of MARKS)
    for (const root of foldersUp(start)) {
      if (root !== start && isSamePath(root, user.home)) break
      const found = await Promise.all(names.map((name) => tryStat(files, `${root}/${name}`)))
      if (found[0]?.kind === 'file') return projectAt(files, user, root)
      if (found.some(Boolean)) return { ...user, files, root }
    }
  return { ...user, files, root: start }
}

/** In a worktree, `.git` is a file that points into the main checkout's. */
export async function projectAt(files: Files, user: User, root: string): Promise<Project> {
  const pointer = utf8(await readIfThere(files, `${root}/.git`, 1).catch(() => undefined))
  const main = /^gitdir: (.*)\/\.git\/worktrees\/[^/\n]+\s*$/.exec(pointer)?.[1]
  return { ...user, files, root, mainRoot: main?.startsWith('.') ? `${root}/${main}` : main }
}

/** The way down from the project's root to a folder. It is empty if the folder is not below it in the same checkout. */
export function wayDown({ root, client }: Project, folder: string): string {
  const way = pathWithin(root, folder) ?? ''
  return way.includes(client.worktrees) ? '' : way
}

/** Whether two roots are checkouts of one repository. */
export const isSameProject = (a: Project, b: Project): boolean => isSamePath(a.mainRoot ?? a.root, b.mainRoot ?? b.root)

const HEADER = '# Written by Reins, so that its files stay out of git status.\n'

/** Ignore patterns for the locks, temporary files and backups that Reins writes beside a file. */
const sideFiles = (file: string): string[] =>
  ['lock', 'lock.break', '*.tmp', 'broken-*'].map((end) => `/${file}.${end}`)

/** Hides `patterns` from git with an ignore file of our own in `folder`. One that is the user's is left alone. */
async function hideFromGit(files: Files, folder: string, patterns: string[]): Promise<void> {
  const path = `${folder}/.gitignore`
  async function completed(): Promise<string | undefined> {
    const text = utf8(await readIfThere(files, path)) || HEADER
    // Drop any `/<file>.*` pattern from an older Reins, since it also hides the person's own backups.
    const kept = text.split('\n').filter((line) => line && !/^\/.*\.\*$/.test(line))
    const wanted = `${[...new Set([...kept, '/.gitignore', ...sideFiles('.gitignore'), ...patterns])].join('\n')}\n`
    return text.startsWith(HEADER) && wanted !== text ? wanted : undefined
  }
  if (await completed()) await replaceFile(files, path, completed)
}

/** Hides a shared file's locks and backups, and the file too unless it was there before Reins came. */
export async function hideSharedFile({ files, root }: Project, name: string): Promise<void> {
  const [folder, file = ''] = name.split('/')
  const isNew = !(await files.stat(`${root}/${name}`))
  await hideFromGit(files, `${root}/${folder}`, [...sideFiles(file), ...(isNew ? [`/${file}`] : [])])
}

/** The full path of one of our own files, once its folder is hidden from git. */
export async function ownPathToWrite(project: Project, name: string): Promise<string> {
  const { files } = project
  if (!(await files.stat(ownPath(project, '.gitignore'))))
    await Promise.all([hideFromGit(files, `${project.root}/${OWN_FOLDER}`, ['*']), noteRoot(project)])
  return ownPath(project, name)
}

export const ownPath = (project: Project, name: string): string => `${project.root}/${OWN_FOLDER}/${name}`

/** A file of ours in the user's Claude Code folder. */
export const homePath = ({ configDir }: Pick<User, 'configDir'>, name: string): string => `${configDir}/reins/${name}`

/** Whether a path is Reins' own or the client's in the user's Claude Code folder, or is that whole folder. */
export function isBookkeeping({ configDir, client }: User, path: string): boolean {
  const first = pathWithin(configDir, `${path}/`)?.split('/')[0]
  return first !== undefined && (first === '' || first === 'reins' || client.bookkeeping.test(first))
}

/** A project's file in the user's Claude Code folder. All the project's worktrees share it. */
export function projectHomePath(project: Project, name: string): string {
  const root = (project.mainRoot ?? project.root).replaceAll('\\', '/')
  return homePath(project, `projects/${fileName(`${basename(root)} ${fingerprint(root)}`)}/${name}`)
}

/** Notes a project in the user's folder for `knownRoots`. Nothing else depends on it, so a failure is ignored. */
export const noteRoot = (project: Project): Promise<unknown> =>
  project.files.create(homePath(project, `roots/${fingerprint(project.root)}`), project.root).catch(() => false)

/** The projects that Reins has written in, and those that the client has been started in. */
export async function knownRoots(project: Project): Promise<string[]> {
  const { files, client } = project
  const folder = homePath(project, 'roots')
  const noted = (await files.list(folder)).map(async ({ name }) => utf8(await files.read(`${folder}/${name}`)))
  return [...new Set((await Promise.all([...noted, client.startedIn(project)])).flat())]
}
