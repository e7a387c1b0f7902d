// What a command can be seen to do.

/** A file or a folder that a call plainly writes, moves or deletes. Its full path may be a glob. */
export interface Target {
  path: string
  isRemoved?: boolean
  /** What is copied or moved to it. If the target is a folder, they land inside it. */
  sources?: string[]
  /** Patterns, as in `.gitignore`, for what is left alone inside it. */
  except?: string[]
}

export type Effect =
  /** With `isByHand`, the text is the agent's own, and no program's output. */
  | ({ kind: 'write'; isByHand?: boolean } & Target)
  /** It changes whichever files git prints for `listing`, when run in the folder `path`. */
  | { kind: 'sweep'; path: string; listing: string[] }
  /** `name` tells a merge from a plain commit, so that asking for one does not allow the other. `folder` is where it runs. */
  | ({ kind: 'commit' | 'push'; name: string; folder?: string } & OnBranches)

interface OnBranches {
  /** The branches that it lands on, as git's refspecs. `HEAD` is the one checked out, `*` all of them, and '' what git's settings say. */
  branches: string[]
  /** What the same call has checked out before it, latest last. Each may be a file, unless it `isBranch`. */
  checkouts?: Checkout[]
  /** What a merge or a rebase takes its commits from. */
  from?: string
  /** The remote that a push names, and the settings that it is given with `-c`. */
  remote?: string
  settings?: string[]
}

export interface Checkout {
  name: string
  isBranch: boolean
  /** What a new branch starts from, and so may track. */
  start?: string
}

export type GitEffect = Extract<Effect, { name: string }>

/** Whether it is a commit or a push. */
export const isDeed = (effect: Effect): effect is GitEffect => 'name' in effect

export const write = (path: string, isRemoved?: boolean): Effect => ({ kind: 'write', path, isRemoved })

/** A command that names no path works on its whole folder. */
export const orAll = (paths: string[]): Effect[] => (paths.length ? paths : ['.']).map((path) => write(path))

export const commit = (name = 'commit', branches = ['HEAD']): GitEffect => ({ kind: 'commit', name, branches })

export const push = (name = 'push', branches = ['HEAD']): GitEffect => ({ kind: 'push', name, branches })

export const onTheRemote = (branches: string[] = []): Effect[] => [commit('remote', branches), push('remote', branches)]

const PATCHED_FILE = /^(?:\+\+\+ (?:b\/)?|\*\*\* (?:Update|Add|Delete) File: )(.+)/gm

export const patchedFiles = (patch: string): string[] =>
  [...patch.matchAll(PATCHED_FILE)].map(([, path = '']) => path.replace(/\t.*/, '').trim())
