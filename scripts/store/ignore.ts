import { readable } from '../text/encoding.ts'
import { OWN_FOLDER } from '../text/names.ts'
import { replaceFile } from './atomic.ts'
import { type Files, type Project, readIfThere } from './files.ts'

const HEADER = '# Written by Reins, so that its files stay out of git status.\n/.gitignore\n/.gitignore.*\n'

/** Hides `patterns` from git with an ignore file of our own in `folder`. One that is the user's is left alone. */
async function hideFromGit(files: Files, folder: string, patterns: string[]): Promise<void> {
  const path = `${folder}/.gitignore`
  async function completed(): Promise<string | undefined> {
    const bytes = await readIfThere(files, path)
    const text = bytes ? readable(bytes) : HEADER
    const missing = patterns.filter((pattern) => !text.includes(`\n${pattern}\n`))
    return text.startsWith(HEADER) && missing.length ? `${text}${missing.join('\n')}\n` : undefined
  }
  if (await completed()) await replaceFile(files, path, completed)
}

/** Hides a shared file's locks and backups, and the file too unless it was there before Reins came. */
export async function hideSharedFile({ files, root }: Project, name: string): Promise<void> {
  const [folder, file] = name.split('/')
  const isNew = !(await files.stat(`${root}/${name}`))
  await hideFromGit(files, `${root}/${folder}`, [`/${file}.*`, ...(isNew ? [`/${file}`] : [])])
}

const ownFolder = (project: Project): string => `${project.root}/${OWN_FOLDER}`

/** The full path of one of our own files, once its folder is hidden from git. */
export async function ownPathToWrite(project: Project, name: string): Promise<string> {
  const { files } = project
  if (!(await files.stat(ownPath(project, '.gitignore')))) await hideFromGit(files, ownFolder(project), ['*'])
  return ownPath(project, name)
}

export const ownPath = (project: Project, name: string): string => `${ownFolder(project)}/${name}`
