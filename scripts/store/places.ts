import { basename } from 'pathe'
import { fileName, fingerprint } from '../text/names.ts'
import { replaceFile } from './atomic.ts'
import { type Files, readIfThere, utf8 } from './files.ts'
import { OWN_FOLDER, type Project, type User } from './project.ts'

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

const ownFolder = (project: Project): string => `${project.root}/${OWN_FOLDER}`

/** The full path of one of our own files, once its folder is hidden from git. */
export async function ownPathToWrite(project: Project, name: string): Promise<string> {
  const { files } = project
  if (!(await files.stat(ownPath(project, '.gitignore'))))
    await Promise.all([hideFromGit(files, ownFolder(project), ['*']), noteRoot(project)])
  return ownPath(project, name)
}

export const ownPath = (project: Project, name: string): string => `${ownFolder(project)}/${name}`

/** A file of ours in the user's Claude Code folder. */
export const homePath = ({ configDir }: Pick<User, 'configDir'>, name: string): string => `${configDir}/reins/${name}`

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
