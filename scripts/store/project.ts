import { foldersUp, isSamePath } from '../text/paths.ts'
import { type Files, readIfThere, utf8 } from './files.ts'

export const STATE_FILE = 'working/session_state.yaml'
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

/** The project that a folder is in: the nearest one up with `.git` or files of Reins, short of the home folder. */
export async function findProject(files: Files, user: User, start: string): Promise<Project> {
  for (const root of foldersUp(start)) {
    if (root !== start && isSamePath(root, user.home)) break
    const marks = ['.git', STATE_FILE, OWN_FOLDER].map((name) => files.stat(`${root}/${name}`).catch(() => undefined))
    const [git, ...others] = await Promise.all(marks)
    if (git?.kind === 'file') return projectAt(files, user, root)
    if (git || others.some(Boolean)) return { ...user, files, root }
  }
  return { ...user, files, root: start }
}

/** In a worktree, `.git` is a file that points into the main checkout's. */
export async function projectAt(files: Files, user: User, root: string): Promise<Project> {
  const pointer = utf8(await readIfThere(files, `${root}/.git`, 1).catch(() => undefined))
  const main = /^gitdir: (.*)\/\.git\/worktrees\/[^/\n]+\s*$/.exec(pointer)?.[1]
  return { ...user, files, root, mainRoot: main?.startsWith('.') ? `${root}/${main}` : main }
}

/** Whether two roots are checkouts of one repository. */
export const isSameProject = (a: Project, b: Project): boolean => isSamePath(a.mainRoot ?? a.root, b.mainRoot ?? b.root)
